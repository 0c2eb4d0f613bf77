package race

import (
	"slices"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/settings"
	"clew/wasm/internal/model/plans"
	"clew/wasm/internal/model/playback"
)

func parse(t *testing.T, link string) settings.Settings {
	t.Helper()
	s, _, err := settings.Settings{}.Merge(link)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func finished(t *testing.T, link string) (*Race, *playback.Clock) {
	t.Helper()
	r, err := New(new(plans.Cache), parse(t, link), nil)
	if err != nil {
		t.Fatal(err)
	}
	clock := r.Start(new(plans.Cache), nil)
	t.Cleanup(clock.Close)
	clock.Seek(playback.End)
	clock.Work(nil)
	for _, lane := range r.Lanes {
		lane.Measure(nil)
	}
	return r, clock
}

func TestScoresInACorridor(t *testing.T) {
	r, clock := finished(t, "size=6x1&mud=100&goal=3,0&race=bfs,dead-end-filling,dfs&seed=a")
	for i, want := range []struct{ steps, visited, peak, place int }{{5, 4, 1, 2}, {4, 6, 1, 1}, {5, 4, 4, 2}} {
		lane := r.Lanes[i]
		got := want
		got.steps, got.visited, got.peak, got.place = lane.Run.Position(), lane.Visited(), lane.Run.State().Peak(), r.Place(lane)
		if route, _ := lane.Route(); got != want || route != (Route{3, 15 * maze.Unit}) {
			t.Errorf("%s: got %+v and %+v, want %+v", lane.Name, got, route, want)
		}
	}
	clock.Seek(2)
	clock.Work(nil)
	dfs := r.Lanes[2]
	if _, known := dfs.Route(); known || dfs.Visited() != 2 || dfs.Run.State().Peak() != 2 || r.Place(dfs) != 0 {
		t.Errorf("the scores did not rewind: %d visited, peak %d", dfs.Visited(), dfs.Run.State().Peak())
	}
}

func TestGeneratorsMakeTheMazesTheyMakeAlone(t *testing.T) {
	const maze = "shape=weave&size=8&loops=30&seed=a"
	r, _ := finished(t, maze+"&race=wilson,kruskal,blobby,prim")
	for _, lane := range r.Lanes {
		plan, _ := new(plans.Cache).Plan(parse(t, maze+"&gen="+lane.Name), nil)
		alone := plan.Maze(nil)
		if route, _ := lane.Route(); !slices.Equal(lane.Run.State().Passages(), alone.Open) || route.Moves != len(alone.Route(nil))-1 {
			t.Errorf("%s made another maze in the race", lane.Name)
		}
	}
}

func TestASolverThatGivesUpTakesNoPlace(t *testing.T) {
	r, _ := finished(t, "size=9&loops=100&goal=4,4&race=wall-follower,random-mouse&seed=a")
	if route, _ := r.Lanes[0].Route(); !r.Lanes[0].Failed() || route.Moves != -1 || r.Place(r.Lanes[0]) != 0 || r.Place(r.Lanes[1]) != 1 {
		t.Errorf("the wall follower has route %+v and place %d", route, r.Place(r.Lanes[0]))
	}
}

func TestAGeneratorThatDoesNotFitIsNamed(t *testing.T) {
	_, err := New(new(plans.Cache), parse(t, "shape=circle&race=prim,sidewinder&seed=a"), nil)
	if err == nil || !strings.Contains(err.Error(), "race") || !strings.Contains(err.Error(), "Sidewinder needs") {
		t.Errorf("got %v", err)
	}
}

func TestTheFirstMapShowsWhatAHeuristicSaves(t *testing.T) {
	r, _ := finished(t, OnFirstMap(parse(t, "size=12x8&seed=a")).Link())
	blind, guided := r.Lanes[0], r.Lanes[1]
	if a, b := blind.Run.State().Expanded(), guided.Run.State().Expanded(); a < 4*b {
		t.Errorf("%s expands %d cells and %s %d", blind.Name, a, guided.Name, b)
	}
	if *blind.route != *guided.route || blind.route.Moves <= 12 {
		t.Errorf("the routes should be equally short, and go round something: %+v and %+v", blind.route, guided.route)
	}
}
