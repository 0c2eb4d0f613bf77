package verdict

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/maze"
	"clew/maze/shape"
)

func drawGrid(t *rapid.T, suite Suite) Task {
	suite.Seed = rapid.StringN(0, 4, -1).Draw(t, "seed")
	name, floors := "square", 1
	w, h := rapid.IntRange(1, 9).Draw(t, "w"), rapid.IntRange(1, 7).Draw(t, "h")
	if suite.Method != AStar && w > 2 && h > 2 {
		name = rapid.SampledFrom([]string{"square", "hex", "triangle", "circle", "torus", "weave"}).Draw(t, "shape")
		if name == "square" {
			floors = rapid.IntRange(1, 2).Draw(t, "floors")
		}
	}
	if shape.Named(name).Measure != "" {
		w = w/2 + 1
		h = w
	}
	return suite.newTask(name, w, h, floors, 1)
}

// drawMaze has its ends anywhere, and anything from no route to no walls.
func drawMaze(t *rapid.T, suite Suite) Task {
	task := drawGrid(t, suite).carved()
	random := maze.NewRandom(task.Seed, "test")
	opened, closed := rapid.IntRange(0, 4).Draw(t, "quarters opened"), rapid.IntRange(0, 1).Draw(t, "tenths closed")
	for e, open := range task.Maze.Open {
		task.Maze.Open[e] = (open || random.Below(4) < opened) && random.Below(10) >= closed
	}
	count := task.Maze.Graph.Cells()
	task.Maze.Start, task.Maze.Goals = maze.Cell(random.Below(count)), cells{maze.Cell(random.Below(count))}
	if rapid.Bool().Draw(t, "mud") {
		return task.withMud()
	}
	return task
}

func drawHabits(t *rapid.T) habits {
	h := rapid.Make[habits]().Draw(t, "habits")
	h.Order = rapid.IntRange(0, 2).Draw(t, "order")
	h.ReadFirst = rapid.SampledFrom([]int{0, 0, 0, 0, 0, 0, 1, 2}).Draw(t, "read first")
	return h
}

func TestEveryRightSolverPasses(t *testing.T) {
	heuristics := []func(dx, dy float64) float64{
		manhattan, math.Hypot, math.Max,
		func(dx, dy float64) float64 { return max(dx, dy) + (math.Sqrt2-1)*min(dx, dy) },
		func(dx, dy float64) float64 { return (dx + dy) * 1.001 },
	}
	rapid.Check(t, func(t *rapid.T) {
		h := drawHabits(t)
		mustPass := func(suite Suite, solvers ...func(*Maze)) {
			task := drawMaze(t, suite)
			for i, solver := range solvers {
				v := task.Judge(solver)
				if !v.OK() || v.NotChecked != "" && h.ReadFirst == 0 {
					t.Fatalf("solver %d under %+v, on %s: %s", i, suite, task.Title, v.Message)
				}
			}
		}
		mustPass(Suite{Method: DepthFirst}, h.searching(newest))
		mustPass(Suite{Method: DepthFirst, Recursive: true}, h.recursing(true), h.recursing(false), h.alongCorridors)
		mustPass(Suite{Method: DepthFirst, Recursive: true, Require: Cheapest}, h.improving)
		mustPass(Suite{Method: BreadthFirst, Require: Shortest}, h.searching(oldest), h.searching(byLevel))

		// With mud, a cell's first push may not be its cheapest.
		h.MarkOnPush = false
		mustPass(Suite{Method: BreadthFirst, Require: Cheapest}, h.searching(dijkstra))
		h.GoOn = false
		mustPass(Suite{Method: AStar}, h.searching(aStarWith(rapid.SampledFrom(heuristics).Draw(t, "heuristic"))))
	})
}

func TestEveryRightGeneratorPasses(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		k, task := rapid.Make[carver]().Draw(t, "carver"), drawGrid(t, Suite{Method: DepthFirst})
		mustPass := func(generators ...func(*Maze)) {
			for i, generator := range generators {
				if v := task.Judge(generator); !v.OK() || v.NotChecked != "" {
					t.Fatalf("generator %d, on %s: %s", i, task.Title, v.Message)
				}
			}
		}
		mustPass(k.walking(newest), k.stacking(false, false), k.stacking(true, false), k.stacking(true, true))
		task.Recursive = true
		mustPass(k.recursing(onTheWayIn), k.recursing(onTheWayBack), k.recursing(atTheEnd))
	})
}

func scoreOf(tasks []Task, program func(*Maze)) Result {
	result, _ := Score(tasks, func(task Task) (Verdict, error) { return task.Judge(program), nil })
	return result
}

