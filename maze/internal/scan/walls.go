package scan

import (
	"math"
	"slices"
)

// sampleWalls decides which tiles of a grid are wall, and returns how many were hard to decide.
// It goes by shades, which show a thin or blurred wall that a threshold would break.
func (s *scanner) sampleWalls(t *Tiles, k *inking, thin bool) (unsure int) {
	isPost := func(tile int) bool { return t.columns[tile%t.W].line && t.rows[tile/t.W].line }
	isRoom := func(tile int) bool { return !t.columns[tile%t.W].line && !t.rows[tile/t.W].line }
	inks, counts := make([]byte, len(t.Wall)), make(histogram, 256)
	for tile := range inks {
		s.did(100)
		inks[tile] = t.inkOf(tile, k, thin)
		if !isPost(tile) && !(thin && isRoom(tile)) {
			counts.add(int(inks[tile]))
		}
	}
	empty, full := counts.quantile(0.1), counts.quantile(0.85)
	if full-empty < leastInk {
		return len(inks)
	}
	solid := byte(empty + (full-empty)*9/10)
	if thin {
		// A wall is darker than the rooms on both sides, however those are shaded.
		solid = byte(max(int(solid), k.full*9/10))
		clear(counts)
		for tile, ink := range inks {
			s.did(8)
			if isPost(tile) || isRoom(tile) {
				continue
			}
			shade := 0
			for _, next := range t.beside(tile) {
				if isRoom(next) && inks[next] < solid {
					shade = max(shade, int(inks[next]))
				}
			}
			inks[tile] = byte(min(255, max(int(ink)-shade, 0)*full/max(full-shade, full/3)))
			if k.image.hasColour() {
				inks[tile] = max(inks[tile], byte(min(2*t.ridge(tile, k), full)))
			}
			counts.add(int(inks[tile]))
		}
		empty = min(counts.quantile(0.1), empty)
	}
	threshold := valley(counts, empty, full)
	if s.Threshold > 0 {
		threshold = int(k.threshold)
	}
	for tile, ink := range inks {
		s.did(0)
		isFaintRoom := isRoom(tile) && t.columns[0].line && ink < solid
		switch {
		case isPost(tile):
		case thin && isRoom(tile):
			t.Wall[tile] = ink >= solid
		case isFaintRoom && t.isMarked(tile, k):
			// A JPEG washes out the colour of a small mark, which leaves some of its ink.
		default:
			t.Wall[tile] = int(ink) >= threshold
			isBorderline := math.Abs(float64(int(ink)-threshold)) < 0.06*float64(full-empty)
			isPaleWall := thin && !t.Wall[tile] && int(ink) > empty+(full-empty)/5
			if isBorderline || isPaleWall {
				unsure++
			}
		}
	}
	// A line may stop anywhere within its last post. Between thin walls a post always stands, as in block text.
	filled := 0
	for tile, ink := range inks {
		s.did(0)
		if isPost(tile) {
			walls := 0
			for _, next := range t.beside(tile) {
				if next != tile && t.Wall[next] {
					walls++
				}
			}
			t.Wall[tile] = thin || int(ink) >= threshold || walls > 0 && int(ink) > empty+(full-empty)/8
			if p := t.within(tile, 0, 0); k.hue == noHue && int(ink) < threshold/2 && strengthOf(k.image.colourAt(floor(p.X), floor(p.Y))) > vivid {
				return len(inks) // colour covers this post, and perhaps its walls
			}
		} else if thin && isRoom(tile) && t.Wall[tile] {
			filled++
		}
	}
	if filled > 0 {
		t.guess("Rooms that are filled in were read as wall.")
	}
	return unsure
}

// isMarked reports whether a tile has a trace of a colour that the walls do not have.
func (t *Tiles) isMarked(tile int, k *inking) bool {
	p := t.within(tile, 0, 0)
	return k.hue == noHue && strengthOf(k.image.colourAt(floor(p.X), floor(p.Y))) >= 2
}

// inkOf returns the least ink along a tile, so that a dot, an arrow or a route across it does not make it a wall.
func (t *Tiles) inkOf(tile int, k *inking, thin bool) byte {
	column, row := t.columns[tile%t.W], t.rows[tile/t.W]
	at := func(dx, dy float64) float64 {
		return k.between(t.view.pixel(Point{column.middle + dx, row.middle + dy}))
	}
	least := 255.0
	switch {
	case column.line && row.line:
		least = at(0, 0)
	case !thin || !column.line && !row.line:
		// The rim of a tile is left out, since its neighbours blur into it.
		dx, dy := max(0, 0.3*column.width-0.8), max(0, 0.3*row.width-0.8)
		least = min(at(-dx, -dy), at(dx, -dy), at(-dx, dy), at(dx, dy))
	default:
		line, span := column, row
		if row.line {
			line, span = row, column
		}
		// A thin wall may lie a little to one side.
		reach := max(0.5, 0.14*span.width-0.3)
		steps := int(reach/max(0.5, line.width/3)) + 1
		var along [7]float64
		for i := range along {
			for j := -steps; j <= steps; j++ {
				dx, dy := reach*float64(j)/float64(steps), 0.4*span.width*float64(i-3)/3
				if row.line {
					dx, dy = dy, dx
				}
				along[i] = max(along[i], at(dx, dy))
			}
		}
		// One faint place may be a flaw in the wall.
		slices.Sort(along[:])
		least = along[1]
	}
	return byte(least)
}

// ridge returns how far a gap beside a coloured room stands out from its rooms in luma.
// A JPEG smears colour over the wall next to a route, but leaves its luma alone.
func (t *Tiles) ridge(gap int, k *inking) int {
	step, across, along := 1, Point{1, 0}, Point{0, 0.3}
	if t.rows[gap/t.W].line {
		step, across, along = t.W, Point{0, 1}, Point{0.3, 0}
	}
	coloured := false
	wallness := func(tile int, dx, dy float64) int {
		p := t.within(tile, dx, dy)
		luma, c := k.image.lumaAt(floor(p.X), floor(p.Y))
		coloured = coloured || strengthOf(c) >= vivid
		if k.light {
			return luma
		}
		return 255 - luma
	}
	rooms, least := 0, 255
	for _, next := range t.beside(gap) {
		if abs(next-gap) == step {
			rooms = max(rooms, wallness(next, 0, 0))
		}
	}
	for i := -1.0; i <= 1 && coloured; i++ {
		most := 0
		for j := -0.5; j <= 0.5; j += 0.5 {
			most = max(most, wallness(gap, i*along.X+j*across.X, i*along.Y+j*across.Y))
		}
		least = min(least, most)
	}
	if !coloured {
		return 0
	}
	return max(least-rooms, 0)
}

// valley returns the ink between that of floor and wall that the fewest tiles come near.
func valley(counts histogram, empty, full int) (best int) {
	span, least := float64(full-empty), math.Inf(1)
	for at := empty + int(0.2*span); at <= empty+int(0.7*span); at++ {
		// Of equally empty places, the one a little below the middle is best: blur only ever weakens a wall.
		crowd := 0.01 * math.Abs(float64(at-empty)/span-0.45)
		for ink, n := range counts {
			if near := 1 - math.Abs(float64(ink-at))/(0.2*span); near > 0 {
				crowd += float64(n) * near * near
			}
		}
		if crowd < least {
			best, least = at, crowd
		}
	}
	return best
}
