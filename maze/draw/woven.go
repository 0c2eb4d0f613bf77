package draw

import (
	"clew/maze"
	"clew/maze/shape"
)

// addWovenFloor paints a woven cell's room, and the stub of each corridor that leaves it or dives under it.
func (s *sketch) addWovenFloor(c maze.Cell, sides []shape.Side, centre Point) {
	box := func(a, b Point, colour Colour) {
		a, b = s.at(a), s.at(b)
		s.floors.Box(shape.Rect{Min: Point{X: min(a.X, b.X), Y: min(a.Y, b.Y)}, Max: Point{X: max(a.X, b.X), Y: max(a.Y, b.Y)}}, colour)
	}
	colour := s.CellColour(c, s.palette)
	if gap := s.Background(s.palette).Mix(s.palette.Unvisited, 130); gap != s.Background(s.palette) {
		box(sides[0].From, sides[1].To, gap)
	}
	box(inRoom(centre, sides[0].From), inRoom(centre, sides[1].To), colour)

	for i := range sides {
		side := &sides[i]
		switch tunnel := side.Beneath; {
		case !s.isWalled(c, side):
			box(inRoom(centre, side.From), inMouth(side.To, side.From), colour)
		case !s.isShut(tunnel):
			box(inRoom(centre, side.From), inMouth(side.To, side.From), s.CellColour(s.Layout.Graph.From(tunnel), s.palette))
			if s.State.IsThreaded(tunnel.Edge()) {
				s.thread.Move(s.camera.ToScreen(side.Middle()))
				s.thread.Line(s.camera.ToScreen(Between(side.Middle(), centre, 0.15)))
			}
		}
	}
}
