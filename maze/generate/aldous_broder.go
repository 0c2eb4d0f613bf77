package generate

import (
	"math/bits"

	"clew/maze"
)

const (
	aldousBroderBegin = iota
	aldousBroderCarve
	aldousBroderWander
	aldousBroderDone
)

var aldousBroder = maze.Algorithm{
	Name:  "aldous-broder",
	Title: "Aldous–Broder",
	Note: maze.Note{
		Idea:    "Walk at random from cell to cell, ignoring the walls. Each time you enter a cell for the first time, open the wall that you came through.",
		Cost:    "O(n log² n) steps on average in a square maze of n cells, because the last few cells are found only by luck. Apart from the visited marks, it needs O(1) memory: its position, and the number of cells left.",
		Texture: "A uniform spanning tree: every possible maze is equally likely.",
		Source:  "Found separately by Andrei Broder (1989) and David Aldous (1990).",
	},
	Pseudocode: []string{
		"start at a random cell",
		"while some cell is unvisited",
		"  step to a random neighbour",
		"  if it was unvisited",
		"    open the wall just crossed",
		"done",
	},
	Events: []maze.Event{
		aldousBroderBegin:  {Line: 1, Say: "Start at {cell} and mark it visited."},
		aldousBroderCarve:  {Line: 5, Ran: []int{2, 3, 4, 5}, Say: "Stepped from {other} to {cell}, which is new. Opened the wall between them. That leaves {n:cell|cells} to visit."},
		aldousBroderWander: {Line: 3, Ran: []int{2, 3, 4}, Say: "Stepped from {other} to {cell}. It has been visited before, so nothing changes."},
		aldousBroderDone:   {Line: 6, Ran: []int{2, 6}, Say: "The walk has visited every cell. The maze is finished."},
	},
	Legend: []maze.Meaning{
		{Mark: maze.Visited, Text: "visited"},
		{Mark: maze.Untouched, Text: "not visited"},
	},
	StructureTitle: "A counter · {n:cell|cells} left to visit",
	Progress:       halvingsDone,
	Run:            runAldousBroder,
}

func runAldousBroder(r *maze.Run) maze.Step {
	g := r.Graph
	cell := randomCell(r)
	r.SetMark(cell, maze.Visited)
	r.SetTally(g.Present() - 1)
	r.Step(maze.Step{Event: aldousBroderBegin, Cell: cell})
	for r.Tally() > 0 {
		way := anyOf(r, g.Links(cell))
		step := maze.Step{Event: aldousBroderWander, Cell: g.To(way), Other: cell}
		cell = step.Cell
		if r.Mark(cell) == maze.Untouched {
			r.Open(way.Edge())
			r.SetMark(cell, maze.Visited)
			r.SetTally(r.Tally() - 1)
			step.Event, step.N = aldousBroderCarve, int32(r.Tally())
		}
		r.Step(step)
	}
	return maze.Step{Event: aldousBroderDone, Cell: maze.NoCell}
}

// halvingsDone suits a walk that takes about as long to halve the cells left, however few they are.
func halvingsDone(s *maze.State) float64 {
	if s.Tally() == 0 && s.Mark(s.Graph().First()) == maze.Untouched {
		return 0 // not begun
	}
	return 1 - float64(bits.Len(uint(s.Tally())))/float64(bits.Len(uint(s.Graph().Present())))
}
