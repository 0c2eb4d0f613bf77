package solve

import "clew/maze"

var idaStar = maze.Algorithm{
	Name:    "ida-star",
	Title:   "IDA*",
	Optimal: "cost",
	Traits:  deepeningTraits | maze.TakesHeuristic | maze.TakesWeight,
	Note: maze.Note{
		Idea:   "A* without a frontier. Search depth-first, and cut off any cell whose f = g + h is over a bound. If that fails, raise the bound to the lowest f that was cut off, and start again.",
		Cost:   "The route is the cheapest if h is admissible, which means that it is never too high. Each new value of f takes a round, and a round takes O(n) time for n cells with no loops. The textbook version keeps only its stack. This one also keeps each cell's g during a round, so that it does not try every path across a room. It gives up after 2 million expansions.",
		Source: "Richard Korf, Depth-first iterative-deepening (1985).",
	},
	Pseudocode: []string{
		"bound ← h(start)",
		"repeat: forget all g; search(start, 0)",
		"  bound ← lowest f cut off (none: stop)",
		"search(cell, new)",
		"  if new ≥ g[cell], return",
		"  g[cell] ← new; f ← new + h(cell)",
		"  if f > bound, cut off and return",
		"  if cell is the goal, stop",
		"  search(each neighbour, new + cost)",
	},
	Events: []maze.Event{
		deepRound:   {Line: 2, Refine: maze.InFirstRound(1, 2), Say: "Round {m}: search from {cell}, where f = 0 + {h}. Every other g is infinite."},
		deepEnter:   {Line: 9, Ran: []int{4, 5, 6, 7, 8, 9}, Say: "Expanded {cell}: f = {g} + {h} = {f}, which is within the bound."},
		deepCutOff:  {Line: 7, Ran: []int{4, 5, 6, 7}, Say: "Cut off {cell}: f = {g} + {h} = {f}, which is over the bound."},
		deepReturn:  {Line: 9, Say: sayReturned},
		deepRaise:   {Line: 3, Say: "The goal was not within the bound. Raised it to {f}, the lowest f that was cut off, at {cell}."},
		deepFound:   {Line: 8, Ran: []int{4, 5, 6, 7, 8}, Say: "Cell {cell} is the goal. The calls on the stack are a route of {n:move|moves}, with cost {g}."},
		deepNoRoute: {Line: 3, Say: sayNothingCut},
		deepTired:   {Line: 2, Say: sayTooLong, GivesUp: true},
	},
	Legend:         deepeningLegend,
	Tint:           maze.ByDistance,
	Recursion:      deepeningCalls((*maze.Maze).MoveCost),
	Structure:      maze.Stack,
	StructureTitle: "Call stack · {n} deep",
	Progress:       deepeningProgress,
	Run:            runIDAStar,
}

func runIDAStar(r *maze.Run) maze.Step {
	h := heuristic(r)
	r.SetHeuristic(h)
	return (&deepening{r: r, cost: r.Maze.MoveCost, h: h, bound: h(r.Maze.Start)}).run()
}
