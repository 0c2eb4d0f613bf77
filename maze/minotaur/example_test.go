package minotaur_test

import (
	"fmt"

	"clew/maze/mazefile"
	"clew/maze/minotaur"
)

// The Minotaur in cell 3 wants to go east, but a wall is in his way, so he goes up.
func Example() {
	r, _ := mazefile.Read([]byte(`
+-+-+-+
|  S G|
+ +-+ +
| |   |
+-+-+-+`), mazefile.Options{}, nil)
	board := minotaur.NewBoard(r.Maze, nil)
	fmt.Println("he steps to", board.Step(3, r.Maze.Start))
	fmt.Println("moves to win:", board.MovesToWin(r.Maze.Start, 3))
	// Output:
	// he steps to 0
	// moves to win: 1
}
