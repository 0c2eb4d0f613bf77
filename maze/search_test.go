package maze_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/maze"
	"clew/maze/mazefile"
	"clew/maze/shape"
	"clew/maze/solve"
)

// A field is one floor of squares, with its moves and costs worked out from coordinates
// and in floating point, so that it shares nothing with the searches.
type field struct {
	*maze.Maze
	w        int
	diagonal bool
}

func (f field) isOpen(a, b int) bool {
	l := f.Graph.Between(maze.Cell(a), maze.Cell(b))
	return l != maze.NoLink && f.Open[l.Edge()]
}

// price returns what the move from a to b adds to the "moves" or the "cost". It is infinite if there is no such move.
func (f field) price(a, b int, measure string) float64 {
	dx, dy := b%f.w-a%f.w, b/f.w-a/f.w
	length := 1.0
	switch {
	case dx*dx+dy*dy == 1 && f.isOpen(a, b):
	case dx*dx+dy*dy == 2 && f.diagonal && f.isOpen(a, a+dx) && f.isOpen(a+dx, b) && f.isOpen(a, b-dx) && f.isOpen(b-dx, b):
		length = math.Sqrt2
	default:
		return math.Inf(1)
	}
	if measure == "moves" {
		return 1
	}
	return length * float64(f.Cost(maze.Cell(b)))
}

// dijkstra returns the least moves or cost to a goal.
func (f field) dijkstra(measure string) float64 {
	best, done := slices.Repeat([]float64{math.Inf(1)}, f.Graph.Cells()), make([]bool, f.Graph.Cells())
	best[f.Start] = 0
	for {
		a := -1
		for c := range best {
			if !done[c] && (a < 0 || best[c] < best[a]) {
				a = c
			}
		}
		if f.IsGoal(maze.Cell(a)) {
			return best[a]
		}
		done[a] = true
		for b := max(0, a-f.w-1); b < min(len(best), a+f.w+2); b++ {
			best[b] = min(best[b], best[a]+f.price(a, b, measure))
		}
	}
}

func (f field) measure(route []maze.Cell, measure string) (total float64) {
	if len(route) == 0 || route[0] != f.Start || !f.IsGoal(route[len(route)-1]) {
		return math.Inf(1)
	}
	for i := 1; i < len(route); i++ {
		total += f.price(int(route[i-1]), int(route[i]), measure)
	}
	return total
}

// drawField draws wall tiles, thin walls, both or neither, perhaps with costs and several goals.
func drawField(t *rapid.T) field {
	random := maze.NewRandom(fmt.Sprint(rapid.Int().Draw(t, "seed")), "field")
	oneOf := func(choices ...int) int { return choices[random.Below(len(choices))] }
	spec := shape.Spec{Shape: shape.Named("square"), Size: shape.Size{W: 1 + random.Below(13), H: 1 + random.Below(13)}}
	if tiles := oneOf(0, 0, 8, 20, 35); tiles > 0 {
		spec.Mask, spec.KeepIslands = make([]bool, spec.Size.W*spec.Size.H), true
		for c := range spec.Mask {
			spec.Mask[c] = random.Below(100) < tiles
		}
		spec.Mask[random.Below(len(spec.Mask))] = false
	}
	layout, err := spec.Build(nil)
	if err != nil {
		t.Fatal(err)
	}
	m, cells := &maze.Maze{Graph: layout.Graph, Open: make([]bool, layout.Graph.Edges())}, cellsOf(layout.Graph)
	walls := oneOf(0, 0, 4, 12, 30)
	for e := range m.Open {
		m.Open[e] = random.Below(100) >= walls
	}
	for range oneOf(0, len(cells)) {
		m.SetCost(cells[random.Below(len(cells))], 1+random.Below(maze.MaxCost))
	}
	m.Start = cells[random.Below(len(cells))]
	for range oneOf(1, 1, 3) {
		m.Goals = append(m.Goals, cells[random.Below(len(cells))])
	}
	return field{m, spec.Size.W, oneOf(0, 1) == 1}
}

