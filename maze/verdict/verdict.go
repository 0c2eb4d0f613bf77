// Package verdict judges a generator or solver that is written as an exercise:
// a plain function that makes calls on a [Maze].
//
//	for _, task := range verdict.GeneratorTasks() {
//		if v := task.Judge(generate); !v.OK() {
//			t.Errorf("%s, step %d: %s", task.Title, v.Step, v.Message)
//		}
//	}
//
// [Score] gives the mark for a whole suite. The Code view and the command judge
// other languages by repeating their calls on the same Maze.
package verdict

import (
	"fmt"
	"strings"

	"clew/maze"
	"clew/maze/shape"
	"clew/maze/words"
)

// MaxSteps is the most steps that a program may take.
const MaxSteps = 100_000

// A Problem is a kind of fault.
type Problem string

const (
	// Loop is a carved wall whose two sides were joined already.
	Loop Problem = "loop"
	// Unreachable is a finished maze with cells cut off from the start.
	Unreachable Problem = "unreachable"
	// IllegalMove goes through a wall, or to a cell that is not adjacent.
	IllegalMove Problem = "illegal-move"
	// MissedGoal is a route that does not end at a goal, or no route where there is one.
	MissedGoal Problem = "missed-goal"
	// NotBest is a route that reaches a goal, but is longer or dearer than the task's rule allows.
	NotBest Problem = "not-best"
	// WrongMethod is work in an order that the task's method does not allow, or without the recursion that it asks for.
	WrongMethod Problem = "wrong-method"
	// NotRandom is a generator that gives the same maze for different seeds.
	NotRandom Problem = "not-random"
	// NoWork is a maze that needs no work, from a program that passed no other. Only [Score] gives it.
	NoWork Problem = "no-work"
	// Error is a program that could not go on.
	Error Problem = "error"
	// Timeout is a program that had to be stopped.
	Timeout Problem = "timeout"
)

// A Verdict is a program's first fault, or the news that it has none.
type Verdict struct {
	// Problem is empty when the program is correct.
	Problem Problem
	// Step is the step that shows the fault, or else the last. Steps count from
	// 1: each call that is not a question is one, and so is the program's end.
	Step    int
	Message string
	// At is the cell to look at, and From the one that the faulty call came
	// from or, for a [WrongMethod], where the method would have gone on. Either may be maze.NoCell.
	At, From maze.Cell
	// NotChecked says, in sentences, which of the task's rules could not be checked
	// on a correct program, and why. Message ends with it.
	NotChecked string

	// walls is a digest of a generator's perfect maze, or 0.
	walls uint64
}

// OK reports whether the program is correct.
func (v Verdict) OK() bool { return v.Problem == "" }

// A Task is one maze to carve or to solve.
type Task struct {
	// Title may be shown to a student. Seed may not: it holds the suite's.
	Title  string
	Layout *shape.Layout
	// Maze is what a solver must solve. It is nil for a generator.
	Maze *maze.Maze
	Seed string
	// Require is the rule for a solver's route.
	Require Rule
	Method  Method
	// Recursive asks for a function that calls itself.
	Recursive bool
	// Probe counts from 1 on the extra grids of [Task.JudgeRandomness], which earn no mark. It is 0 on any other.
	Probe int

	// isSecret is set if Seed holds a suite's.
	isSecret bool
}

// Role returns the kind of program that the task is for.
func (t Task) Role() Role {
	if t.Maze == nil {
		return Generator
	}
	return Solver
}

// Start returns the cell where the program starts.
func (t Task) Start() maze.Cell {
	if t.Maze != nil {
		return t.Maze.Start
	}
	return t.Layout.Graph.First()
}

// Position returns where a cell is, from the top left, in thousandths of a cell's width:
// its column and row on a grid, and otherwise its centre.
func (t Task) Position(c maze.Cell) (x, y int32, floor int) {
	l := t.Layout
	local := c % maze.Cell(l.Tiling.Cells())
	if l.Shape.Grid {
		return int32(int(local) % l.Size.W * 1000), int32(int(local) / l.Size.W * 1000), l.FloorOf(c)
	}
	centre := l.Tiling.Centre(local)
	return int32(centre.X*1000 + 0.5), int32(centre.Y*1000 + 0.5), l.FloorOf(c)
}

// State returns the state that the program starts from.
func (t Task) State() *maze.State {
	if t.Maze != nil {
		return t.Maze.State()
	}
	return maze.NewState(t.Layout.Graph)
}

