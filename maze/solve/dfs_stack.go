package solve

import "clew/maze"

const (
	stackBegin = iota
	stackExpand
	stackStale
	stackFound
	stackNoRoute
)

var depthFirstStack = maze.Algorithm{
	Name:   "dfs-stack",
	Title:  "Depth-first, with a stack",
	Traits: treeSearch | maze.CountsMoves,
	Note: maze.Note{
		Idea:   "Breadth-first search with a stack in place of the queue. The newest cell goes first, so the neighbour pushed last is the first to be expanded.",
		Cost:   "O(n) time and memory for n cells. It expands each cell at most once, but each of the cell's neighbours may push it. With loops, the route can be far from the shortest.",
		Source: "Graph search with a last-in, first-out frontier, as in Stuart Russell and Peter Norvig, Artificial Intelligence: A Modern Approach.",
	},
	Pseudocode: []string{
		"push the start on the stack",
		"while the stack is not empty",
		"  cell ← pop the top of the stack",
		"  if cell was expanded, skip it",
		"  if cell is the goal, trace back",
		"  for each neighbour next not expanded",
		"    parent[next] ← cell; push next",
		"there is no route",
	},
	Events: []maze.Event{
		stackBegin:   {Line: 1, Say: "Pushed the start, {cell}, on the stack."},
		stackExpand:  {Line: 7, Ran: []int{2, 3, 4, 5, 6, 7}, Refine: maze.WhenNone(2, 3, 4, 5, 6), Say: "Popped {cell}, at depth {m}, and expanded it. Pushed {n:neighbour|neighbours}."},
		stackStale:   {Line: 4, Ran: []int{2, 3, 4}, Say: "Popped an old entry for {cell}, and skipped it. That cell was pushed again later, and is already expanded."},
		stackFound:   {Line: 5, Ran: []int{2, 3, 4, 5}, Say: "Cell {cell} is the goal. Following the parents back to the start gives a route of {n:move|moves}."},
		stackNoRoute: {Line: 8, Ran: []int{2, 8}, Say: "The stack is empty. Every reachable cell was expanded, so there is no route."},
	},
	Legend: []maze.Meaning{
		{Mark: maze.Frontier, Text: "on the stack"},
		{Mark: maze.Visited, Text: "expanded (few to many moves)"},
		{Mark: maze.Untouched, Text: "not seen"},
	},
	Tint:           maze.ByDistance,
	Structure:      maze.Bag,
	StructureTitle: "Stack · {n} waiting",
	Quiz: &maze.Quiz{
		Ask: "Which cell will it pop from the stack next?",
		Due: func(s *maze.State, _ *maze.Maze, _ maze.Step) bool {
			return len(s.Waiting()) > 0 && s.Mark(topOfStack(s)) == maze.Frontier
		},
		Judge: judgeDepthFirstStack,
	},
	Run: runDepthFirstStack,
}

// A cell that waits is pushed again from each new neighbour. Without that the search would not be depth-first.
func runDepthFirstStack(r *maze.Run) maze.Step {
	start := r.Maze.Start
	r.SetMark(start, maze.Frontier)
	r.Push(maze.Item(start))
	r.Step(maze.Step{Event: stackBegin, Cell: start})

	var exits []maze.Exit
	for len(r.Waiting()) > 0 {
		cell := r.PopAt(len(r.Waiting()) - 1).Cell()
		if r.Mark(cell) == maze.Visited {
			r.Step(maze.Step{Event: stackStale, Cell: cell})
			continue
		}
		r.SetMark(cell, maze.Visited)
		if r.IsGoal(cell) {
			traceBack(r, cell)
			return maze.Step{Event: stackFound, Cell: cell, N: r.Distance(cell)}
		}
		r.Expand(cell)
		step := maze.Step{Event: stackExpand, Cell: cell, M: r.Distance(cell)}
		exits = r.Exits(cell, exits)
		for _, exit := range exits {
			if next := exit.To; r.Mark(next) != maze.Visited {
				r.SetParent(next, cell)
				r.SetMark(next, maze.Frontier)
				r.SetDistance(next, step.M+1)
				r.Push(maze.Item(next))
				step.N++
			}
		}
		r.Step(step)
	}
	return maze.Step{Event: stackNoRoute, Cell: maze.NoCell}
}

func topOfStack(s *maze.State) maze.Cell { return s.Waiting()[len(s.Waiting())-1].Cell() }

func judgeDepthFirstStack(s *maze.State, guess maze.Step) maze.Answer {
	switch {
	case s.Mark(guess.Cell) == maze.Untouched:
		return guess.Wrong("Cell {cell} has not been seen yet, so it is not on the stack.")
	case s.Mark(guess.Cell) == maze.Visited:
		return guess.Wrong("Cell {cell} has been expanded, and no cell is expanded twice.")
	case guess.Cell != topOfStack(s):
		return guess.Wrong("Cell {cell} is on the stack, but another was pushed after it. Last in, first out.")
	}
	return guess.Right("Cell {cell} was pushed last, so it is on top of the stack.")
}
