package maze_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/solve"
)

func (r trial) eventOf(step maze.Step) maze.Event {
	return r.algorithm.EventAt(maze.Moment{Step: step, State: r.state, Maze: r.maze})
}

func TestEveryLineLightsAtSomeTime(t *testing.T) {
	lit := map[*maze.Algorithm][]bool{}
	watch := func(run trial) {
		a := run.algorithm
		if lit[a] == nil {
			lit[a] = make([]bool, len(a.Pseudocode))
		}
		for step := range run.steps {
			e := run.eventOf(step)
			if !slices.Contains(e.Ran, e.Line) || len(slices.Compact(slices.Sorted(slices.Values(e.Ran)))) != len(e.Ran) {
				t.Fatalf("%s: line %d is not once among %v", run.name, e.Line, e.Ran)
			}
			for _, line := range e.Ran {
				lit[a][line-1] = true
			}
		}
	}
	looped := cornerToCorner(carve(generate.Named("prim", ""), graphOf(t, "square", 22, 11), ""))
	for e := 0; e < len(looped.Open); e += 5 {
		looped.Open[e] = true
	}
	sealed := cornerToCorner(carve(generate.Named("prim", ""), graphOf(t, "square", 3, 3), ""))
	for _, l := range sealed.Graph.Links(sealed.Goals[0]) {
		sealed.Open[l.Edge()] = false
	}
	for _, seed := range []string{"a", "b", "c"} {
		for _, run := range slices.Concat(trials(looped, seed, nil), trials(sealed, seed, nil)) {
			watch(run)
		}
	}
	if len(lit) < len(generate.All())+len(generate.Maps())+len(solve.All()) {
		t.Errorf("only %d algorithms ran", len(lit))
	}
	for a, lines := range lit {
		if dark := slices.Index(lines, false); dark >= 0 {
			t.Errorf("%s never lights %q", a.Name, a.Pseudocode[dark])
		}
	}
}

// What each step changed is found here by comparing the states before and after it.
func TestASearchTellsDiscoveryFromRelaxation(t *testing.T) {
	relaxations := 0
	check := func(t rapid.TB, m *maze.Maze) {
		if m.Graph.Columns() > 0 {
			m = m.WithSearch(maze.Search{Diagonal: true, Weight: 2000}, nil)
		}
		for _, a := range solversFor(m) {
			if !slices.Contains([]string{"astar", "dijkstra", "greedy", "jps", "bfs", "bidirectional"}, a.Name) {
				continue
			}
			run, cells := solving(a, m, "", nil), m.Graph.Cells()
			parents, costs := slices.Repeat([]maze.Cell{maze.NoCell}, cells), make([]maze.Length, cells)
			for step, last := range run.steps {
				var discovered, relaxed []maze.Cell
				fall := ""
				for c := range maze.Cell(cells) {
					switch {
					case run.state.Parent(c) == parents[c]:
					case parents[c] == maze.NoCell:
						discovered = append(discovered, c)
					default:
						relaxed, fall = append(relaxed, c), "from "+costs[c].Text(2)+" to "+run.state.CostSoFar(c).Text(2)
					}
					parents[c], costs[c] = run.state.Parent(c), run.state.CostSoFar(c)
				}
				if last {
					continue
				}
				relaxations += len(relaxed)
				e := run.eventOf(step)
				addsToFrontier := regexp.MustCompile(`put next in|put unseen neighbours`)
				lightsAdding := slices.ContainsFunc(e.Ran, func(line int) bool { return addsToFrontier.MatchString(a.Pseudocode[line-1]) })
				isTold := tells(e.Say, "Discovered", discovered) && tells(e.Say, "Relaxed", relaxed) && (len(relaxed) != 1 || strings.Contains(e.Say, fall))
				if !isTold || lightsAdding != (len(discovered)+len(relaxed) > 0) {
					t.Fatalf("%s discovered %v and relaxed %v, but ran %v and said %q", a.Name, discovered, relaxed, e.Ran, e.Say)
				}
			}
		}
	}
	rapid.Check(t, func(t *rapid.T) { check(t, drawMaze(t)) })
	muddy := cornerToCorner(carve(generate.Named("open", ""), graphOf(t, "square", 12, 12), ""))
	for c := maze.Cell(0); c < 144; c += 2 {
		muddy.SetCost(c, 2+int(c)%7)
	}
	check(t, muddy)
	if relaxations == 0 {
		t.Error("no search relaxed a cell")
	}
}

// tells reports whether a verb is followed by just some cells, or by their number.
func tells(say, verb string, cells []maze.Cell) bool {
	_, rest, found := strings.Cut(say, verb+" ")
	rest, _, _ = strings.Cut(rest, ".")
	if !found || strings.HasPrefix(rest, strconv.Itoa(len(cells))+" cells") {
		return found == (cells != nil)
	}
	isMissing := func(c maze.Cell) bool { return !strings.Contains(rest, maze.Mention(c)) }
	return strings.Count(rest, "{at:") == len(cells) && !slices.ContainsFunc(cells, isMissing)
}

func TestPledgeLightsTheTurnsThatChangeItsCount(t *testing.T) {
	const turnRight, turnLeft = 4, 6
	rapid.Check(t, func(t *rapid.T) {
		g := graphOf(t, "square", rapid.IntRange(1, 6).Draw(t, "width"), 6)
		m := cornerToCorner(carve(generate.Named("prim", ""), g, drawSeed(t)))
		m.Start = maze.Cell(rapid.IntRange(0, g.Cells()-1).Draw(t, "start"))
		run, count := solving(solve.Named("pledge"), m, "", nil), int32(0)
		for step, last := range run.steps {
			ran := run.eventOf(step).Ran
			if !last && (slices.Contains(ran, turnRight) != (step.N < count) || slices.Contains(ran, turnLeft) != (step.N > count)) {
				t.Fatalf("the count went from %d to %d by lines %v", count, step.N, ran)
			}
			count = step.N
		}
	})
}
