package solve

import "clew/maze"

var iterativeDeepening = maze.Algorithm{
	Name:    "iddfs",
	Title:   "Iterative deepening",
	Optimal: "moves",
	Traits:  deepeningTraits | maze.CountsMoves,
	Note: maze.Note{
		Idea:   "Search depth-first, but no deeper than a limit. If that fails, raise the limit by one and start again. The first route found has the fewest moves.",
		Cost:   "Every round repeats the one before, so a route of d moves takes O(dn) time for n cells with no loops. The textbook version keeps only its stack. This one also keeps each cell's depth during a round, so that it does not try every path across a room. It gives up after 2 million expansions.",
		Source: "Richard Korf, Depth-first iterative-deepening (1985).",
	},
	Pseudocode: []string{
		"for limit ← 0, 1, 2, …",
		"  forget all depths; search(start, 0)",
		"  if nothing was cut off, no route",
		"search(cell, d)",
		"  if d ≥ depth[cell], return",
		"  depth[cell] ← d",
		"  if cell is the goal, stop",
		"  if d = limit, cut off and return",
		"  search(each neighbour, d + 1)",
	},
	Events: []maze.Event{
		deepRound:   {Line: 2, Refine: maze.InFirstRound(1, 2), Say: "Round {m}: search from {cell} with a limit of {n:move|moves}. No cell has a depth yet."},
		deepEnter:   {Line: 9, Ran: []int{4, 5, 6, 7, 8, 9}, Say: "Expanded {cell}, at depth {g}. The limit is {n}."},
		deepCutOff:  {Line: 8, Ran: []int{4, 5, 6, 7, 8}, Say: "Cell {cell} is at the limit, depth {n}, and is not the goal. Cut it off."},
		deepReturn:  {Line: 9, Say: sayReturned},
		deepRaise:   {Line: 1, Ran: []int{3, 1}, Say: "The goal was not within the limit, but cells such as {cell} were cut off. Raised the limit to {n}."},
		deepFound:   {Line: 7, Ran: []int{4, 5, 6, 7}, Say: "Cell {cell} is the goal. The calls on the stack are the shortest route: {n:move|moves}."},
		deepNoRoute: {Line: 3, Say: sayNothingCut},
		deepTired:   {Line: 1, Say: sayTooLong, GivesUp: true},
	},
	Legend:         deepeningLegend,
	Tint:           maze.ByDistance,
	Recursion:      deepeningCalls(func(*maze.Maze, maze.Link) maze.Length { return maze.Unit }),
	Structure:      maze.Stack,
	StructureTitle: "Call stack · {n} deep",
	Progress:       deepeningProgress,
	Run:            runIterativeDeepening,
}

func runIterativeDeepening(r *maze.Run) maze.Step {
	oneMove := func(maze.Link) maze.Length { return maze.Unit }
	// Any cell but a goal is at least a move from one, and so is cut off at the limit.
	toGo := func(c maze.Cell) maze.Length {
		if r.IsGoal(c) {
			return 0
		}
		return maze.Unit
	}
	return (&deepening{r: r, cost: oneMove, h: toGo}).run()
}
