// Package reading is what any reader of a maze file fills in: the maze, what had to be
// guessed, and whether the file agrees with itself. Package mazefile gives its types to the world.
package reading

import (
	"errors"
	"fmt"

	"clew/maze"
	"clew/maze/shape"
)

// A Reading is what was understood of a file.
type Reading struct {
	Layout *shape.Layout
	Maze   *maze.Maze
	// Form names the kind of file, such as "micromouse".
	Form string
	// Notes say how the file was read. Guesses say where it could be read another way.
	Notes, Guesses []string
	// Order is how the header's ends were read, if the other order fits the grid too.
	Order Order
	// Dungeon is nil unless the file was saved from Play.
	Dungeon *Dungeon

	// Legend says what each character or entry of a file was taken to be.
	Legend []Entry
	// Undecided is the Text of an entry whose role only the user can tell, or "".
	Undecided string
	// LeftOut, which is also among the Notes or Guesses, names the lines that are not part of the maze.
	LeftOut string
	// Mazes is how many mazes a text file holds, if more than one.
	Mazes int
	// WideTiles reports that several characters were taken as one cell.
	WideTiles bool
	// Diagonal reports that the file is meant to be searched with diagonal moves.
	Diagonal bool
	// Checks say whether the file agrees with itself, and Route is its own route, as far as that is sound.
	Checks []Check
	Route  []maze.Cell
}

// A Dungeon is what Play adds to a saved file. Its numbers are as the file gives them, unchecked.
type Dungeon struct {
	// Link is the settings text that made it.
	Link string
	// Doors has three numbers for each door: its two cells and its key. Minotaur has his cell, if there is one.
	Doors, Keys, Minotaur []maze.Cell
}

// Choices are the user's, and overrule a reader's guesses. They are those of mazefile.Choices.
type Choices struct {
	Order                Order
	Roles                map[string]Role
	Maze                 int
	NarrowTiles, Lenient bool
}

// An Order says which of a position's two numbers comes first.
type Order uint8

// AnyOrder leaves the order to the reader. XY is across and then down, and RowColumn the reverse.
const (
	AnyOrder Order = iota
	XY
	RowColumn
)

// A Role is what a character of a file stands for.
type Role uint8

// The roles. In a thin-wall file, Wall is a room that is solid. A tile of Water joins only other water.
const (
	Floor Role = iota
	Wall
	Start
	Goal
	Mud
	Water
)

// String returns a role as one word in lower case.
func (role Role) String() string {
	return [...]string{"floor", "wall", "start", "goal", "mud", "water"}[min(role, Water)]
}

// An Entry of a legend is one character, number or word of a file.
type Entry struct {
	Text  string
	Role  Role
	Count int
	// Guessed is set if the character could well mean something else.
	Guessed bool
}

// A Check says whether a file agrees with itself in one way: in its walls, or in its own route.
type Check struct {
	Text   string
	Failed bool
	// Cell is where the first fault is, and Next the cell beyond the wall at fault. Either may be maze.NoCell.
	Cell, Next maze.Cell
}

// An Error says where and why a file is not a maze.
type Error struct {
	// Line is counted from 1. It is 0 in a binary file.
	Line  int
	Cause string
	// Stray reports that Lenient would get past the fault.
	Stray bool
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Cause
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Cause)
}

// ErrTooManyCells refuses a maze that is past the limit.
var ErrTooManyCells = errors.New("the maze is too large: it can have at most 4,194,304 cells")
