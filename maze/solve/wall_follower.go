package solve

import (
	"slices"

	"clew/maze"
)

const (
	followerBegin = iota
	followerCorridor
	followerTurn
	followerTurnBack
	followerFound
	followerIsland
	followerNoRoute
	followerWalledIn
)

var wallFollower = maze.Algorithm{
	Name:  "wall-follower",
	Title: "Wall follower",
	Note: maze.Note{
		Idea:   "Keep your right hand on the wall and walk. It always works in a maze with no loops. In a maze with loops, the wall that you follow may never lead to the goal.",
		Cost:   "O(n) time for n cells, since it walks each passage at most twice. O(1) memory: it remembers only where it started, and in which direction.",
		Source: "The right-hand rule, a very old method for garden mazes.",
	},
	Pseudocode: []string{
		"put your right hand on a wall",
		"until you are at the goal",
		"  if your first move repeats, give up",
		"  if you are at a dead end, turn round",
		"  else take the exit furthest right",
		"you have arrived",
	},
	Events: []maze.Event{
		followerBegin:    {Line: 1, Say: "Start at {cell}, with your right hand on the wall."},
		followerCorridor: {Line: 5, Ran: []int{2, 3, 4, 5}, Say: "There is only one way forward from {other}. Followed the wall to {cell}."},
		followerTurn:     {Line: 5, Ran: []int{2, 3, 4, 5}, Say: "There are {n} ways forward from {other}. Took the one furthest to the right, to {cell}."},
		followerTurnBack: {Line: 4, Ran: []int{2, 3, 4}, Say: "Cell {other} is a dead end. Followed its wall round and back to {cell}."},
		followerFound:    {Line: 6, Ran: []int{2, 6}, Say: sayArrival},
		followerIsland:   {Line: 3, Ran: []int{2, 3}, Say: "Back at the start and facing the same way, so it would never stop. There is a route, but this wall does not lead to the goal, because of a loop."},
		followerNoRoute:  {Line: 3, Ran: []int{2, 3}, Say: "Back at the start and facing the same way, so it would never stop. Walls close off the goal, so there is no route."},
		followerWalledIn: {Line: 3, Ran: []int{2, 3}, Say: sayWalledIn},
	},
	Legend:         walkerLegend,
	StructureTitle: "Nothing to remember · {n:move|moves} walked",
	Run:            runWallFollower,
}

func runWallFollower(r *maze.Run) maze.Step {
	cell := setOut(r)
	r.Step(maze.Step{Event: followerBegin, Cell: cell})

	var ways []maze.Exit
	first, way := maze.NoLink, maze.NoLink
	for !r.IsGoal(cell) {
		ways = r.Exits(cell, ways)
		if len(ways) == 0 {
			giveUp(r)
			return maze.Step{Event: followerWalledIn, Cell: cell}
		}
		// Exits run clockwise, so the one before the way in is furthest to the right.
		onward, wayIn := len(ways), 0
		if way != maze.NoLink {
			onward, wayIn = len(ways)-1, slices.IndexFunc(ways, func(e maze.Exit) bool { return e.Link == way.Back() })
		}
		way = ways[(wayIn+len(ways)-1)%len(ways)].Link
		switch first {
		case maze.NoLink:
			first = way
		case way:
			giveUp(r)
			// The follower cannot tell these two apart, but the student should be told.
			if r.Maze.Route(r.Pace) == nil {
				return maze.Step{Event: followerNoRoute, Cell: cell}
			}
			return maze.Step{Event: followerIsland, Cell: cell}
		}

		step := maze.Step{Event: followerTurn, Cell: walk(r, way), Other: cell, N: int32(onward)}
		switch onward {
		case 0:
			step.Event = followerTurnBack
		case 1:
			step.Event = followerCorridor
		}
		r.Step(step)
		cell = step.Cell
	}
	return arrival(r, followerFound)
}
