package scan

import "slices"

// survey traces a picture that has not been tapped, taking its commonest colour for floor and its most winding line for the maze.
func (s *scanner) survey() *tracing {
	p := s.photo()
	g := s.newGround(p, p.lighterThanMost(p.h/2*p.w+p.w/2, p.longer()/4))
	threshold := s.threshold(borderThreshold)
	var walls *group
	cs := s.label(g.ink, g.level(threshold))
	if seeds := cs.seeds(1); seeds != nil {
		walls = s.gather(cs, seeds[0], g.h)
	}
	s.keepWithin(g, walls)
	return s.tracingAt(g, threshold)
}

// passagesOf reports whether a survey shows long and even passages, and whether nearly all are joined. It sets reached to those.
func (s *scanner) passagesOf(t *tracing) (areEven, areJoined bool) {
	isWide := func(pixel int) bool { return !t.outside[pixel] && int(t.clearance[pixel]) > t.usual*3/10 }
	seen, all := make([]bool, len(t.wall)), 0
	var largest []int32
	for pixel := range seen {
		s.pace.At(pixel)
		if !seen[pixel] && isWide(pixel) {
			piece := s.flood(t.w, pixel, seen, isWide)
			all += len(piece)
			if len(piece) > len(largest) {
				largest = piece
			}
		}
	}
	clear(seen)
	for _, pixel := range largest {
		seen[pixel] = true
	}
	t.reached = seen
	ridges := s.ridges(t)
	evenness := share(ridges[t.usual*3/5:min(t.usual*3/2+2, len(ridges))].total(), ridges.total())
	rooms := share(len(largest)*unit*unit, 4*t.usual*t.usual)
	return rooms >= 20 && evenness >= 0.55, share(len(largest), all) >= 0.85
}

// doorsOf returns the middle of each place where the passages meet the outside, from the top.
// It returns none if any is too narrow or too wide to be plainly a door.
func (s *scanner) doorsOf(t *tracing) (doors []int) {
	sills := s.sills(t)
	passage := 2 * float64(t.usual) / unit
	for len(sills) > 0 {
		widest := slices.MaxFunc(sills, func(a, b int) int { return int(t.clearance[a]) - int(t.clearance[b]) })
		clearance := int(t.clearance[widest])
		if clearance < t.usual/2 || clearance > 4*t.usual || len(doors) == 2 {
			return nil
		}
		doors = append(doors, widest)
		reach := 2*float64(clearance)/unit + passage/2
		sills = slices.DeleteFunc(sills, func(sill int) bool { return apart(t.middleOf(sill), t.middleOf(widest)) < reach })
	}
	slices.Sort(doors)
	return doors
}

// sills returns the pixels that have been reached and lie beside the outside.
func (s *scanner) sills(t *tracing) (sills []int) {
	for pixel, reached := range t.reached {
		s.pace.At(pixel)
		if reached && t.isBesideOutside(pixel) {
			sills = append(sills, pixel)
		}
	}
	return sills
}

func (t *tracing) isBesideOutside(pixel int) bool {
	for _, next := range beside(pixel, t.w, len(t.wall)) {
		if t.outside[next] || next == pixel {
			return true
		}
	}
	return false
}

// centralRoom returns the middle of the maze if that is a room, clearly wider than the passages, or else None.
func (s *scanner) centralRoom(t *tracing) int {
	var sum Point
	inside := 0.0
	for y := range t.h {
		s.did(t.w)
		for x, outside := range t.outside[y*t.w:][:t.w] {
			if !outside {
				sum, inside = Point{sum.X + float64(x), sum.Y + float64(y)}, inside+1
			}
		}
	}
	// Perspective moves the room a little from the middle.
	near := t.around(round(sum.Y/inside)*t.w+round(sum.X/inside), 2*t.usual/unit)
	room := slices.MaxFunc(near, func(a, b int) int { return int(t.clearance[a]) - int(t.clearance[b]) })
	if !t.reached[room] || int(t.clearance[room]) < t.usual*3/2 {
		return None
	}
	return room
}
