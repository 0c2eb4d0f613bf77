package mazegrid

import (
	"slices"

	"clew/maze"
	"clew/maze/internal/reading"
)

// A trail is a route that is drawn in the maze, with a character in each of its cells.
type trail struct {
	draft   *reading.Draft
	isDrawn func(maze.Cell) bool
}

// follow returns the way from a cell over drawn cells to one of some goals, or failing that to the farthest of them.
// Mud hides the drawing, so it counts as drawn.
func (t trail) follow(from maze.Cell, goals []maze.Cell) []maze.Cell {
	m := t.draft.Maze
	isGoal := (&maze.Maze{Graph: m.Graph, Goals: goals}).GoalFlags()
	cameFrom := slices.Repeat([]maze.Cell{maze.NoCell}, m.Graph.Cells())
	cameFrom[from] = from
	queue, tip := []maze.Cell{from}, from
	for i := 0; i < len(queue) && !isGoal[tip]; i++ {
		t.draft.Pace.At(i)
		c := queue[i]
		if t.isDrawn(c) || isGoal[c] {
			tip = c
		}
		for _, l := range m.Graph.Links(c) {
			n := m.Graph.To(l)
			if m.Open[l.Edge()] && cameFrom[n] == maze.NoCell && (t.isDrawn(n) || m.Cost(n) > 1 || isGoal[n]) {
				cameFrom[n], queue = c, append(queue, n)
			}
		}
	}
	route := []maze.Cell{tip}
	for ; tip != from; tip = cameFrom[tip] {
		route = append(route, cameFrom[tip])
	}
	slices.Reverse(route)
	return route
}

// moveEnds puts an end that is not marked at the end of the trail, if that is one line.
func (t trail) moveEnds(e ends, hasDoors bool) ends {
	if e.hasStart && e.hasGoal || e.isFixed {
		return e
	}
	g, from, drawn := t.draft.Maze.Graph, maze.NoCell, 0
	for c := maze.Cell(g.Cells() - 1); c >= 0; c-- {
		t.draft.Pace.At(int(c))
		if t.isDrawn(c) && g.Has(c) {
			from, drawn = c, drawn+1
		}
	}
	switch {
	case drawn < 3:
		return e
	case e.hasStart:
		from = e.start
	case e.hasGoal:
		from = e.goals[0]
	default:
		toOneEnd := t.follow(from, nil)
		from = toOneEnd[len(toOneEnd)-1]
	}
	route := t.follow(from, nil)
	switch tip := route[len(route)-1]; {
	case len(route) < drawn || hasDoors && len(t.follow(e.start, e.goals)) >= drawn:
		return e // it is broken or branched, or joins the doors
	case e.hasStart:
		e.goals = []maze.Cell{tip}
	case e.hasGoal:
		e.start = tip
	default:
		e = between(min(from, tip), max(from, tip))
	}
	return e.noting("").guessing("The ends that are not marked were put where the drawn route ends.")
}

// check judges the trail, unless the file writes out a route too. Dots that lead nowhere may be something else, and are let be.
func (t trail) check(isDotted bool) {
	m := t.draft.Maze
	if t.draft.Written != nil {
		return
	}
	route := t.follow(m.Start, m.Goals)
	reachesGoal := len(route) > 1 && m.IsGoal(route[len(route)-1])
	isSurelyRoute := len(route) > 2 && !isDotted
	if reachesGoal || isSurelyRoute && !t.goesOnDiagonally(route) {
		t.draft.JudgeRoute(route, "The drawn route")
	}
}

// goesOnDiagonally reports whether a route that seems to stop takes a diagonal there.
func (t trail) goesOnDiagonally(route []maze.Cell) bool {
	m, grid, tip := t.draft.Maze, reading.Grid(t.draft.Layout.Size), route[len(route)-1]
	for side := range 4 {
		beside, other := grid.Beyond(tip, side), grid.Beyond(tip, (side+1)%4)
		if beside == maze.NoCell || other == maze.NoCell {
			continue
		}
		n := beside + other - tip
		cutsNoCorner := reading.IsPassage(m, beside, n) && reading.IsPassage(m, other, n)
		if cutsNoCorner && !slices.Contains(route, n) && (t.isDrawn(n) || m.IsGoal(n)) {
			return true
		}
	}
	return false
}
