package pixelart

import (
	"math"
	"slices"

	"clew/maze"
	"clew/wasm/internal/feature/play/dungeon"
)

// In pixels. A wall has a top, and one that runs across has a brick face below that.
const (
	arenaCell          = 22
	arenaWall          = 3
	arenaFace          = 3
	arenaMargin        = 3
	arenaRock   colour = 0xd9c39a
	arenaPaving colour = 0x4a5578
)

// An Arena draws a puzzle with a Minotaur. It shows the whole maze, with thin walls and a
// chequered floor, so that his steps can be counted.
type Arena struct {
	*Canvas
	// ShowsSteps adds where he would go after each of the hero's moves.
	ShowsSteps bool

	walker *dungeon.Walker
	ground Canvas
}

// NewArena returns the painter of a walker's game that draws on c.
func NewArena(w *dungeon.Walker, c *Canvas) *Arena {
	a := &Arena{Canvas: c, walker: w}
	size := w.Game.Layout.Size
	// Even sizes keep the middle on a whole pixel.
	a.ground.Resize((size.W*arenaCell+arenaWall+2*arenaMargin+1)&^1, (size.H*arenaCell+arenaWall+arenaFace+2*arenaMargin+1)&^1)
	a.ground.flood(shining | night)
	a.paintGround()
	return a
}

// Scale returns the most that the picture can be enlarged within some room: by half pixels, unless it is tight.
func (a *Arena) Scale(width, height float64) float64 {
	scale := min(width/float64(a.ground.Width), height/float64(a.ground.Height))
	if scale < 3 {
		return scale
	}
	return math.Floor(2*scale) / 2
}

// corner returns the top left of c, walls included.
func (a *Arena) corner(c maze.Cell) (x, y int) {
	width := a.walker.Game.Layout.Size.W
	return arenaMargin + int(c)%width*arenaCell, arenaMargin + int(c)/width*arenaCell
}

// centre returns the middle of c's floor.
func (a *Arena) centre(c maze.Cell) (x, y int) {
	x, y = a.corner(c)
	return x + (arenaCell+arenaWall+1)/2, y + (arenaCell+arenaWall+1)/2
}

// Place returns where a pose is on the canvas.
func (a *Arena) Place(p dungeon.Pose) (x, y int) {
	x, y = a.centre(p.From)
	toX, toY := a.centre(p.To)
	return x + round(float64(toX-x)*p.Along), y + round(float64(toY-y)*p.Along)
}

// CellAt returns the cell at a pixel, or maze.NoCell.
func (a *Arena) CellAt(x, y int) maze.Cell {
	size := a.walker.Game.Layout.Size
	x, y = x-arenaMargin-1, y-arenaMargin-1
	if min(x, y) < 0 || x >= size.W*arenaCell || y >= size.H*arenaCell {
		return maze.NoCell
	}
	return maze.Cell(y/arenaCell*size.W + x/arenaCell)
}

func (a *Arena) paintGround() {
	g, c := a.walker.Game, &a.ground
	size, graph := g.Layout.Size, g.Maze.Graph
	type wall struct{ x, y, width, height int }
	var walls []wall
	for cell := range maze.Cell(graph.Cells()) {
		x, y := a.corner(cell)
		column, row := int(cell)%size.W, int(cell)/size.W
		slab := shining | arenaPaving.shade(100+(column+row)%2*17)
		c.fill(x+1, y+1, arenaCell, arenaCell, slab.shade(78))
		c.fill(x+2, y+2, arenaCell-1, arenaCell-1, slab)
		for i := range 9 {
			luck := scatter(column, row, i)
			c.darken(x+3+luck%17, y+3+luck>>8%19, 1+i%3, 1, 88+i%2*22)
		}
		if column == 0 || !g.Maze.Open[graph.Between(cell, cell-1).Edge()] {
			walls = append(walls, wall{x, y, arenaWall, arenaCell + arenaWall})
		}
		if row == 0 || !g.Maze.Open[graph.Between(cell, cell-maze.Cell(size.W)).Edge()] {
			walls = append(walls, wall{x, y, arenaCell + arenaWall, arenaWall})
		}
	}
	across, down := size.W*arenaCell, size.H*arenaCell
	walls = append(walls, wall{arenaMargin + across, arenaMargin, arenaWall, down + arenaWall}, wall{arenaMargin, arenaMargin + down, across + arenaWall, arenaWall})
	rock := shining | arenaRock
	for _, w := range walls {
		c.fill(w.x+1, w.y+arenaFace, w.width, w.height+1, shining|arenaPaving.shade(58))
	}
	for _, w := range walls {
		for i := range w.width * arenaFace {
			x, course := w.x+i%w.width, i/w.width
			brick := rock.shade(58 - 6*course)
			if (x+course/2*3)%6 == 0 {
				brick = rock.shade(38)
			}
			c.plot(x, w.y+w.height+course, brick)
		}
	}
	for _, w := range walls {
		for i := range w.width * w.height {
			x, y := w.x+i%w.width, w.y+i/w.width
			c.plot(x, y, rock.shade(92+scatter(x/3, y/3, 1)%12))
		}
	}
}

