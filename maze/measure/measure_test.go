package measure

import (
	"slices"
	"strconv"
	"testing"

	"clew/maze"
	"clew/maze/link"
	"clew/maze/shape"
)

func planOf(t *testing.T, text string) *link.Plan {
	t.Helper()
	plan, err := link.Open(text)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

// The maze is a T, and two cells walled off:
//
//	0-1-2
//	  |
//	3 4 5
func TestFiguresOfASmallMaze(t *testing.T) {
	g := planOf(t, "size=3x2&seed=a").Layout.Graph
	m := &maze.Maze{Graph: g, Open: make([]bool, g.Edges()), Start: 1, Goals: []maze.Cell{5, 4}}
	for _, c := range []maze.Cell{0, 2, 4} {
		m.Open[g.Between(1, c).Edge()] = true
	}
	if got, want := Of(m, nil), (Figures{Cells: 6, DeadEnds: 3, Junctions: 1, Route: 1, Longest: 2}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	m.Goals = m.Goals[:1]
	if got := Of(m, nil).Route; got != -1 {
		t.Errorf("a walled-off goal has a route of %d", got)
	}
}

func TestTheLongestPathAgreesWithASearchFromEveryCell(t *testing.T) {
	for _, s := range shape.All() {
		for _, loops := range []string{"0", "10", "50", "100"} {
			for seed := range 3 {
				link := "gen=kruskal&size=5&shape=" + s.Name + "&loops=" + loops + "&seed=" + strconv.Itoa(seed)
				m, want := planOf(t, link).Maze(nil), int32(0)
				for c := range maze.Cell(m.Graph.Cells()) {
					want = max(want, slices.Max(m.Graph.Distances(m.Open, []maze.Cell{c}, nil)))
				}
				if got := Of(m, nil); got.Longest != int(want) || got.AtLeast {
					t.Errorf("%s: got %+v, want exactly %d", link, got, want)
				}
			}
		}
	}
}

func TestASearchCutShortSaysAtLeast(t *testing.T) {
	m := planOf(t, "shape=torus&size=8&seed=a").Maze(nil)
	m.Open = slices.Repeat([]bool{true}, len(m.Open))
	if moves, atLeast := longestWithLoops(m, m.Graph.Distances(m.Open, []maze.Cell{0}, nil), 2, nil); moves != 8 || !atLeast {
		t.Errorf("got %d, at least: %v", moves, atLeast)
	}
}

func TestDiagonalsShortenRoutesAndMakeNoJunctions(t *testing.T) {
	plan := planOf(t, "gen=open&size=10&diagonal=on")
	if got, want := Of(plan.MazeWithMoves(plan.Settings, nil), nil), (Figures{Cells: 100, Junctions: 96, Route: 9, Longest: 9}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
