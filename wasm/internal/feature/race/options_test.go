package race

import (
	"slices"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/link"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/solve"
	"clew/wasm/internal/model/plans"
)

func TestALaneRunsAsItsSolverDoesAlone(t *testing.T) {
	const ground = "size=15x11&loops=100&mud=30&diagonal=on&seed=a&ties=last"
	r, _ := finished(t, ground+"&race=astar,astar_3,astar_zero_first,dfs_wsen")
	var counts []int
	for i, want := range []struct{ alone, title string }{
		{"solve=astar", " (ties last in)"}, {"solve=astar&weight=3", " (weight 3, ties last in)"},
		{"solve=astar&heuristic=zero&ties=first", " (zero heuristic, ties first in)"}, {"solve=dfs&order=wsen", " (order wsen)"},
	} {
		s, lane := parse(t, ground+"&"+want.alone), r.Lanes[i]
		plan, _ := link.New(s, link.Options{})
		run, _ := plan.Solving(solve.Named(s.Get(settings.Solve)), s, nil)
		alone := run.Finish(nil)
		route, _ := lane.Route()
		if lane.Run.State().Expanded() != alone.Expanded() || route.Cost != run.Maze.RouteCost(alone.Thread()) || lane.Title() != run.Algorithm.Title+want.title {
			t.Errorf("%s: %d expanded, not %d, and route %+v", lane.Title(), lane.Run.State().Expanded(), alone.Expanded(), route)
		}
		if slices.Contains(counts, alone.Expanded()) {
			t.Errorf("%s cannot be told from another lane", lane.Title())
		}
		counts = append(counts, alone.Expanded())
	}
}

func TestALaneThatDoesNotFitIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"race=bfs_2,astar":                   "Breadth-first search takes no weight",
		"race=bfs,astar_octile&shape=hex":    "A* search (Octile) needs one floor",
		"race=bfs,wall-follower&diagonal=on": "Wall follower makes no diagonal",
		"race=bfs,dfs&diagonal=on&shape=hex": "the diagonal setting",
	} {
		if _, err := New(new(plans.Cache), parse(t, text), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestShortfalls(t *testing.T) {
	const unit = maze.Unit
	r, clock := finished(t, "size=4&race=bfs,dfs&seed=a")
	for _, c := range []struct {
		routes [2]Route
		want   [2]string
	}{
		{[2]Route{{49, 49 * unit}, {23, 23 * unit}}, [2]string{"Longer route: 49 moves instead of 23", ""}},
		{[2]Route{{23, 23 * unit}, {23, 23 * unit}}, [2]string{}},
		{[2]Route{{23, 23 * unit}, {-1, 0}}, [2]string{}},
		{[2]Route{{49, 49 * unit}, {23, 60 * unit}}, [2]string{"More moves: cheaper, but 49 moves instead of 23", "Higher cost: 60 instead of 49"}},
		{[2]Route{{9, 9 * unit}, {5, 9 * unit}}, [2]string{"More moves: the same cost, but 9 moves instead of 5", ""}},
		{[2]Route{{99, 99*maze.Diagonal + unit}, {99, 141 * unit}}, [2]string{"Higher cost: 141.01 instead of 141", ""}},
		{[2]Route{{9, 169 * maze.Diagonal}, {9, 239*unit + unit/1000}}, [2]string{"Higher cost: 239.002 instead of 239.001", ""}},
	} {
		r.Lanes[0].route, r.Lanes[1].route = &c.routes[0], &c.routes[1]
		for i, lane := range r.Lanes {
			if got, _ := r.Shortfall(lane); got != c.want[i] {
				t.Errorf("lane %d of %v: got %q", i, c.routes, got)
			}
		}
	}
	clock.Seek(1)
	clock.Work(nil)
	if got, _ := r.Shortfall(r.Lanes[0]); got != "" {
		t.Errorf("after rewinding, got %q", got)
	}
}

func TestGivingUpIsNotStopping(t *testing.T) {
	walledOff, err := mazefile.Read([]byte("S.#G\n..#."), mazefile.Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	r, _ := finished(t, "race=bfs,random-mouse&maze="+mazefile.Pack(walledOff.Layout, walledOff.Maze, nil))
	if mouse := r.Lanes[1]; !mouse.GaveUp() || r.Lanes[0].GaveUp() {
		t.Errorf("the mouse said %q", mouse.FinalSentence())
	}
	r, _ = finished(t, "size=9&loops=100&goal=4,4&race=wall-follower,bfs&seed=a")
	if r.Lanes[0].GaveUp() {
		t.Errorf("the wall follower said %q", r.Lanes[0].FinalSentence())
	}
}
