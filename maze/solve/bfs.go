package solve

import "clew/maze"

const (
	bfsBegin = iota
	bfsExpand
	bfsFound
	bfsNoRoute
)

var breadthFirst = maze.Algorithm{
	Name:    "bfs",
	Title:   "Breadth-first search",
	Optimal: "moves",
	Traits:  treeSearch | maze.CountsMoves,
	Note: maze.Note{
		Idea:   "Visit every cell that is one move from the start, then every cell that is two moves away, and so on. A queue keeps the cells in that order.",
		Cost:   "O(n) time for n cells, since each joins the queue at most once. O(n) memory, to store each cell's parent: the cell from which it was reached. The route has the fewest moves.",
		Source: "Edward Moore, The shortest path through a maze (1959).",
	},
	Pseudocode: []string{
		"put the start in the queue",
		"while the queue is not empty",
		"  cell ← the front of the queue",
		"  if cell is the goal, trace back",
		"  put unseen neighbours at the back",
		"there is no route",
	},
	Events: []maze.Event{
		bfsBegin:   {Line: 1, Say: "Put the start, {cell}, in the queue."},
		bfsExpand:  {Line: 3, Ran: []int{2, 3, 4}, Refine: tellQueueing(5), Say: "Took {cell} from the front of the queue, {m:move|moves} from the start."},
		bfsFound:   {Line: 4, Ran: []int{2, 3, 4}, Say: "Cell {cell} is the goal. Tracing back gives the shortest route: {n:move|moves}."},
		bfsNoRoute: {Line: 6, Ran: []int{2, 6}, Say: "The queue is empty. Every reachable cell was tried, so there is no route."},
	},
	Legend: []maze.Meaning{
		{Mark: maze.Frontier, Text: "in the queue"},
		{Mark: maze.Visited, Text: "visited (few to many moves)"},
		{Mark: maze.Untouched, Text: "not seen"},
	},
	Tint:           maze.ByDistance,
	Structure:      maze.Queue,
	StructureTitle: "Queue · {n} waiting",
	Quiz: &maze.Quiz{
		Ask:   "Which cell will it take from the queue next?",
		Due:   func(s *maze.State, _ *maze.Maze, _ maze.Step) bool { return len(s.Waiting()) > 0 },
		Judge: judgeBreadthFirst,
	},
	Run: runBreadthFirst,
}

func runBreadthFirst(r *maze.Run) maze.Step {
	start := r.Maze.Start
	r.SetMark(start, maze.Frontier)
	r.Push(maze.Item(start))
	r.Step(maze.Step{Event: bfsBegin, Cell: start})

	var exits []maze.Exit
	for len(r.Waiting()) > 0 {
		cell := r.PopFront().Cell()
		r.SetMark(cell, maze.Visited)
		if r.IsGoal(cell) {
			traceBack(r, cell)
			return maze.Step{Event: bfsFound, Cell: cell, N: r.Distance(cell)}
		}
		r.Expand(cell)
		added := int32(0)
		exits = r.Exits(cell, exits)
		for _, exit := range exits {
			if next := exit.To; r.Mark(next) == maze.Untouched {
				r.SetParent(next, cell)
				r.SetMark(next, maze.Frontier)
				r.SetDistance(next, r.Distance(cell)+1)
				r.Push(maze.Item(next))
				added++
			}
		}
		r.Step(maze.Step{Event: bfsExpand, Cell: cell, N: added, M: r.Distance(cell)})
	}
	return maze.Step{Event: bfsNoRoute, Cell: maze.NoCell}
}

// A queue does not choose: its order was fixed as the cells joined it.
func judgeBreadthFirst(s *maze.State, guess maze.Step) maze.Answer {
	guess.Other = s.Waiting()[0].Cell()
	guess.N, guess.M = s.Distance(guess.Cell), s.Distance(guess.Other)
	switch {
	case s.Mark(guess.Cell) == maze.Untouched:
		return guess.Wrong("Cell {cell} has not been seen yet, so it is not in the queue.")
	case s.Mark(guess.Cell) == maze.Visited:
		return guess.Wrong("Cell {cell} has already left the queue, and no cell is visited twice.")
	case guess.N > guess.M:
		return guess.Wrong("Cell {cell} is {n:move|moves} from the start. A cell only {m:move|moves} away joined the queue before it.")
	case guess.Cell != guess.Other:
		return guess.Wrong("Cell {cell} is just as near the start, but another cell joined the queue before it. First in, first out.")
	}
	return guess.Right("Cell {cell} has waited longest, so it is at the front of the queue.")
}
