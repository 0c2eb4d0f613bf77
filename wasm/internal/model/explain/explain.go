// Package explain describes the present step of a run as plain data: its sentence, the lines that it
// ran, and the call stack, queue or union-find. The page and saved figures both draw from this.
package explain

import (
	"clew/maze"
	"clew/maze/words"
	"clew/wasm/internal/model/playback"
)

// MostShownWhole is the most cells for which a structure is shown with all of them named.
const MostShownWhole = 100

// A Step is what just happened.
type Step struct {
	Sentence   []words.Span
	Pseudocode []string
	// Lines are those that the step ran, in order and counted from 1. Line is the one that matters most, or 0.
	Lines []int
	Line  int
}

// StepOf explains the present step of a run.
func StepOf(t *playback.Timeline, names words.Names) Step {
	step := Step{Pseudocode: t.Algorithm().Pseudocode}
	at, made := t.Moment()
	switch {
	case made:
		event := t.Algorithm().EventAt(at)
		step.Sentence, step.Lines, step.Line = names.Narrate(event.Say, at.Step, at.State), event.Ran, event.Line
	case t.Position() > 0:
		step.Sentence = []words.Span{{Text: "Working on a long step…"}}
	case t.Run().Solving():
		step.Sentence = []words.Span{{Text: "The maze is ready. Press Go, or step forward, to search for a route."}}
	default:
		step.Sentence = []words.Span{{Text: "Nothing has happened yet. Press Go, or step forward, to make the maze."}}
	}
	return step
}

// An Explainer describes structures. It remembers what it has replayed of the last run, so
// keep one to follow a run from step to step. The zero value is ready.
type Explainer struct {
	run *playback.Timeline
	// steps are all of a small generator's.
	steps   []maze.Step
	forests forests
}

// stepsOf returns all the steps of a generator's run.
func (e *Explainer) stepsOf(t *playback.Timeline) []maze.Step {
	if t != e.run {
		*e = Explainer{run: t}
		for step := range t.Run().Steps(t.Run().NewState(), nil) {
			e.steps = append(e.steps, step)
		}
	}
	return e.steps
}

// HasDiagram reports whether a run has a structure that is drawn whole, and so deserves as much room as the maze.
func HasDiagram(t *playback.Timeline) bool {
	a := t.Algorithm()
	return (a.Recursion != nil || a.Structure == maze.UnionFind) && t.State().Graph().Cells() <= MostShownWhole
}

func title(a *maze.Algorithm, size int) string {
	return words.Plain(words.Narrate(a.StructureTitle, maze.Step{N: int32(size)}, nil, nil))
}

// NextCell returns the cell after c, or before it if by is -1, going round at the ends. c may be maze.NoCell.
func NextCell(g *maze.Graph, c maze.Cell, by int) maze.Cell {
	if c == maze.NoCell {
		return g.First()
	}
	for {
		c = maze.Cell((int(c) + by + g.Cells()) % g.Cells())
		if g.Has(c) {
			return c
		}
	}
}
