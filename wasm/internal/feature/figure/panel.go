// Package figure turns a run into something to take away: a sheet with captions
// and legends, the frames of an animation, or the table of a search.
// Each pace is called directly, and so may not be nil.
package figure

import (
	"clew/maze"
	"clew/maze/draw"
	"clew/maze/link"
	"clew/maze/shape"
	"clew/maze/words"
	"clew/wasm/internal/model/playback"
)

// A Panel is one run at one step.
type Panel struct {
	Picture   *draw.Picture
	Algorithm *maze.Algorithm
	// View is the part of the plane to show. The zero value is all of the picture.
	View           shape.Rect
	Title, Caption string
	// Board, if not nil, goes beside a lone panel in an SVG.
	Board *Board
}

// PanelOf captions a picture of a run at its present step.
func PanelOf(t *playback.Timeline, picture *draw.Picture, view shape.Rect) Panel {
	run, state := t.Run(), t.State()
	panel := Panel{Picture: picture, Algorithm: run.Algorithm, View: view, Title: playback.Title(run)}
	if run.Plan.Given && !run.Solving() {
		return panel
	}
	panel.Caption = "Step " + words.Number(t.Position())
	if run.Algorithm.Traits.Has(maze.KeepsTree) {
		panel.Caption += " · " + words.Number(state.Expanded()) + " expanded"
	}
	if run.Solving() && t.Done() {
		panel.Caption += " · " + outcome(run, state)
	}
	return panel
}

// outcome says how a solver ended.
func outcome(run link.PlannedRun, s *maze.State) string {
	if !run.Maze.SolvedBy(s) {
		return "no route found"
	}
	moves := s.ThreadLen() - 1
	text := "route of " + words.Count(moves, "move", "moves")
	if cost := run.Maze.RouteCost(s.Thread()); cost != maze.Length(moves)*maze.Unit {
		text += ", cost " + cost.Text(2)
	}
	return text
}

func (p Panel) view() shape.Rect {
	if p.View == (shape.Rect{}) {
		return p.Picture.Bounds()
	}
	return p.View
}

// InView returns the part of a picture that a camera shows.
func InView(p *draw.Picture, c draw.Camera) shape.Rect {
	all, from, to := p.Bounds(), c.ToPlane(draw.Point{}), c.ToPlane(draw.Point{X: c.Width, Y: c.Height})
	return shape.Rect{
		Min: draw.Point{X: max(from.X, all.Min.X), Y: max(from.Y, all.Min.Y)},
		Max: draw.Point{X: min(to.X, all.Max.X), Y: min(to.Y, all.Max.Y)},
	}
}
