package solve

import "clew/maze"

var dijkstra = maze.Algorithm{
	Name:    "dijkstra",
	Title:   "Dijkstra",
	Traits:  treeSearch | maze.TakesTies,
	Optimal: "cost",
	Note: maze.Note{
		Idea:   "Always expand the cell with the lowest g, which is its cost from the start. Add some mud to see how this differs from breadth-first search, which counts only moves.",
		Cost:   "O(n log n) time for n cells, because the frontier is a heap (a priority queue). O(n) memory. The route is always the cheapest.",
		Source: "Edsger Dijkstra (1959).",
	},
	Pseudocode: []string{
		"g[start] ← 0; frontier ← {start}",
		"while the frontier is not empty",
		"  cell ← the one with the lowest g",
		"  if cell is the goal, trace back",
		"  for each neighbour next not expanded",
		"    new ← g[cell] + cost(cell, next)",
		"    if new < g[next]",
		"      g[next] ← new; parent[next] ← cell",
		"      put next in frontier",
	},
	Events: []maze.Event{
		bestBegin:   {Line: 1, Say: "Put the start, {cell}, in the frontier, with g = 0. Every other g is infinite."},
		bestExpand:  {Line: 5, Ran: []int{2, 3, 4, 5}, Refine: tellRelaxing, Say: "Expanded {cell}, the cheapest in the frontier: g = {g}."},
		bestStale:   {Line: 3, Ran: []int{2, 3}, Say: sayStale},
		bestFound:   {Line: 4, Ran: []int{2, 3, 4}, Say: sayTracedBack},
		bestNoRoute: {Line: 2, Say: sayHeapEmpty},
	},
	Legend:         bestFirstLegend,
	Tint:           maze.ByDistance,
	Structure:      maze.Heap,
	StructureTitle: "Frontier · {n} waiting",
	Quiz:           heapQuiz("g"),
	Run:            func(r *maze.Run) maze.Step { return searchBestFirst(r, noEstimate, true) },
}
