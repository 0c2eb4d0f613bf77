package verdict

import (
	"cmp"
	"fmt"
	"slices"

	"clew/maze"
	"clew/maze/words"
)

// A Maze is what a program is given. A call that breaks the rules does not return.
type Maze struct {
	task   Task
	graph  *maze.Graph
	state  *maze.State
	pace   maze.Pace
	random *maze.Random

	sets     *maze.State // which cells a generator has joined
	steps    int
	moved    bool // whether the solver has touched its route
	goalStep int  // when the route first reached a goal
	verdict  Verdict

	// visits are a generator's carves, or a solver's first asks for exits, in order.
	visits     []visit
	asked      []bool    // by cell
	shown      maze.Cell // what the latest step advanced to or marked, if anything
	recursion  Recursion
	notChecked []string
	// onCall, if set, is called within each of the program's calls.
	onCall     func(isQuestion bool)
	questioned bool // whether a generator has asked anything since its first carve
}

func newMaze(t Task, s *maze.State, pace maze.Pace) *Maze {
	m := &Maze{task: t, graph: t.Layout.Graph, state: s, pace: pace, shown: maze.NoCell}
	if t.Maze == nil {
		m.random = maze.NewRandom(t.Seed, "generate")
		m.sets = maze.NewState(m.graph)
		s.SetMark(t.Start(), maze.Visited)
	} else {
		m.random = maze.NewRandom(t.Seed, "solve")
		m.asked = make([]bool, m.graph.Cells())
		s.StartThread(t.Start())
		s.SetMark(t.Start(), maze.Frontier)
	}
	return m
}

// Cells returns the cells of the maze.
func (m *Maze) Cells() []maze.Cell {
	var cells []maze.Cell
	for c := range maze.Cell(m.graph.Cells()) {
		if m.graph.Has(c) {
			cells = append(cells, c)
		}
	}
	return cells
}

// Start returns a generator's first cell, or the cell where a solver's route begins.
func (m *Maze) Start() maze.Cell { return m.task.Start() }

// IsGoal reports whether c is a goal. A generator's maze has none yet.
func (m *Maze) IsGoal(c maze.Cell) bool { return m.task.Maze != nil && m.task.Maze.IsGoal(c) }

// Goals returns the cells at which a route may end. A generator's maze has none yet.
func (m *Maze) Goals() []maze.Cell {
	if m.task.Maze == nil {
		return nil
	}
	return slices.Sorted(slices.Values(m.task.Maze.Goals))
}

// Cost returns what the move from a to its neighbour b costs, wall or no wall.
func (m *Maze) Cost(a, b maze.Cell) int {
	if m.task.Maze == nil {
		return 1
	}
	return int(m.task.Maze.Cost(b))
}

// Neighbours returns the cells adjacent to c, wall or no wall.
func (m *Maze) Neighbours(c maze.Cell) []maze.Cell {
	m.question()
	return m.neighbours(c)
}

// Exits returns the cells adjacent to c with no wall between, or none if there is no such cell.
//
// A solver's method is judged by the order in which it first asks for each cell's exits. So a client
// that repeats a recording calls Exits too, in order among the steps. It may leave out repeated asks.
func (m *Maze) Exits(c maze.Cell) []maze.Cell {
	m.question()
	if !m.has(c) {
		return nil
	}
	if m.task.Maze != nil && !m.asked[c] {
		m.asked[c] = true
		// An ask is no step. It is shown with the step before, if that was about this cell, or else the next.
		step := m.steps + 1
		if m.shown == c {
			step = m.steps
		}
		m.visits = append(m.visits, visit{cell: c, from: maze.NoCell, step: step})
	}
	return m.exits(c)
}

func (m *Maze) neighbours(c maze.Cell) []maze.Cell { return m.around(c, true) }
func (m *Maze) exits(c maze.Cell) []maze.Cell      { return m.around(c, false) }

func (m *Maze) around(c maze.Cell, throughWalls bool) []maze.Cell {
	var cells []maze.Cell
	for _, l := range m.graph.Links(c) {
		if throughWalls || m.state.IsOpen(l.Edge()) {
			cells = append(cells, m.graph.To(l))
		}
	}
	return cells
}

// Random returns a number from 0 to n-1, decided by the task's seed.
func (m *Maze) Random(n int) int {
	m.question()
	return m.random.Below(n)
}

// Shuffle puts cells in an order decided by the task's seed, and returns them.
func (m *Maze) Shuffle(cells []maze.Cell) []maze.Cell {
	m.question()
	maze.Shuffle(m.random, cells, nil)
	return cells
}

// Carve removes the wall between two adjacent cells, if it still stands. It is
// for generators. A program goes on after closing a loop.
func (m *Maze) Carve(a, b maze.Cell) {
	m.step()
	if m.task.Maze != nil {
		m.refuse(maze.NoCell, maze.NoCell, "A solver may not carve: it must find its way round the walls.")
	}
	wall := m.between(a, b).Edge()
	if m.state.IsOpen(wall) {
		return
	}
	if setA, setB := m.sets.SetOf(a), m.sets.SetOf(b); setA != setB {
		m.sets.Union(setA, setB)
	} else if m.verdict.OK() {
		m.closeLoop(a, b)
	}
	m.visits = append(m.visits, visit{cell: b, from: a, step: m.steps})
	m.state.Open(wall)
	m.state.SetTally(m.state.Tally() + 1)
	for _, c := range [...]maze.Cell{a, b} {
		if m.state.Mark(c) == maze.Untouched {
			m.state.SetMark(c, maze.Visited)
		}
	}
}

