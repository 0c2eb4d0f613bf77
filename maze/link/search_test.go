package link_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/solve"
)

func TestMisfitSearchesAreRefusedByName(t *testing.T) {
	for text, names := range map[string]string{
		"solve=jps&mud=10":                         "solve jps mud",
		"solve=jps&shape=hex":                      "solve jps square",
		"solve=pledge&floors=2":                    "solve pledge floor",
		"solve=pledge&diagonal=on":                 "solve pledge diagonal",
		"solve=wall-follower&diagonal=on":          "solve wall-follower diagonal",
		"solve=astar&diagonal=on&shape=hex":        "diagonal square",
		"solve=bfs&order=swne&shape=weave":         "order swne square",
		"solve=ida-star&heuristic=octile&floors=2": "heuristic octile floor",
		"gen=caves&shape=hex":                      "gen caves square",
		"gen=rooms&floors=2":                       "gen rooms floor",
	} {
		plan, err := link.Open(text)
		if err == nil {
			_, err = plan.Solving(solve.Named(plan.Settings.Get(settings.Solve)), plan.Settings, nil)
		}
		for name := range strings.FieldsSeq(names) {
			if refusal := new(settings.Error); !errors.As(err, &refusal) || !strings.Contains(err.Error(), name) {
				t.Errorf("%s: %v does not name %s", text, err, name)
			}
		}
	}
}

func TestAllTheFloorOfAMapIsJoined(t *testing.T) {
	sizes := []string{"24x16", "60x40", "1x70", "70x1", "2x33", "33x3", "150x130"}
	for i := range 12 * 12 {
		sizes = append(sizes, fmt.Sprintf("%dx%d", 1+i%12, 1+i/12))
	}
	for _, a := range generate.Maps() {
		for _, size := range sizes {
			for seed := range 4 {
				text := fmt.Sprintf("gen=%s&size=%s&seed=%d", a.Name, size, seed)
				plan, err := link.Open(text)
				if err != nil {
					t.Fatal(text, err)
				}
				m := plan.Maze(nil)
				for c, moves := range m.Graph.Distances(m.Open, []maze.Cell{m.Start}, nil) {
					if (moves >= 0) != m.Graph.Has(maze.Cell(c)) {
						t.Fatalf("%s: cell %d is %d moves from the start", text, c, moves)
					}
				}
				if route := m.Route(nil); len(route) < min(2, m.Graph.Cells()) {
					t.Fatalf("%s: the route is %v", text, route)
				}
				if floor := 100 * m.Graph.Present() / m.Graph.Cells(); size == "60x40" && a.Name != "open" && (floor < 30 || floor > 80) {
					t.Errorf("%s is %d%% floor", text, floor)
				}
			}
		}
	}
}

func TestAnEndInTheRockIsDugOut(t *testing.T) {
	for _, name := range []string{"scatter", "rooms", "caves"} {
		if route := runOf(t, "gen="+name+"&start=0,15&goal=23,0&solve=bfs").Finish(nil).Thread(); len(route) == 0 || route[0] != 15*24 || !slices.Contains(route, 23) {
			t.Errorf("%s: the route is %v", name, route)
		}
	}
}

func TestDeepeningFinishesAtTheUsualSize(t *testing.T) {
	for _, solver := range []string{"iddfs", "ida-star"} {
		for _, text := range []string{"gen=backtracker", "loops=50&mud=30", "gen=open", "gen=scatter&diagonal=on", "gen=caves&diagonal=on&mud=20", "gen=rooms"} {
			if run := runOf(t, text+"&solve="+solver); !run.Maze.SolvedBy(run.Finish(nil)) {
				t.Errorf("%s did not solve %s", solver, text)
			}
		}
	}
}
