package pixelart

import (
	"math"

	"clew/maze"
	"clew/maze/shape"
	"clew/wasm/internal/feature/play/dungeon"
)

// A Dungeon draws a game on a flat maze, with the hero in the middle.
type Dungeon struct {
	*Canvas
	// FirstTheme chooses the stone of the first floor, from which the others follow. It is set before the first frame.
	FirstTheme int
	// The ground is tiles, unless the cells are not square and there are chambers.
	tiles
	textures map[int]*Canvas
	chambers *chambers
	torch    torchlight
	fog      fog
	// inView are the explored cells on or near the canvas.
	inView []maze.Cell

	// origin is the dungeon's pixel at the top left of the canvas.
	originX, originY int
	// window holds the tiles in view, and one more all round.
	window                 []tile
	firstX, firstY         int
	windowWide, windowTall int
}

// NewDungeon returns the painter of a game that draws on c.
func NewDungeon(g *dungeon.Game, c *Canvas) *Dungeon {
	d := &Dungeon{Canvas: c, tiles: tilesOf(g), textures: map[int]*Canvas{}}
	d.glow = make([]uint8, g.Maze.Graph.Cells())
	if !g.Layout.Shape.Square {
		d.chambers = newChambers(g)
	}
	return d
}

// Draw paints one frame.
func (d *Dungeon) Draw(m Moment) {
	here, share, veil := m.Pose.From, m.Pose.Along, 1.0
	if m.Pose.Link != maze.NoLink && d.game.Maze.Graph.IsPortal(m.Pose.Link.Edge()) {
		// A portal fades to black, and back again at the far end.
		if share > 0.5 {
			here = m.Pose.To
		}
		share, veil = 0, math.Abs(2*share-1)
	}
	d.floor = d.game.Layout.FloorOf(here)
	heroX, heroY := d.Width/2, d.Height/2
	d.originX, d.originY = d.along(here, m.Pose.Link, share)
	d.originX, d.originY = d.originX-heroX, d.originY-heroY

	d.flood(shining | night)
	d.fog.cover(d.originX, d.originY, d.Width, d.Height)
	if d.chambers != nil {
		d.paintChambers(m.Passed)
	} else {
		d.survey(m.Passed)
		d.paintTiles()
	}
	d.aim(m, veil)
	d.paintThread(m.Pose)
	d.eachCell(func(c maze.Cell, x, y int) {
		if c == d.game.Maze.Start {
			d.stamp(peg, x-3, y-4, 0x60<<24)
		}
		if d.game.IsChest(c) {
			d.chest(m, c == d.game.Cell(), x, y, 0xc0<<24)
		}
	})
	if d.chambers != nil {
		d.paintRailings(m)
	}
	d.paintThings(m)
	d.illuminate()
	d.eachCell(func(c maze.Cell, x, y int) {
		strength := veil * d.torch.horizonAt(x-heroX, y-heroY) * clamp(float64(d.glow[c])/(1.5*rememberedGlow))
		if l := d.game.Portal(c); l != maze.NoLink {
			d.portal(m, l.Edge(), x, y, strength)
		}
		if d.game.IsChest(c) {
			d.halo(x, y, 20+round(30*clamp(m.Triumph)), inks['y'], strength*(0.22+0.2*clamp(m.Triumph)))
		}
	})
	d.paintHint(m)
	if veil > 0.4 {
		d.underBridge(m.Pose.Link, func() { d.hero(m, heroX-stepAside(d.game, m), heroY) })
	}
	d.confetti(m, heroX, heroY)
}

func (d *Dungeon) theme() int { return (d.FirstTheme + d.floor) % len(themes) }

// span returns the pixels from one cell to the next.
func (d *Dungeon) span() int {
	if d.chambers != nil {
		return chamberSize
	}
	return d.pitch * TileSize
}

// centre returns the middle of c, in the dungeon's pixels.
func (d *Dungeon) centre(c maze.Cell) (x, y int) {
	if d.chambers != nil {
		x, y := toPixels(d.game.Layout.Centre(c))
		return round(x), round(y)
	}
	x, y = d.place(c)
	return x*TileSize + TileSize/2, y*TileSize + TileSize/2
}

// doorway returns where l leaves its cell, in the dungeon's pixels. It must not be a portal.
func (d *Dungeon) doorway(l maze.Link) (x, y int) {
	x, y = d.centre(d.game.Maze.Graph.From(l))
	dx, dy := d.game.Bearing(l)
	return x + round(dx*float64(d.span())), y + round(dy*float64(d.span()))
}

