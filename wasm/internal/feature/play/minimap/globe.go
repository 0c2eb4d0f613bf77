package minimap

import (
	"cmp"
	"math"
	"slices"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/mesh"
	"clew/maze/shape"
	"clew/wasm/internal/feature/play/dungeon"
)

// The colours of a globe's cells: not explored, and explored.
const darkFacet, exploredFacet draw.Colour = 0x333a52, 0x6f5c3c

// A Stance is how the hero stands on a solid: with their head along Normal, and the top of the screen to the North.
type Stance struct{ Normal, North shape.Vector }

// A globe is a solid's map, drawn on the solid as it is seen from one side.
type globe struct {
	game *dungeon.Game
	mesh *mesh.Mesh
	// The canvas's directions, in the solid's own space.
	right, up, toward shape.Vector
	// origin is the pixel at the solid's middle, and scale the pixels in a cell.
	origin shape.Point
	scale  float64
	// facets are the cells in view, farthest first.
	facets []maze.Cell
}

// DrawOnSolid shows the map on the solid, turned as the hero stands. With bothSides, the far
// side is beside it or below. A solid that is too large to fit is shown round the hero.
func (m *Map) DrawOnSolid(on Target, solid *mesh.Mesh, hero Stance, bothSides bool) {
	near := globe{game: m.game, mesh: solid, toward: viewpoint(solid, m.game.Cell(), hero.Normal)}
	near.right = hero.North.Cross(near.toward).Unit()
	near.up = near.toward.Cross(near.right)

	middle, short, long := shape.Point{X: on.Width / 2, Y: on.Height / 2}, min(on.Width, on.Height), max(on.Width, on.Height)
	scaleIn := func(room float64) float64 { return 0.49 * room / solid.Radius }
	far := near
	switch halfRoom := min(short, long/2); {
	case bothSides && scaleIn(halfRoom) >= on.leastCell():
		near.scale, far.scale = scaleIn(halfRoom), scaleIn(halfRoom)
		near.origin, far.origin, far.toward = middle, middle, near.toward.Times(-1)
		if on.Width > on.Height {
			near.origin.X, far.origin.X, far.right = long/4, 3*long/4, near.right.Times(-1)
		} else {
			near.origin.Y, far.origin.Y, far.up = long/4, 3*long/4, near.up.Times(-1)
		}
		m.globes = []globe{near, far}
	case scaleIn(short) >= on.leastCell():
		near.origin, near.scale = middle, scaleIn(short)
		m.globes = []globe{near}
	default:
		near.scale = on.leastCell()
		offset := near.place(m.game.Cell())
		near.origin = shape.Point{X: middle.X - offset.X, Y: middle.Y - offset.Y}
		m.globes = []globe{near}
	}
	m.camera = draw.Camera{} // no flat map is showing
	var d draw.Drawing
	for i := range m.globes {
		m.globes[i].draw(&d, on.Frame, m.Marked)
	}
	on.Screen.Show(palette.Unvisited, shape.Rect{}, &d)
}

// ShowsBothSides reports whether the far side of a solid was last drawn too.
func (m *Map) ShowsBothSides() bool { return len(m.globes) == 2 }

// viewpoint returns a direction from which a cell is in plain sight, and which with its opposite shows the most of the solid.
func viewpoint(m *mesh.Mesh, c maze.Cell, normal shape.Vector) shape.Vector {
	sign := func(x float64) float64 { return math.Copysign(1, x) }
	switch at := m.Centres[c]; {
	case m.Layout.Shape.Name == "cube": // from a corner, for three faces
		return shape.Vector{X: sign(at.X), Y: sign(at.Y), Z: sign(at.Z)}.Plus(0.4, normal).Unit()
	case m.Holed: // over the ring
		return normal.Plus(1.2, shape.Vector{Y: sign(normal.Y)}).Unit()
	}
	return normal
}

func (b *globe) project(p shape.Vector) shape.Point {
	return shape.Point{X: b.origin.X + b.scale*p.Dot(b.right), Y: b.origin.Y - b.scale*p.Dot(b.up)}
}

func (b *globe) place(c maze.Cell) shape.Point { return b.project(b.mesh.Centres[c]) }

// onSide returns the pixel that is some way along a wedge's side.
func (b *globe) onSide(w mesh.Wedge, along float64) shape.Point {
	at, _ := b.mesh.Point(w, 1-along, along)
	return b.project(at)
}

func (b *globe) nearness(c maze.Cell) float64 { return b.mesh.Centres[c].Dot(b.toward) }

// facing is 1 for a cell that is seen squarely, 0 edge on, and less from behind.
func (b *globe) facing(c maze.Cell) float64 {
	facing := b.mesh.Ups[c].Unit().Dot(b.toward)
	if b.mesh.Backing == mesh.TwoSided {
		return math.Abs(facing)
	}
	return facing
}

