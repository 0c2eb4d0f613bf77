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

// moveGoal puts a goal that no mark or door shows at the far end of a trail from the start.
func (t trail) moveGoal(e ends, hasDoor bool) ends {
	if hasDoor || !e.hasStart || e.hasGoal || e.isFixed {
		return e
	}
	route := t.follow(e.start, nil)
	if len(route) < 4 {
		return e
	}
	e.goals = route[len(route)-1:]
	return e.guessing("No goal is marked, so it was put where the drawn route ends.")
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
	if reachesGoal || isSurelyRoute {
		t.draft.JudgeRoute(route, "The drawn route")
	}
}
