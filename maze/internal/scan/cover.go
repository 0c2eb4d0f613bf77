package scan

import "slices"

// tilesOf covers a tracing's floor with tiles, as large as its narrowest place allows.
// A gap that is far narrower than that is a flaw in the drawing, and is closed.
func (s *scanner) tilesOf(t *tracing) *Tiles {
	narrowest := t.narrowest
	if t.ends == nil {
		narrowest = t.usual
	}
	// A tile is floor if its middle has more clearance than half a tile, so no wall can lie between two of them.
	side := max(1, min(narrowest*3/5, t.usual*2/5)/unit)
	gap := min(narrowest/2, max(t.usual*3/10, side*unit*3/4))
	isStuck := t.ends != nil && !t.hasRoute()
	if isStuck {
		side = max(1, t.usual/3/unit)
		gap = side * unit * 3 / 4
	}
	if side == 1 && narrowest < 2*unit {
		gap = 0
	}
	evenly := func(size int) []band {
		bands := make([]band, (size+side-1)/side)
		for i := range bands {
			bands[i] = band{middle: float64(min(i*side+side/2, size-1)) + 0.5, width: float64(side)}
		}
		return bands
	}
	tiles := newTiles(Traced, &Image{left: t.left, top: t.top, scale: t.scale}, evenly(t.w), evenly(t.h))
	tiles.Light, tiles.Threshold = t.light, t.threshold
	tiles.passage = 2 * float64(t.usual*t.scale) / unit
	for y, row := range tiles.rows {
		s.did(2 * tiles.W)
		for x, column := range tiles.columns {
			pixel := int(row.middle)*t.w + int(column.middle)
			tiles.Wall[y*tiles.W+x] = t.outside[pixel] || int(t.clearance[pixel]) <= gap
		}
	}
	if !slices.Contains(tiles.Wall, false) {
		tiles.Wall[0] = false // a maze needs somewhere to stand
	}
	if t.hasRoute() {
		s.keepOnlyReached(tiles, tiles.FloorNear(t.placeOf(t.ends[0])))
	}
	s.cutToFloor(tiles)
	if t.ends != nil {
		tiles.Start, tiles.Goal = tiles.FloorNear(t.placeOf(t.ends[0])), tiles.FloorNear(t.placeOf(t.ends[1]))
	}
	if s.crossesFaintLine(t) {
		tiles.guess("The only route crosses a faint line. Check it against the picture.")
	}
	tiles.Mask = t.mask(isStuck)
	return tiles
}

// keepOnlyReached makes wall of the floor that a tile does not lead to, such as the inside of a hedge.
func (s *scanner) keepOnlyReached(t *Tiles, from int) {
	seen := make([]bool, len(t.Wall))
	s.flood(t.W, from, seen, t.isFloor)
	for tile, isReached := range seen {
		t.Wall[tile] = !isReached
	}
}

// cutToFloor leaves one wall round the floor.
func (s *scanner) cutToFloor(t *Tiles) {
	b := Box{t.W, t.H, 0, 0}
	for y := range t.H {
		s.did(t.W)
		for x, wall := range t.Wall[y*t.W:][:t.W] {
			if !wall {
				b = b.union(Box{x - 1, y - 1, x + 2, y + 2})
			}
		}
	}
	t.cut(b.within(Box{0, 0, t.W, t.H}))
}

// A Mask says what each pixel of a traced picture was taken for.
type Mask struct {
	W, H int
	// Box is the part of the whole picture that it covers.
	Box Box
	// Pixels are 0 for floor, or one of the Mask constants.
	Pixels []byte
}

// What a pixel of a [Mask] may be, besides floor.
const (
	MaskWall = 1 + iota
	// MaskReached is floor that the start leads to. It is marked only if there is no route.
	MaskReached
	MaskOutside
)

func (t *tracing) mask(withReach bool) *Mask {
	m := &Mask{t.w, t.h, Box{t.left, t.top, t.left + t.w*t.scale, t.top + t.h*t.scale}, make([]byte, len(t.wall))}
	for i := range m.Pixels {
		switch {
		case t.outside[i]:
			m.Pixels[i] = MaskOutside
		case t.wall[i]:
			m.Pixels[i] = MaskWall
		case withReach && t.reached[i]:
			m.Pixels[i] = MaskReached
		}
	}
	return m
}
