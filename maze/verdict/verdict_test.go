package verdict

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/maze"
)

func carveRecursively(m *Maze) {
	seen := map[maze.Cell]bool{}
	var visit func(maze.Cell)
	visit = func(c maze.Cell) {
		seen[c] = true
		for _, next := range m.Shuffle(m.Neighbours(c)) {
			if !seen[next] {
				m.Carve(c, next)
				visit(next)
			}
		}
	}
	visit(m.Start())
}

// backtrack advances on entering a cell, the start included, and retreats on leaving it.
func backtrack(m *Maze) {
	seen := map[maze.Cell]bool{}
	var search func(maze.Cell) bool
	search = func(c maze.Cell) bool {
		if seen[c] {
			return false
		}
		seen[c] = true
		m.Advance(c)
		if m.IsGoal(c) || slices.ContainsFunc(m.Exits(c), search) {
			return true
		}
		m.Retreat()
		return false
	}
	search(m.Start())
}

func TestCorrectProgramsPassTheSuites(t *testing.T) {
	for _, task := range GeneratorTasks() {
		if v := task.Judge(carveRecursively); !v.OK() || v.Step != task.Layout.Graph.Present() {
			t.Errorf("%s: %+v", task.Title, v)
		}
	}
	for _, task := range SolverTasks() {
		for _, solver := range []func(*Maze){backtrack, func(m *Maze) { m.Route(task.Maze.Route(nil)) }} {
			if v := task.Judge(solver); !v.OK() {
				t.Errorf("%s: %+v", task.Title, v)
			}
		}
	}
}

func TestSolverTasksAreWhatTheirTitlesSay(t *testing.T) {
	for _, task := range SolverTasks() {
		noRoute := strings.Contains(task.Title, "no route")
		if (task.Maze.Route(nil) == nil) != noRoute {
			t.Errorf("%s: route %v", task.Title, task.Maze.Route(nil))
		}
		passages := 0
		for _, open := range task.Maze.Open {
			if open {
				passages++
			}
		}
		if (passages >= task.Maze.Graph.Present()) != strings.Contains(task.Title, "loops") {
			t.Errorf("%s: %d passages", task.Title, passages)
		}
	}
}

// hook is this maze, from 0 to 5:
//
//	0 - 1 - 2
//	|       |
//	3 - 4   5
func hook() Task {
	task := Suite{}.newTask("square", 3, 2, 1, 1)
	g := task.Layout.Graph
	task.Maze = &maze.Maze{Graph: g, Open: make([]bool, g.Edges()), Goals: []maze.Cell{5}}
	for _, p := range [][2]maze.Cell{{0, 1}, {1, 2}, {2, 5}, {0, 3}, {3, 4}} {
		task.Maze.Open[g.Between(p[0], p[1]).Edge()] = true
	}
	return task
}

type cells = []maze.Cell

func carving(path ...maze.Cell) func(*Maze) {
	return func(m *Maze) {
		for i := 1; i < len(path); i++ {
			m.Carve(path[i-1], path[i])
		}
	}
}

// walking advances to each cell, and retreats at -1.
func walking(path ...maze.Cell) func(*Maze) {
	return func(m *Maze) {
		for _, c := range path {
			if c == -1 {
				m.Retreat()
			} else {
				m.Advance(c)
			}
		}
	}
}

func handing(route ...maze.Cell) func(*Maze) { return func(m *Maze) { m.Route(route) } }

