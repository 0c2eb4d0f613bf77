package pixelart

import (
	"slices"

	"clew/maze"
	"clew/maze/shape"
	"clew/wasm/internal/feature/play/dungeon"
)

// In pixels of the art.
const (
	patchSize = 32
	// A patch is planned with a margin, since a pixel's look depends on those near it.
	patchMargin = faceHeight + 2
	planSize    = patchSize + 2*patchMargin
	// faceHeight is how much of a wall's brick face shows.
	faceHeight = 9
)

// mostKept bounds the chambers and patches in memory. Past it they are made again as they come into view.
const mostKept = 500

// chambers is the ground of a maze whose cells are not square. It is painted in square
// patches, and a patch is painted again only when a cell that touches it is discovered.
type chambers struct {
	game     *dungeon.Game
	sides    shape.SideReader
	measured map[int]*chamber
	patches  map[int]*patch
	floor    int
	stone    theme
	near     []maze.Cell
	plan     [planSize * planSize]planned
}

// A patch is a painted square of ground.
type patch struct {
	Canvas
	// cells is how many seen cells it shows, and checked how many had been seen in all when they were counted.
	cells, checked int
}

// planned is what the chambers near a pixel say of it.
type planned struct {
	stone        int32 // the same for all of one paving stone
	walled, open bool
	slab         uint8
}

func (p *planned) isFloor() bool { return p.open && !p.walled }

func newChambers(g *dungeon.Game) *chambers {
	return &chambers{game: g, sides: shape.SideReader{Layout: g.Layout}, measured: map[int]*chamber{}, patches: map[int]*patch{}}
}

func (s *chambers) chamber(c maze.Cell) *chamber {
	if s.measured[int(c)] == nil {
		s.measured[int(c)] = measureChamber(s.game, c, s.sides.Sides(c))
	}
	return s.measured[int(c)]
}

// seenNear appends the seen cells of this floor that may show in a box of pixels.
func (s *chambers) seenNear(cells []maze.Cell, x, y, width, height int) []maze.Cell {
	at := func(x, y int) shape.Point {
		return shape.Point{X: float64(x) / chamberSize, Y: float64(y) / chamberSize}
	}
	s.game.Layout.Within(shape.Rect{Min: at(x-surround, y-surround), Max: at(x+width+surround, y+height+surround)}, func(first, last maze.Cell) {
		for c := first; c <= last; c++ {
			if s.game.Sight(c) != dungeon.Hidden && s.game.Layout.FloorOf(c) == s.floor {
				cells = append(cells, c)
			}
		}
	})
	return cells
}

// paintChambers draws the known ground, and says how well each part of it is lit.
func (d *Dungeon) paintChambers(passed float64) {
	s := d.chambers
	s.stone = themes[d.theme()]
	if s.floor != d.floor || len(s.measured) > mostKept || len(s.patches) > mostKept {
		s.floor = d.floor
		clear(s.measured)
		clear(s.patches)
	}
	d.inView = s.seenNear(d.inView[:0], d.originX-TileSize, d.originY-TileSize, d.Width+2*TileSize, d.Height+2*TileSize)
	for _, c := range d.inView {
		d.ease(c, passed)
		m := s.chamber(c)
		for y := -m.top & (fogStep - 1); y < m.height; y += fogStep {
			for x := -m.left & (fogStep - 1); x < m.width; x += fogStep {
				if outside := m.spots[y*m.width+x].outside; outside <= spill {
					d.fog.lift(m.left+x, m.top+y, d.glow[c])
				} else if outside <= surround {
					d.fog.lift(m.left+x, m.top+y, min(d.glow[c], rememberedGlow))
				}
			}
		}
	}
	for y := d.originY &^ (patchSize - 1); y < d.originY+d.Height; y += patchSize {
		for x := d.originX &^ (patchSize - 1); x < d.originX+d.Width; x += patchSize {
			if p := s.patchAt(x, y); p.cells > 0 {
				d.paste(&p.Canvas, x-d.originX, y-d.originY)
			}
		}
	}
}

// paintRailings bars the rest of each side that has a shut door in it, since a side may be wider than a door.
func (d *Dungeon) paintRailings(m Moment) {
	for t := range d.game.Things(doorsAgo(m)) {
		if t.Kind != dungeon.Door || t.Opened || d.game.Layout.FloorOf(t.Cell) != d.floor {
			continue
		}
		sides := d.chambers.sides.Sides(t.Cell)
		at := slices.IndexFunc(sides, func(side shape.Side) bool { return side.Link == t.Through })
		for _, s := range stretchesOf(d.game, sides[at:at+1]) {
			for along := 0.0; along < s.length; along++ {
				x, y := round(s.x+along*s.dx)-d.originX, round(s.y+along*s.dy)-d.originY
				if !d.holds(x, y) || d.pixels[y*d.Width+x]&solid != 0 {
					continue
				}
				d.fill(x, y-3, 2, 2, inks['i'].shade(70))
				if int(along)%4 == 0 {
					d.fill(x, y-6, 2, 9, inks['k'])
					d.fill(x, y-7, 1, 9, inks['I'])
				}
			}
		}
	}
}

