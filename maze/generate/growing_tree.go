package generate

import "clew/maze"

// A growingChoice is a way to pick a cell from the list. It indexes the events
// that follow growingGrow and growingDrop.
type growingChoice = int32

const (
	pickNewest growingChoice = iota
	pickRandom
	pickOldest
	growingChoices
)

const (
	growingBegin = iota
	growingDone
	growingGrow
	growingDrop = growingGrow + growingChoices
)

// growingTrees holds one algorithm for each value of the pick setting, the default first.
var growingTrees = [...]struct {
	pick      string
	algorithm *maze.Algorithm
}{
	{"mix", growingTree("the newest or a random one", "Picking the newest cell half of the time, and otherwise a random one, gives winding corridors with many branches.", pickNewest, pickRandom)},
	{"newest", growingTree("the newest in the list", "Always picking the newest cell gives long corridors. This is the same as the backtracker.", pickNewest)},
	{"random", growingTree("a random one in the list", "Always picking a random cell gives short dead ends that spread out from the first cell, much like Prim's.", pickRandom)},
	{"oldest", growingTree("the oldest in the list", "Always picking the oldest cell gives long straight corridors that spread out from the first cell.", pickOldest)},
}

var growingEvents = []maze.Event{
	growingBegin:             {Line: 1, Say: "Put {cell} in the list."},
	growingGrow + pickNewest: {Line: 5, Ran: []int{2, 3, 4, 5}, Say: "Picked the newest cell, {other}. Opened the wall to {cell} and added that cell to the list."},
	growingGrow + pickRandom: {Line: 5, Ran: []int{2, 3, 4, 5}, Say: "Picked {other} at random. Opened the wall to {cell} and added that cell to the list."},
	growingGrow + pickOldest: {Line: 5, Ran: []int{2, 3, 4, 5}, Say: "Picked the oldest cell, {other}. Opened the wall to {cell} and added that cell to the list."},
	growingDrop + pickNewest: {Line: 6, Ran: []int{2, 3, 4, 6}, Say: "Picked the newest cell, {cell}. It has no unvisited neighbours, so it leaves the list."},
	growingDrop + pickRandom: {Line: 6, Ran: []int{2, 3, 4, 6}, Say: "Picked {cell} at random. It has no unvisited neighbours, so it leaves the list."},
	growingDrop + pickOldest: {Line: 6, Ran: []int{2, 3, 4, 6}, Say: "Picked the oldest cell, {cell}. It has no unvisited neighbours, so it leaves the list."},
	growingDone:              {Line: 7, Ran: []int{2, 7}, Say: "The list is empty, so every cell has been visited. The maze is finished."},
}

// growingTree returns the algorithm that makes each of the choices equally often.
func growingTree(rule, texture string, choices ...growingChoice) *maze.Algorithm {
	structure := maze.Bag
	if choices[0] == pickOldest {
		structure = maze.Queue
	}
	return &maze.Algorithm{
		Name:  "growing-tree",
		Title: "Growing tree",
		Note: maze.Note{
			Idea:    "Keep a list of cells that may still have unvisited neighbours. Pick one, and open the wall to such a neighbour. The rule for picking the cell decides what kind of maze you get.",
			Cost:    "O(n) time for n cells: each joins the list once and leaves it once. O(n) memory, for the list.",
			Texture: texture,
			Source:  "A general form of the backtracker and Prim's algorithm.",
		},
		Pseudocode: []string{
			"put one cell in the list",
			"while the list is not empty",
			"  cell ← " + rule,
			"  if it has an unvisited neighbour",
			"    open the wall; add it to the list",
			"  else remove cell from the list",
			"done",
		},
		Events: growingEvents,
		Legend: []maze.Meaning{
			{Mark: maze.Frontier, Text: "in the list"},
			{Mark: maze.Visited, Text: "finished"},
			{Mark: maze.Untouched, Text: "not visited"},
		},
		Structure:      structure,
		StructureTitle: "List · {n:cell|cells}",
		Run:            func(r *maze.Run) maze.Step { return runGrowingTree(r, choices) },
	}
}

func runGrowingTree(r *maze.Run, choices []growingChoice) maze.Step {
	first := randomCell(r)
	r.SetMark(first, maze.Frontier)
	r.Push(maze.Item(first))
	r.Step(maze.Step{Event: growingBegin, Cell: first})

	var options []maze.Link
	for len(r.Waiting()) > 0 {
		choice, at := choices[r.Random.Below(len(choices))], 0
		switch choice {
		case pickNewest:
			at = len(r.Waiting()) - 1
		case pickRandom:
			at = r.Random.Below(len(r.Waiting()))
		}
		cell := r.Waiting()[at].Cell()
		options = r.LinksTo(cell, maze.Untouched, options)
		if len(options) == 0 {
			r.Remove(at)
			r.SetMark(cell, maze.Visited)
			r.Step(maze.Step{Event: growingDrop + choice, Cell: cell})
			continue
		}
		way := anyOf(r, options)
		next := r.Graph.To(way)
		r.Open(way.Edge())
		r.SetMark(next, maze.Frontier)
		r.Push(maze.Item(next))
		r.Step(maze.Step{Event: growingGrow + choice, Cell: next, Other: cell})
	}
	return maze.Step{Event: growingDone, Cell: maze.NoCell}
}
