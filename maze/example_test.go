package maze_test

import (
	"fmt"

	"clew/maze"
	"clew/maze/generate"
)

// Any graph can hold a maze. This one is a ring of six cells.
func Example() {
	ring := maze.NewGraph(maze.Plan{Cells: 6, Neighbours: func(c maze.Cell, buf []maze.Cell) []maze.Cell {
		return append(buf, (c+1)%6, (c+5)%6)
	}}, nil)
	state := maze.NewState(ring)
	for range generate.Named("kruskal", "").Generate(state, maze.NewRandom("week3", "generate"), nil) {
	}
	m := maze.Maze{Graph: ring, Open: state.Passages(), Start: 0, Goals: []maze.Cell{3}}
	fmt.Println(len(m.Route(nil))-1, "moves")
	// Output:
	// 3 moves
}
