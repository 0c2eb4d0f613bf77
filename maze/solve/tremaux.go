package solve

import "clew/maze"

const (
	tremauxBegin = iota
	tremauxExplore
	tremauxLoop
	tremauxBack
	tremauxFound
	tremauxNoRoute
)

var tremaux = maze.Algorithm{
	Name:   "tremaux",
	Title:  "Trémaux",
	Traits: maze.TakesDiagonal,
	Note: maze.Note{
		Idea:   "Make a chalk mark in a passage each time you walk along it, and never enter a passage with two marks. This works in any maze, and a person inside the maze can do it.",
		Cost:   "O(n) time for n cells, since it walks each passage at most twice. O(n) memory, for the marks.",
		Source: "Charles Pierre Trémaux, as told by Édouard Lucas (1882).",
	},
	Pseudocode: []string{
		"mark each passage as you walk it",
		"until you are at the goal",
		"  if a new passage led to old marks",
		"    go straight back",
		"  else take any unmarked passage",
		"  else take the one marked once",
		"  else there is no route",
		"the single marks are the route",
	},
	Events: []maze.Event{
		tremauxBegin:   {Line: 1, Say: "Start at {cell}. No passage is marked yet."},
		tremauxExplore: {Line: 5, Ran: []int{2, 3, 5}, Say: "Cell {other} has {n:unmarked passage|unmarked passages}. Walked to {cell}, leaving one mark."},
		tremauxLoop:    {Line: 4, Ran: []int{2, 3, 4}, Say: "There are marks at {other} already, so that passage made a loop. Went back to {cell}, leaving a second mark."},
		tremauxBack:    {Line: 6, Ran: []int{2, 3, 6}, Say: "Cell {other} has no unmarked passages. Went back to {cell}, leaving a second mark."},
		tremauxFound:   {Line: 8, Ran: []int{2, 8}, Say: "Cell {cell} is the goal. The passages marked once are the route: {n:move|moves}."},
		tremauxNoRoute: {Line: 7, Ran: []int{2, 3, 7}, Say: "Back at the start, and no passage has fewer than two marks. There is no route."},
	},
	Legend: []maze.Meaning{
		{Mark: maze.Frontier, Text: "marked once"},
		{Mark: maze.DeadEnd, Text: "marked twice"},
		{Mark: maze.Untouched, Text: "not visited"},
	},
	StructureTitle: "Chalk · {n:mark|marks}",
	Run:            runTremaux,
}

// The passages marked once always lead back to the start, so they are the thread.
func runTremaux(r *maze.Run) maze.Step {
	g := r.Graph
	cell := setOut(r)
	r.Step(maze.Step{Event: tremauxBegin, Cell: cell})
	cross := func(way maze.Link, event int32, choices int) {
		r.SetChalk(way.Edge(), r.Chalk(way.Edge())+1)
		r.SetTally(r.Tally() + 1)
		r.NoteSize(r.Tally())
		cell = g.To(way)
		r.Step(maze.Step{Event: event, Cell: cell, Other: g.From(way), N: int32(choices)})
	}

	var unmarked []maze.Link
	for !r.IsGoal(cell) {
		unmarked = unmarked[:0]
		for _, l := range g.Links(cell) {
			if r.IsOpen(l.Edge()) && r.Chalk(l.Edge()) == 0 {
				unmarked = append(unmarked, l)
			}
		}
		if len(unmarked) == 0 {
			r.SetMark(cell, maze.DeadEnd)
			r.Retreat()
			if r.ThreadLen() == 0 {
				return maze.Step{Event: tremauxNoRoute, Cell: cell}
			}
			cross(g.Between(cell, r.Tip()), tremauxBack, 0)
			continue
		}
		way := unmarked[r.Random.Below(len(unmarked))]
		closesLoop := r.Mark(g.To(way)) != maze.Untouched
		r.SetMark(g.To(way), maze.Frontier)
		r.Advance(way)
		cross(way, tremauxExplore, len(unmarked))
		if closesLoop {
			r.Retreat()
			cross(way.Back(), tremauxLoop, 0)
		}
	}
	return arrival(r, tremauxFound)
}
