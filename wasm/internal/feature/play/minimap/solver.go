package minimap

import (
	"slices"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/words"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/model/viewport"
)

// A Solver shows breadth-first search in a dungeon with keys. For each leg the search spreads,
// one ring of cells a step, and then the thread is laid, one move a step.
type Solver struct {
	game    *dungeon.Game
	legs    []dungeon.Leg
	painter draw.Painter
	picture *draw.Picture
	shown   int
}

// NewSolver returns the solver of a game's dungeon, which must have a route.
func NewSolver(g *dungeon.Game, pace maze.Pace) *Solver {
	layout := g.Layout
	if layout.Floors > 3 {
		layout = layout.InColumns((layout.Floors + 1) / 2)
	}
	s := &Solver{game: g, legs: g.Legs(pace), picture: draw.NewPicture(layout, g.Maze.State()), shown: -1}
	s.picture.Maze = g.Maze
	s.picture.State.StartThread(g.Maze.Start)
	return s
}

// Steps returns the number of the last step.
func (s *Solver) Steps() int { return 2 * s.game.Shortest() }

// at returns the leg that a step is part of, and how far into it that is.
func (s *Solver) at(step int) (leg, into int) {
	for leg < len(s.legs)-1 && step > 2*len(s.legs[leg].Way) {
		leg, step = leg+1, step-2*len(s.legs[leg].Way)
	}
	return leg, step
}

// Describe says what is happening at a step.
func (s *Solver) Describe(step int) string {
	i, into := s.at(step)
	leg := s.legs[i]
	switch {
	case step >= s.Steps():
		return "The chest is " + words.Count(s.game.Shortest(), "move", "moves") + " from the start, including the moves to get the keys. No walk is shorter."
	case into >= len(leg.Way):
		return "It has reached the " + leg.To.Name() + ", " + words.Count(len(leg.Way), "move", "moves") + " away."
	case i == 0:
		return "Breadth-first search spreads from the start. Locked doors stop it."
	}
	return "The " + dungeon.KeyNames[s.legs[i-1].To.Index] + " door can be opened now. The search begins again from its key."
}

// Draw shows a step. It works until over reports that time is up, and reports whether the picture is final.
func (s *Solver) Draw(on Target, palette *draw.Palette, step int, over func() bool) (final bool) {
	i, into := s.at(step)
	leg, state, changed := s.legs[i], s.picture.State, step != s.shown
	s.shown = step
	if changed {
		ring := int32(min(into, len(leg.Way)))
		for c, distance := range leg.Distance {
			mark := maze.Untouched
			if distance == ring {
				mark = maze.Frontier
			} else if distance >= 0 && distance < ring {
				mark = maze.Visited
			}
			state.SetMark(maze.Cell(c), mark)
		}
		state.ClearThread()
		state.StartThread(s.game.Maze.Graph.From(leg.Way[0]))
		for _, l := range leg.Way[:into-int(ring)] {
			state.Advance(l)
		}
		s.picture.Focus = state.Tip()
	}
	view := viewport.Viewport{Bounds: draw.Bounds(s.picture.Layout)}
	return s.painter.Paint(on.Screen, s.picture, palette, view.Camera(on.Width, on.Height, on.Ratio), changed, over, func(d *draw.Drawing, camera draw.Camera) {
		markLocks(d, camera, s.picture.Layout, s.game, func(key int) bool {
			return slices.ContainsFunc(s.legs[:i], func(done dungeon.Leg) bool { return done.To.Index == key })
		})
	})
}