func TestAWrongMethodLosesAtLeastAThird(t *testing.T) {
	var h habits
	var k carver
	for _, c := range []struct {
		suite    Suite
		role     Role
		programs map[string]func(*Maze)
	}{
		{Suite{Method: DepthFirst}, Solver, map[string]func(*Maze){
			"breadth-first": h.searching(oldest), "any order": h.searching(anyOne), "A*": h.searching(aStarWith(manhattan)),
		}},
		{Suite{Method: BreadthFirst}, Solver, map[string]func(*Maze){
			"a stack": h.searching(newest), "recursion": backtrack, "greedy": h.searching(greedy), "A*": h.searching(aStarWith(manhattan)),
		}},
		{Suite{Method: AStar}, Solver, map[string]func(*Maze){
			"Dijkstra": h.searching(dijkstra), "breadth-first": h.searching(oldest), "greedy": h.searching(greedy), "a stack": h.searching(newest),
		}},
		{Suite{Method: DepthFirst, Recursive: true}, Solver, map[string]func(*Maze){"a stack": h.searching(newest)}},
		{Suite{Method: DepthFirst}, Generator, map[string]func(*Maze){
			"Prim": k.withFrontier(anyOne, false, false), "a queue": k.withFrontier(oldest, true, true), "Kruskal": kruskal(2), "hunt and kill": k.walking(oldest),
		}},
		{Suite{Recursive: true}, Generator, map[string]func(*Maze){"a stack": k.walking(newest)}},
	} {
		for seed := range 5 {
			c.suite.Seed = strconv.Itoa(seed)
			tasks := c.suite.Tasks(c.role)
			for name, program := range c.programs {
				r := scoreOf(tasks, program)
				if 3*r.Passed > 2*r.Total() || r.count(WrongMethod)+r.count(NotBest)+r.Passed != r.Total() {
					t.Errorf("%s passes %d of %d under %+v", name, r.Passed, r.Total(), c.suite)
				}
			}
		}
	}
}

func TestAHeuristicThatOverestimatesWadesThroughEveryPuddle(t *testing.T) {
	hasty := habits{}.searching(aStarWith(func(dx, dy float64) float64 { return 1.5 * (dx + dy) }))
	puddles := slices.DeleteFunc(Suite{Method: AStar}.SolverTasks(), func(task Task) bool { return !strings.Contains(task.Title, "puddle") })
	if r := scoreOf(puddles, hasty); r.Total() != 3 || r.Passed > 0 {
		t.Errorf("%+v", r.Verdicts)
	}
}

func TestRightProgramsGetFullMarks(t *testing.T) {
	var h habits
	for seed := range 5 {
		for method, solver := range map[Method]func(*Maze){DepthFirst: backtrack, BreadthFirst: h.searching(oldest), AStar: h.searching(aStarWith(math.Hypot))} {
			suite := Suite{Seed: strconv.Itoa(seed), Method: method, Recursive: method == DepthFirst}
			for role, program := range map[Role]func(*Maze){Generator: carveRecursively, Solver: solver} {
				if r := scoreOf(suite.Tasks(role), program); r.Passed != r.Total() || r.NotChecked() != "" {
					t.Errorf("%+v: the %s passes %d of %d. %s", suite, role.Noun(), r.Passed, r.Total(), r.NotChecked())
				}
			}
		}
	}
}

// fork is this maze, from 1 to 8:
//
//	0 - 1 - 2
//	|       |
//	3 - 4   5
//	|       |
//	6 - 7   8
func fork(method Method) Task {
	task := Suite{Method: method}.newTask("square", 3, 3, 1, 1)
	g := task.Layout.Graph
	task.Maze = &maze.Maze{Graph: g, Open: make([]bool, g.Edges()), Start: 1, Goals: cells{8}}
	for _, p := range [][2]maze.Cell{{0, 1}, {1, 2}, {2, 5}, {5, 8}, {0, 3}, {3, 4}, {3, 6}, {6, 7}} {
		task.Maze.Open[g.Between(p[0], p[1]).Edge()] = true
	}
	return task
}

// asking marks each cell and asks for its exits, and then solves the fork.
func asking(order ...maze.Cell) func(*Maze) {
	return func(m *Maze) {
		for _, c := range order {
			m.Mark(c, maze.Visited)
			m.Exits(c)
		}
		m.Route(cells{1, 2, 5, 8})
	}
}

