package solve

import "clew/maze"

const (
	fillingBegin = iota
	fillingOn
	fillingStop
	fillingFound
	fillingLoops
	fillingNoRoute
)

var deadEndFilling = maze.Algorithm{
	Name:  "dead-end-filling",
	Title: "Dead-end filling",
	Note: maze.Note{
		Idea:   "Look at the whole maze from above, and fill in every dead end. This makes new dead ends, so fill those in too. What stays open is the route, and any loops.",
		Cost:   "O(n) time for n cells: it looks at every cell, even if the goal is near. O(n) memory, for the dead ends still to fill.",
		Source: "A pencil-and-paper method.",
	},
	Pseudocode: []string{
		"list all dead ends (not start or goal)",
		"while the list is not empty",
		"  take a dead end and fill it in",
		"  if that makes another dead end",
		"    add it to the list",
		"what stays open is the route",
		"  if it has branches, search them",
	},
	Events: []maze.Event{
		fillingBegin:   {Line: 1, Say: "Looked at every cell and found {n:dead end|dead ends}."},
		fillingOn:      {Line: 5, Ran: []int{2, 3, 4, 5}, Say: "Filled {cell}. That makes {other} a dead end, so it is next."},
		fillingStop:    {Line: 3, Ran: []int{2, 3, 4}, Say: "Filled {cell}. That makes no new dead end. The list now has {n:dead end|dead ends}."},
		fillingFound:   {Line: 6, Ran: []int{2, 6, 7}, Say: "No dead ends are left. The cells still open are the route: {n:move|moves}."},
		fillingLoops:   {Line: 7, Ran: []int{2, 6, 7}, Say: "No dead ends are left, but filling cannot remove loops or choose between goals. A search of the {m} open cells finds a route of {n:move|moves}."},
		fillingNoRoute: {Line: 6, Ran: []int{2, 6}, Say: "No dead ends are left, and what stays open does not join the start to a goal. There is no route."},
	},
	Legend: []maze.Meaning{
		{Mark: maze.Frontier, Text: "dead end to fill"},
		{Mark: maze.DeadEnd, Text: "filled"},
		{Mark: maze.Visited, Text: "left open"},
	},
	Structure:      maze.Bag,
	StructureTitle: "Dead ends · {n} to fill",
	Run:            runDeadEndFilling,
}

func runDeadEndFilling(r *maze.Run) maze.Step {
	g := r.Graph
	listIfDeadEnd := func(cell maze.Cell) bool {
		if ways, _ := unfilledExits(r, cell); ways > 1 || cell == r.Maze.Start || r.IsGoal(cell) {
			return false
		}
		r.SetMark(cell, maze.Frontier)
		r.Push(maze.Item(cell))
		return true
	}
	// Listed backwards, so that filling starts at the top.
	for cell := maze.Cell(g.Cells() - 1); cell >= 0; cell-- {
		r.Tick()
		if g.Has(cell) {
			listIfDeadEnd(cell)
		}
	}
	r.Step(maze.Step{Event: fillingBegin, Cell: maze.NoCell, N: int32(len(r.Waiting()))})

	for len(r.Waiting()) > 0 {
		cell := r.PopAt(len(r.Waiting()) - 1).Cell()
		r.SetMark(cell, maze.DeadEnd)
		if ways, next := unfilledExits(r, cell); ways == 1 && r.Mark(next) == maze.Untouched && listIfDeadEnd(next) {
			r.Step(maze.Step{Event: fillingOn, Cell: cell, Other: next})
		} else {
			r.Step(maze.Step{Event: fillingStop, Cell: cell, N: int32(len(r.Waiting()))})
		}
	}

	open := 0
	for cell := range maze.Cell(g.Cells()) {
		r.Tick()
		if g.Has(cell) && r.Mark(cell) == maze.Untouched {
			r.SetMark(cell, maze.Visited)
			open++
		}
	}
	route := r.Maze.Route(r.Pace) // a shortest route never enters a dead end
	r.LayThread(route, r.Pace)
	switch len(route) {
	case 0:
		return maze.Step{Event: fillingNoRoute, Cell: maze.NoCell}
	case open:
		return arrival(r, fillingFound)
	}
	return maze.Step{Event: fillingLoops, Cell: r.Tip(), N: int32(len(route) - 1), M: int32(open)}
}

// unfilledExits counts the unfilled cells that cell opens on to, and returns one of them.
func unfilledExits(r *maze.Run, cell maze.Cell) (count int, one maze.Cell) {
	for _, l := range r.Graph.Links(cell) {
		if next := r.Graph.To(l); r.IsOpen(l.Edge()) && r.Mark(next) != maze.DeadEnd {
			count, one = count+1, next
		}
	}
	return count, one
}
