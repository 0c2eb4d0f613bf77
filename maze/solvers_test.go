package maze_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/solve"
)

const unreachable = math.MaxInt32

// plainSearch returns the least moves or cost from the start to each cell. It
// relaxes every edge until nothing improves, and shares no code with the solvers.
func plainSearch(m *maze.Maze, byCost bool) []int32 {
	g := m.Graph
	best := slices.Repeat([]int32{unreachable}, g.Cells())
	best[m.Start] = 0
	for improved := true; improved; {
		improved = false
		for l := range maze.Link(2 * g.Edges()) {
			price := int32(1)
			if byCost {
				price = m.Cost(g.To(l))
			}
			if from := best[g.From(l)]; m.Open[l.Edge()] && from != unreachable && from+price < best[g.To(l)] {
				best[g.To(l)], improved = from+price, true
			}
		}
	}
	return best
}

func leastToAGoal(m *maze.Maze, byCost bool) int32 {
	best, least := plainSearch(m, byCost), int32(unreachable)
	for _, goal := range m.Goals {
		least = min(least, best[goal])
	}
	return least
}

func checkSolvers(t failer, m *maze.Maze, seed string) {
	least := map[string]int32{"moves": leastToAGoal(m, false), "cost": leastToAGoal(m, true)}
	hasRoute := least["moves"] != unreachable
	if route := m.Route(nil); hasRoute != (route != nil) || hasRoute && len(route) != int(least["moves"])+1 {
		t.Fatalf("Route gave %v, but the least is %d moves", route, least["moves"])
	}
	for _, a := range solversFor(m) {
		run := solving(a, m, seed, nil)
		last, _ := run.finish()
		says, route := a.Events[last.Event].Say, threadOf(run.state)
		if !slices.Equal(run.state.Passages(), m.Open) {
			t.Fatalf("%s moved a wall", a.Name)
		}
		if !m.SolvedBy(run.state) {
			excused := strings.Contains(says, "gives up") || hasRoute && strings.Contains(says, "There is a route")
			if len(route) > 0 || !excused && (hasRoute || !strings.Contains(says, "no route")) {
				t.Fatalf("%s stopped with thread %v, saying %q; a route exists: %v", a.Name, route, says, hasRoute)
			}
			continue
		}
		got := map[string]int32{}
		for i, c := range route[1:] {
			way := m.Graph.Between(route[i], c)
			if way == maze.NoLink || !m.Open[way.Edge()] || slices.Contains(route[:i+1], c) || m.IsGoal(route[i]) {
				t.Fatalf("%s's route %v goes wrong at %d", a.Name, route, c)
			}
			got["moves"]++
			got["cost"] += m.Cost(c)
		}
		if got[a.Optimal] != least[a.Optimal] {
			t.Fatalf("%s's route has %s %d, but the least is %d", a.Name, a.Optimal, got[a.Optimal], least[a.Optimal])
		}
		if strings.Contains(says, "{n:move") && last.N != got["moves"] || strings.Contains(says, "cost {n}") && last.N != got["cost"] {
			t.Fatalf("%s says %q with n = %d, of a route with %v", a.Name, says, last.N, got)
		}
	}
}

func TestSolversAgreeWithAPlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 3 {
			checkSolvers(t, drawMaze(t), drawSeed(t))
		}
	})
}

func TestWhichSolversPromiseTheBestRoute(t *testing.T) {
	want := map[string]string{"bfs": "moves", "bidirectional": "moves", "dijkstra": "cost", "astar": "cost", "iddfs": "moves", "ida-star": "cost", "jps": "cost"}
	for _, a := range solve.All() {
		if a.Optimal != want[a.Name] {
			t.Errorf("%s promises the least %q", a.Name, a.Optimal)
		}
	}
}

func TestEverySolverSolvesAPerfectMaze(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, seed := drawGraph(t), drawSeed(t)
		m, cells := cornerToCorner(carve(generate.Named("kruskal", ""), g, seed)), cellsOf(g)
		m.Start, m.Goals[0] = cells[0], cells[len(cells)-1]
		for _, a := range solversFor(m) {
			run := solving(a, m, seed, nil)
			run.finish()
			if !slices.Equal(threadOf(run.state), m.Route(nil)) {
				t.Fatalf("%s found %v, not the only route %v", a.Name, threadOf(run.state), m.Route(nil))
			}
		}
	})
}

func emptyRoom(t *testing.T, side int, start, goal maze.Cell) *maze.Maze {
	g := graphOf(t, "square", side, side)
	return &maze.Maze{Graph: g, Open: slices.Repeat([]bool{true}, g.Edges()), Start: start, Goals: []maze.Cell{goal}}
}

func TestTheWallFollowerKeepsRightAndMissesAnIsland(t *testing.T) {
	a := solve.Named("wall-follower")
	var walked []maze.Cell
	var last maze.Step
	for last = range solving(a, emptyRoom(t, 3, 0, 4), "", nil).steps {
		walked = append(walked, last.Cell)
	}
	if want := []maze.Cell{0, 3, 6, 7, 8, 5, 2, 1, 0, 0}; !slices.Equal(walked, want) {
		t.Errorf("it walked %v, want %v", walked, want)
	}
	if says := a.Events[last.Event].Say; !strings.Contains(says, "There is a route") {
		t.Errorf("it says %q", says)
	}
}

func TestTheRandomMouseRunsOutOfMoves(t *testing.T) {
	m := emptyRoom(t, 3, 0, 8)
	for _, l := range m.Graph.Links(8) {
		m.Open[l.Edge()] = false
	}
	if last, steps := solving(solve.Named("random-mouse"), m, "", nil).finish(); last.N != 9000 || steps != 9002 {
		t.Errorf("it gave up after %d steps, reporting %d moves", steps, last.N)
	}
}

func TestAStarGoesStraightAcrossAnEmptyRoom(t *testing.T) {
	if _, steps := solving(solve.Named("astar"), emptyRoom(t, 20, 0, 399), "", nil).finish(); steps != 1+39 {
		t.Errorf("it took %d steps for a route of 39 cells", steps)
	}
}

func TestTremauxWalksNoPassageMoreThanTwice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawMaze(t)
		run := solving(solve.Named("tremaux"), m, drawSeed(t), nil)
		run.finish()
		for e := range maze.Edge(m.Graph.Edges()) {
			if marks := run.state.Chalk(e); marks > 2 || (marks == 1) != run.state.IsThreaded(e) {
				t.Fatalf("passage %d has %d marks; on the route: %v", e, marks, run.state.IsThreaded(e))
			}
		}
	})
}