func TestTheVerdictShowsTheFirstImpossibleStep(t *testing.T) {
	blank := Suite{Method: DepthFirst}.newTask("square", 3, 3, 1, 1)
	comb := func(m *Maze) {
		for _, path := range []cells{{0, 1, 2}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}} {
			carving(path...)(m)
		}
	}
	for _, c := range []struct {
		task     Task
		program  func(*Maze)
		step     int
		at, from maze.Cell
		says     string
	}{
		{fork(DepthFirst), asking(1, 0, 3, 4, 2, 5), 5, 2, 3, "with its exit to cell 6"},
		{fork(DepthFirst), asking(3, 1, 2, 5), 1, 3, maze.NoCell, "had not reached that cell"},
		{fork(BreadthFirst), asking(1, 0, 3, 2, 5), 3, 3, 2, "2 moves from the start"},
		{fork(AStar), asking(1, 0, 3, 2, 5), 3, 3, maze.NoCell, "That makes 4, and the cheapest route costs 3"},
		{blank, comb, 3, 3, 2, "carved from cell 0 (at 0,0) to cell 3"},
	} {
		v := c.task.Judge(c.program)
		if v.Problem != WrongMethod || v.Step != c.step || v.At != c.at || v.From != c.from || !strings.Contains(v.Message, c.says) {
			t.Errorf("want step %d, at %d from %d, saying %q; got %+v", c.step, c.at, c.from, c.says, v)
		}
	}
}

func TestWhatCannotBeSeenIsNotChecked(t *testing.T) {
	suite := Suite{Method: DepthFirst, Recursive: true}
	reader := habits{ReadFirst: 3}
	if r := scoreOf(suite.SolverTasks(), reader.searching(oldest)); r.Passed != r.Total() || strings.Count(r.NotChecked(), "was not checked") != 2 {
		t.Errorf("reading the maze first gets %d, and %q", r.Passed, r.NotChecked())
	}
	if r := scoreOf(Suite{Method: BreadthFirst}.SolverTasks(), reader.searching(newest)); r.count(WrongMethod) == 0 {
		t.Error("a long route passes as breadth-first")
	}
	hex := Suite{Method: AStar}.newTask("hex", 7, 5, 1, 1).carved()
	if v := hex.Judge(habits{}.searching(dijkstra)); !v.OK() || !strings.HasSuffix(v.Message, "only on one floor of squares.") {
		t.Errorf("on hexagons: %+v", v)
	}
	task := suite.GeneratorTasks()[9]
	for seen, want := range map[Recursion]string{RecursionUnknown: "not checked", RecursionAbsent: "must be recursive", RecursionSeen: "no loops."} {
		v := task.JudgeIn(task.State(), nil, func(m *Maze) {
			carveRecursively(m)
			m.SetRecursion(seen)
		})
		if v.OK() == (seen == RecursionAbsent) || !strings.Contains(v.Message, want) || (v.NotChecked != "") != (seen == RecursionUnknown) {
			t.Errorf("%d gives %+v", seen, v)
		}
	}
}

// A recording may hold anything.
func TestAnyOrderGetsAVerdictWithinTheRun(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		method := rapid.SampledFrom([]Method{DepthFirst, BreadthFirst, AStar}).Draw(t, "method")
		puzzle := drawMaze(t, Suite{Method: method, Recursive: true, Require: Cheapest})
		puzzle.Maze.Goals = slices.Compact(append(puzzle.Maze.Goals, 0))
		asks := rapid.SliceOf(rapid.Int32Range(-1, int32(puzzle.Maze.Graph.Cells()))).Draw(t, "asks")
		v := puzzle.Judge(func(m *Maze) {
			for _, c := range asks {
				m.Exits(maze.Cell(c))
			}
			m.Route(puzzle.Best(nil))
		})
		if v.Step < 1 || v.Step > 2 || !v.OK() && v.Problem != WrongMethod {
			t.Fatalf("%+v", v)
		}

		grid := drawGrid(t, Suite{Method: DepthFirst})
		if v := grid.Judge(kruskal(2)); v.Step < 1 || v.Step > grid.Layout.Graph.Present() || !v.OK() && v.Problem != WrongMethod {
			t.Fatalf("%+v", v)
		}
	})
}

func TestBacktrackingThatAvoidsOnlyItsOwnPathGetsFullMarks(t *testing.T) {
	solver := func(m *Maze) {
		var extend func(path []maze.Cell) bool
		extend = func(path []maze.Cell) bool {
			tip := path[len(path)-1]
			if m.IsGoal(tip) {
				return true
			}
			for _, next := range m.Exits(tip) {
				if slices.Contains(path, next) {
					continue
				}
				m.Advance(next)
				if extend(append(path, next)) {
					return true
				}
				m.Retreat()
			}
			return false
		}
		extend([]maze.Cell{m.Start()})
	}
	for seed := range 20 {
		for _, method := range []Method{AnyMethod, DepthFirst} {
			if r := scoreOf(Suite{Seed: strconv.Itoa(seed), Method: method}.SolverTasks(), solver); r.Passed != r.Total() {
				t.Errorf("seed %d, %s: %s", seed, method, r.Verdicts[r.FirstFault()].Message)
			}
		}
	}
}
