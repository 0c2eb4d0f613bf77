package scene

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

// Moment returns the last step with its state. There is none before the first, or in the middle of the next.
func (at *Scene) Moment() (moment maze.Moment, made bool) {
	return maze.Moment{Step: at.Last, State: at.State, Maze: at.Run.Maze}, at.Steps > 0 && !at.MidStep
}

// addTeaching adds what helps a reader to follow the sentences.
func (at *Scene) addTeaching(p *draw.Picture, s settings.Settings) {
	if p.Tint == maze.BySet && p.Layout.Graph.Cells() <= mostColouredCells {
		if at.SetColours == nil {
			state := at.Run.NewState()
			at.SetColours = draw.ChooseSetColours(state, at.Run.Steps(state, nil))
		}
		p.SetColours = at.SetColours
	}
	if moment, made := at.Moment(); made && at.Run.Algorithm.Recursion != nil && at.State.ThreadLen() > 0 {
		if c, _ := at.Run.Algorithm.Recursion.Returned(moment); c != maze.NoCell {
			p.Returned = at.State.Graph().Between(c, at.State.Tip())
		}
	}
	if s.ShowsPanels() {
		at.showNames(p, s)
	}
}

// showNames lets a reader find a cell by its name, on a small maze: by axes, or else by a number in each cell.
func (at *Scene) showNames(p *draw.Picture, s settings.Settings) {
	l := p.Layout
	// Race names cells by their places, whatever is written in them.
	namedInCells := p.Labels == "coords" || p.Labels == "id" && s.Get(settings.View) != settings.RaceView
	switch {
	case namedInCells || l.Shape.Solid:
	case l.Shape.Grid:
		p.Axes = max(l.Size.W, l.Size.H) <= longestAxis
	case !s.Has(settings.Labels) && l.Graph.Cells() <= mostNumberedCells && !at.Done:
		p.Labels = "id"
	}
}
