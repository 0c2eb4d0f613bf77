package solve

import (
	"slices"
	"strconv"
	"testing"

	"clew/maze"
	"clew/maze/shape"
)

// scatteredWalls returns a maze that has loops, and for some seeds no route.
func scatteredWalls(t *testing.T, seed int) *maze.Maze {
	layout, err := shape.Spec{Shape: shape.Named("square"), Size: shape.Size{W: 9, H: 9}, Floors: 1}.Build(nil)
	if err != nil {
		t.Fatal(err)
	}
	random := maze.NewRandom(strconv.Itoa(seed), "walls")
	m := &maze.Maze{Graph: layout.Graph, Goals: []maze.Cell{80}}
	for range m.Graph.Edges() {
		m.Open = append(m.Open, random.Below(100) < 62)
	}
	return m
}

func TestTheMouseFloodsOnlyWhatItHasSeen(t *testing.T) {
	for seed := range 50 {
		m := scatteredWalls(t, seed)
		g, s := m.Graph, m.State()
		visited := make([]bool, g.Cells())
		for step := range floodFill.Solve(m, s, nil, nil) {
			visited[step.Cell] = true
			hoped := slices.Clone(m.Open)
			for e := range maze.Edge(g.Edges()) {
				seen := visited[g.From(e.Link())] || visited[g.To(e.Link())]
				if s.IsUnknown(e) == seen {
					t.Fatalf("seed %d: edge %d is seen: %v, yet unknown: %v", seed, e, seen, seen)
				}
				hoped[e] = hoped[e] || !seen
			}
			for c, want := range g.Distances(hoped, m.Goals, nil) {
				if got := s.Distance(maze.Cell(c)); step.Event == floodAgain && got != want {
					t.Fatalf("seed %d: cell %d is numbered %d, want %d", seed, c, got, want)
				}
			}
		}
	}
}

func TestTheMouseBacktracksOnceItsFloodsAreSpent(t *testing.T) {
	const floods = 3
	frugal := floodFill
	frugal.Run = func(r *maze.Run) maze.Step { return runFloodFill(r, floods*r.Graph.Cells()) }
	ends := map[int32]int{}
	for seed := range 100 {
		m := scatteredWalls(t, seed)
		s, counts := m.State(), map[int32]int{}
		for step, last := range frugal.Solve(m, s, nil, nil) {
			counts[step.Event]++
			if last && counts[floodTooDear] == 1 {
				ends[step.Event]++
			}
		}
		if counts[floodAgain] >= floods || counts[floodTry]+counts[floodBack] > 2*m.Graph.Cells() {
			t.Errorf("seed %d: too much work: %v", seed, counts)
		}
		if m.SolvedBy(s) != (m.Route(nil) != nil) {
			t.Errorf("seed %d: solved is %v", seed, m.SolvedBy(s))
		}
	}
	if ends[floodFound] == 0 || ends[floodTriedAll] == 0 {
		t.Errorf("backtracking should end both ways, but ended %v", ends)
	}
}
