package scan

// trim cuts away what lies outside the border but happens to keep to the grid:
// an arrow that touches a wall, or a margin in the walls' colour.
func (t *Tiles) trim() {
	b := Box{0, 0, t.W, t.H}
	for before := (Box{}); b != before; {
		before = b
		b.Left += t.outsideBands(b.Top*t.W+b.Left, t.W, 1, b.height(), b.width())
		b.Right -= t.outsideBands(b.Top*t.W+b.Right-1, t.W, -1, b.height(), b.width())
		b.Top += t.outsideBands(b.Top*t.W+b.Left, 1, t.W, b.width(), b.height())
		b.Bottom -= t.outsideBands((b.Bottom-1)*t.W+b.Left, 1, -t.W, b.width(), b.height())
	}
	t.cut(b)
}

// outsideBands returns how many bands at one side are not part of the maze. The side runs along from its first tile.
func (t *Tiles) outsideBands(first, along, inward, length, depth int) int {
	const deepest = 12
	for in := range min(deepest, depth-5) {
		walls, all, isLikeNext := 0, 0, true
		for i := range length {
			tile := first + i*along + in*inward
			isLikeNext = isLikeNext && t.Wall[tile] == t.Wall[tile+inward]
			if t.isPost(tile) {
				continue
			}
			all++
			if t.Wall[tile] {
				walls++
			}
		}
		switch walled := share(walls, all); {
		case walled > 0.6 && isLikeNext: // as a margin's bands are, even where a door is cut through them
			return in + 1
		case walled > 0.6:
			return in
		case walled > 0.34:
			return 0
		}
	}
	return 0
}
