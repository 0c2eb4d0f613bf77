package verdict

import (
	"fmt"
	"strconv"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/shape"
	"clew/maze/words"
)

// grounds are the layouts of both suites, simplest first, so that the first
// failure is the easiest to follow. All are small enough for plain recursion.
var grounds = []struct {
	shape               string
	w, h, floors, seeds int
}{
	{"square", 1, 1, 1, 1},
	{"square", 1, 7, 1, 1},
	{"square", 7, 1, 1, 1},
	{"square", 2, 2, 1, 2},
	{"square", 3, 3, 1, 2},
	{"square", 4, 9, 1, 2},
	{"square", 11, 5, 1, 2},
	{"square", 24, 16, 1, 2},
	{"square", 5, 4, 2, 1},
	{"hex", 7, 5, 1, 1},
	{"triangle", 9, 4, 1, 1},
	{"circle", 4, 4, 1, 1},
}

// GeneratorTasks returns a suite of shapes, sizes and seeds for a generator.
func GeneratorTasks() []Task { return Suite{}.GeneratorTasks() }

// SolverTasks returns a suite for a solver: perfect mazes, then mazes with
// loops, with the start in the middle, and with no route.
func SolverTasks() []Task { return Suite{}.SolverTasks() }

// A Suite chooses the mazes that a program is checked on. The zero value is the usual one.
type Suite struct {
	// Seed gives other mazes of the same kinds.
	Seed    string
	Require Rule
}

// GeneratorTasks returns the suite's grids.
func (s Suite) GeneratorTasks() []Task {
	var tasks []Task
	for _, g := range grounds {
		for seed := range g.seeds {
			tasks = append(tasks, s.newTask(g.shape, g.w, g.h, g.floors, seed+1))
		}
	}
	return tasks
}

// SolverTasks returns the suite's mazes. Under [Cheapest] it ends with some that have mud.
func (s Suite) SolverTasks() []Task {
	var tasks []Task
	for _, t := range s.GeneratorTasks() {
		tasks = append(tasks, t.carved())
	}
	for i, size := range []shape.Size{{W: 3, H: 3}, {W: 8, H: 5}, {W: 16, H: 12}} {
		tasks = append(tasks, s.newTask("square", size.W, size.H, 1, i+3).carved().withLoops())
	}
	middle := s.newTask("square", 9, 7, 1, 6).carved().withLoops()
	middle.Maze.Start, middle.Maze.Goals = 31, []maze.Cell{0}
	middle.Title += ", from the middle"
	tasks = append(tasks, middle,
		s.newTask("square", 2, 1, 1, 7).carved().withNoRoute(),
		s.newTask("square", 6, 4, 1, 8).carved().withNoRoute(),
		s.newTask("square", 9, 7, 1, 9).carved().withLoops().withNoRoute(),
	)
	if s.Require == Cheapest {
		for i, size := range []shape.Size{{W: 4, H: 3}, {W: 8, H: 5}, {W: 16, H: 12}} {
			tasks = append(tasks, s.newTask("square", size.W, size.H, 1, i+10).carved().withLoops().withMud())
		}
		tasks = append(tasks, s.newTask("hex", 7, 5, 1, 13).carved().withLoops().withMud(),
			s.newTask("square", 5, 3, 1, 14).carved().withSwamp())
	}
	return tasks
}

func (s Suite) newTask(name string, w, h, floors, number int) Task {
	spec := shape.Spec{Shape: shape.Named(name), Size: shape.Size{W: w, H: h}, Floors: floors, Seed: strconv.Itoa(number)}
	if s.Seed != "" {
		spec.Seed = s.Seed + "-" + spec.Seed
	}
	layout, err := spec.Build(nil)
	if err != nil {
		panic(err) // the suites are fixed, and tested
	}
	title := fmt.Sprintf("%d×%d", w, h)
	if spec.Shape.Measure != "" {
		title = fmt.Sprintf("%d-ring", w)
	}
	if name != "square" {
		title += " " + name
	}
	if floors > 1 {
		title += " on " + words.Count(floors, "floor", "floors")
	}
	return Task{Title: title + ", seed " + spec.Seed, Layout: layout, Seed: spec.Seed, Require: s.Require}
}

// carved uses Kruskal's algorithm, whose many dead ends make a solver turn back.
func (t Task) carved() Task {
	s := t.State()
	for range generate.Named("kruskal", "").Generate(s, maze.NewRandom(t.Seed, "generate"), nil) {
	}
	start, goal := t.Layout.Corners()
	t.Maze = &maze.Maze{Graph: t.Layout.Graph, Open: s.Passages(), Start: start, Goals: []maze.Cell{goal}}
	return t
}

// withLoops opens every third wall.
func (t Task) withLoops() Task {
	walls := 0
	for e, open := range t.Maze.Open {
		if !open {
			t.Maze.Open[e] = walls%3 == 0
			walls++
		}
	}
	t.Title += ", with loops"
	return t
}

// withNoRoute walls the goal in.
func (t Task) withNoRoute() Task {
	for _, l := range t.Maze.Graph.Links(t.Maze.Goals[0]) {
		t.Maze.Open[l.Edge()] = false
	}
	t.Title += ", no route"
	return t
}

// withMud puts mud on a third of the cells.
func (t Task) withMud() Task {
	random := maze.NewRandom(t.Seed, "mud")
	for c := range maze.Cell(t.Maze.Graph.Cells()) {
		if random.Below(3) == 0 && c != t.Maze.Start && !t.Maze.IsGoal(c) {
			t.Maze.SetCost(c, maze.MudCost)
		}
	}
	t.Title += " and mud"
	return t
}

// withSwamp takes every wall away, and puts mud straight between the ends. Whatever
// the seed, the shortest route is then not the cheapest.
func (t Task) withSwamp() Task {
	for e := range t.Maze.Open {
		t.Maze.Open[e] = true
	}
	width := maze.Cell(t.Layout.Size.W)
	t.Maze.Start, t.Maze.Goals = width, []maze.Cell{2*width - 1}
	for c := t.Maze.Start + 1; c < t.Maze.Goals[0]; c++ {
		t.Maze.SetCost(c, maze.MudCost)
	}
	t.Title += ", round a swamp"
	return t
}
