package generate

import "clew/maze"

const (
	primWeightedBegin = iota
	primWeightedOpen
	primWeightedKeep
	primWeightedDone
)

var primWeighted = maze.Algorithm{
	Name:  "prim-weighted",
	Title: "Prim, weighted",
	Note: maze.Note{
		Idea:    "Give every wall a random weight. Grow the maze from one cell, and always open the wall of lowest weight on its border.",
		Cost:    "O(n log n) time for n cells, because each wall is put in a heap (a priority queue) and taken out. O(n) memory at most, for the heap.",
		Texture: "Many short dead ends, evenly spread. Kruskal's mazes look the same, because both algorithms find a minimum spanning tree.",
		Source:  "The minimum spanning tree algorithm of Vojtěch Jarník (1930) and Robert Prim (1957).",
	},
	Pseudocode: []string{
		"add one cell; put its walls in the heap",
		"while some cell is outside the maze",
		"  wall ← the lightest in the heap",
		"  if both sides are in the maze, keep it",
		"  else open it and add the new cell",
		"    and put its walls in the heap",
		"done",
	},
	Events: []maze.Event{
		primWeightedBegin: {Line: 1, Say: "Put {cell} in the maze, and its {n:wall|walls} in the heap with random weights."},
		primWeightedOpen:  {Line: 5, Ran: []int{2, 3, 4, 5, 6}, Refine: maze.WhenNone(2, 3, 4, 5), Wall: true, Say: "The lightest wall has weight {m} and leads from {other} to {cell}. Opened it, and put {n:new wall|new walls} in the heap."},
		primWeightedKeep:  {Line: 4, Ran: []int{2, 3, 4}, Wall: true, Say: "The lightest wall has weight {m}, but {other} and {cell} are both in the maze already, so it stays."},
		primWeightedDone:  {Line: 7, Ran: []int{2, 7}, Say: "Every cell is in the maze. It is finished."},
	},
	Legend: []maze.Meaning{
		{Mark: maze.Frontier, Text: "behind a wall in the heap"},
		{Mark: maze.Visited, Text: "in the maze"},
		{Mark: maze.Untouched, Text: "not reached"},
	},
	Structure:      maze.WallHeap,
	StructureTitle: "Heap · {n:wall|walls}",
	Run:            runPrimWeighted,
}

func runPrimWeighted(r *maze.Run) maze.Step {
	// Weights are small, to be read at a glance. A hidden fraction settles ties fairly.
	const heaviest, fractions = 99, 1 << 15
	g := r.Graph
	add := func(cell maze.Cell) (newWalls int32) {
		r.SetMark(cell, maze.Visited)
		for _, l := range g.Links(cell) {
			if r.Mark(g.To(l)) != maze.Visited {
				weight := int32(r.Random.Below(heaviest * fractions))
				r.HeapPush(maze.NewItem(l.Edge(), 1+weight/fractions, weight%fractions))
				r.SetMark(g.To(l), maze.Frontier)
				newWalls++
			}
		}
		return newWalls
	}

	first := randomCell(r)
	r.Step(maze.Step{Event: primWeightedBegin, Cell: first, N: add(first)})
	for outside := g.Present() - 1; outside > 0; {
		lightest := r.HeapPop()
		wall := lightest.Edge().Link()
		if r.Mark(g.To(wall)) == maze.Visited {
			wall = wall.Back()
		}
		step := maze.Step{Event: primWeightedKeep, Cell: g.To(wall), Other: g.From(wall), M: lightest.Priority()}
		if r.Mark(step.Cell) != maze.Visited {
			r.Open(wall.Edge())
			step.Event, step.N = primWeightedOpen, add(step.Cell)
			outside--
		}
		r.Step(step)
	}
	r.ClearWaiting()
	return maze.Step{Event: primWeightedDone, Cell: maze.NoCell}
}
