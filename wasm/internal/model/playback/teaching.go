package playback

import (
	"clew/maze"
	"clew/maze/draw"
	"clew/maze/settings"
)

// The largest mazes that get each aid.
const (
	mostColouredCells = 2500
	mostNumberedCells = 100
	longestAxis       = 32
)

// Moment returns the present step with its state. There is none at position 0, or if time ran out in the middle of the next step.
func (t *Timeline) Moment() (at maze.Moment, made bool) {
	step, made := t.Step()
	return maze.Moment{Step: step, State: t.state, Maze: t.source.Maze}, made && !t.midStep
}

// addTeaching adds what helps a reader to follow the sentences.
func (t *Timeline) addTeaching(p *draw.Picture, s settings.Settings) {
	if p.Tint == maze.BySet && p.Layout.Graph.Cells() <= mostColouredCells {
		if t.setColours == nil {
			state := t.source.NewState()
			t.setColours = draw.ChooseSetColours(state, t.source.Steps(state, nil))
		}
		p.SetColours = t.setColours
	}
	if at, made := t.Moment(); made && t.Algorithm().Recursion != nil && t.state.ThreadLen() > 0 {
		if c, _ := t.Algorithm().Recursion.Returned(at); c != maze.NoCell {
			p.Returned = t.state.Graph().Between(c, t.state.Tip())
		}
	}
	if ui := s.Get(settings.UI); ui != "none" && ui != "player" {
		t.showNames(p, s)
	}
}

// showNames lets a reader find a cell by its name, on a small maze: by axes, or else by a number in each cell.
func (t *Timeline) showNames(p *draw.Picture, s settings.Settings) {
	l := p.Layout
	// Race names cells by their places, whatever is written in them.
	namedInCells := p.Labels == "coords" || p.Labels == "id" && s.Get(settings.View) != settings.RaceView
	switch {
	case namedInCells || l.Shape.Solid:
	case l.Shape.Grid:
		p.Axes = max(l.Size.W, l.Size.H) <= longestAxis
	case !s.Has(settings.Labels) && l.Graph.Cells() <= mostNumberedCells && !t.Done():
		p.Labels = "id"
	}
}
