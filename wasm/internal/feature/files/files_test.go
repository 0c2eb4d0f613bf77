package files

import (
	"maps"
	"slices"
	"testing"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/link"
	"clew/maze/mazefile"
	"clew/maze/settings"
)

func noPace() {}

func planOf(t *testing.T, text string) *link.Plan {
	t.Helper()
	plan, err := link.Open(text)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func TestNames(t *testing.T) {
	for _, c := range [][2]string{
		{AtStep(Name("astar", planOf(t, "shape=hex&size=8x5").Layout), 12), "astar-hex-8x5-step-12"},
		{SolvedPictureName("week.3.jpg"), "week.3-solved.png"},
		{SolvedPictureName(""), "maze-solved.png"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
	for name, want := range map[string]bool{"a.js": true, "A.PY": true, "a.json": false, "py": false} {
		if IsScript(name) != want {
			t.Errorf("%s is a script: %t", name, !want)
		}
	}
}

func TestWidths(t *testing.T) {
	for text, want := range map[string]int{"": 0, " 64 ": 64, "8,192": 8192, "63": -1, "8193": -1, "wide": -1} {
		if got, err := ParseWidth(text); (err != nil) != (want < 0) || err == nil && got != want {
			t.Errorf("%q: %d, %v", text, got, err)
		}
	}
}

func TestASnapshotHasTheRouteThatWasAskedFor(t *testing.T) {
	plan := planOf(t, "size=6&seed=a")
	m := plan.Maze(nil)
	route := m.Route(nil)
	for _, c := range []struct {
		shown     []maze.Cell
		isSolving bool
		solution  string
		want      []maze.Cell
	}{
		{nil, false, "", nil},
		{nil, false, WithSolution, route},
		{route, true, "", route},
		{route, true, WithoutSolution, nil},
		{route[:2], true, "", nil},
		{route, false, "", nil},
	} {
		s := Snap(plan, draw.PictureOf(plan.Layout, m, c.shown, nil), c.isSolving, c.solution, noPace)
		if !slices.Equal(s.Route, c.want) || s.Packed(nil) != mazefile.Pack(plan.Layout, m, nil) {
			t.Errorf("%+v: the route is %v", c, s.Route)
		}
	}
}

func TestOnlyMudBetweenThinWallsChangesInBlockText(t *testing.T) {
	for text, want := range map[string]bool{"size=6": false, "size=6&mud=30": true, "size=9&mud=30&gen=caves": false} {
		plan := planOf(t, text)
		if BlocksChangeCosts(plan, draw.PictureOf(plan.Layout, plan.Maze(nil), nil, nil)) != want {
			t.Errorf("%s: want %t", text, want)
		}
	}
}

func TestOneRoleMayChangeAnother(t *testing.T) {
	type roles = map[string]mazefile.Role
	legend := []mazefile.Entry{{Text: "1", Role: mazefile.Wall}, {Text: "0", Role: mazefile.Floor}, {Text: "S", Role: mazefile.Start}}
	for role, want := range map[mazefile.Role]roles{
		mazefile.Wall:  {"0": mazefile.Wall},
		mazefile.Start: {"0": mazefile.Start, "S": mazefile.Floor},
		mazefile.Mud:   {"0": mazefile.Mud},
	} {
		if got := RolesAfter(legend, nil, "0", role); !maps.Equal(got, want) {
			t.Errorf("as %s: %v", role, got)
		}
	}
}

func TestWhatIsSaidOfAReading(t *testing.T) {
	r := mazefile.Reading{Overlay: &mazefile.Overlay{Ends: "The ends."}}
	r.Guesses, r.LeftOut = []string{"The ends.", "The wall."}, "Line 1 was left out."
	r.Checks = []mazefile.Check{{Text: "Fine."}, {Text: "Broken.", Failed: true}, {Text: "Worse.", Failed: true}}
	if got := Opened("tiles", r) + Doubts(r); got != "Opened: tiles. Broken. Clew made 2 guesses. Line 1 was left out." {
		t.Errorf("said %q", got)
	}
	moved := WithoutStaleEnds(r, settings.Settings{}.With(settings.Start, "1,1"))
	if !slices.Equal(moved.Guesses, []string{"The wall."}) || len(WithoutStaleEnds(r, settings.Settings{}).Guesses) != 2 {
		t.Errorf("guesses after moving an end: %q", moved.Guesses)
	}
}
