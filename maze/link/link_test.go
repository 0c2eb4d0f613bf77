package link_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/shape"
)

func planOf(text string) (*link.Plan, error) { return link.Open("seed=s&" + text) }

func mazeOf(t *testing.T, text string) *maze.Maze {
	t.Helper()
	plan, err := planOf(text)
	if err != nil {
		t.Fatal(err)
	}
	return plan.Maze(nil)
}

func deadEnds(m *maze.Maze) (count int) {
	for c := range maze.Cell(m.Graph.Cells()) {
		exits := slices.DeleteFunc(slices.Clone(m.Graph.Links(c)), func(l maze.Link) bool { return !m.Open[l.Edge()] })
		if len(exits) == 1 {
			count++
		}
	}
	return count
}

func TestRefusalsNameTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"size=99999x99999":           "4,194,304",
		"omitted=maze.x1":            "lacks its maze",
		"gen=custom":                 "only in the page",
		"gne=prim":                   "no setting called “gne”",
		"size=2049x2048":             "4,194,304",
		"size=2048&floors=2":         "4,194,304",
		"shape=circle&size=4194304":  "4,194,304",
		"shape=circle&size=3x4":      "one number",
		"shape=circle&gen=eller":     "squares or hexagons",
		"shape=hex&gen=sidewinder":   "square shape",
		"shape=triangle&size=1x3":    "falls apart",
		"shape=cube&floors=2":        "flat shapes",
		"size=5&start=5,0":           "last cell is 4,4",
		"size=5&goal=0,0;0,0,1":      "outside the maze",
		"shape=circle&start=1,1":     "cell id",
		"size=5&goal=25":             "0 to 24",
		"gen=eller&regions=2&size=9": "regions",
	} {
		if _, err := planOf(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s gives %v, want %q", text, err, cause)
		}
	}
}

func TestLoopsOpenTheirShareOfDeadEnds(t *testing.T) {
	perfect := mazeOf(t, "gen=kruskal&size=40")
	for _, percent := range []int{1, 30, 75, 100} {
		m := mazeOf(t, "gen=kruskal&size=40&loops="+strconv.Itoa(percent))
		want := deadEnds(perfect) * (100 - percent) / 100
		if got := deadEnds(m); got < want-1 || got > want+1 {
			t.Errorf("loops=%d leaves %d dead ends, want %d", percent, got, want)
		}
		for e, open := range perfect.Open {
			if open && !m.Open[e] {
				t.Fatalf("loops=%d closed a passage", percent)
			}
		}
	}
}

func TestMudAndEndsMoveNoWall(t *testing.T) {
	plain, m := mazeOf(t, "size=20"), mazeOf(t, "size=20&mud=25&ends=random&goal=3,2;4,0;3,2")
	muddy := len(slices.DeleteFunc(slices.Clone(m.Mud), func(mud bool) bool { return !mud }))
	if !slices.Equal(plain.Open, m.Open) || muddy != 100 || !slices.Equal(m.Goals, []maze.Cell{43, 4}) {
		t.Errorf("%d muddy cells, goals %v", muddy, m.Goals)
	}
}

func TestFarthestEndsSpanTheLongestPath(t *testing.T) {
	for _, s := range shape.All() {
		m := mazeOf(t, "gen=kruskal&size=5&ends=farthest&shape="+s.Name)
		longest := int32(0)
		for c := range maze.Cell(m.Graph.Cells()) {
			longest = max(longest, slices.Max(m.Graph.Distances(m.Open, []maze.Cell{c}, nil)))
		}
		if moves := len(m.Route(nil)) - 1; moves != int(longest) {
			t.Errorf("%s: %d moves, but the longest path has %d", s.Name, moves, longest)
		}
	}
}

func TestLoopsComeWithTheLastStep(t *testing.T) {
	plan, _ := planOf("size=9&loops=100")
	run := plan.Generation()
	state := run.NewState()
	var before []bool
	for _, last := range run.Steps(state, nil) {
		if !last {
			before = state.Passages()
		}
	}
	if !slices.Equal(before, mazeOf(t, "size=9").Open) || slices.Equal(before, state.Passages()) {
		t.Error("the step before the last is not the perfect maze, or the last adds no loops")
	}
}

// FuzzSettings checks that any text is refused or makes a maze, and that its link reads back the same.
func FuzzSettings(f *testing.F) {
	for _, text := range []string{
		"gen=kruskal&size=30x20&seed=week3", "?view=play&level=hard#shape=circle&size=4", "size=1&floors=2&ends=random&loops=100&mud=100",
		"shape=weave&size=5*4&start=1,1&goal=2,2;0&solve=astar&step=end&speed=2.5", "seed=%ff%2&color=none&race=dfs,bfs",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, _, err := settings.Settings{}.Merge(text)
		if err != nil {
			return
		}
		again, unknown, err := settings.Settings{}.Merge(s.Link())
		if err != nil || len(unknown) > 0 || again.Link() != s.Link() {
			t.Fatalf("%q reads back as %q, %v", s.Link(), again.Link(), err)
		}
		if size := s.Size(); size.W*size.H > 400 {
			return
		}
		if plan, err := link.New(s, link.Options{}); err == nil && !plan.Given && plan.Maze(nil).Route(nil) == nil {
			t.Fatalf("%q has no route", s.Link())
		}
	})
}