func everyOrder() (orders []string) {
	for i := range 256 {
		order := string([]byte{"nesw"[i&3], "nesw"[i>>2&3], "nesw"[i>>4&3], "nesw"[i>>6]})
		if !slices.ContainsFunc([]rune("nesw"), func(r rune) bool { return !strings.ContainsRune(order, r) }) {
			orders = append(orders, order)
		}
	}
	return orders
}

var everyTie = []string{"nearest", "first", "last"}

// drawHeuristic draws one that is never too high.
func drawHeuristic(t *rapid.T, f field) string {
	names := []string{"auto", "euclidean", "octile", "chebyshev", "zero"}
	if !f.diagonal {
		names = append(names, "manhattan")
	}
	return rapid.SampledFrom(names).Draw(t, "heuristic")
}

func finished(name string, m *maze.Maze, search maze.Search) *maze.State {
	run := solving(solve.Named(name), m.WithSearch(search, nil), "", nil)
	run.finish()
	return run.state
}

// A* expands no cell twice, so it is not enough that h is never too high.
func TestAHeuristicThatIsNeverTooHighIsConsistent(t *testing.T) {
	const rounding = maze.Unit / 10_000
	rapid.Check(t, func(t *rapid.T) {
		f := drawField(t)
		search := maze.Search{Diagonal: f.diagonal, Heuristic: drawHeuristic(t, f)}
		m, s := f.WithSearch(search, nil), finished("astar", f.Maze, search)
		for c := range maze.Cell(f.Graph.Cells()) {
			if !f.Graph.Has(c) {
				continue
			}
			for _, exit := range s.Exits(c, nil) {
				fall, cost := s.Heuristic(c)-s.Heuristic(exit.To), m.MoveCost(exit.Link)
				if fall > cost+rounding {
					t.Fatalf("%+v: h falls by %s from %d to %d, for a cost of %s", search, fall.Text(4), c, exit.To, cost.Text(4))
				}
			}
		}
	})
}

func TestTheBestRouteIsDijkstrasUnderEveryChoice(t *testing.T) {
	orders := everyOrder()
	rapid.Check(t, func(t *rapid.T) {
		f := drawField(t)
		best := map[string]float64{"moves": f.dijkstra("moves"), "cost": f.dijkstra("cost")}
		search := maze.Search{Diagonal: f.diagonal, Heuristic: drawHeuristic(t, f)}
		for _, a := range solversFor(f.Maze) {
			if a.Optimal == "" {
				continue
			}
			tried, ties := orders, everyTie
			if !a.Traits.Has(maze.TakesTies) {
				ties = ties[:1]
			}
			if a.Progress != nil { // the slow ones take one order a field
				tried = []string{rapid.SampledFrom(orders).Draw(t, "order")}
			}
			for _, search.Order = range tried {
				for _, search.Ties = range ties {
					route := finished(a.Name, f.Maze, search).Thread()
					if got, want := f.measure(route, a.Optimal), best[a.Optimal]; got != want && math.Abs(got-want) > 1e-6 {
						t.Fatalf("%s with %+v: route %v has %s %v, but the least is %v", a.Name, search, route, a.Optimal, got, want)
					}
				}
			}
		}
	})
}

// Jumping has more special cases than any other search, and they need more fields to show.
func TestJumpingMissesNoRoute(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 30 {
			f := drawField(t)
			f.Mud = nil
			best, search := f.dijkstra("cost"), maze.Search{Diagonal: f.diagonal, Ties: rapid.SampledFrom(everyTie).Draw(t, "ties")}
			if got := f.measure(finished("jps", f.Maze, search).Thread(), "cost"); got != best && math.Abs(got-best) > 1e-6 {
				t.Fatalf("the route costs %v, but the least is %v", got, best)
			}
			search.Heuristic, search.Weight = "manhattan", 10_000
			if got := f.measure(finished("jps", f.Maze, search).Thread(), "cost"); math.IsInf(got, 1) != math.IsInf(best, 1) {
				t.Fatalf("with a weight the route costs %v, and the least is %v", got, best)
			}
		}
	})
}

