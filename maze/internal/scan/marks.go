package scan

import (
	"math"
	"slices"
)

// A mark is a small patch of colour on the floor.
type mark struct {
	tile, hue int
	// tiles are all that it covers.
	tiles []int32
}

// A colouring is what was drawn on the floor in colour.
type colouring struct {
	marks []mark
	// route is the two ends of the longest line, if there is one.
	route []int
}

// colourNear returns the colour at a place in the whole picture.
func (s *scanner) colourNear(p Point) colour {
	return s.image.colourAt(floor(p.X)-s.image.left, floor(p.Y)-s.image.top)
}

// tint returns a tile's strongest colour, and how much colour it has in all.
func (s *scanner) tint(t *Tiles, tile int, ignored *[hues]bool, faintest int) (strongest colour, amount int) {
	samples := func(b band) int { return min(max(int(b.width*t.scale/1.5), 1), 7) | 1 }
	across, down := samples(t.columns[tile%t.W]), samples(t.rows[tile/t.W])
	s.did(8 * across * down)
	for i := range across * down {
		c := s.colourNear(t.Place(tile, (float64(i%across)+0.5)/float64(across)-0.5, (float64(i/across)+0.5)/float64(down)-0.5))
		if strengthOf(c) >= faintest && !ignored[hueOf(c)] {
			amount += strengthOf(c)
			if strengthOf(c) > strengthOf(strongest) {
				strongest = c
			}
		}
	}
	return strongest, amount * 16 / (across * down)
}

// groundHues returns the hues of the walls and of the floor itself.
func (s *scanner) groundHues(t *Tiles) (ground [hues]bool) {
	var counts [2][hues]int
	var all [2]int
	for tile := 0; tile < len(t.Wall); tile += 1 + len(t.Wall)/20000*2 {
		s.did(8)
		kind := int(bonus(t.Wall[tile], 1))
		all[kind]++
		if c := s.colourNear(t.Place(tile, 0, 0)); strengthOf(c) >= vivid-1 {
			counts[kind][hueOf(c)]++
		}
	}
	for hue := range hues {
		isWallHue := hue == t.wallHue && counts[1][hue] > all[1]/100
		if counts[0][hue] > all[0]*3/4 || counts[1][hue] > all[1]/3 || isWallHue {
			ground[(hue+hues-1)%hues], ground[hue], ground[(hue+1)%hues] = true, true, true
		}
	}
	return ground
}

// findColours sorts the patches of colour on the floor into marks and a route. It ignores what is weaker than faintest.
func (s *scanner) findColours(t *Tiles, faintest int) (found colouring) {
	if !s.image.hasColour() {
		return found
	}
	ground := s.groundHues(t)
	tints, amounts, seen := make([]colour, len(t.Wall)), make([]byte, len(t.Wall)), make([]bool, len(t.Wall))
	for tile, wall := range t.Wall {
		if !wall {
			tint, amount := s.tint(t, tile, &ground, faintest)
			tints[tile], amounts[tile] = tint, byte(amount)
		}
		seen[tile] = tints[tile] == 0
	}
	alike := func(a, b int) bool { return tints[b] != 0 && similar(hueOf(tints[a]), hueOf(tints[b])) }
	// Colour spills from a room into the gaps round it, which are not where a mark is.
	roomOf := func(tile int) int {
		if !t.isGap(tile) {
			return tile
		}
		room := tile
		for _, next := range t.beside(tile) {
			isFloorBeside := !t.Wall[next] && next != tile
			if isFloorBeside && (room == tile || amounts[next] > amounts[room]) {
				room = next
			}
		}
		return room
	}
	var longest []int32
	var weights []float64
	const mostMarks = 200
	speck := 16 * float64(faintest) * math.Pow(0.15*t.pitch/t.scale, 2) * t.area() / float64(len(t.Wall))
	for first := range seen {
		s.did(0)
		if seen[first] {
			continue
		}
		patch := s.flood(t, first, seen, nil, alike)
		box, weight := Box{t.W, t.H, 0, 0}, 0.0
		var centre Point
		for _, tile := range patch {
			x, y := int(tile)%t.W, int(tile)/t.W
			w := float64(amounts[tile]) * t.columns[x].width * t.rows[y].width
			box, weight, centre = box.union(Box{x, y, x + 1, y + 1}), weight+w, Point{centre.X + w*float64(x), centre.Y + w*float64(y)}
		}
		if float64(box.longer()) > 2*t.pitch {
			if len(patch) > len(longest) {
				longest = patch
			}
		} else if len(found.marks) < mostMarks && weight > speck {
			away := func(tile int32) float64 {
				return math.Hypot(float64(int(tile)%t.W)-centre.X/weight, float64(int(tile)/t.W)-centre.Y/weight)
			}
			middle := patch[0]
			for _, tile := range patch {
				if away(tile) < away(middle) {
					middle = tile
				}
			}
			found.marks, weights = append(found.marks, mark{roomOf(int(middle)), hueOf(tints[middle]), patch}), append(weights, weight)
		}
	}
	found.marks = distinct(found.marks, weights)
	if longest != nil {
		end := int(longest[len(longest)-1])
		clear(seen)
		again := s.flood(t, end, seen, nil, alike)
		found.route = []int{roomOf(end), roomOf(int(again[len(again)-1]))}
	}
	return found
}

// distinct drops colour that has bled through a wall from a stronger mark, and dots of which there is a whole trail.
func distinct(marks []mark, weights []float64) (kept []mark) {
	for i, m := range marks {
		rivals, faint := 0, false
		for j, other := range marks {
			if similar(m.hue, other.hue) && weights[j] > weights[i]/3 {
				rivals++
				faint = faint || weights[j] > 3*weights[i]
			}
		}
		if !faint && rivals <= 2 && weights[i] > slices.Max(weights)/20 {
			kept = append(kept, m)
		}
	}
	return kept
}

// greenBeside returns how much green lies within a passage or two of a door.
func (s *scanner) greenBeside(t *Tiles, door int) (green int) {
	if !s.image.hasColour() || isGreenGround(s.groundHues(t)) {
		return 0
	}
	const steps = 16
	middle, reach := t.Place(door, 0, 0), 2*t.pitch*math.Sqrt(t.area()/float64(len(t.Wall)))
	for dy := -steps; dy <= steps; dy++ {
		for dx := -steps; dx <= steps; dx++ {
			c := s.colourNear(Point{middle.X + reach*float64(dx)/steps, middle.Y + reach*float64(dy)/steps})
			if strengthOf(c) >= vivid && isGreen(hueOf(c)) {
				green++
			}
		}
	}
	return green
}

func isGreenGround(ground [hues]bool) bool { return ground[4] }
