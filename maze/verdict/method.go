package verdict

import (
	"slices"

	"clew/maze"
)

// A Method is the algorithm that a program must follow. The zero value is like [AnyMethod].
type Method string

// The values of the method setting. The last two bind only a solver.
const (
	AnyMethod    Method = "any"
	DepthFirst   Method = "depth-first"
	BreadthFirst Method = "breadth-first"
	AStar        Method = "a-star"
)

// Binds reports whether the method asks anything of this kind of program.
func (method Method) Binds(role Role) bool {
	return method == DepthFirst || role == Solver && (method == BreadthFirst || method == AStar)
}

// A visit is one move of a program's work: a solver's first ask for a cell's exits, or a generator's carve from one cell to another.
type visit struct {
	cell, from maze.Cell
	step       int
}

// A misstep is the first visit that a method could not have made.
type misstep struct {
	// index is its place among the visits that were judged.
	index int
	visit
	// instead is the cell that shows why, or maze.NoCell.
	instead maze.Cell
	why     string
}

// lastOf combines the ways in which a method may be written. One that fits clears the program.
// Otherwise its fault is where the last of them ceased to fit.
func lastOf(missteps ...*misstep) *misstep {
	if slices.Contains(missteps, nil) {
		return nil
	}
	return slices.MaxFunc(missteps, func(a, b *misstep) int { return a.index - b.index })
}

// judgeWork judges how a program came to its answer. It waits for the end, since only the
// whole order tells a wrong search from a solver that reads the maze before it searches.
func (m *Maze) judgeWork() {
	switch {
	case !m.task.Method.Binds(m.task.Role()):
	case m.task.Maze == nil:
		m.blame(m.carvingMisstep())
	default:
		m.judgeSearch()
	}
	if m.task.Recursive {
		m.judgeRecursion()
	}
}

func (m *Maze) blame(wrong *misstep) {
	if wrong == nil {
		return
	}
	m.state.SetMark(wrong.cell, maze.Fault)
	m.verdict = Verdict{Problem: WrongMethod, Step: wrong.step, Message: wrong.why, At: wrong.cell, From: wrong.instead}
}
