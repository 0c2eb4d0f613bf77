package maze_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/maze"
)

// movesOnPaper lists the moves from c by their coordinates: each side in an order, and the diagonal after it.
func (f field) movesOnPaper(c maze.Cell, order string) (moves []maze.Move) {
	clockwise := [8][2]int{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}
	rows := maze.Rows{Width: f.w, Height: f.Graph.Cells() / f.w}
	for _, letter := range order {
		for i, length := range []maze.Length{maze.Unit, maze.Diagonal} {
			way := clockwise[2*strings.IndexRune("nesw", letter)+i]
			x, y := int(c)%f.w+way[0], int(c)/f.w+way[1]
			if to := y*f.w + x; rows.Holds(x, y) && !math.IsInf(f.price(int(c), to, "moves"), 1) {
				moves = append(moves, maze.Move{To: maze.Cell(to), Length: length})
			}
		}
	}
	return moves
}

func TestTheGraphAndTheCompassGiveTheMovesThatCoordinatesDo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := drawField(t)
		order := rapid.OneOf(rapid.Just("nesw"), rapid.SampledFrom(everyOrder())).Draw(t, "order")
		m := f.WithSearch(maze.Search{Diagonal: f.diagonal, Order: order}, nil)
		r := &maze.Run{State: m.State(), Maze: m}
		for c := maze.Cell(0); int(c) < m.Graph.Cells(); c += 3 {
			r.SetMark(c, maze.Visited)
		}
		for _, c := range cellsOf(m.Graph) {
			want := f.movesOnPaper(c, order)
			isMove := func(exit maze.Exit, move maze.Move) bool { return exit.To == move.To && m.Graph.From(exit.Link) == c }
			if exits := r.Exits(c, nil); !slices.EqualFunc(exits, want, isMove) {
				t.Fatalf("cell %d has exits %v, want %v", c, exits, want)
			}
			want = slices.DeleteFunc(want, func(move maze.Move) bool { return r.Mark(move.To) == maze.Visited })
			for _, buf := range [][]maze.Move{nil, make([]maze.Move, 8)} { // only one with room takes the short cuts
				if got := r.MovesExcept(c, maze.Visited, buf); !slices.Equal(got, want) {
					t.Fatalf("cell %d has moves %v, want %v", c, got, want)
				}
			}
		}
	})
}
