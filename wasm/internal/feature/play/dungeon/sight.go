package dungeon

import (
	"math"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/shape"
)

// A Sight is how well the player knows a cell. Whoever has seen a cell knows its
// walls and what stands on it, and nothing of the cells beyond.
type Sight uint8

const (
	Hidden Sight = iota
	Remembered
	Lit
)

type torch struct {
	sight     []Sight
	lit, seen []maze.Cell
	sides     shape.SideReader
}

// Sight returns how well the player knows c.
func (g *Game) Sight(c maze.Cell) Sight { return g.torch.sight[c] }

// Seen returns the explored cells, in the order they were found. The slice belongs to the game.
func (g *Game) Seen() []maze.Cell { return g.torch.seen }

// Reach returns how far the torch shines. Two tiles count as one cell.
func (g *Game) Reach() int {
	reach := g.Light
	if g.OilLeft() > 0 {
		reach += oilReach
	}
	if g.IsTiled {
		return 2 * reach
	}
	return reach
}

// discover puts a hidden cell on the map, with whatever lies on it.
func (g *Game) discover(c maze.Cell) {
	g.torch.sight[c], g.torch.seen = Remembered, append(g.torch.seen, c)
	if t := g.lyingOn(c); t.Kind != Nothing {
		g.noticed = append(g.noticed, t)
	}
}

func (g *Game) light(c maze.Cell) {
	t := &g.torch
	if t.sight[c] == Hidden {
		g.discover(c)
	}
	if t.sight[c] != Lit {
		t.sight[c] = Lit
		t.lit = append(t.lit, c)
	}
}

// look lights what the hero can see from where they stand.
func (g *Game) look() {
	t := &g.torch
	for _, c := range t.lit {
		t.sight[c] = Remembered
	}
	t.lit = t.lit[:0]
	g.light(g.Cell())
	switch {
	case g.HasMinotaur():
		for c := range t.sight {
			g.light(maze.Cell(c))
		}
	case g.Layout.Shape.Solid:
		g.spreadLight()
	case g.OilLeft() > 0:
		g.spreadLight()
		fallthrough
	default:
		g.castLight()
	}
}

// spreadLight lights the cells within a few moves, round corners too. Oil burns that
// brightly, and a straight line means nothing across the seams of an unfolded solid.
func (g *Game) spreadLight() {
	t := &g.torch
	for moves, done := 0, 0; moves < g.Reach(); moves++ {
		for ring := len(t.lit); done < ring; done++ {
			for _, l := range g.Exits(t.lit[done]) {
				if !g.isShut(l.Edge()) {
					g.light(g.Maze.Graph.To(l))
				}
			}
		}
	}
}

// A beam is the light that enters a cell, between two rays from the torch.
type beam struct {
	cell        maze.Cell
	first, last shape.Point // clockwise
	cellsPassed int
}

// castLight sends a beam through each opening of the hero's cell, and narrows it
// at every opening beyond.
func (g *Game) castLight() {
	t := &g.torch
	eye, reach := g.Layout.Centre(g.Cell()), float64(g.Reach())+0.3
	// Walls drawn as tiles are thick, and take a quarter off each end of an opening.
	doorpost := 0.25
	if g.IsTiled || !g.Layout.Shape.Square {
		doorpost = 0.12
	}
	fromEye := func(p shape.Point) shape.Point { return shape.Point{X: p.X - eye.X, Y: p.Y - eye.Y} }
	for beams := []beam{{cell: g.Cell()}}; len(beams) > 0; beams = beams[1:] {
		b := beams[0]
		for _, side := range t.sides.Sides(b.cell) {
			if side.Link == maze.NoLink || !g.Maze.Open[side.Link.Edge()] || g.isShut(side.Link.Edge()) {
				continue
			}
			next := beam{
				cell: g.Maze.Graph.To(side.Link), cellsPassed: b.cellsPassed + 1,
				first: fromEye(draw.Between(side.From, side.To, doorpost)), last: fromEye(draw.Between(side.To, side.From, doorpost)),
			}
			// A neighbour is always seen, however long or curved the way to it.
			if b.cellsPassed > 0 {
				centre := fromEye(g.Layout.Centre(next.cell))
				if !next.narrowTo(b) || math.Hypot(centre.X, centre.Y) > reach || next.cellsPassed > 4*g.Reach() {
					continue
				}
			}
			g.light(next.cell)
			beams = append(beams, next)
		}
	}
}

// narrowTo keeps the part of b that lies within outer, and reports whether any is left.
func (b *beam) narrowTo(outer beam) bool {
	if !clockwise(b.first, b.last) || !clockwise(outer.first, b.last) || !clockwise(b.first, outer.last) {
		return false
	}
	if clockwise(b.first, outer.first) {
		b.first = outer.first
	}
	if clockwise(outer.last, b.last) {
		b.last = outer.last
	}
	return true
}

func clockwise(a, b shape.Point) bool { return a.X*b.Y-a.Y*b.X > 1e-6 }

// Picture returns the dungeon as the player knows it, with remembered cells at some brightness.
// It has no chest, and follows the game as it goes on.
func (g *Game) Picture(remembered uint8) *draw.Picture {
	p := draw.NewPicture(g.Layout, g.State)
	p.Plain, p.Maze = true, &maze.Maze{Start: g.Maze.Start, Mud: g.Maze.Mud}
	light := [...]uint8{Hidden: 0, Remembered: remembered, Lit: 255}
	p.Veil = func(c maze.Cell) uint8 { return light[g.Sight(c)] }
	return p
}
