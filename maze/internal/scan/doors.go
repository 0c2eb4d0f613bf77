package scan

import "slices"

// layFloor makes floor of the tiles inside that have more than some clearance, and finds the doors.
// It returns the share of the floor that is in its largest piece, and how many tiles there are in all.
func (s *scanner) layFloor(t *tracing, clearance int) (joined float64, floor int) {
	for tile, d := range t.clearance {
		t.Wall[tile] = t.outside[tile] || int(d) <= clearance
	}
	var pieces [][]int32
	seen, largest := slices.Clone(t.Wall), 0
	for tile := range seen {
		s.did(0)
		if !seen[tile] {
			pieces = append(pieces, s.flood(t.Tiles, tile, seen, nil, nil))
			largest = max(largest, len(pieces[len(pieces)-1]))
		}
	}
	t.doors = nil
	room := 4 * t.usual * t.usual / (unit * unit)
	for _, piece := range pieces {
		// Dents in the border, and the insides of letters, are not passages.
		doors := s.doorsOf(t, piece)
		isDent := doors != nil && len(piece) < max(3*room, largest/12)
		if len(piece) < largest && (len(piece) < room/4 || isDent) {
			for _, tile := range piece {
				t.Wall[tile] = true
			}
			continue
		}
		floor, t.doors = floor+len(piece), append(t.doors, doors...)
	}
	slices.Sort(t.doors)
	return share(largest, floor), floor
}

// doorsOf returns the middle of each place where a piece of floor meets the outside.
func (s *scanner) doorsOf(t *tracing, piece []int32) (doors []int) {
	sills := map[int]bool{}
	for _, tile := range piece {
		s.did(4)
		for _, next := range t.beside(int(tile)) {
			if t.outside[next] {
				sills[int(tile)] = true
			}
		}
	}
	for _, first := range piece {
		s.did(4)
		if !sills[int(first)] {
			continue
		}
		delete(sills, int(first))
		sill := []int{int(first)}
		var sum Point
		for i := 0; i < len(sill); i++ {
			s.did(200)
			sum = Point{sum.X + float64(sill[i]%t.W), sum.Y + float64(sill[i]/t.W)}
			// An arrow's shaft or a speck may break one door in two.
			for j := range 49 {
				if next := sill[i] + (j/7-3)*t.W + j%7 - 3; sills[next] {
					delete(sills, next)
					sill = append(sill, next)
				}
			}
		}
		middle, door := round(sum.Y/float64(len(sill)))*t.W+round(sum.X/float64(len(sill))), sill[0]
		for _, tile := range sill {
			if t.apart(tile, middle) < t.apart(door, middle) {
				door = tile
			}
		}
		doors = append(doors, door)
	}
	return doors
}

// mergeDoors keeps one of any doors that are only a few steps apart, as on two sides of a wall's tip.
func (s *scanner) mergeDoors(t *tracing) {
	for i := 0; i < len(t.doors) && len(t.doors) < 12; i++ {
		door := t.doors[i]
		near := s.flood(t.Tiles, door, slices.Clone(t.Wall), nil, func(_, to int) bool { return t.apart(door, to) < 2*t.pitch })
		t.doors = slices.DeleteFunc(t.doors, func(other int) bool { return other != door && slices.Contains(near, int32(other)) })
	}
}