func (m *Maze) closeLoop(a, b maze.Cell) {
	sofar := maze.Maze{Graph: m.graph, Open: m.state.Passages(), Start: a, Goals: []maze.Cell{b}}
	loop := sofar.Route(m.pace)
	for _, c := range loop {
		m.state.SetMark(c, maze.Fault)
	}
	m.conclude(Loop, b, a, "Removing the wall between "+m.name(a)+" and "+m.name(b)+" closed a loop of "+
		words.Count(len(loop), "cell", "cells")+": there was already a way from one to the other.")
}

// Advance extends the solver's route to c. The route holds the start from the
// outset, so a first Advance to the start changes nothing.
func (m *Maze) Advance(c maze.Cell) {
	m.routeStep()
	if m.moved || c != m.Start() {
		m.extend(c)
	}
	m.moved, m.shown = true, c
	m.paint(c, maze.Frontier)
}

// Retreat takes back the last cell of the solver's route.
func (m *Maze) Retreat() {
	m.routeStep()
	if m.state.ThreadLen() == 0 {
		m.refuse(maze.NoCell, maze.NoCell, "The route is empty, so there is nothing to take back. Retreat once for each advance.")
	}
	m.moved = true
	m.paint(m.state.Tip(), maze.DeadEnd)
	m.state.Retreat()
}

// Route replaces the solver's route by cells, the start first. No cells means no route.
func (m *Maze) Route(cells []maze.Cell) {
	m.routeStep()
	m.moved = true
	m.state.ClearThread()
	if n := len(cells); n > 1 && cells[0] != m.Start() && cells[n-1] == m.Start() {
		m.mustExist(cells[0])
		m.refuse(cells[0], maze.NoCell, "The route is backwards: it must begin at the start, not end there.")
	}
	for i, c := range cells {
		m.pace.At(i)
		m.extend(c)
	}
}

func (m *Maze) extend(c maze.Cell) {
	m.mustExist(c)
	s := m.state
	switch {
	case s.ThreadLen() > 0:
		way := m.between(s.Tip(), c)
		if !s.IsOpen(way.Edge()) {
			m.refuse(c, s.Tip(), "The route goes through the wall between "+m.name(s.Tip())+" and "+m.name(c)+".")
		}
		s.Advance(way)
	case c == m.Start():
		s.StartThread(c)
	default:
		m.refuse(c, maze.NoCell, "The route must begin at the start, "+m.name(m.Start())+", not at "+m.name(c)+".")
	}
	if m.goalStep == 0 && m.IsGoal(c) {
		m.goalStep = m.steps
	}
}

// Mark colours a cell.
func (m *Maze) Mark(c maze.Cell, mark maze.Mark) {
	m.step()
	m.mustExist(c)
	m.shown = c
	m.paint(c, mark)
}

// Pause is a step that changes nothing, for whoever shows the run to narrate.
func (m *Maze) Pause() { m.step() }

// Stop ends the program with a fault that its calls do not show, as one more step.
// An empty problem counts as [Error]: no program can declare itself correct.
func (m *Maze) Stop(problem Problem, message string) {
	m.steps++
	m.conclude(cmp.Or(problem, Error), maze.NoCell, maze.NoCell, cmp.Or(message, "The program stopped itself."))
	panic(halt{})
}

// paint leaves a fault in view.
func (m *Maze) paint(c maze.Cell, mark maze.Mark) {
	if m.state.Mark(c) != maze.Fault {
		m.state.SetMark(c, mark)
	}
}

func (m *Maze) step() {
	if m.steps == MaxSteps {
		m.Stop(Timeout, "Stopped after "+words.Number(MaxSteps)+" steps, the most allowed. Look for a loop that never ends, or try a smaller maze.")
	}
	m.pace.At(m.steps)
	m.steps++
	m.shown = maze.NoCell
	if m.onCall != nil {
		m.onCall(false)
	}
}

func (m *Maze) question() {
	if m.onCall != nil {
		m.onCall(true)
	}
}

func (m *Maze) routeStep() {
	m.step()
	if m.task.Maze == nil {
		m.refuse(maze.NoCell, maze.NoCell, "A generator has no route to change: it removes walls with carve.")
	}
}

func (m *Maze) between(from, to maze.Cell) maze.Link {
	m.mustExist(from)
	m.mustExist(to)
	way := m.graph.Between(from, to)
	switch {
	case way != maze.NoLink:
	case from == to:
		m.refuse(to, maze.NoCell, "This goes from "+m.name(from)+" to itself. A cell is not its own neighbour.")
	case m.task.Maze == nil:
		m.refuse(to, from, "There is no wall between "+m.name(from)+" and "+m.name(to)+": they are not adjacent.")
	default:
		m.refuse(to, from, "The route jumps from "+m.name(from)+" to "+m.name(to)+
			", which is not adjacent. Did the solver forget to go back from a dead end?")
	}
	return way
}

func (m *Maze) has(c maze.Cell) bool { return c >= 0 && int(c) < m.graph.Cells() && m.graph.Has(c) }

func (m *Maze) mustExist(c maze.Cell) {
	if !m.has(c) {
		m.refuse(maze.NoCell, maze.NoCell, fmt.Sprintf("This maze has no cell %d.", c))
	}
}

// refuse ends the program at an illegal call.
func (m *Maze) refuse(at, from maze.Cell, message string) {
	for _, c := range [...]maze.Cell{at, from} {
		if c != maze.NoCell && m.verdict.OK() {
			m.state.SetMark(c, maze.Fault)
		}
	}
	m.conclude(IllegalMove, at, from, message)
	panic(halt{})
}
