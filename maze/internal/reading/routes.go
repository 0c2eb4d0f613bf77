package reading

import (
	"fmt"

	"clew/maze"
	"clew/maze/words"
)

// A WrittenRoute is one that a file spells out: as sides to leave by, or as two numbers for each cell.
type WrittenRoute struct {
	Sides  []byte
	Places []int
	// Fault, if any, is why it has neither.
	Fault string
}

// CheckWritten follows the route that the file writes out, if it does, as far as its first fault.
func (d *Draft) CheckWritten() {
	switch written := d.Written; {
	case written == nil:
	case written.Fault != "":
		d.Fail(written.Fault, maze.NoCell, maze.NoCell)
	case written.Places != nil:
		d.followPlaces(written.Places)
	default:
		d.followSides(written.Sides)
	}
	d.Written = nil
}

// IsPassage reports whether two cells of a maze are joined.
func IsPassage(m *maze.Maze, a, b maze.Cell) bool {
	l := m.Graph.Between(a, b)
	return b != maze.NoCell && l != maze.NoLink && m.Open[l.Edge()]
}

// followPlaces follows a list of cells, in whichever order of x and y goes further.
func (d *Draft) followPlaces(values []int) {
	var stray maze.Cell // where it goes wrong
	for _, order := range [...]Order{XY, RowColumn} {
		var route []maze.Cell
		var c maze.Cell
		for i := 0; i < len(values); i += 2 {
			d.Did(0)
			c = Grid(d.Layout.Size).Place(values[i], values[i+1], order)
			follows := i == 0 && c == d.Maze.Start || i > 0 && IsPassage(d.Maze, route[len(route)-1], c)
			if !follows {
				break
			}
			route = append(route, c)
		}
		if len(route) > len(d.Route) {
			d.Route, stray = route, c
		}
	}
	rest := values[2*len(d.Route):]
	switch {
	case len(rest) == 0:
		d.JudgeRoute(d.Route, "The file's route")
	case d.Route == nil:
		d.Fail(fmt.Sprintf("The file's route begins at (%d, %d), which is not the start.", rest[0], rest[1]), d.Maze.Start, maze.NoCell)
	default:
		tip := d.Route[len(d.Route)-1]
		d.Fail(fmt.Sprintf("Move %s of the file's route goes to (%d, %d), but there is no passage to there from %s.",
			words.Number(len(d.Route)), rest[0], rest[1], d.Layout.Name(tip)), tip, stray)
	}
}

func (d *Draft) followSides(sides []byte) {
	d.Route = []maze.Cell{d.Maze.Start}
	for i, side := range sides {
		d.Pace.At(i)
		c := d.Route[i]
		next, into := Grid(d.Layout.Size).Beyond(c, int(side)), "into a wall"
		if next == maze.NoCell {
			into = "out of the maze"
		}
		if next == maze.NoCell && i == len(sides)-1 && d.Maze.IsGoal(c) {
			break // out by the door
		}
		if !IsPassage(d.Maze, c, next) {
			d.Fail("Move "+words.Number(i+1)+" of the file's route goes "+SideNames[side]+" from "+d.Layout.Name(c)+", "+into+".", c, next)
			return
		}
		d.Route = append(d.Route, next)
	}
	d.JudgeRoute(d.Route, "The file's route")
}

// JudgeRoute says whether a route along passages ends at a goal, and whether it is the shortest.
func (d *Draft) JudgeRoute(route []maze.Cell, subject string) {
	d.Route = route
	tip, moves := route[len(route)-1], words.Count(len(route)-1, "move", "moves")
	if !d.Maze.IsGoal(tip) {
		d.Fail(subject+" stops at "+d.Layout.Name(tip)+" after "+moves+", and that is not the goal.", tip, maze.NoCell)
	} else if shortest := len(d.Maze.Route(d.Pace)) - 1; shortest < len(route)-1 {
		d.Pass(subject + " reaches the goal in " + moves + ", but the shortest takes " + words.Number(shortest) + ".")
	} else {
		d.Pass(subject + " reaches the goal in " + moves + ", and none is shorter.")
	}
}
