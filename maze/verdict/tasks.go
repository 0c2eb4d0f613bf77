package verdict

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/settings"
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
	// Seed gives other mazes of the same kinds. It is in no title and no message, so it can be kept secret.
	Seed    string
	Require Rule
	Method  Method
	// Recursive asks for a function that calls itself.
	Recursive bool
}

// SuiteOf reads the seed and the [settings.RuleKeys]. For the usual mazes, give it settings without a seed.
func SuiteOf(s settings.Settings) Suite {
	return Suite{
		Seed:      s.Get(settings.Seed),
		Require:   Rule(s.Get(settings.Require)),
		Method:    Method(s.Get(settings.Method)),
		Recursive: s.IsOn(settings.Recursive),
	}
}

// Tasks returns the suite's tasks for one kind of program.
func (s Suite) Tasks(role Role) []Task {
	if role == Generator {
		return s.GeneratorTasks()
	}
	return s.SolverTasks()
}

// TaskOn returns a task on a maze of someone's own, under the suite's rules. With no puzzle, it is a generator's.
func (s Suite) TaskOn(title string, layout *shape.Layout, puzzle *maze.Maze) Task {
	return Task{Title: title, Layout: layout, Maze: puzzle, Seed: cmp.Or(layout.Spec.Seed, "1")}.Under(s)
}

// Under returns the same maze and seed under a suite's rules.
func (t Task) Under(s Suite) Task {
	t.Require, t.Method, t.Recursive = s.Require, s.Method, s.Recursive
	return t
}

