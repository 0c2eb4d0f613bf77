package solve

import "clew/maze"

var greedy = maze.Algorithm{
	Name:   "greedy",
	Title:  "Greedy best-first",
	Traits: treeSearch | maze.TakesHeuristic | maze.TakesTies,
	Note: maze.Note{
		Idea:   "Always expand the cell that seems nearest to the goal: the one with the lowest heuristic, h. The cost from the start is ignored.",
		Cost:   "O(n log n) time and O(n) memory for n cells, though it often visits very few. With loops or mud, the route may be neither the shortest nor the cheapest.",
		Source: "Best-first search, as in the Graph Traverser of James Doran and Donald Michie (1966).",
	},
	Pseudocode: []string{
		"frontier ← {start}",
		"while the frontier is not empty",
		"  cell ← the one with the lowest h",
		"  if cell is the goal, trace back",
		"  for each neighbour next not seen",
		"    parent[next] ← cell",
		"    put next in frontier",
	},
	Events: []maze.Event{
		bestBegin:   {Line: 1, Say: "Put the start, {cell}, in the frontier. Its h, the estimate of the cost to the goal, is {h}."},
		bestExpand:  {Line: 5, Ran: []int{2, 3, 4, 5}, Refine: tellDiscovering, Say: "Expanded {cell}, which seems nearest to the goal: h = {h}."},
		bestFound:   {Line: 4, Ran: []int{2, 3, 4}, Say: sayTracedBack},
		bestNoRoute: {Line: 2, Say: sayHeapEmpty},
	},
	Legend:         bestFirstLegend,
	Tint:           maze.ByDistance,
	Structure:      maze.Heap,
	StructureTitle: "Frontier · {n} waiting",
	Quiz:           heapQuiz("h"),
	Run:            func(r *maze.Run) maze.Step { return searchBestFirst(r, heuristic(r), false) },
}
