package edit

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/wasm/internal/model/plans"
)

func parse(t *testing.T, text string) settings.Settings {
	t.Helper()
	s, _, err := settings.Settings{}.Merge(text)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func editorOf(t *testing.T, s settings.Settings) *Editor {
	t.Helper()
	plan, err := new(plans.Cache).Plan(s.With(settings.Seed, "1"), nil)
	if err != nil {
		t.Fatal(err)
	}
	return New(plan.Layout, plan.Maze(nil), nil)
}

func editorOfText(t *testing.T, text string) *Editor {
	t.Helper()
	r, err := mazefile.Read([]byte(text), mazefile.Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return New(r.Layout, r.Maze, nil)
}

// drag makes a stroke through the points x, y, x, y...
func drag(e *Editor, tool Tool, points ...float64) Result {
	e.Press(tool, 1, shape.Point{X: points[0], Y: points[1]})
	for i := 2; i < len(points); i += 2 {
		e.Drag(shape.Point{X: points[i], Y: points[i+1]}, nil)
	}
	result := e.Release()
	e.UpdateLayout(nil)
	return result
}

func checkText(t *testing.T, e *Editor, want ...string) {
	t.Helper()
	write := mazefile.WriteThin
	if e.Tiled {
		write = mazefile.WriteBlocks
	}
	if got, _ := write(e.Layout, e.Maze, nil, nil); string(got) != strings.Join(want, "\n")+"\n" {
		t.Errorf("got\n%s", got)
	}
}

const hall = "+--+--+--+\n|S       |\n+  +  +  +\n|      G |\n+--+--+--+"

func TestStrokesOnThinWalls(t *testing.T) {
	e := editorOfText(t, hall)
	drag(e, Walls, 0.1, 1.05, 2.1, 0.95)
	drag(e, Walls, 1.9, 0.5)
	drag(e, Mud, 0.5, 1.5, 1.5, 1.5)
	checkText(t, e, "+--+--+--+", "|S    |  |", "+--+--+  +", "| ~  ~ G |", "+--+--+--+")

	drag(e, Walls, 1.5, 1.5, 1.5, 0.5, 2.5, 0.5)
	drag(e, Start, 0.5, 0.5, 1.5, 0.5)
	drag(e, MoreGoals, 0.5, 0.5)
	drag(e, Goal, 2.5, 0.9)
	drag(e, Mud, 1.5, 1.5)
	checkText(t, e, "+--+--+--+", "|G  S  G |", "+--+  +  +", "| ~      |", "+--+--+--+")
}

func TestStrokesOnTiles(t *testing.T) {
	e := editorOfText(t, "######\n#S  G#\n#    #\n######")
	drag(e, Walls, 2.5, 1.5, 4.5, 1.5)
	drag(e, Walls, 2.5, 3.5)
	checkText(t, e, "######", "#S##G#", "#    #", "## ###")
	if moves := len(e.Maze.Route(nil)) - 1; moves != 5 {
		t.Errorf("%d moves", moves)
	}
}

func TestRefusalsSayWhy(t *testing.T) {
	e := editorOfText(t, hall)
	for why, result := range map[string]Result{
		"outer wall":   drag(e, Walls, 0.05, 0.5),
		"needs a goal": drag(e, MoreGoals, 2.5, 1.5),
		"not part":     drag(editorOfText(t, "#####\n#S G#\n#####"), Start, 0.5, 0.5),
	} {
		if result.Changed || !strings.Contains(result.Said, why) {
			t.Errorf("%s: %+v", why, result)
		}
	}
}

func TestKeysAndTapsReachEveryWallOfEveryFlatShape(t *testing.T) {
	for _, s := range shape.All() {
		if s.Solid {
			continue
		}
		e := editorOf(t, parse(t, "size=5&floors=2&shape="+s.Name))
		g := e.Layout.Graph
		seen, reached := map[maze.Cell]bool{0: true}, make([]bool, g.Edges())
		for queue := []maze.Cell{0}; len(queue) > 0; queue = queue[1:] {
			at := Cursor{Cell: queue[0]}
			for _, way := range [][3]int{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}} {
				if next := e.Move(at, way[0], way[1], way[2]).Cell; !seen[next] {
					seen[next], queue = true, append(queue, next)
				}
			}
			for range len(e.Sides(at.Cell)) {
				at = e.Turn(at)
				before, side, centre := slices.Clone(e.Maze.Open), e.SideAt(at), e.Layout.Centre(at.Cell)
				e.Use(Walls, 1, at)
				for edge := range before {
					reached[edge] = reached[edge] || before[edge] != e.Maze.Open[edge]
				}
				drag(e, Walls, 0.9*side.Middle().X+0.1*centre.X, 0.9*side.Middle().Y+0.1*centre.Y)
				if !slices.Equal(before, e.Maze.Open) {
					t.Fatalf("%s: a tap at %+v did not take back the key", s.Name, at)
				}
			}
		}
		if len(seen) != g.Cells() || slices.Contains(reached[g.Portals():], false) {
			t.Errorf("%s: reached %d of %d cells, and walls %v", s.Name, len(seen), g.Cells(), reached)
		}
	}
}

func step(h *History, now settings.Settings, back bool) settings.Settings {
	s, possible := h.Step(now, back)
	if possible {
		h.Stepped(now, back)
	}
	return s
}

func TestHistoryRestoresOnlyTheMaze(t *testing.T) {
	var h History
	now := parse(t, "seed=2&gen=prim&theme=dark")
	h.Record(parse(t, "maze=first&size=3x3&theme=light"), now)
	undone := step(&h, now, true)
	if _, more := h.Step(undone, true); undone.Link() != "v=1&size=3x3&theme=dark&maze=first" || more {
		t.Errorf("undone to %s", undone.Link())
	}
	redone := step(&h, undone, false)
	if _, more := h.Step(redone, false); redone.Link() != now.Link() || more {
		t.Errorf("redone to %s", redone.Link())
	}
	later := parse(t, "seed=3")
	if back := step(&h, later, true); !back.SameMaze(now) || !step(&h, back, false).SameMaze(later) {
		t.Errorf("from a maze that it never saw, undone to %s", back.Link())
	}
}

func TestBackAndForwardAreNotEdits(t *testing.T) {
	var h History
	edit := func(n int) settings.Settings { return parse(t, "maze="+strconv.Itoa(n)) }
	for n := range 6 {
		h.Record(edit(n), edit(n+1))
	}
	if !h.Visit(edit(0)) || !h.Visit(edit(6)) || h.Visit(edit(7)) {
		t.Fatal("the history does not know its own mazes")
	}
	if undone := step(&h, edit(6), true); !undone.SameMaze(edit(5)) {
		t.Errorf("undone to %s", undone.Link())
	}
}

func TestHistoryOutlastsAStepThatWasOvertaken(t *testing.T) {
	var h History
	first, second := parse(t, "maze=1"), parse(t, "maze=2")
	h.Record(first, second)
	h.Visit(first) // Back, while Undo was on its way
	h.Stepped(first, true)
	if s, possible := h.Step(first, false); !possible || !s.SameMaze(second) {
		t.Errorf("Redo gives %s, %v", s.Link(), possible)
	}
}