func (b *globe) draw(d *draw.Drawing, frame Frame, marksOpenings bool) {
	for c := range maze.Cell(b.mesh.Cells()) {
		at := b.place(c)
		inFrame := min(at.X, at.Y, frame.Width-at.X, frame.Height-at.Y) > -b.scale
		if inFrame && (b.facing(c) > 0 || b.mesh.Backing == mesh.Lined) {
			b.facets = append(b.facets, c)
		}
	}
	slices.SortFunc(b.facets, func(one, other maze.Cell) int { return cmp.Compare(b.nearness(one), b.nearness(other)) })
	for _, c := range b.facets {
		b.drawFloor(d, c, frame.Ratio)
		if b.facing(c) > 0 {
			b.drawSides(d, c, frame.Ratio, marksOpenings)
		}
	}
	b.drawContents(d, frame.Ratio)
}

func (b *globe) drawFloor(d *draw.Drawing, c maze.Cell, ratio float64) {
	colour := darkFacet
	if b.facing(c) > 0 && b.game.Sight(c) != dungeon.Hidden {
		colour = exploredFacet
		if b.game.Maze.Cost(c) > 1 {
			colour = palette.Mud
		}
	}
	lamp := b.toward.Plus(0.7, b.up).Plus(-0.3, b.right).Unit()
	colour = palette.Unvisited.Mix(colour, uint8(130+125*math.Abs(b.mesh.Ups[c].Unit().Dot(lamp))))
	outline := func() {
		d.Move(b.onSide(b.mesh.Wedge(c, 0), 0))
		for side := range b.mesh.Sides {
			d.Line(b.onSide(b.mesh.Wedge(c, side), 0.5))
			d.Line(b.onSide(b.mesh.Wedge(c, side), 1))
		}
	}
	outline()
	d.Fill(colour)
	outline()
	d.Stroke(colour.Mix(palette.Unvisited, 60), ratio)
}

// drawSides draws a cell's known walls, its thread and its openings into the dark.
func (b *globe) drawSides(d *draw.Drawing, c maze.Cell, ratio float64, marksOpenings bool) {
	g, m, width := b.game, b.mesh, max(ratio, 0.11*b.scale)
	isExplored := g.Sight(c) != dungeon.Hidden
	for side := range m.Sides {
		w := m.Wedge(c, side)
		hasTwin := m.Twins[w] >= 0
		isExploredBeyond := hasTwin && g.Sight(m.Cell(m.Twins[w])) != dungeon.Hidden
		switch middle := b.onSide(w, 0.5); {
		case !isExplored && !isExploredBeyond:
		case m.IsWall(w, g.State):
			d.Move(b.onSide(w, 0))
			d.Line(middle)
			d.Line(b.onSide(w, 1))
			d.Stroke(palette.Ink, width)
		case !hasTwin:
		case g.State.IsThreaded(m.Edges[w]):
			d.Move(b.place(c))
			d.Line(middle)
			d.Stroke(palette.Accent, width)
		case marksOpenings && isExplored != isExploredBeyond && !g.Locked(m.Edges[w]):
			markOpening(d, middle, 0.8*b.scale, ratio)
		}
	}
}

// drawContents draws the chests, the things and the hero.
func (b *globe) drawContents(d *draw.Drawing, ratio float64) {
	g := b.game
	for _, chest := range g.Maze.Goals {
		if g.Sight(chest) != dungeon.Hidden && b.shows(chest) {
			d.Box(square(b.place(chest), max(0.25*b.scale, 3*ratio)), palette.Accent)
		}
	}
	var marks []mark
	for t := range g.Things(0) {
		switch {
		case t.Opened || !b.shows(t.Cell):
		case t.Kind == dungeon.Door:
			marks = append(marks, mark{t, b.onSide(b.mesh.Exit(t.Through), 0.5)})
		default:
			marks = append(marks, mark{t, b.place(t.Cell)})
		}
	}
	drawMarks(d, marks, b.scale, ratio)
	if b.shows(g.Cell()) {
		markHero(d, b.place(g.Cell()), b.scale, ratio)
	}
}

// shows reports whether a cell faces the viewer, and is not behind another part of the solid.
func (b *globe) shows(c maze.Cell) bool {
	const apart = 2 // cells
	front := b.cellAt(b.place(c))
	return b.facing(c) > 0 && (front == maze.NoCell || b.nearness(front) < b.nearness(c)+apart)
}

// cellAt returns the cell that was drawn last over a pixel, or maze.NoCell.
func (b *globe) cellAt(pixel shape.Point) maze.Cell {
	for _, c := range slices.Backward(b.facets) {
		if at := b.place(c); math.Hypot(at.X-pixel.X, at.Y-pixel.Y) < 2*b.scale && b.covers(c, pixel) {
			return c
		}
	}
	return maze.NoCell
}

// covers reports whether a pixel is on the same hand of all of a cell's sides.
func (b *globe) covers(c maze.Cell, pixel shape.Point) bool {
	const slack = 1e-6 // for a side of no length
	left, right := false, false
	for side := range b.mesh.Sides {
		from, to := b.onSide(b.mesh.Wedge(c, side), 0), b.onSide(b.mesh.Wedge(c, side), 1)
		hand := (to.X-from.X)*(pixel.Y-from.Y) - (to.Y-from.Y)*(pixel.X-from.X)
		left, right = left || hand < -slack, right || hand > slack
	}
	return left != right
}