func (s *chambers) patchAt(x, y int) *patch {
	key := y<<32 + x
	p := s.patches[key]
	if p == nil {
		p = &patch{}
		s.patches[key] = p
	}
	if seen := len(s.game.Seen()); p.checked != seen {
		p.checked, s.near = seen, s.seenNear(s.near[:0], x-patchMargin, y-patchMargin, planSize, planSize)
		if len(s.near) != p.cells {
			p.cells = len(s.near)
			s.planPatch(x-patchMargin, y-patchMargin)
			s.paintPatch(&p.Canvas, x, y)
		}
	}
	return p
}

func (s *chambers) planPatch(left, top int) {
	clear(s.plan[:])
	for _, c := range s.near {
		m := s.chamber(c)
		for y := max(top, m.top); y < min(top+planSize, m.top+m.height); y++ {
			for x := max(left, m.left); x < min(left+planSize, m.left+m.width); x++ {
				spot, p := m.spots[(y-m.top)*m.width+x-m.left], &s.plan[(y-top)*planSize+x-left]
				if spot.outside == 0 || spot.open && !p.open {
					// The two halves of a threshold are one stone.
					p.slab, p.stone = spot.slab, int32(spot.slab)
					if spot.slab >= firstCourseSlab {
						p.stone += int32(c) << 8
					}
				}
				p.walled, p.open = p.walled || spot.walled, p.open || spot.open
			}
		}
	}
}

func (s *chambers) paintPatch(c *Canvas, left, top int) {
	c.Resize(patchSize, patchSize)
	stone := s.stone
	for i := range c.pixels {
		x, y := i%patchSize, i/patchSize
		if at := (y+patchMargin)*planSize + x + patchMargin; s.plan[at].isFloor() {
			c.pixels[i] = stone.paving.shade(s.pavingShade(at, left+x, top+y))
		} else {
			c.pixels[i] = solid | stone.rock.shade(s.rockShade(at, left+x, top+y))
		}
	}
	for _, cell := range s.near {
		centreX, centreY := toPixels(s.game.Layout.Centre(cell))
		x, y, luck := round(centreX)-left, round(centreY)-top, scatter(int(cell), s.floor, 3)
		if s.game.Maze.Cost(cell) > 1 {
			texture{variant: uint8(luck % variants)}.paintMud(c, x-TileSize/2, y-TileSize/2)
		} else if kind := luck % 20; kind < len(litter) {
			c.stamp(litter[kind], x-7+luck>>8%7, y-1+luck>>12%3, 0)
		}
		for _, at := range s.chamber(cell).lintels {
			if kind := scatter(at[0], at[1], 4) % 10; kind < len(hangings) {
				c.stamp(hangings[kind], at[0]-left-3, at[1]-top-2, solid)
			}
		}
	}
}

// pavingShade returns the brightness, as a percentage, of the floor at a place in the plan and in the dungeon.
func (s *chambers) pavingShade(at, x, y int) int {
	here := &s.plan[at]
	percent := 90 + scatter(int(here.stone), 0, 1)%14
	switch {
	case s.plan[at+1].stone != here.stone || s.plan[at+planSize].stone != here.stone:
		percent = 70
	case s.plan[at-planSize].stone != here.stone:
		percent += 8
	case scatter(x>>1, y, 2)%29 == 0:
		percent -= 11
	}
	if here.slab == middleSlab {
		percent += 5
	}
	switch {
	case !s.plan[at-planSize].isFloor() || !s.plan[at-2*planSize].isFloor():
		return percent * 54 / 100
	case !s.plan[at-4*planSize].isFloor() || !s.plan[at-2].isFloor() || !s.plan[at+1].isFloor():
		return percent * 77 / 100
	}
	return percent
}

// rockShade is pavingShade for a wall. Its face is what lies just above a floor, so the bricks follow any slope.
func (s *chambers) rockShade(at, x, y int) int {
	height := 0
	for height <= faceHeight && !s.plan[at+(height+1)*planSize].isFloor() {
		height++
	}
	layer := height / 3
	brick := x + 4*layer
	switch {
	case height == faceHeight:
		return 165
	case height < faceHeight && (height%3 == 0 || brick&7 == 0):
		return 50
	case height < faceHeight:
		return 88 + 12*layer + 12*(height%3-1) + scatter(brick>>3, layer, 5)%20
	case s.plan[at-planSize].isFloor():
		return 150
	case s.plan[at-1].isFloor():
		return 145
	case s.plan[at+1].isFloor():
		return 125
	}
	return [...]int{74, 93, 82}[min(scatter(x>>1, y, 6)%40, 2)]
}
