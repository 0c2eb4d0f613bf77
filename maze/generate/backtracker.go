package generate

import "clew/maze"

const (
	backtrackerBegin = iota
	backtrackerCarve
	backtrackerReturn
	backtrackerDone
)

var backtracker = maze.Algorithm{
	Name:  "backtracker",
	Title: "Recursive backtracker",
	Note: maze.Note{
		Idea:    "Move to a random unvisited neighbour, and open the wall on the way. When a cell has no such neighbour, backtrack: go back to the last cell that has one.",
		Cost:    "O(n) time for n cells: one call and one return for each. O(n) memory, because most of the cells can be on the call stack at the same time.",
		Texture: "Long winding corridors and few dead ends.",
		Source:  "Depth-first search with random choices.",
	},
	Pseudocode: []string{
		"carve(cell)",
		"  mark cell visited",
		"  while cell has unvisited neighbours",
		"    next ← one of them, at random",
		"    open the wall between them",
		"    carve(next)",
		"  return",
	},
	Events: []maze.Event{
		backtrackerBegin:  {Line: 2, Ran: []int{1, 2}, Say: "Start at {cell} and mark it visited."},
		backtrackerCarve:  {Line: 6, Ran: []int{3, 4, 5, 6, 1, 2}, Say: "Cell {other} has {n:unvisited neighbour|unvisited neighbours}. Picked {cell} and opened the wall between them."},
		backtrackerReturn: {Line: 7, Ran: []int{3, 7}, Say: "Cell {other} has no unvisited neighbours, so its call returns. Back to {cell}."},
		backtrackerDone:   {Line: 7, Ran: []int{3, 7}, Say: "The first call has returned, so every cell has been visited. The maze is finished."},
	},
	Legend: []maze.Meaning{
		{Mark: maze.Frontier, Text: "on the stack"},
		{Mark: maze.Visited, Text: "finished"},
		{Mark: maze.Untouched, Text: "not visited"},
	},
	Recursion: &maze.Recursion{
		Function: "carve",
		Choices:  "unvisited",
		Left:     func(at maze.Moment, c maze.Cell) []maze.Link { return at.State.LinksTo(c, maze.Untouched, nil) },
		Returned: backtrackerReturned,
	},
	Structure:      maze.Stack,
	StructureTitle: "Call stack · {n} deep",
	Quiz: &maze.Quiz{
		Ask:   "Which cell will it move to next?",
		Due:   backtrackerWillMove,
		Judge: judgeBacktracker,
	},
	Run: runBacktracker,
}

// The thread stands in for the call stack: real recursion as deep as a maze
// would overflow the browser's stack.
func runBacktracker(r *maze.Run) maze.Step {
	cell := r.Graph.First()
	r.SetMark(cell, maze.Frontier)
	r.StartThread(cell)
	r.NoteSize(1)
	r.Step(maze.Step{Event: backtrackerBegin, Cell: cell})

	var options []maze.Link
	for {
		options = r.LinksTo(cell, maze.Untouched, options)
		previous := cell
		if len(options) > 0 {
			way := options[r.Random.Below(len(options))]
			r.Open(way.Edge())
			cell = r.Call(way)
			r.Step(maze.Step{Event: backtrackerCarve, Cell: cell, Other: previous, N: int32(len(options))})
			continue
		}
		cell = r.Return(cell, maze.Visited)
		if cell == maze.NoCell {
			return maze.Step{Event: backtrackerDone, Cell: maze.NoCell}
		}
		r.Step(maze.Step{Event: backtrackerReturn, Cell: cell, Other: previous})
	}
}

func backtrackerReturned(at maze.Moment) (maze.Cell, string) {
	switch at.Step.Event {
	case backtrackerReturn:
		return at.Step.Other, "returned"
	case backtrackerDone:
		return at.State.Graph().First(), "returned"
	}
	return maze.NoCell, ""
}

func backtrackerWillMove(s *maze.State, _ *maze.Maze, _ maze.Step) bool {
	return s.ThreadLen() > 1 || s.ThreadLen() == 1 && len(s.LinksTo(s.Tip(), maze.Untouched, nil)) > 0
}

func judgeBacktracker(s *maze.State, guess maze.Step) maze.Answer {
	guess.Other = s.Tip()
	guess.N = int32(len(s.LinksTo(s.Tip(), maze.Untouched, nil)))
	caller := s.ThreadLen() > 1 && guess.Cell == s.ThreadCell(s.ThreadLen()-2)
	switch {
	case guess.Cell == s.Tip():
		return guess.Wrong("It is at {cell} now. Pick the cell that it moves to.")
	case guess.N == 0 && caller:
		return guess.Right("Cell {other} has no unvisited neighbours, so it backtracks to {cell}.")
	case guess.N == 0:
		return guess.Wrong("Cell {other} has no unvisited neighbours, so its call returns. Which cell called it? Follow the thread back.")
	case caller:
		return guess.Wrong("It backtracks only at a dead end, and {other} still has {n:unvisited neighbour|unvisited neighbours}.")
	case s.Graph().Between(s.Tip(), guess.Cell) == maze.NoLink:
		return guess.Wrong("Cell {cell} is not a neighbour of {other}, the cell on top of the stack.")
	case s.Mark(guess.Cell) != maze.Untouched:
		return guess.Wrong("Cell {cell} is already visited. Opening a wall to it would make a loop.")
	}
	return guess.Right("Cell {cell} is an unvisited neighbour of {other}.")
}
