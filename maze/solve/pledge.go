package solve

import "clew/maze"

const (
	pledgeNorth = iota
	pledgeEast
	pledgeSouth
	pledgeWest
	pledgeStraight
	pledgeMeetWall
	pledgeFollow
	pledgeLetGo
	pledgeFound
	pledgeInland
	pledgeNoRoute
	pledgeWalledIn
)

const (
	sayFacing  = ", toward the goal. The count of turns is 0."
	sayCircled = "It has gone all around the outer wall, and the count only grows, so it would never stop."
)

var pledge = maze.Algorithm{
	Name:   "pledge",
	Title:  "Pledge",
	Traits: maze.NeedsSquares,
	Note: maze.Note{
		Idea:   "Walk in one direction until a wall stops you. Follow the wall, and count left turns as +1 and right turns as −1. Leave the wall when the count is 0. This always reaches a goal on the outer wall, but it may miss a goal in the middle.",
		Cost:   "O(1) memory: it needs no map and no marks, only a count of turns. It may pass the same cell many times.",
		Source: "John Pledge, as told by Harold Abelson and Andrea diSessa in Turtle Geometry (1981).",
	},
	Pseudocode: []string{
		"face toward the goal; count ← 0",
		"until you are at the goal",
		"  if count > 0 and the right is open",
		"    turn right; count ← count − 1",
		"  while there is a wall ahead",
		"    turn left; count ← count + 1",
		"  if you have circled a wall, give up",
		"  step forward",
		"you have arrived",
	},
	Events: []maze.Event{
		pledgeNorth:    {Line: 1, Say: "Start at {cell} and face north" + sayFacing},
		pledgeEast:     {Line: 1, Say: "Start at {cell} and face east" + sayFacing},
		pledgeSouth:    {Line: 1, Say: "Start at {cell} and face south" + sayFacing},
		pledgeWest:     {Line: 1, Say: "Start at {cell} and face west" + sayFacing},
		pledgeStraight: {Line: 8, Ran: []int{2, 3, 5, 7, 8}, Say: "The count is 0 and the way is clear. Walked straight on to {cell}."},
		pledgeMeetWall: {Line: 6, Ran: []int{2, 3, 5, 6, 7, 8}, Say: "Met a wall at {other}. Turned left, with the right hand on it, and walked to {cell}. The count is {n}."},
		pledgeFollow:   {Line: 8, Ran: []int{2, 3, 5, 7, 8}, Refine: tellTurning, Say: "Followed the wall to {cell}. The count, left turns minus right turns, is {n}."},
		pledgeLetGo:    {Line: 4, Ran: []int{2, 3, 4, 5, 7, 8}, Say: "A right turn at {other} brings the count to 0. Left the wall, and walked to {cell}."},
		pledgeFound:    {Line: 9, Ran: []int{2, 9}, Say: sayArrival},
		pledgeInland:   {Line: 7, Ran: []int{2, 3, 5, 7}, Say: sayCircled + " There is a route, but the goal is not on that wall."},
		pledgeNoRoute:  {Line: 7, Ran: []int{2, 3, 5, 7}, Say: sayCircled + " Walls close off the goal, so there is no route."},
		pledgeWalledIn: {Line: 5, Ran: []int{2, 3, 5}, Say: sayWalledIn},
	},
	Legend:         walkerLegend,
	StructureTitle: "Only a count to remember · {n:move|moves} walked",
	Run:            runPledge,
}

func runPledge(r *maze.Run) maze.Step {
	k, cell := r.Maze.Compass(r.Pace), setOut(r)
	facing, event := firstFacing(r.Graph, cell, r.Maze.Goals[0])
	r.Step(maze.Step{Event: event, Cell: cell})

	count, first := int32(0), maze.NoLink // first is the first move along the present wall
	for !r.IsGoal(cell) {
		if k.Open[cell] == 0 {
			giveUp(r)
			return maze.Step{Event: pledgeWalledIn, Cell: cell}
		}
		following := count > 0
		if following && k.Open[cell].Has(facing.Right()) {
			facing, count = facing.Right(), count-1
		}
		for !k.Open[cell].Has(facing) {
			facing, count = facing.Left(), count+1
		}
		way := r.Graph.Between(cell, cell+k.Offset[facing])
		switch {
		case count == 0 && following:
			event = pledgeLetGo
		case count == 0:
			event = pledgeStraight
		case !following:
			event, first = pledgeMeetWall, way
		case way != first:
			event = pledgeFollow
		default:
			// A lap of an island takes 4 from the count, so it would have let go. A lap of the outer wall adds 4.
			giveUp(r)
			if r.Maze.Route(r.Pace) == nil {
				return maze.Step{Event: pledgeNoRoute, Cell: cell}
			}
			return maze.Step{Event: pledgeInland, Cell: cell}
		}
		step := maze.Step{Event: event, Cell: walk(r, way), Other: cell, N: count}
		r.Step(step)
		cell = step.Cell
	}
	return arrival(r, pledgeFound)
}

// tellTurning works out the turns before a move along a wall. With the wall on its right, it
// came in by the first open side that is clockwise from the one by which it left.
func tellTurning(e *maze.Event, at maze.Moment) {
	g, from := at.State.Graph(), at.Step.Other
	isOpen := func(offset maze.Cell) bool {
		way := g.Between(from, from+offset)
		return way != maze.NoLink && at.State.IsOpen(way.Edge())
	}
	ahead, columns := at.Step.Cell-from, maze.Cell(g.Columns())
	right := ahead * columns
	if ahead%columns == 0 {
		right = -ahead / columns
	}
	switch {
	case columns > 1 && isOpen(right):
		e.Ran = []int{2, 3, 4, 5, 7, 8}
	case !isOpen(-ahead):
		e.Ran = []int{2, 3, 5, 6, 7, 8}
	}
}

// firstFacing returns the compass point nearest the goal, and the event that names it.
func firstFacing(g *maze.Graph, start, goal maze.Cell) (maze.Heading, int32) {
	dx, dy := apart(g, start, goal)
	isLevel := max(dx, -dx) >= max(dy, -dy)
	switch {
	case isLevel && dx < 0:
		return maze.West, pledgeWest
	case isLevel:
		return maze.East, pledgeEast
	case dy < 0:
		return maze.North, pledgeNorth
	}
	return maze.South, pledgeSouth
}
