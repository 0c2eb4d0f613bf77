package draw

import (
	"clew/maze"
	"clew/maze/shape"
)

// corridorShare is how much of a woven cell's width its corridor takes. The rest
// is the gap in which a tunnel can be seen to dive under a crossing.
const corridorShare = 0.64

func (s *sketch) addWovenCell(c maze.Cell, sides []shape.Side, centre Point) {
	inner := func(p Point) Point { return Between(centre, p, corridorShare) }
	box := func(a, b Point, colour Colour) {
		a, b = s.at(a), s.at(b)
		s.floors.Box(shape.Rect{Min: Point{X: min(a.X, b.X), Y: min(a.Y, b.Y)}, Max: Point{X: max(a.X, b.X), Y: max(a.Y, b.Y)}}, colour)
	}
	line := func(layer *Drawing, a, b Point) {
		layer.Move(s.wallAt(a))
		layer.Line(s.wallAt(b))
	}
	colour := s.CellColour(c, s.palette)
	if gap := s.Background(s.palette).Mix(s.palette.Unvisited, 130); gap != s.Background(s.palette) {
		box(sides[0].From, sides[1].To, gap)
	}
	box(inner(sides[0].From), inner(sides[1].To), colour)

	for _, side := range sides {
		from, to, layer := inner(side.From), inner(side.To), s.wallLayer(c, side.Link)
		stubColour := colour
		if s.isShut(side.Link) {
			line(layer, from, to)
			stub := side.Beneath
			if s.isShut(stub) {
				continue
			}
			stubColour = s.CellColour(s.Layout.Graph.From(stub), s.palette)
			if s.State.IsThreaded(stub.Edge()) {
				s.thread.Move(s.camera.ToScreen(side.Middle()))
				s.thread.Line(s.camera.ToScreen(Between(side.Middle(), centre, 0.15)))
			}
		}
		outerFrom, outerTo := Between(side.Middle(), side.From, corridorShare), Between(side.Middle(), side.To, corridorShare)
		box(from, outerTo, stubColour)
		layer = s.wallLayer(c, maze.NoLink)
		line(layer, from, outerFrom)
		line(layer, to, outerTo)
	}
}
