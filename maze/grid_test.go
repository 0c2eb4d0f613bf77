package maze_test

import (
	"slices"
	"testing"

	"clew/maze"
	"clew/maze/shape"
)

func TestAPlainGridIsTheGraphThatItsTilingDescribes(t *testing.T) {
	for _, size := range []shape.Size{{W: 1, H: 1}, {W: 1, H: 7}, {W: 7, H: 1}, {W: 2, H: 2}, {W: 3, H: 3}, {W: 9, H: 5}, {W: 3, H: 70_001}, {W: 70_001, H: 3}} {
		layout, err := shape.Spec{Shape: shape.Named("square"), Size: size, Floors: 1}.Build(nil)
		if err != nil {
			t.Fatal(err)
		}
		quick := layout.Graph
		general := maze.NewGraph(maze.Plan{Cells: quick.Cells(), Neighbours: layout.Tiling.Neighbours}, nil)
		if quick.Edges() != general.Edges() || quick.Present() != general.Present() {
			t.Fatalf("%v: %d edges, want %d", size, quick.Edges(), general.Edges())
		}
		a, b, random := maze.NewState(quick), maze.NewState(general), maze.NewRandom("grid", "marks")
		for c := range maze.Cell(quick.Cells()) {
			mark := maze.Mark(random.Below(2))
			a.SetMark(c, mark)
			b.SetMark(c, mark)
		}
		for e := range maze.Edge(quick.Edges()) {
			if got := a.Beside([]maze.Edge{e}, nil)[0]; got.A != general.From(e.Link()) || got.B != general.To(e.Link()) {
				t.Fatalf("%v: edge %d is not between %v", size, e, got)
			}
		}
		for e := range maze.Edge(quick.Edges()) {
			if random.Below(2) == 0 {
				a.Open(e)
				b.Open(e)
			}
		}
		buf, exits := make([]maze.Link, 4), make([]maze.Exit, 4)
		for c := range maze.Cell(quick.Cells()) {
			if !slices.Equal(a.Exits(c, exits), b.Exits(c, nil)) {
				t.Fatalf("%v: cell %d has the wrong exits", size, c)
			}
			sameEnd := func(l, m maze.Link) bool { return l == m && quick.To(l) == general.To(m) }
			if !slices.EqualFunc(quick.Links(c), general.Links(c), sameEnd) || !slices.Equal(a.LinksTo(c, maze.Untouched, buf), b.LinksTo(c, maze.Untouched, nil)) {
				t.Fatalf("%v: cell %d has the wrong links", size, c)
			}
		}
	}
}