func TestEverySolverThatTakesDiagonalsMakesLegalMoves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := drawField(t)
		f.diagonal = true
		if math.IsInf(f.dijkstra("moves"), 1) {
			return
		}
		for _, a := range solversFor(f.Maze) {
			if !a.Traits.Has(maze.TakesDiagonal) {
				continue
			}
			if route := finished(a.Name, f.Maze, maze.Search{Diagonal: true, Weight: 2500}).Thread(); math.IsInf(f.measure(route, "moves"), 1) {
				t.Fatalf("%s's route is %v", a.Name, route)
			}
		}
	})
}

func TestAStarExpandsNothingDearerThanTheBestRoute(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := drawField(t)
		best, search := f.dijkstra("cost"), maze.Search{Diagonal: f.diagonal, Heuristic: drawHeuristic(t, f)}
		for _, search.Ties = range everyTie {
			s := finished("astar", f.Maze, search)
			for _, c := range cellsOf(f.Graph) {
				if sum := (s.CostSoFar(c) + s.Heuristic(c)).Float(); s.Order(c) > 0 && sum > best+1e-6 {
					t.Fatalf("with %+v it expanded %d, whose f is %v, but the best route costs %v", search, c, sum, best)
				}
			}
		}
	})
}

func mapOf(t *testing.T, rows ...string) *maze.Maze {
	t.Helper()
	reading, err := mazefile.Read([]byte(strings.Join(rows, "\n")), mazefile.Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return reading.Maze
}

// Cells are lettered row by row. The start is e, the goal h, and g is a wall.
//
//	a b c d
//	e f # h
//	i j k l
func TestTracesWorkedOnPaper(t *testing.T) {
	for _, c := range []struct {
		solver string
		search maze.Search
		// trace has each cell expanded, with its g and then the frontier, if there is one.
		trace, route string
	}{
		{"astar", maze.Search{}, "e0:fai f1:bjai b2:cjai c3:djai d4:hjai", "efbcdh"},
		{"astar", maze.Search{Ties: "first"}, "e0:fai f1:aibj a1:ibj i1:bj b2:jc j2:ck c3:kd k3:dl d4:lh l4:h", "efbcdh"},
		{"astar", maze.Search{Ties: "last"}, "e0:fia f1:jbia j2:kbia k3:lbia l4:hbia", "efjklh"},
		{"astar", maze.Search{Diagonal: true}, "e0:fbjai f1:bjai b1.41:cjai c2.41:jdai j1.41:kdai k2.41:dlai d3.41:hlai", "ebcdh"},
		{"bfs", maze.Search{Order: "swne"}, "e0:iaf i1:afj a1:fjb f1:jb j2:bk b2:kc k3:cl c3:ld l4:dh d4:h", "eijklh"},
		{"dfs-stack", maze.Search{}, "e0:ifa i1:jfa j2:kfa k3:lfa l4:hfa", "eijklh"},
		{"jps", maze.Search{Diagonal: true}, "e0:bj b1.41:jd j1.41:dl d3.41:hl", "ebcdh"},
		{"ida-star", maze.Search{}, "e0: f1: e0: a1: b2: c3: d4:", "eabcdh"},
		{"iddfs", maze.Search{Diagonal: true}, "e0: e0: a1: b1: f1: j1: i1: e0: a1: b2: f2: b1: c2: f1: j2: i2: j1: k2: i1: " +
			"e0: a1: b2: c3: f3: f2: j3: i3: b1: c2: d3:", "ebcdh"},
	} {
		a := solve.Named(c.solver)
		run := solving(a, mapOf(t, "....", "S.#G", "....").WithSearch(c.search, nil), "", nil)
		letters := func(cells ...maze.Cell) (text string) {
			for _, c := range cells {
				text += string('a' + rune(c))
			}
			return text
		}
		var trace []string
		for step := range run.steps {
			if s := run.state; s.Expanded() > len(trace) {
				trace = append(trace, letters(step.Cell)+s.CostSoFar(step.Cell).Text(2)+":"+letters(s.Frontier(a.Structure)...))
			}
		}
		if got, route := strings.Join(trace, " "), letters(run.state.Thread()...); got != c.trace || route != c.route {
			t.Errorf("%s with %+v:\n got %s, route %s\nwant %s, route %s", c.solver, c.search, got, route, c.trace, c.route)
		}
	}
}

func TestTheEstimateIgnoresWallTiles(t *testing.T) {
	m := mapOf(t,
		"..........",
		"...####...",
		"......#...",
		"S.....#..G",
		"......#...",
		"...####...",
		"..........")
	const w, bottomOfTheU = 10, 35
	for _, name := range []string{"greedy", "astar", "ida-star", "jps"} {
		s := finished(name, m, maze.Search{})
		for _, c := range cellsOf(m.Graph) {
			if want := maze.Length(9-c%w+max(c/w-3, 3-c/w)) * maze.Unit; s.Heuristic(c) != want {
				t.Fatalf("%s: h of %d is %s, want %s", name, c, s.Heuristic(c).Text(2), want.Text(2))
			}
		}
	}
	if order := finished("greedy", m, maze.Search{}).Order(bottomOfTheU); order != 6 {
		t.Errorf("greedy should run straight to the bottom of the U, but it was expansion %d", order)
	}
}

func TestASearchRewinds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := drawField(t)
		m := f.WithSearch(maze.Search{Diagonal: f.diagonal, Ties: rapid.SampledFrom(everyTie).Draw(t, "ties")}, nil)
		for _, a := range solversFor(m) {
			if !a.Traits.Has(maze.KeepsTree) {
				continue
			}
			run := solving(a, m, "", nil)
			s := run.state
			look := func() []int64 {
				numbers := []int64{int64(s.Expanded())}
				for c := range maze.Cell(m.Graph.Cells()) {
					numbers = append(numbers, int64(s.CostSoFar(c)), int64(s.Parent(c)), int64(s.Order(c)))
				}
				for _, c := range s.Frontier(a.Structure) {
					numbers = append(numbers, int64(c))
				}
				return numbers
			}
			s.Record(true)
			seen, ends := [][]int64{look()}, []int{0}
			for range run.steps {
				seen, ends = append(seen, look()), append(ends, s.Recorded())
				if len(seen) > 60 {
					break
				}
			}
			for i := len(ends) - 1; i > 0; i-- {
				s.Toggle(ends[i-1], ends[i])
				if !slices.Equal(look(), seen[i-1]) {
					t.Fatalf("%s: undoing step %d does not restore the search", a.Name, i)
				}
			}
			s.Toggle(0, s.Recorded())
			if !slices.Equal(look(), seen[len(seen)-1]) {
				t.Fatalf("%s: redoing every step does not restore the search", a.Name)
			}
		}
	})
}