// Draw paints one frame.
func (a *Arena) Draw(m Moment) {
	g := a.walker.Game
	a.Resize(a.ground.Width, a.ground.Height)
	copy(a.pixels, a.ground.pixels)
	hero, minotaur := a.walker.ChasePoses()
	m.Pose = hero
	heroX, heroY := a.Place(hero)
	hisX, hisY := a.Place(minotaur)
	chestX, chestY := a.centre(g.Maze.Goals[0])
	a.halo(heroX, heroY, 30, inks['f'], 0.2)
	a.halo(chestX, chestY, 18, inks['y'], 0.25)
	if hisX != chestX || hisY != chestY || g.Caught() {
		a.chest(m, g.Won(), chestX, chestY+1, shining)
	}

	settled := hero.Behind == 0
	if settled && g.Caught() {
		// He only wanted a hug.
		m.Pose.Facing = dungeon.Down
		a.minotaur(m, minotaur, hisX+3, hisY-3)
		a.hero(m, heroX-4, heroY+5)
		a.outline(emblems[2].sprite, hisX+12, hisY-9-m.beat(3, 2), false, shining)
		return
	}
	if settled && a.ShowsSteps {
		a.paintTrails()
	}
	drawHero := func() { a.hero(m, heroX-stepAside(g, m)*2/3, heroY+3) }
	if heroY < hisY {
		drawHero()
	}
	if hisX == chestX && hisY == chestY { // he peeps over it
		minotaur.Facing = dungeon.Down
		a.minotaur(m, minotaur, hisX, hisY-2)
		a.chest(m, false, chestX, chestY+5, shining)
	} else {
		a.minotaur(m, minotaur, hisX, hisY)
	}
	if heroY >= hisY {
		drawHero()
	}
	stoodStill := g.Moves() > 0 && g.MinotaurAfter(g.Moves()-1) == g.Minotaur()
	if settled && stoodStill && !a.ShowsSteps {
		a.outline(puzzled, hisX+12, hisY-5-m.beat(1.5, 2), false, shining)
	}
	if settled && a.ShowsSteps {
		a.paintOutlooks()
	}
	if hint := g.Hint(); settled && len(hint) > 0 && hint[0] == dungeon.Wait {
		a.outline(hourglass, heroX+9, heroY-7, false, shining)
	} else if settled && len(hint) > 0 {
		x, y := a.centre(g.Maze.Graph.To(hint[0]))
		a.sparkle(m, 0, x, y)
	}
	a.confetti(m, chestX, chestY)
}

const (
	hourglass sprite = `
YYYYY
.YyY.
..y..
.YyY.
YYYYY`
	fatal sprite = `
rr...rr
.rr.rr.
..rrr..
.rr.rr.
rr...rr`
)

var arrows = [8]sprite{dungeon.Up: `
..Y..
.YYY.
YYYYY
..Y..
..Y..`, dungeon.Down: `
..Y..
..Y..
YYYYY
.YYY.
..Y..`, dungeon.Right: `
..Y..
..YY.
YYYYY
..YY.
..Y..`, dungeon.Left: `
..Y..
.YY..
YYYYY
.YY..
..Y..`}

// paintTrails dots the ways that the Minotaur may take next.
func (a *Arena) paintTrails() {
	for _, o := range a.walker.Game.Outlooks() {
		x, y := a.centre(a.walker.Game.Minotaur())
		for _, step := range o.Steps {
			toX, toY := a.centre(step)
			for dot := 1; dot <= 5; dot++ {
				a.fill(x+(toX-x)*dot/5-1, y+(toY-y)*dot/5-1, 2, 2, shining|inks['f'])
			}
			x, y = toX, toY
		}
	}
}

// paintOutlooks puts each move's arrow where that move would bring the Minotaur, and a cross on each move that is caught.
func (a *Arena) paintOutlooks() {
	g := a.walker.Game
	for _, o := range slices.Backward(g.Outlooks()) {
		badge, dx, dy := hourglass, 0, 0
		if o.Move != dungeon.Wait {
			bearingX, bearingY := g.Bearing(o.Move)
			way := dungeon.Toward(bearingX, bearingY, 4)
			badge = arrows[way]
			dx, dy = way.Step()
		}
		switch {
		case o.Caught:
			x, y := a.centre(o.Hero)
			if o.Move == dungeon.Wait {
				y += 8
			}
			a.outline(fatal, x, y, false, shining)
		case len(o.Steps) > 0:
			x, y := a.centre(o.Steps[len(o.Steps)-1])
			a.outline(badge, x+dx*6, y+dy*6, false, shining)
		}
	}
}
