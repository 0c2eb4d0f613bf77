package solve

import "clew/maze"

var aStar = maze.Algorithm{
	Name:    "astar",
	Title:   "A* search",
	Traits:  treeSearch | maze.TakesHeuristic | maze.TakesWeight | maze.TakesTies,
	Optimal: "cost",
	Note: maze.Note{
		Idea:   "Dijkstra's algorithm, guided toward the goal. For each cell, g is the cost from the start, and the heuristic h estimates the cost to the goal. Always expand the cell with the lowest f = g + h. Until a cell is seen, its g is infinite.",
		Cost:   "O(n log n) time and O(n) memory for n cells. It expands each cell at most once, and usually expands fewer cells than Dijkstra. The route is the cheapest if h is consistent: h is 0 at the goal, and no move lowers h by more than the cost of that move.",
		Source: "Peter Hart, Nils Nilsson and Bertram Raphael (1968).",
	},
	Pseudocode: []string{
		"g[start] ← 0; frontier ← {start}",
		"while the frontier is not empty",
		"  cell ← the one with the lowest f",
		"  if cell is the goal, trace back",
		"  for each neighbour next not expanded",
		"    new ← g[cell] + cost(cell, next)",
		"    if new < g[next]",
		"      g[next] ← new; parent[next] ← cell",
		"      put next in frontier, f = g + h",
	},
	Events: []maze.Event{
		bestBegin:   {Line: 1, Say: "Put the start, {cell}, in the frontier: f = g + h = 0 + {h}."},
		bestExpand:  {Line: 5, Ran: []int{2, 3, 4, 5}, Refine: tellRelaxing, Say: "Expanded {cell}: f = {g} + {h} = {f}."},
		bestStale:   {Line: 3, Ran: []int{2, 3}, Say: sayStale},
		bestFound:   {Line: 4, Ran: []int{2, 3, 4}, Say: sayTracedBack},
		bestNoRoute: {Line: 2, Say: sayHeapEmpty},
	},
	Legend:         bestFirstLegend,
	Tint:           maze.ByDistance,
	Structure:      maze.Heap,
	StructureTitle: "Frontier · {n} waiting",
	Quiz:           heapQuiz("f"),
	Run:            func(r *maze.Run) maze.Step { return searchBestFirst(r, heuristic(r), true) },
}