// Judge runs a program that is written in Go, and returns its verdict. It looks for
// recursion on the program's own stack. A panic in the program is not caught, so
// that its trace names the line.
func (t Task) Judge(program func(*Maze)) Verdict {
	return t.JudgeIn(t.State(), nil, func(m *Maze) {
		if t.Recursive {
			m.onCall = m.lookForRecursion
		}
		program(m)
	})
}

// JudgeIn is Judge for a client, which repeats the calls of a program in another language and
// may show the run. The calls change s, which must be like a fresh t.State(), and the cells at
// fault are marked maze.Fault. Recursion is not checked unless the client calls [Maze.SetRecursion].
func (t Task) JudgeIn(s *maze.State, pace maze.Pace, program func(*Maze)) (v Verdict) {
	m := newMaze(t, s, pace)
	defer func() {
		if cause := recover(); cause != nil && cause != (halt{}) {
			panic(cause)
		}
		v = m.verdict
	}()
	program(m)
	m.steps++
	switch {
	case !m.verdict.OK():
	case t.Maze == nil:
		m.judgeWalls()
	default:
		m.judgeRoute()
	}
	return m.verdict
}

// halt unwinds a program that cannot go on.
type halt struct{}

// conclude gives the verdict at the present step, unless there was a fault before.
func (m *Maze) conclude(problem Problem, at, from maze.Cell, message string) {
	if m.verdict.OK() {
		m.verdict = Verdict{Problem: problem, Step: m.steps, Message: message, At: at, From: from}
	}
}

// pass gives the verdict on a correct program, unless there was a fault before.
func (m *Maze) pass(at maze.Cell, message string) {
	if m.verdict.OK() {
		notChecked := strings.Join(m.notChecked, " ")
		m.conclude("", at, maze.NoCell, strings.TrimSpace(message+" "+notChecked))
		m.verdict.NotChecked = notChecked
	}
}

func (m *Maze) judgeWalls() {
	cutOff, first := 0, maze.NoCell
	joined := m.sets.SetOf(m.Start())
	for c := range maze.Cell(m.graph.Cells()) {
		m.pace.At(int(c))
		if m.graph.Has(c) && m.sets.SetOf(c) != joined {
			m.state.SetMark(c, maze.Fault)
			cutOff++
			if cutOff == 1 {
				first = c
			}
		}
	}
	if cutOff == 0 {
		m.judgeWork()
		m.pass(maze.NoCell, "A perfect maze: every cell can be reached, and there are no loops.")
		m.verdict.walls = digest(m.state.Passages())
		return
	}
	m.conclude(Unreachable, first, maze.NoCell, words.Count(cutOff, "cell", "cells")+" of "+words.Number(m.graph.Present())+
		" cannot be reached from the start. The first is "+m.name(first)+".")
}

func (m *Maze) judgeRoute() {
	s, puzzle := m.state, m.task.Maze
	shortest := puzzle.Route(m.pace)
	gaveUp := s.ThreadLen() <= 1
	switch {
	case puzzle.SolvedBy(s):
		m.judgeWork()
		m.judgeLength()
	case gaveUp && shortest == nil:
		m.judgeWork()
		m.pass(maze.NoCell, "This maze has no route, and the solver gave none. That is correct.")
	case gaveUp:
		goal := shortest[len(shortest)-1]
		s.SetMark(goal, maze.Fault)
		m.conclude(MissedGoal, goal, maze.NoCell, "The solver ended with no route, but the goal is "+
			words.Count(len(shortest)-1, "move", "moves")+" from the start."+m.passedGoal())
	default:
		s.SetMark(s.Tip(), maze.Fault)
		message := "The route ends at " + m.name(s.Tip()) + ", which is not the goal." + m.passedGoal()
		if shortest == nil {
			message += " This maze has no route, so the right answer is to take every move back."
		}
		m.conclude(MissedGoal, s.Tip(), maze.NoCell, message)
	}
}

func (m *Maze) passedGoal() string {
	if m.goalStep == 0 {
		return ""
	}
	return " It was at the goal at step " + words.Number(m.goalStep) + ", but did not stop there."
}

// name gives a cell's id, which a program sees, and its place, which the picture shows.
func (m *Maze) name(c maze.Cell) string {
	name := fmt.Sprintf("cell %d", c)
	if m.task.Layout.Shape.Grid {
		name += " (at " + words.CellName(m.task.Layout, c) + ")"
	}
	return name
}
