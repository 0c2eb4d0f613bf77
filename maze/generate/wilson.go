package generate

import "clew/maze"

const (
	wilsonBegin = iota
	wilsonSetOut
	wilsonWalk
	wilsonErase
	wilsonArrive
	wilsonCarve
	wilsonDone
)

var wilson = maze.Algorithm{
	Name:  "wilson",
	Title: "Wilson",
	Note: maze.Note{
		Idea:    "Walk at random from a cell outside the maze until you reach the maze, and erase every loop that you make. Then open the walls along the path that is left.",
		Cost:    "O(n log n) steps on average in a square maze of n cells. The first walks are very long and the last very short. O(n) memory at most, for the current walk.",
		Texture: "A uniform spanning tree: every possible maze is equally likely.",
		Source:  "David Wilson's loop-erased random walks (1996).",
	},
	Pseudocode: []string{
		"put one cell in the maze",
		"for each cell outside the maze",
		"  until the walk reaches the maze",
		"    step to a random neighbour",
		"    if that makes a loop",
		"      erase the loop",
		"  open the walls along the walk",
		"done",
	},
	Events: []maze.Event{
		wilsonBegin:  {Line: 1, Say: "Put {cell} in the maze. The first walk must find it."},
		wilsonSetOut: {Line: 2, Say: "Cell {cell} is outside the maze. Start a random walk there."},
		wilsonWalk:   {Line: 4, Ran: []int{3, 4, 5}, Say: "Stepped at random from {other} to {cell}."},
		wilsonErase:  {Line: 6, Ran: []int{3, 4, 5, 6}, Say: "Stepped from {other} to {cell}, which is on the walk already. Erased that loop of {n:cell|cells}."},
		wilsonArrive: {Line: 3, Ran: []int{3, 4, 5}, Say: "Stepped from {other} to {cell}, which is in the maze. The walk is over."},
		wilsonCarve:  {Line: 7, Wall: true, Say: "Opened the wall from {other} to {cell}, which leaves {n:cell|cells} of the walk to add to the maze."},
		wilsonDone:   {Line: 8, Say: "No cell is left outside. The maze is finished."},
	},
	Legend: []maze.Meaning{
		{Mark: maze.Frontier, Text: "on the walk"},
		{Mark: maze.Visited, Text: "in the maze"},
		{Mark: maze.Untouched, Text: "outside"},
	},
	Structure:      maze.Stack,
	StructureTitle: "The walk · {n:cell|cells}",
	Progress:       talliedShare,
	Run:            runWilson,
}

func runWilson(r *maze.Run) maze.Step {
	g := r.Graph
	first := randomCell(r)
	r.SetMark(first, maze.Visited)
	r.SetTally(1)
	r.Step(maze.Step{Event: wilsonBegin, Cell: first})
	for cell := range maze.Cell(g.Cells()) {
		r.Tick()
		if g.Has(cell) && r.Mark(cell) == maze.Untouched {
			walkToMaze(r, cell)
			carveWalk(r)
		}
	}
	return maze.Step{Event: wilsonDone, Cell: maze.NoCell}
}

// walkToMaze leaves the thread as a walk without loops from cell to the maze.
func walkToMaze(r *maze.Run, cell maze.Cell) {
	r.StartThread(cell)
	r.SetMark(cell, maze.Frontier)
	r.Step(maze.Step{Event: wilsonSetOut, Cell: cell})
	for r.Mark(cell) != maze.Visited {
		way := anyOf(r, r.Graph.Links(cell))
		step := maze.Step{Cell: r.Graph.To(way), Other: cell}
		cell = step.Cell
		switch r.Mark(cell) {
		case maze.Frontier:
			for step.Event = wilsonErase; r.Tip() != cell; step.N++ {
				r.Tick()
				r.SetMark(r.Tip(), maze.Untouched)
				r.Retreat()
			}
		case maze.Visited:
			step.Event = wilsonArrive
			r.Advance(way)
		default:
			step.Event = wilsonWalk
			r.SetMark(cell, maze.Frontier)
			r.Advance(way)
		}
		r.NoteSize(r.ThreadLen())
		r.Step(step)
	}
}

// carveWalk winds the thread back from the maze, opening the walls on its way.
func carveWalk(r *maze.Run) {
	for r.ThreadLen() > 0 {
		inside := r.Tip()
		r.Retreat()
		cell, left := r.Tip(), r.ThreadLen()-1
		r.Open(r.Graph.Between(inside, cell).Edge())
		r.SetMark(cell, maze.Visited)
		r.SetTally(r.Tally() + 1)
		if left == 0 {
			r.Retreat()
		}
		r.Step(maze.Step{Event: wilsonCarve, Cell: cell, Other: inside, N: int32(left)})
	}
}
