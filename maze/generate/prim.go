package generate

import "clew/maze"

const (
	primBegin = iota
	primAttach
	primDone
)

var prim = maze.Algorithm{
	Name:  "prim",
	Title: "Prim",
	Note: maze.Note{
		Idea:    "Grow the maze from one cell. The cells next to the maze are the frontier. Pick one of them at random, join it to the maze, and repeat.",
		Cost:    "O(n) time for n cells: each joins the frontier once and leaves it once. O(n) memory at most, for the frontier.",
		Texture: "Very many short dead ends, which spread out from the first cell.",
		Source:  "A simplified form of the algorithm of Vojtěch Jarník (1930) and Robert Prim (1957).",
	},
	Pseudocode: []string{
		"put one cell in the maze",
		"while the frontier is not empty",
		"  cell ← a random frontier cell",
		"  open a wall from it to the maze",
		"  its new neighbours join the frontier",
		"done",
	},
	Events: []maze.Event{
		primBegin:  {Line: 1, Say: "Put {cell} in the maze. The frontier is its {n:neighbour|neighbours}."},
		primAttach: {Line: 4, Ran: []int{2, 3, 4, 5}, Refine: maze.WhenNone(2, 3, 4), Say: "Picked {cell} from {m:frontier cell|frontier cells} and joined it to {other}. That adds {n:cell|cells} to the frontier."},
		primDone:   {Line: 6, Ran: []int{2, 6}, Say: "The frontier is empty, so every cell is in the maze. It is finished."},
	},
	Legend: []maze.Meaning{
		{Mark: maze.Frontier, Text: "frontier"},
		{Mark: maze.Visited, Text: "in the maze"},
		{Mark: maze.Untouched, Text: "not reached"},
	},
	Structure:      maze.Bag,
	StructureTitle: "Frontier · {n:cell|cells}",
	Quiz: &maze.Quiz{
		Ask:   "Which cell could join the maze next?",
		Due:   func(s *maze.State, _ *maze.Maze, _ maze.Step) bool { return len(s.Waiting()) > 0 },
		Judge: judgePrim,
	},
	Run: runPrim,
}

func runPrim(r *maze.Run) maze.Step {
	g := r.Graph
	var waysIn []maze.Link
	add := func(cell maze.Cell) (newFrontier int32) {
		r.SetMark(cell, maze.Visited)
		waysIn = waysIn[:0]
		for _, l := range g.Links(cell) {
			switch r.Mark(g.To(l)) {
			case maze.Visited:
				waysIn = append(waysIn, l)
			case maze.Untouched:
				r.SetMark(g.To(l), maze.Frontier)
				r.Push(maze.Item(g.To(l)))
				newFrontier++
			}
		}
		return newFrontier
	}

	first := randomCell(r)
	r.Step(maze.Step{Event: primBegin, Cell: first, N: add(first)})
	for len(r.Waiting()) > 0 {
		choices := len(r.Waiting())
		cell := r.PopAt(r.Random.Below(choices)).Cell()
		added := add(cell)
		way := waysIn[r.Random.Below(len(waysIn))]
		r.Open(way.Edge())
		r.Step(maze.Step{Event: primAttach, Cell: cell, Other: g.To(way), N: added, M: int32(choices)})
	}
	return maze.Step{Event: primDone, Cell: maze.NoCell}
}

func judgePrim(s *maze.State, guess maze.Step) maze.Answer {
	switch s.Mark(guess.Cell) {
	case maze.Visited:
		return guess.Wrong("Cell {cell} is in the maze already.")
	case maze.Untouched:
		return guess.Wrong("Cell {cell} does not touch the maze yet, so it is not on the frontier.")
	}
	return guess.Right("Cell {cell} is on the frontier, and any frontier cell may be picked.")
}
