package maze_test

import (
	"fmt"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/shape"
	"clew/maze/verdict"
)

func TestAGeneratorRefusesAGraphThatLacksWhatItNeeds(t *testing.T) {
	for _, s := range shape.All() {
		layout, err := shape.Spec{Shape: s, Size: s.Default}.Build(nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, a := range generate.All() {
			var refusal any
			func() {
				defer func() { refusal = recover() }()
				a.Generate(maze.NewState(layout.Graph), maze.NewRandom("", ""), nil)
			}()
			if fits := a.Needs <= s.Rows; fits != (refusal == nil) || fits != (a.Fits(layout.Graph) == nil) {
				t.Errorf("%s on %s: refusal %v", a.Name, s.Name, refusal)
			} else if !fits && !strings.HasPrefix(fmt.Sprint(refusal), a.Name+" needs") {
				t.Errorf("%s on %s is refused with %q", a.Name, s.Name, refusal)
			}
		}
	}
}

func TestASpecSaysWhatIsWrongWithIt(t *testing.T) {
	square, size := shape.Named("square"), shape.Size{W: 3, H: 2}
	if l, err := (shape.Spec{Shape: square, Size: size}).Build(nil); err != nil || l.Floors != 1 || l.Graph.Cells() != 6 {
		t.Errorf("no floors should mean one: %v", err)
	}
	for cause, spec := range map[string]shape.Spec{
		"1 floor": {Shape: square, Size: size, Floors: -1}, "a shape": {Size: size}, "1 cell each way": {Shape: square},
	} {
		if _, err := spec.Build(nil); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestSquareRowsKeepTheirAbsentCellsAndPortals(t *testing.T) {
	plan := maze.Plan{Cells: 9, Rows: maze.Rows{Kind: maze.SquareRows, Width: 3, Height: 3, Floors: 1}, Absent: make([]bool, 9)}
	plan.Absent[4] = true
	if g := maze.NewGraph(plan, nil); g.Has(4) || g.Present() != 8 || g.Edges() != 8 || g.Rows().Kind != maze.NoRows {
		t.Errorf("a ring of 8 has %d cells, %d edges and rows %v", g.Present(), g.Edges(), g.Rows())
	}
	plan.Absent, plan.Portals = nil, [][2]maze.Cell{{0, 8}}
	if g := maze.NewGraph(plan, nil); g.Between(0, 8) == maze.NoLink || g.Edges() != 13 || g.Rows().Kind != maze.NoRows {
		t.Errorf("a grid with a portal has %d edges and rows %v", g.Edges(), g.Rows())
	}
}

func TestAProgramCannotDeclareItselfCorrect(t *testing.T) {
	for _, task := range append(verdict.GeneratorTasks(), verdict.SolverTasks()...) {
		if v := task.Judge(func(m *verdict.Maze) { m.Stop("", "") }); v.Problem != verdict.Error || v.Message == "" {
			t.Errorf("%s: %+v", task.Title, v)
		}
	}
}
