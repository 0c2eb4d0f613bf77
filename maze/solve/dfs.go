package solve

import "clew/maze"

const (
	dfsBegin = iota
	dfsAdvance
	dfsRetreat
	dfsFound
	dfsNoRoute
)

var depthFirst = maze.Algorithm{
	Name:   "dfs",
	Title:  "Depth-first search",
	Traits: maze.TakesDiagonal | maze.TakesOrder | maze.KeepsTree,
	Note: maze.Note{
		Idea:   "Follow one passage as far as it goes. At a dead end, backtrack to the last cell with an unvisited neighbour, and go on from there.",
		Cost:   "O(n) time for n cells, since it visits each at most once. Its stack holds only the route so far, which can be O(n) long. With loops, the route may not be the shortest.",
		Source: "Backtracking, as in Trémaux's method of the 1880s.",
	},
	Pseudocode: []string{
		"search(cell)",
		"  mark cell visited",
		"  if cell is the goal, return true",
		"  for each unvisited neighbour next",
		"    if search(next), return true",
		"  return false",
	},
	Events: []maze.Event{
		dfsBegin:   {Line: 2, Ran: []int{1, 2, 3}, Refine: maze.When(isAtGoal, 1, 2), Say: "Start at {cell} and mark it visited."},
		dfsAdvance: {Line: 5, Ran: []int{4, 5, 1, 2, 3}, Refine: maze.When(isAtGoal, 4, 5, 1, 2), Say: "Cell {other} has {n:unvisited neighbour|unvisited neighbours}. The search goes on from {cell}."},
		dfsRetreat: {Line: 6, Ran: []int{4, 6}, Say: "Cell {other} has no unvisited neighbours, so its call returns false. Back to {cell}."},
		dfsFound:   {Line: 3, Ran: []int{3, 5}, Refine: maze.WhenNone(3), Say: "Cell {cell} is the goal. The calls on the stack are the route: {n:move|moves}."},
		dfsNoRoute: {Line: 6, Ran: []int{4, 6}, Say: "The first call has returned false. Every reachable cell was tried, so there is no route."},
	},
	Legend: []maze.Meaning{
		{Mark: maze.Frontier, Text: "on the stack"},
		{Mark: maze.DeadEnd, Text: "dead end"},
		{Mark: maze.Untouched, Text: "not visited"},
	},
	Recursion: &maze.Recursion{
		Function: "search",
		Choices:  "unvisited",
		Left:     func(at maze.Moment, c maze.Cell) []maze.Link { return unvisitedExits(at.State, c, nil) },
		Returned: depthFirstReturned,
	},
	Structure:      maze.Stack,
	StructureTitle: "Call stack · {n} deep",
	Quiz: &maze.Quiz{
		Ask:   "Which cell will it move to next?",
		Due:   depthFirstWillMove,
		Judge: judgeDepthFirst,
	},
	Run: runDepthFirst,
}

// The thread stands in for the call stack, as in the backtracker.
func runDepthFirst(r *maze.Run) maze.Step {
	cell := r.Maze.Start
	r.SetMark(cell, maze.Frontier)
	r.StartThread(cell)
	r.NoteSize(1)
	r.Step(maze.Step{Event: dfsBegin, Cell: cell})

	var ways []maze.Link
	for !r.IsGoal(cell) {
		ways = unvisitedExits(r.State, cell, ways)
		previous := cell
		if r.Order(cell) == 0 {
			r.Expand(cell)
		}
		if len(ways) > 0 {
			cell = r.Call(ways[0])
			r.SetParent(cell, previous)
			r.Step(maze.Step{Event: dfsAdvance, Cell: cell, Other: previous, N: int32(len(ways))})
			continue
		}
		cell = r.Return(cell, maze.DeadEnd)
		if cell == maze.NoCell {
			return maze.Step{Event: dfsNoRoute, Cell: maze.NoCell}
		}
		r.Step(maze.Step{Event: dfsRetreat, Cell: cell, Other: previous})
	}
	return maze.Step{Event: dfsFound, Cell: cell, N: int32(r.ThreadLen() - 1)}
}

// unvisitedExits lists in buf the passages from cell to cells not yet reached.
func unvisitedExits(s *maze.State, cell maze.Cell, buf []maze.Link) []maze.Link {
	buf = buf[:0]
	for _, l := range s.Graph().Links(cell) {
		if s.IsOpen(l.Edge()) && s.Mark(s.Graph().To(l)) == maze.Untouched {
			buf = append(buf, l)
		}
	}
	return buf
}

// isAtGoal is true of the step that calls on the goal, whose test is the next step.
func isAtGoal(at maze.Moment) bool { return at.Maze.IsGoal(at.Step.Cell) }

func depthFirstReturned(at maze.Moment) (maze.Cell, string) {
	switch at.Step.Event {
	case dfsRetreat:
		return at.Step.Other, "returned false"
	case dfsNoRoute:
		return at.Maze.Start, "returned false"
	}
	return maze.NoCell, ""
}

func depthFirstWillMove(s *maze.State, m *maze.Maze, _ maze.Step) bool {
	if s.ThreadLen() == 0 || m.IsGoal(s.Tip()) {
		return false
	}
	return s.ThreadLen() > 1 || len(unvisitedExits(s, s.Tip(), nil)) > 0
}

func judgeDepthFirst(s *maze.State, guess maze.Step) maze.Answer {
	guess.Other = s.Tip()
	guess.N = int32(len(unvisitedExits(s, s.Tip(), nil)))
	caller := s.ThreadLen() > 1 && guess.Cell == s.ThreadCell(s.ThreadLen()-2)
	way := s.Graph().Between(s.Tip(), guess.Cell)
	switch {
	case guess.Cell == s.Tip():
		return guess.Wrong("It is at {cell} now. Pick the cell that it moves to.")
	case guess.N == 0 && caller:
		return guess.Right("Cell {other} has no unvisited neighbours, so it backtracks to {cell}.")
	case guess.N == 0:
		return guess.Wrong("Cell {other} has no unvisited neighbours, so its call returns. Which cell called it? Follow the thread back.")
	case caller:
		return guess.Wrong("It backtracks only at a dead end, and {other} still has {n:unvisited neighbour|unvisited neighbours}.")
	case way == maze.NoLink:
		return guess.Wrong("Cell {cell} is not a neighbour of {other}, the cell on top of the stack.")
	case !s.IsOpen(way.Edge()):
		return guess.Wrong("There is a wall between {other} and {cell}.")
	case s.Mark(guess.Cell) != maze.Untouched:
		return guess.Wrong("Cell {cell} is already visited, and no cell is searched twice.")
	}
	return guess.Right("Cell {cell} is an unvisited neighbour of {other}.")
}
