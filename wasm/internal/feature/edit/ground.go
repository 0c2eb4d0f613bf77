package edit

import (
	"fmt"
	"slices"

	"clew/maze"
)

// This file changes the ground itself: all its walls at once, and what a cell costs.

// CanBeGround reports whether clearing the walls leaves open ground, on which walls are whole tiles.
// An outline is kept, and is not made of tiles.
func (e *Editor) CanBeGround() bool {
	return e.Layout.IsPlainSquares() && (e.Layout.Mask == nil || e.Layout.KeepIslands)
}

// ClearWalls removes every wall, and keeps the ends and the mud. It ends any stroke.
func (e *Editor) ClearWalls(pace maze.Pace) Result {
	e.stroke, e.Painted = stroke{}, nil
	e.UpdateLayout(pace)
	if e.CanBeGround() {
		if e.Tiled && !slices.Contains(e.Layout.Mask, true) {
			return Result{Said: noWalls}
		}
		e.Tiled, e.tiles = true, make([]bool, e.Maze.Graph.Cells())
		e.UpdateLayout(pace)
		return Result{true, "Cleared all the walls. Drag to draw obstacles."}
	}
	// Side by side, not edge by edge: stairs and portals are edges too.
	result, g := Result{Said: noWalls}, e.Maze.Graph
	for c := range maze.Cell(g.Cells()) {
		pace.At(int(c))
		if !g.Has(c) {
			continue
		}
		for _, side := range e.Sides(c) {
			if l := max(side.Link, side.Beneath); l != maze.NoLink && !e.Maze.Open[l.Edge()] {
				e.Maze.Open[l.Edge()], result = true, Result{true, "Cleared all the walls."}
			}
		}
	}
	return result
}

const noWalls = "There are no walls to clear."

// paintCost gives a cell the editor's cost. A stroke that begins on that very cost clears instead.
func (e *Editor) paintCost(c maze.Cell, name string) {
	s, now, cost := &e.stroke, int(e.Maze.Cost(c)), e.Cost
	if !s.decided {
		s.decided, s.adding = true, now != cost
	}
	if !s.adding {
		cost = 1
	}
	switch {
	case now == cost:
		e.refuse(fmt.Sprintf("Cell %s costs %d already.", name, cost))
		return
	case cost == 1:
		s.result = Result{true, "Cleared the mud from " + name + "."}
	default:
		s.result = Result{true, fmt.Sprintf("Spread mud on %s. It costs %d.", name, cost)}
	}
	e.Maze.SetCost(c, cost)
}
