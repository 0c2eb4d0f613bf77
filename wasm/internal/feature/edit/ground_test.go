package edit

import (
	"slices"
	"testing"

	"clew/maze"
	"clew/maze/mazefile"
)

func TestClearingSquaresLeavesOpenGround(t *testing.T) {
	e := editorOfText(t, "+--+--+--+\n|S |     |\n+  +--+  +\n| ~    G |\n+--+--+--+")
	if !e.ClearWalls(nil).Changed || e.ClearWalls(nil).Changed {
		t.Error("only the first clearing should change anything")
	}
	l, m, err := mazefile.Unpack(mazefile.Pack(e.Layout, e.Maze, nil), nil)
	if err != nil {
		t.Fatal(err)
	}
	e = New(l, m, nil)
	drag(e, Walls, 1.5, 0.5, 2.5, 0.5, 2.5, 1.5)
	checkText(t, e, "S##", "~-G")
	drag(e, Walls, 2.5, 0.5)
	checkText(t, e, "S#-", "~-G")
	e.ClearWalls(nil)
	checkText(t, e, "S--", "~-G")
}

func TestClearingOtherShapesAddsNoStairs(t *testing.T) {
	for _, text := range []string{"shape=hex&size=5&floors=2", "size=5&floors=2", "shape=weave&size=6", "shape=circle&size=4"} {
		e := editorOf(t, parse(t, text))
		before, g := slices.Clone(e.Maze.Open), e.Maze.Graph
		e.ClearWalls(nil)
		for i, open := range e.Maze.Open {
			l := maze.Edge(i).Link()
			if level := e.Layout.FloorOf(g.From(l)) == e.Layout.FloorOf(g.To(l)); open != (level || before[i]) || e.Tiled {
				t.Fatalf("%s: edge %d", text, i)
			}
		}
	}
}

func TestPaintingCosts(t *testing.T) {
	e := editorOfText(t, "S...G\n.....")
	paint := func(cost int, from, to float64, want ...int32) {
		t.Helper()
		e.Cost = cost
		drag(e, Mud, from, 0.5, to, 0.5)
		if got := []int32{e.Maze.Cost(1), e.Maze.Cost(2), e.Maze.Cost(3)}; !slices.Equal(got, want) {
			t.Errorf("after painting %d: got %v, want %v", cost, got, want)
		}
	}
	paint(9, 1.5, 3.5, 9, 9, 9)
	original := e.Maze
	e = New(e.Layout, original, nil)
	paint(5, 2.5, 2.5, 9, 5, 9)
	paint(2, 2.5, 3.5, 9, 2, 2)
	paint(2, 3.5, 3.5, 9, 2, 1)
	paint(1, 3.5, 2.5, 9, 1, 1)
	if original.Cost(2) != 9 {
		t.Error("the editor changed the maze that it was given")
	}
}
