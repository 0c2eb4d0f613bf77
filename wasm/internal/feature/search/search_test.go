package search

import (
	"slices"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/wasm/internal/model/scenes"
)

func plan(t *testing.T, s settings.Settings) *link.Plan {
	t.Helper()
	p, err := link.New(s, link.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func walls(p *link.Plan) (names []string) {
	for c, wall := range p.Layout.Mask {
		if wall {
			names = append(names, p.Layout.Name(maze.Cell(c)))
		}
	}
	return names
}

// drag goes through cells of a scene, and returns the map that results.
func drag(t *testing.T, scene int, through ...[2]int) (before, after *link.Plan) {
	t.Helper()
	before = plan(t, scenes.All[scene].In(settings.Settings{}))
	cell := func(at [2]int) maze.Cell { return maze.Cell(at[1]*before.Layout.Size.W + at[0]) }
	d := Grab(before.Layout, before.Finished(), cell(through[0]), true)
	for _, at := range through[1:] {
		d.MoveTo(cell(at))
	}
	return before, plan(t, d.Apply(before.Settings))
}

func TestAnEndStopsAtAWallAndAtTheOtherEnd(t *testing.T) {
	_, p := drag(t, 0, [2]int{11, 4}, [2]int{8, 4}, [2]int{7, 4}, [2]int{1, 4})
	if got := p.Layout.Name(p.Finished().Goals[0]); got != "8,4" {
		t.Errorf("the goal is at %s", got)
	}
}

func TestAWallMovesAndLeavesNoTrail(t *testing.T) {
	before, after := drag(t, 0, [2]int{7, 4}, [2]int{7, 3}, [2]int{8, 3}, [2]int{9, 3})
	want := append(slices.DeleteFunc(walls(before), func(name string) bool { return name == "7,4" }), "9,3")
	if got := walls(after); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		t.Errorf("the walls are %v, want %v", got, want)
	}
}

func TestAQuickStrokeHasNoGapsAndCoversNoEnd(t *testing.T) {
	before, after := drag(t, 0, [2]int{11, 1}, [2]int{11, 6})
	added := slices.DeleteFunc(walls(after), func(name string) bool { return slices.Contains(walls(before), name) })
	if got := strings.Join(added, " "); got != "11,1 11,2 11,3 11,5 11,6" {
		t.Errorf("the stroke built %s", got)
	}
}

func TestDraggingAWallKeepsTheCosts(t *testing.T) {
	before, after := drag(t, 2, [2]int{3, 1}, [2]int{0, 0})
	for c := range maze.Cell(len(before.Layout.Mask)) {
		if a, b := before.Finished().Cost(c), after.Finished().Cost(c); a != b {
			t.Errorf("%s cost %d, and now %d", before.Layout.Name(c), a, b)
		}
	}
}