func TestEachFaultIsFoundAtItsStep(t *testing.T) {
	blank := Suite{}.newTask("square", 3, 2, 1, 1)
	for _, c := range []struct {
		task    Task
		program func(*Maze)
		problem Problem
		step    int
		says    string
		marked  cells
	}{
		{blank, carving(0, 1, 4, 3, 0, 1, 2, 5, 4), Loop, 4, "loop of 4 cells", cells{0, 1, 3, 4}},
		{blank, carving(0, 1, 4, 3, 0, 5), Loop, 4, "cell 3 (at 0,1)", cells{0, 1, 3, 4}},
		{blank, carving(0, 1, 0, 3, 4), Unreachable, 5, "2 cells of 6", cells{2, 5}},
		{blank, carving(0, 1, 2, 3), IllegalMove, 3, "not adjacent", cells{2, 3}},
		{blank, carving(0, 0), IllegalMove, 1, "itself", cells{0}},
		{blank, carving(0, 3, 6), IllegalMove, 2, "no cell 6", nil},
		{blank, walking(1), IllegalMove, 1, "generator has no route", nil},
		{hook(), carving(4, 5), IllegalMove, 1, "may not carve", nil},
		{hook(), walking(3, 4, 5), IllegalMove, 3, "through the wall", cells{4, 5}},
		{hook(), walking(3, 1), IllegalMove, 2, "not adjacent", cells{1, 3}},
		{hook(), walking(-1, -1), IllegalMove, 2, "empty", nil},
		{hook(), handing(5, 2, 1, 0), IllegalMove, 1, "backwards", cells{5}},
		{hook(), handing(1, 2, 5), IllegalMove, 1, "begin at the start", cells{1}},
		{hook(), handing(0, 1, 4), IllegalMove, 1, "through the wall", cells{1, 4}},
		{hook(), walking(3, 4), MissedGoal, 3, "ends at cell 4", cells{4}},
		{hook(), walking(), MissedGoal, 1, "3 moves from the start", cells{5}},
		{hook(), walking(1, 2, 5, -1), MissedGoal, 5, "at the goal at step 3", cells{2}},
		{hook().withNoRoute(), walking(1), MissedGoal, 2, "take every move back", cells{1}},
		{hook().withNoRoute(), walking(1, -1), "", 3, "That is correct", nil},
		{hook(), walking(3, 0, 1, 2, 5), "", 6, "5 moves. The shortest takes 3", nil},
		{hook(), func(m *Maze) { m.Pause(); m.Stop(Error, "oops") }, Error, 2, "oops", nil},
		{blank, func(m *Maze) {
			for {
				m.Carve(0, 1)
			}
		}, Timeout, MaxSteps + 1, "100,000 steps", nil},
	} {
		s := c.task.State()
		v := c.task.JudgeIn(s, nil, c.program)
		var marked cells
		for cell := range maze.Cell(6) {
			if s.Mark(cell) == maze.Fault {
				marked = append(marked, cell)
			}
		}
		if v.Problem != c.problem || v.Step != c.step || !strings.Contains(v.Message, c.says) || !slices.Equal(marked, c.marked) {
			t.Errorf("want %q at step %d saying %q on %v; got %+v on %v", c.problem, c.step, c.says, c.marked, v, marked)
		}
	}
}

func TestOnlySpanningTreesPass(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		task := Suite{}.newTask("square", rapid.IntRange(2, 3).Draw(t, "w"), rapid.IntRange(1, 3).Draw(t, "h"), 1, 1)
		g := task.Layout.Graph
		open := rapid.SliceOfN(rapid.Bool(), g.Edges(), g.Edges()).Draw(t, "open")
		passages := 0
		v := task.Judge(func(m *Maze) {
			for e := range maze.Edge(g.Edges()) {
				if open[e] {
					passages++
					m.Carve(g.From(e.Link()), g.To(e.Link()))
				}
			}
		})
		connected := !slices.Contains(g.Distances(open, cells{0}, nil), -1)
		if v.OK() != (connected && passages == g.Cells()-1) || connected && v.Problem == Unreachable {
			t.Fatalf("connected %v with %d passages: %+v", connected, passages, v)
		}
	})
}

func TestAProgramsOwnPanicIsNotHidden(t *testing.T) {
	defer func() {
		if cause := recover(); cause != "mine" {
			t.Errorf("recovered %v", cause)
		}
	}()
	hook().Judge(func(*Maze) { panic("mine") })
}
