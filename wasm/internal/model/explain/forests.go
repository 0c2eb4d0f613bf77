package explain

import (
	"errors"
	"slices"

	"clew/maze"
	"clew/maze/settings"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/model/unionfind"
)

// This file replays Kruskal's steps in the union-find that the settings choose.

// MostReplayed is the most cells for which that is done. Naive union takes time in the square of them.
// A larger maze shows the forest that makes it, which is by size and without compression.
const MostReplayed = 10_000

// MethodOf returns the union-find that settings choose.
func MethodOf(s settings.Settings) unionfind.Method {
	return unionfind.Method{BySize: s.Get(settings.Union) == "size", Compress: s.IsOn(settings.Compress)}
}

// forests are one of each method, after some steps, and what the last of those did in each.
type forests struct {
	position int
	each     [len(unionfind.Methods)]*unionfind.Forest
	turns    [len(unionfind.Methods)]*unionfind.Turn
}

func (e *Explainer) forestsAt(t *playback.Timeline) *forests {
	steps, f := e.stepsOf(t), &e.forests
	if f.each[0] == nil || f.position > t.Position() {
		*f = forests{}
		for i, method := range unionfind.Methods {
			f.each[i] = unionfind.New(t.State().Graph().Cells(), method)
		}
	}
	for ; f.position < t.Position(); f.position++ {
		step, isShown := steps[f.position], f.position+1 == t.Position()
		for i, forest := range f.each {
			f.turns[i] = nil
			switch {
			case step.Cell == maze.NoCell:
			case isShown:
				f.turns[i] = new(forest.Watch(step.Cell, step.Other))
			default:
				forest.Try(step.Cell, step.Other)
			}
		}
	}
	return f
}

// lastTurn reads what the present step did from the state's own forest, or returns nil if it tried no wall.
func lastTurn(t *playback.Timeline) *unionfind.Turn {
	at, made := t.Moment()
	step := at.Step
	if !made || step.Cell == maze.NoCell {
		return nil
	}
	s, turn := t.State(), &unionfind.Turn{Linked: maze.NoCell}
	if s.IsOpen(s.Graph().Between(step.Cell, step.Other).Edge()) {
		turn.Linked = s.LastLinked()
		turn.Was = map[maze.Cell]maze.Cell{turn.Linked: turn.Linked}
	}
	before := beforeTurn(turn, s.Above)
	turn.Climbs = [2][]maze.Cell{unionfind.Climb(step.Cell, before), unionfind.Climb(step.Other, before)}
	return turn
}

// beforeTurn gives the parents that a turn began with, from those that it left.
func beforeTurn(turn *unionfind.Turn, after func(maze.Cell) maze.Cell) func(maze.Cell) maze.Cell {
	return func(c maze.Cell) maze.Cell {
		if was, changed := turn.Was[c]; changed {
			return was
		}
		return after(c)
	}
}

// Forest returns the union-find of Kruskal's algorithm at the present step. On a large maze that is long work.
func (e *Explainer) Forest(t *playback.Timeline, method unionfind.Method, pace maze.Pace) (*unionfind.Forest, error) {
	cells := t.State().Graph().Cells()
	switch {
	case cells <= MostReplayed:
		return e.forestsAt(t).each[slices.Index(unionfind.Methods[:], method)], nil
	case method != unionfind.Method{BySize: true}:
		return nil, errors.New("union=naive and compress=on work on up to 10,000 cells; choose a smaller maze")
	}
	forest, left := unionfind.New(cells, method), t.Position()
	for step := range t.Run().Steps(t.Run().NewState(), pace) {
		if left == 0 || step.Cell == maze.NoCell {
			break
		}
		forest.Try(step.Cell, step.Other)
		left--
		pace.At(left)
	}
	return forest, nil
}
