package solve

import (
	"slices"

	"clew/maze"
)

// This file holds the ways in which solvers lay their route as the thread.

// traceBack lays the route that the parents lead along, from the start to end.
func traceBack(r *maze.Run, end maze.Cell) {
	var route []maze.Cell
	for c := end; c != maze.NoCell; c = r.Parent(c) {
		r.Tick()
		route = append(route, c)
	}
	slices.Reverse(route)
	r.LayThread(route, r.Pace)
}

// setOut puts a solver that walks the maze at the start.
func setOut(r *maze.Run) maze.Cell {
	r.StartThread(r.Maze.Start)
	r.SetMark(r.Maze.Start, maze.Frontier)
	return r.Maze.Start
}

// walk takes such a solver along a passage and returns where it arrives. On meeting
// its own thread it winds in the slack, so however long the walk, the thread is a
// route with no detours. The tally counts the moves.
func walk(r *maze.Run, way maze.Link) maze.Cell {
	cell := r.Graph.To(way)
	r.SetTally(r.Tally() + 1)
	if r.Mark(cell) != maze.Frontier {
		r.SetMark(cell, maze.Frontier)
		r.Advance(way)
	}
	for r.Tip() != cell {
		windIn(r)
	}
	return cell
}

// giveUp winds in the whole thread.
func giveUp(r *maze.Run) {
	for r.ThreadLen() > 0 {
		windIn(r)
	}
}

func windIn(r *maze.Run) {
	r.Tick()
	r.SetMark(r.Tip(), maze.DeadEnd)
	r.Retreat()
}

// arrival is the last step of a walk that reached a goal: N is the route's moves and M the walk's.
func arrival(r *maze.Run, event int32) maze.Step {
	return maze.Step{Event: event, Cell: r.Tip(), N: int32(r.ThreadLen() - 1), M: int32(r.Tally())}
}

const (
	sayArrival  = "Cell {cell} is the goal, after {m:move|moves}. Without the detours, the route is {n:move|moves}."
	sayWalledIn = "The start has a wall on every side, so there is no route."
)

var walkerLegend = []maze.Meaning{
	{Mark: maze.Frontier, Text: "the route so far"},
	{Mark: maze.DeadEnd, Text: "detours"},
	{Mark: maze.Untouched, Text: "not visited"},
}
