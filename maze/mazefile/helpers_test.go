package mazefile

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/internal/reading"
	"clew/maze/shape"
)

// The properties run from a fixed seed. To explore, pass -rapid.seed=0.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

func squareSpec(w, h int) shape.Spec { return reading.Grid{W: w, H: h}.Spec(nil) }

// summary is "W×H start→goals moves".
func summary(r *Reading) string {
	var goals []string
	for _, c := range r.Maze.Goals {
		goals = append(goals, r.Layout.Name(c))
	}
	return fmt.Sprintf("%d×%d %s→%s %d", r.Layout.Size.W, r.Layout.Size.H,
		r.Layout.Name(r.Maze.Start), strings.Join(goals, ";"), len(r.Maze.Route(nil))-1)
}

type fataler interface {
	Helper()
	Fatalf(string, ...any)
}

func mustRead(t fataler, text string, options Options) *Reading {
	t.Helper()
	r, err := Read([]byte(text), options, nil)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return r
}

// perfect returns a generated maze with its ends in the corners.
func perfect(t fataler, spec shape.Spec) (*shape.Layout, *maze.Maze) {
	t.Helper()
	l, err := spec.Build(nil)
	if err != nil {
		t.Fatalf("%v", err)
	}
	s := maze.NewState(l.Graph)
	for range generate.Named("backtracker", "mix").Generate(s, maze.NewRandom(spec.Seed, "generate"), nil) {
	}
	start, goal := l.Corners()
	return l, &maze.Maze{Graph: l.Graph, Open: s.Passages(), Start: start, Goals: []maze.Cell{goal}}
}

// anyMaze draws a layout with any walls, ends and mud.
func anyMaze(t *rapid.T, spec shape.Spec) (*shape.Layout, *maze.Maze) {
	spec.Seed = rapid.String().Draw(t, "seed")
	random := maze.NewRandom(spec.Seed, "test")
	if !spec.Shape.Solid && rapid.Bool().Draw(t, "masked") {
		spec.Mask = make([]bool, spec.Shape.Cells(spec.Size))
		for c := range spec.Mask {
			spec.Mask[c] = random.Below(4) == 0
		}
		spec.KeepIslands = spec.Floors == 1 && rapid.Bool().Draw(t, "tiles")
	}
	l, err := spec.Build(nil)
	if err != nil || l.Graph.Present() < 4 {
		t.Skip("no such layout")
	}
	g := l.Graph
	m := &maze.Maze{Graph: g, Open: make([]bool, g.Edges()), Mud: make([]bool, g.Cells())}
	walls := rapid.IntRange(0, 4).Draw(t, "walls")
	for e := range m.Open {
		m.Open[e] = random.Below(5) >= walls
	}
	var cells []maze.Cell
	for c := range maze.Cell(g.Cells()) {
		if g.Has(c) {
			cells = append(cells, c)
		}
	}
	maze.Shuffle(random, cells, nil)
	m.Start, m.Goals = cells[0], cells[1:2+random.Below(2)]
	slices.Sort(m.Goals)
	m.Mud[cells[3]] = rapid.Bool().Draw(t, "mud")
	return l, m
}

func anySpec(t *rapid.T) shape.Spec {
	spec := shape.Spec{Shape: rapid.SampledFrom(shape.All()).Draw(t, "shape"), Floors: 1}
	spec.Size = shape.Size{W: rapid.IntRange(3, 9).Draw(t, "w"), H: rapid.IntRange(3, 9).Draw(t, "h")}
	if spec.Shape.Measure != "" {
		spec.Size.H = spec.Size.W
	}
	if !spec.Shape.Solid {
		spec.Floors, spec.Regions = rapid.IntRange(1, 3).Draw(t, "floors"), rapid.IntRange(1, 2).Draw(t, "regions")
	}
	return spec
}

// contents lists a maze by cell ids, without going through any format under test.
func contents(m *maze.Maze) string {
	var text strings.Builder
	fmt.Fprint(&text, m.Start, m.Goals)
	for c := range maze.Cell(m.Graph.Cells()) {
		fmt.Fprint(&text, "\n", c, m.Graph.Has(c), m.Cost(c))
		for _, l := range m.Graph.Links(c) {
			fmt.Fprint(&text, " ", m.Graph.To(l), m.Open[l.Edge()])
		}
	}
	return text.String()
}

// checkSound fails unless every view could use the maze.
func checkSound(t *testing.T, l *shape.Layout, m *maze.Maze) {
	t.Helper()
	if len(m.Goals) == 0 || len(m.Open) != l.Graph.Edges() {
		t.Fatalf("%d goals, %d of %d edges", len(m.Goals), len(m.Open), l.Graph.Edges())
	}
	for _, c := range append([]maze.Cell{m.Start}, m.Goals...) {
		if !l.Graph.Has(c) {
			t.Fatalf("end %d is not in the maze", c)
		}
	}
	if l.Graph.Cells() > 10_000 {
		return
	}
	_, again, err := Unpack(Pack(l, m, nil), nil)
	if err != nil || contents(again) != contents(m) {
		t.Fatalf("it does not survive a link: %v", err)
	}
}
