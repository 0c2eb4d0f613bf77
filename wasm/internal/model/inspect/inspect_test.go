package inspect

import (
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"clew/maze"
	"clew/maze/mazefile"
	"clew/maze/shape"
)

// The properties run from a fixed seed. To explore, pass -rapid.seed=0.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

// A passage is on a loop if its cells are still joined without it.
func TestAgainstClosingEachPassage(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.SampledFrom([]string{"square", "hex", "weave"}).Draw(t, "shape")
		l, err := shape.Spec{Shape: shape.Named(name), Size: shape.Size{W: 5, H: 4}, Floors: rapid.IntRange(1, 2).Draw(t, "floors")}.Build(nil)
		if err != nil {
			t.Fatal(err)
		}
		g := l.Graph
		m := &maze.Maze{Graph: g, Open: rapid.SliceOfN(rapid.Bool(), g.Edges(), g.Edges()).Draw(t, "open"), Start: 7, Goals: []maze.Cell{0}}
		r := Inspect(m, nil)

		want, loops, unreachable := make([]maze.Mark, g.Cells()), 0, 0
		tree := slices.Clone(m.Open)
		joinedWithout := func(open []bool, e maze.Edge) bool {
			open = slices.Clone(open)
			open[e] = false
			return g.Distances(open, []maze.Cell{g.From(e.Link())}, nil)[g.To(e.Link())] >= 0
		}
		for e := range maze.Edge(g.Edges()) {
			if m.Open[e] && joinedWithout(m.Open, e) {
				want[g.From(e.Link())], want[g.To(e.Link())] = loopMark, loopMark
			}
			if tree[e] && joinedWithout(tree, e) {
				tree[e] = false
				loops++
			}
		}
		for c, distance := range g.Distances(m.Open, []maze.Cell{m.Start}, nil) {
			if distance < 0 {
				want[c] = unreachableMark
				unreachable++
			}
		}
		if r.Loops != loops || r.Unreachable != unreachable || !slices.Equal(r.marks, want) {
			t.Fatalf("%d loops, %d unreachable, %v; want %d, %d, %v", r.Loops, r.Unreachable, r.marks, loops, unreachable, want)
		}
	})
}

func TestSentences(t *testing.T) {
	for text, want := range map[string]string{
		"#####\n#S G#\n#####":            "tiles, 5×3, 1 goal Perfect: no loops, and every cell can be reached. The shortest route is 2 moves.",
		"S~~G\n....":                     "tiles, 4×2, 1 goal Open ground: every tile of floor can be reached. The cheapest route is 5 moves, and costs 5.",
		"S~.G\n.##.\n.##.\n....":         "tiles, 4×4, 1 goal Not perfect: 1 loop. The cheapest route is 3 moves, and costs 7.",
		"S~#G\n..#.":                     "tiles, 4×2, 1 goal Not perfect: 1 loop and 2 unreachable cells. There is no route from the start to a goal.",
		"######\n#S #G#\n#  #G#\n######": "tiles, 6×4, 2 goals Not perfect: 1 loop and 2 unreachable cells. There is no route from the start to a goal.",
	} {
		file, err := mazefile.Read([]byte(text), mazefile.Options{}, nil)
		if err != nil {
			t.Fatal(err)
		}
		r := Inspect(file.Maze, nil)
		if got := Headline(file.Form, file.Layout, file.Maze.Goals) + " " + r.Verdict() + " " + r.RouteSentence(); got != want {
			t.Errorf("got %q", got)
		}
	}
}