func TestDeepeningGivesUpOnALargeRoom(t *testing.T) {
	a := solve.Named("iddfs")
	run := solving(a, emptyRoom(t, 200, 0, 200*200-1), "", nil)
	last, _ := run.finish()
	if says := a.Events[last.Event].Say; !strings.Contains(says, "gives up") || run.state.Expanded() != 2_000_000 || run.state.ThreadLen() > 0 {
		t.Errorf("after %d expansions, with a thread of %d, it says %q", run.state.Expanded(), run.state.ThreadLen(), says)
	}
}

func TestPledgeReachesAnyGoalOnTheOuterWall(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			f := drawField(t)
			x, y := int(f.Goals[0])%f.w, int(f.Goals[0])/f.w
			onRim := x == 0 || y == 0 || x == f.w-1 || y == f.Graph.Cells()/f.w-1
			f.Goals, f.diagonal = f.Goals[:1], false
			route := finished("pledge", f.Maze, maze.Search{}).Thread()
			if onRim && math.IsInf(f.measure(route, "moves"), 1) != math.IsInf(f.dijkstra("moves"), 1) {
				t.Fatalf("its route is %v", route)
			}
		}
	})
}

func TestTheQuizTellsFractionsApart(t *testing.T) {
	a := solve.Named("dijkstra")
	run := solving(a, emptyRoom(t, 3, 0, 8).WithSearch(maze.Search{Diagonal: true}, nil), "", nil)
	for range run.steps {
		if run.state.Expanded() == 1 {
			break
		}
	}
	if answer := a.Quiz.Judge(run.state, maze.Step{Cell: 4}); answer.Right || !strings.Contains(answer.Why, "1.41") {
		t.Errorf("a g of √2 beside one of 1: %+v", answer)
	}
}
