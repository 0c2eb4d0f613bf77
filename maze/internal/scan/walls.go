package scan

import (
	"slices"
)

func (t *Tiles) isPost(tile int) bool { return t.columns[tile%t.W].line && t.rows[tile/t.W].line }
func (t *Tiles) isRoom(tile int) bool { return !t.columns[tile%t.W].line && !t.rows[tile/t.W].line }

// sampleWalls decides which tiles of a grid are wall, and whether all of them are clear.
// It goes by shades, which show a thin or blurred wall that a threshold would break.
func (s *scanner) sampleWalls(t *Tiles, k *inking) {
	inks, counts := make([]int, len(t.Wall)), make(histogram, 256)
	for tile := range inks {
		s.did(100)
		inks[tile] = t.inkOf(tile, k)
		if !t.isPost(tile) && !(t.thin && t.isRoom(tile)) {
			counts.add(inks[tile])
		}
	}
	empty, full := counts.quantile(0.1), counts.quantile(0.85)
	// Between these shares of a wall's ink, a tile could be a pale wall or a stain.
	faint, firm := 0.2, 0.45
	if t.thin {
		faint, firm = 0.1, 0.3
	}
	t.clear = full-empty >= leastInk
	for tile, ink := range inks {
		s.did(8)
		strength := share(ink-empty, full-empty)
		switch {
		case s.Threshold > 0 && !t.isPost(tile):
			t.Wall[tile] = ink >= int(k.threshold)
		case t.isPost(tile): // between thin walls it always stands, as in block text
			t.Wall[tile] = t.thin || strength >= faint
		case t.thin && t.isRoom(tile):
			t.Wall[tile] = ink >= k.full*9/10
		default:
			t.Wall[tile] = strength >= firm
			// A mark or a route leaves some ink in the tiles that it covers.
			t.clear = t.clear && (strength >= firm || strength < faint || k.isMark(t.colourIn(tile, 0, 0, k.image)))
		}
	}
}

func (t *Tiles) colourIn(tile int, dx, dy float64, m *Image) colour {
	p := t.within(tile, dx, dy)
	return m.colourAt(floor(p.X), floor(p.Y))
}

// hasColouredWall reports whether a colour that was taken for floor lies where only a wall would: along a thin line, or on a thick post.
func (s *scanner) hasColouredWall(t *Tiles, k *inking) bool {
	for tile := 0; tile < len(t.Wall) && k.image.hasColour(); tile++ {
		s.did(20)
		isColoured := func(dx, dy float64) bool { return k.isMark(t.colourIn(tile, dx, dy, k.image)) }
		if t.isRoom(tile) || !isColoured(0, 0) || t.inkOf(tile, k) >= int(k.threshold)/2 {
			continue
		}
		column, row := t.columns[tile%t.W], t.rows[tile/t.W]
		along, across := Point{0.45, 0}, Point{0, 0.5 + 0.25*column.width/row.width}
		if column.line {
			along, across = Point{0, 0.45}, Point{0.5 + 0.25*row.width/column.width, 0}
		}
		isLine := isColoured(along.X, along.Y) && isColoured(-along.X, -along.Y) && !isColoured(across.X, across.Y) && !isColoured(-across.X, -across.Y)
		if t.thin && !t.isPost(tile) && isLine || !t.thin && t.isPost(tile) {
			return true
		}
	}
	return false
}

// inkOf returns the least ink along a tile, so that a dot, an arrow or a route across it does not make it a wall.
func (t *Tiles) inkOf(tile int, k *inking) int {
	column, row := t.columns[tile%t.W], t.rows[tile/t.W]
	at := func(dx, dy float64) float64 {
		return k.between(t.view.pixel(Point{column.middle + dx, row.middle + dy}))
	}
	least := 255.0
	switch {
	case column.line && row.line:
		least = at(0, 0)
	case !t.thin || !column.line && !row.line:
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
	return int(least)
}