// RulesIn returns s with the task's rules, as [SuiteOf] reads them.
func (t Task) RulesIn(s settings.Settings) settings.Settings {
	s = s.Without(settings.RuleKeys()...).With(settings.Require, string(t.Require))
	if t.Method != AnyMethod {
		s = s.With(settings.Method, string(t.Method))
	}
	if t.Recursive {
		s = s.With(settings.Recursive, "on")
	}
	return s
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

// SolverTasks returns the suite's mazes. Under [Cheapest] it adds some that have mud, and under
// a method some that tell it from the others. [AStar] has a suite of its own.
func (s Suite) SolverTasks() []Task {
	if s.Method == AStar {
		return s.aStarTasks()
	}
	var tasks []Task
	for _, t := range s.GeneratorTasks() {
		tasks = append(tasks, t.carved())
	}
	for i, size := range []shape.Size{{W: 3, H: 3}, {W: 8, H: 5}, {W: 16, H: 12}} {
		tasks = append(tasks, s.newTask("square", size.W, size.H, 1, i+3).carved().withLoops())
	}
	tasks = append(tasks,
		s.newTask("square", 9, 7, 1, 6).carved().withLoops().fromTheMiddle(),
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
	if s.Method.Binds(Solver) {
		for i, size := range []shape.Size{{W: 7, H: 7}, {W: 11, H: 9}, {W: 15, H: 11}} {
			tasks = append(tasks, s.newTask("square", size.W, size.H, 1, i+15).carved().fromTheMiddle(),
				s.newTask("square", size.W, size.H, 1, i+18).carved().withLoops().fromTheMiddle())
		}
	}
	return tasks
}

// aStarTasks start in the middle, so that a search with no heuristic spreads the wrong way too.
// Most have mud, which misleads a search that goes by the heuristic alone.
func (s Suite) aStarTasks() []Task {
	grid := func(w, h, number int) Task { return s.newTask("square", w, h, 1, number).carved() }
	tasks := []Task{grid(1, 1, 1), grid(1, 7, 1), grid(7, 1, 1).fromTheMiddle(), grid(5, 3, 14).withSwamp()}
	for i, size := range []shape.Size{{W: 7, H: 5}, {W: 9, H: 7}, {W: 13, H: 9}, {W: 17, H: 13}, {W: 23, H: 15}} {
		tasks = append(tasks, grid(size.W, size.H, i+21).withLoops().fromTheMiddle(),
			grid(size.W, size.H, i+26).fromTheMiddle().withLoops().withMud(),
			grid(size.W, size.H, i+31).fromTheMiddle().withNoWalls().withMud())
	}
	for i, width := range []int{9, 15, 25} {
		tasks = append(tasks, grid(width, 2, i+36).withPuddle())
	}
	return append(tasks, grid(6, 4, 8).withNoRoute())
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
	if s.Seed == "" {
		title += ", seed "
	} else {
		title += ", variant "
	}
	task := s.TaskOn(title+strconv.Itoa(number), layout, nil)
	task.isSecret = s.Seed != ""
	return task
}

// Public returns the same grid or maze without the suite's seed, for a file or link that a student
// may see. Only [Maze.Random] and [Maze.Shuffle] can tell the two apart.
func (t Task) Public() Task {
	if !t.isSecret {
		return t
	}
	// The seed places the stairs, and is saved with a maze. A suite's one flight has few places, so another seed is soon found.
	spec := t.Layout.Spec
	for number := 1; ; number++ {
		spec.Seed = strconv.Itoa(number)
		if layout, _ := spec.Build(nil); layout != nil && samePortals(layout.Graph, t.Layout.Graph) {
			t.Layout, t.Seed, t.isSecret = layout, spec.Seed, false
			return t
		}
	}
}

func samePortals(a, b *maze.Graph) bool {
	for e := range maze.Edge(a.Portals()) {
		if a.From(e.Link()) != b.From(e.Link()) || a.To(e.Link()) != b.To(e.Link()) {
			return false
		}
	}
	return true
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

// withLoops opens every third wall. Where any route will do, it opens only a few: backtracking
// that avoids nothing but its own path is right, and each loop may double its work.
func (t Task) withLoops() Task {
	const fewLoops = 6
	var walls []int
	for e, open := range t.Maze.Open {
		if !open {
			walls = append(walls, e)
		}
	}
	every := 3
	if rule := t.Rule(); rule != Shortest && rule != Cheapest && t.Method != BreadthFirst {
		every = max(every, (len(walls)+fewLoops-1)/fewLoops)
	}
	for i := 0; i < len(walls); i += every {
		t.Maze.Open[walls[i]] = true
	}
	t.Title += ", with loops"
	return t
}

// fromTheMiddle starts in the middle of a square grid, and ends at its top left.
func (t Task) fromTheMiddle() Task {
	size := t.Layout.Size
	t.Maze.Start, t.Maze.Goals = maze.Cell(size.H/2*size.W+size.W/2), []maze.Cell{0}
	t.Title += ", from the middle"
	return t
}

func (t Task) withNoWalls() Task {
	t.Maze.Open = slices.Repeat([]bool{true}, len(t.Maze.Open))
	t.Title += ", with no walls"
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
	t.Maze.Open = slices.Repeat([]bool{true}, len(t.Maze.Open))
	width := maze.Cell(t.Layout.Size.W)
	t.Maze.Start, t.Maze.Goals = width, []maze.Cell{2*width - 1}
	for c := t.Maze.Start + 1; c < t.Maze.Goals[0]; c++ {
		t.Maze.SetCost(c, maze.MudCost)
	}
	t.Title += ", round a swamp"
	return t
}

// withPuddle makes two rows into two ways to the goal. The straight one has mud at its very end, and costs
// a little more. Whatever the seed, a heuristic that overestimates takes it. A dead end lies behind the start.
func (t Task) withPuddle() Task {
	g, width := t.Maze.Graph, maze.Cell(t.Layout.Size.W)
	start, goal := maze.Cell(2), width-1
	for e := range maze.Edge(g.Edges()) {
		a, b := g.From(e.Link()), g.To(e.Link())
		t.Maze.Open[e] = a/width == b/width || a%width == start || a%width == goal
	}
	t.Maze.Start, t.Maze.Goals = start, []maze.Cell{goal}
	t.Maze.SetCost(goal-1, maze.MudCost)
	t.Title += ", round a puddle"
	return t
}