// along returns the place some share of the way out of a cell by l, in the dungeon's pixels.
func (d *Dungeon) along(from maze.Cell, l maze.Link, share float64) (x, y int) {
	x, y = d.centre(from)
	if share == 0 {
		return x, y
	}
	toX, toY := d.centre(d.game.Maze.Graph.To(l))
	// Only through the doorway is there sure to be no wall in the way.
	if d.chambers != nil && share < 0.5 {
		toX, toY = d.doorway(l)
		share *= 2
	} else if d.chambers != nil {
		x, y = d.doorway(l)
		share = 2*share - 1
	}
	return x + round(float64(toX-x)*share), y + round(float64(toY-y)*share)
}

// CellAt returns the cell nearest to a pixel of the last frame, or maze.NoCell.
func (d *Dungeon) CellAt(x, y int) maze.Cell {
	if layout := d.game.Layout; d.chambers != nil {
		c := layout.Locate(shape.Point{X: float64(x+d.originX) / chamberSize, Y: float64(y+d.originY) / chamberSize})
		if c == maze.NoCell || layout.FloorOf(c) != d.floor {
			return maze.NoCell
		}
		return c
	}
	across := func(pixel int) int { return round(float64(pixel-TileSize*3/2) / float64(TileSize*d.pitch)) }
	return d.cell(across(x+d.originX), across(y+d.originY))
}

// survey reads the tiles in view, and says how well each is lit.
func (d *Dungeon) survey(passed float64) {
	d.firstX, d.firstY = d.originX>>4-1, d.originY>>4-1
	d.windowWide, d.windowTall = d.Width/TileSize+4, d.Height/TileSize+4
	for row := d.firstY/d.pitch - 2; row <= (d.firstY+d.windowTall)/d.pitch; row++ {
		for column := d.firstX/d.pitch - 2; column <= (d.firstX+d.windowWide)/d.pitch; column++ {
			if c := d.cell(column, row); c != maze.NoCell {
				d.ease(c, passed)
			}
		}
	}
	d.window, d.inView = d.window[:0], d.inView[:0]
	for y := d.firstY; y < d.firstY+d.windowTall; y++ {
		for x := d.firstX; x < d.firstX+d.windowWide; x++ {
			t := d.at(x, y)
			d.window = append(d.window, t)
			if t.cell != maze.NoCell {
				d.inView = append(d.inView, t.cell)
			}
			const across = TileSize / fogStep
			for i := 0; t.glow > 0 && i < across*across; i++ {
				d.fog.lift(x*TileSize+i%across*fogStep, y*TileSize+i/across*fogStep, t.glow)
			}
		}
	}
}

// eachTile visits the known tiles in view, by their index in the window and their top left on the canvas.
func (d *Dungeon) eachTile(visit func(i, x, y int)) {
	for row := 1; row < d.windowTall-1; row++ {
		for column := 1; column < d.windowWide-1; column++ {
			if i := row*d.windowWide + column; d.window[i].ground != unknown {
				visit(i, (d.firstX+column)*TileSize-d.originX, (d.firstY+row)*TileSize-d.originY)
			}
		}
	}
}

// eachCell visits the explored cells in view, with their middles on the canvas.
func (d *Dungeon) eachCell(visit func(c maze.Cell, x, y int)) {
	for _, c := range d.inView {
		x, y := d.centre(c)
		visit(c, x-d.originX, y-d.originY)
	}
}

func (d *Dungeon) paintTiles() {
	d.eachTile(func(i, x, y int) {
		here := d.window[i]
		look := texture{
			theme: uint8(d.theme()), ground: here.ground, crossing: here.crossing,
			variant: uint8(scatter(x+d.originX, y+d.originY, d.floor) % variants),
			muddy:   here.cell != maze.NoCell && d.game.Maze.Cost(here.cell) > 1,
		}
		for side, offset := range [...]int{-d.windowWide, 1, d.windowWide, -1} {
			if beyond := d.window[i+offset].ground; beyond != unknown && beyond != here.ground {
				look.unlike |= 1 << side
			}
		}
		painted := d.textures[look.key()]
		if painted == nil {
			painted = look.paint()
			d.textures[look.key()] = painted
		}
		d.paste(painted, x, y)
	})
}

func (d *Dungeon) paintHint(m Moment) {
	graph := d.game.Maze.Graph
	for i, l := range d.game.Hint() {
		if d.game.Layout.FloorOf(graph.From(l)) != d.floor {
			return
		}
		fromX, fromY := d.centre(graph.From(l))
		fromX, fromY = fromX-d.originX, fromY-d.originY
		if graph.IsPortal(l.Edge()) {
			for corner := range 4 {
				d.sparkle(m, corner, fromX+corner%2*20-10, fromY+corner/2*20-10)
			}
			return
		}
		x, y := d.centre(graph.To(l))
		x, y = x-d.originX, y-d.originY
		for dot := 1; dot < 4; dot++ {
			d.fill(fromX+(x-fromX)*dot/4, fromY+(y-fromY)*dot/4, 1, 1, shining|inks['Y'])
		}
		if looksBare(d.game, graph.To(l)) {
			d.sparkle(m, i, x, y)
		}
	}
}
