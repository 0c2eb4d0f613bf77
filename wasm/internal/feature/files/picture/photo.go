package picture

import (
	"clew/maze"
	"clew/maze/link"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/wasm/internal/model/photo"
)

// PhotoOf returns a picture with the ends that a plan has, and no route yet.
func PhotoOf(o *mazefile.Overlay, crop shape.Rect, plan *link.Plan) photo.Photo {
	p := photo.Photo{Whole: Whole(o), Frame: crop, LightWalls: o.LightWalls, RouteWidth: o.RouteWidth()}
	if crop == (shape.Rect{}) {
		p.Frame = p.Whole
	}
	if start, goals := endsOf(o, plan); goals != nil {
		p.Ends = []shape.Point{o.Place(start), o.Place(goals[0])}
	}
	return p
}

// RouteOf returns the way between a plan's ends as an SVG path, or "" if there is none.
func RouteOf(o *mazefile.Overlay, plan *link.Plan, pace maze.Pace) string {
	start, goals := endsOf(o, plan)
	if goals == nil {
		return ""
	}
	return LinePath(o.Route(start, goals, pace), pace)
}

// HasOwnEnds reports whether settings put an end somewhere else than the picture and its taps do.
func HasOwnEnds(s settings.Settings) bool {
	return s.Has(settings.Start) || s.Has(settings.Goal) || s.Has(settings.Ends)
}

// endsOf returns a plan's ends as the overlay's tiles. There are no goals while the picture waits for taps.
func endsOf(o *mazefile.Overlay, plan *link.Plan) (start maze.Cell, goals []maze.Cell) {
	s, m := plan.Settings, plan.Finished()
	hasBoth := s.Has(settings.Start) && s.Has(settings.Goal) || s.Has(settings.Ends)
	if o.NeedsTaps && !hasBoth {
		return maze.NoCell, nil
	}
	for _, goal := range m.Goals {
		goals = append(goals, matching(o, plan.Layout.Size, goal))
	}
	return matching(o, plan.Layout.Size, m.Start), goals
}

// matching returns the overlay's floor at the place of a maze's cell. That is the cell itself,
// unless an earlier release covered the same picture with other tiles.
func matching(o *mazefile.Overlay, of shape.Size, c maze.Cell) maze.Cell {
	size := o.Size()
	x, y := (2*(int(c)%of.W)+1)*size.W/(2*of.W), (2*(int(c)/of.W)+1)*size.H/(2*of.H)
	return o.Nearest(o.Place(maze.Cell(y*size.W + x)))
}
