package mazefile

import (
	"slices"
	"strings"

	"clew/maze"
)

// A trail is a route that is drawn in the maze, with a character in each of its cells.

// alongTrail returns the way from a cell over drawn cells to a goal, or failing that to the farthest of them.
// Mud and other goals hide the drawing, so they count as drawn.
func (r *reader) alongTrail(from maze.Cell, drawn, isGoal func(maze.Cell) bool) []maze.Cell {
	m := r.result.Maze
	cameFrom := slices.Repeat([]maze.Cell{maze.NoCell}, m.Graph.Cells())
	cameFrom[from] = from
	queue, tip := []maze.Cell{from}, from
	for i := 0; i < len(queue) && !isGoal(tip); i++ {
		r.pace.At(i)
		c := queue[i]
		if drawn(c) || isGoal(c) {
			tip = c
		}
		for _, l := range m.Graph.Links(c) {
			n := m.Graph.To(l)
			if !m.Open[l.Edge()] || cameFrom[n] != maze.NoCell {
				continue
			}
			if drawn(n) || m.Cost(n) > 1 || isGoal(n) {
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

// drawnCells returns the first drawn cell, and how many there are.
func (r *reader) drawnCells(drawn func(maze.Cell) bool) (first maze.Cell, n int) {
	for c := range maze.Cell(r.result.Maze.Graph.Cells()) {
		r.pace.At(int(c))
		if drawn(c) && r.result.Maze.Graph.Has(c) {
			n++
			if n == 1 {
				first = c
			}
		}
	}
	return first, n
}

// endsOfTrail puts an end that is not marked at the end of a drawn route, if that is one line.
func (r *reader) endsOfTrail(drawn func(maze.Cell) bool, hasStart, hasGoal, hasDoors bool) {
	if hasStart && hasGoal {
		return
	}
	m := r.result.Maze
	from, n := r.drawnCells(drawn)
	if n < 3 {
		return
	}
	never := func(maze.Cell) bool { return false }
	switch {
	case hasStart:
		from = m.Start
	case hasGoal:
		from = m.Goals[0]
	default:
		toOneEnd := r.alongTrail(from, drawn, never)
		from = toOneEnd[len(toOneEnd)-1]
	}
	route := r.alongTrail(from, drawn, never)
	tip := route[len(route)-1]
	if len(route) < n || hasDoors && len(r.alongTrail(m.Start, drawn, m.IsGoal)) >= n {
		return // it is broken or branched, or joins the doors
	}
	switch {
	case hasStart:
		m.Goals = []maze.Cell{tip}
	case hasGoal:
		m.Start = tip
	default:
		m.Start, m.Goals = min(from, tip), []maze.Cell{max(from, tip)}
	}
	// What was said of the ends no longer holds.
	isOfEnds := func(text string) bool {
		return strings.Contains(text, "marked, so") || strings.Contains(text, "route runs") || strings.Contains(text, "The ends are")
	}
	r.result.Guesses, r.result.Notes = slices.DeleteFunc(r.result.Guesses, isOfEnds), slices.DeleteFunc(r.result.Notes, isOfEnds)
	r.guess("The ends that are not marked were put where the drawn route ends.")
}

// checkTrail follows a route that is drawn in the maze. Dots that lead nowhere may be something else, and are let be.
func (r *reader) checkTrail(drawn func(maze.Cell) bool, dotted bool) {
	m := r.result.Maze
	if _, n := r.drawnCells(drawn); n == 0 || r.steps.text != nil {
		return
	}
	isGoal := m.GoalFlags()
	route := r.alongTrail(m.Start, drawn, func(c maze.Cell) bool { return isGoal[c] })
	reachesGoal := len(route) > 1 && m.IsGoal(route[len(route)-1])
	isSurelyRoute := len(route) > 2 && !dotted
	if reachesGoal || isSurelyRoute && !r.goesOnDiagonally(route[len(route)-1], route, drawn) {
		r.judgeRoute(route, "The drawn route")
	}
}

// goesOnDiagonally reports whether a drawn route that seems to stop at c takes a diagonal there.
func (r *reader) goesOnDiagonally(c maze.Cell, route []maze.Cell, drawn func(maze.Cell) bool) bool {
	m, size := r.result.Maze, r.result.Layout.Size
	grid := &rooms{w: size.W, h: size.H}
	for side := range 4 {
		beside := grid.beyond(c, side)
		if beside == maze.NoCell {
			continue
		}
		n, other := grid.beyond(beside, (side+1)%4), grid.beyond(c, (side+1)%4)
		if n == maze.NoCell || slices.Contains(route, n) {
			continue
		}
		cutsNoCorner := isPassage(m, beside, n) && isPassage(m, other, n)
		if cutsNoCorner && (drawn(n) || m.IsGoal(n)) {
			return true
		}
	}
	return false
}
