// Package scene turns a moment of a run into the picture that the page shows of it.
package scene

import (
	"slices"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/link"
	"clew/maze/settings"
)

// A Scene is a run after some of its steps.
type Scene struct {
	Run   link.PlannedRun
	State *maze.State
	// Steps counts those made, and Last is the latest of them, if there is one.
	Steps int
	Last  maze.Step
	// Done is set after the run's last step, and MidStep if the state already holds part of the next.
	Done, MidStep bool
	// SetColours are chosen by the first picture that needs them. They suit every scene of the run.
	SetColours []uint8
}

// After returns the scene after at most some steps of a run.
func After(run link.PlannedRun, steps int, pace maze.Pace) *Scene {
	at := &Scene{Run: run, State: run.NewState()}
	if steps == 0 {
		return at
	}
	for at.Last, at.Done = range run.Steps(at.State, pace) {
		at.Steps++
		if at.Steps == steps {
			break
		}
		pace.At(at.Steps)
	}
	return at
}

// Shade colours a picture of the scene by distance from the start, if s asks for that. It measures the whole maze.
func (at *Scene) Shade(p *draw.Picture, s settings.Settings, pace maze.Pace) {
	if s.Get(settings.Colour) != "distance" {
		return
	}
	m := p.Maze
	if m == nil {
		m = at.Run.Plan.Unfinished(p.State)
	}
	p.Distances = m.Graph.Distances(m.Open, []maze.Cell{m.Start}, pace)
	p.Farthest = slices.Max(p.Distances)
}
