// Package search is what the page adds to a search: dragging its ends and walls, and the numbers of its cells.
package search

import (
	"math"
	"slices"
	"strings"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/shape"
)

type held int

const (
	theStart held = iota
	aGoal
	aWall
	// aBrush draws a wall on each tile that it passes.
	aBrush
)

// A Drag is something taken hold of in a finished maze. It has its own copy of what it changes.
type Drag struct {
	held   held
	layout *shape.Layout
	maze   maze.Maze
	// at is where the thing is, and goal which goal it is.
	at   maze.Cell
	goal int
	// walls are the wall tiles, less the one that is held.
	walls []bool
}

// Grab takes hold of whatever is on a cell, or returns nil. With brush set, a drag from the floor of a map draws walls.
func Grab(l *shape.Layout, m *maze.Maze, c maze.Cell, brush bool) *Drag {
	if c == maze.NoCell {
		return nil
	}
	d := &Drag{layout: l, maze: *m, at: c, goal: slices.Index(m.Goals, c)}
	switch {
	case d.goal >= 0:
		d.held = aGoal
	case c == m.Start:
		d.held = theStart
	case !mazefile.IsTiled(l, m):
		return nil
	case l.Mask[c]:
		d.held = aWall
	case brush:
		d.held = aBrush
	default:
		return nil
	}
	return d
}

// MoveTo drags to a cell, and reports whether that changed anything. A wall dropped on
// another, or off the map, is gone. Ends stay on the floor, and no wall covers one.
func (d *Drag) MoveTo(c maze.Cell) (changed bool) {
	m := &d.maze
	if c == d.at {
		return false
	}
	if d.held == theStart || d.held == aGoal {
		isFloor := c != maze.NoCell && m.Graph.Has(c)
		if !isFloor || m.IsGoal(c) || c == m.Start {
			return false
		}
		d.at = c
		if d.held == theStart {
			m.Start = c
		} else {
			m.Goals = slices.Clone(m.Goals)
			m.Goals[d.goal] = c
		}
		return true
	}
	if d.walls == nil {
		d.walls = slices.Clone(d.layout.Mask)
		d.walls[d.at] = false
	}
	if d.held == aBrush && c != maze.NoCell {
		d.paint(d.at, c)
	}
	if d.held == aWall || c != maze.NoCell {
		d.at = c
	}
	return true
}

// paint draws along a line, so that a quick hand leaves no gaps.
func (d *Drag) paint(from, to maze.Cell) {
	a, b := d.layout.Centre(from), d.layout.Centre(to)
	steps := math.Ceil(max(math.Abs(b.X-a.X), math.Abs(b.Y-a.Y)))
	for i := 0.0; i <= steps; i++ {
		d.build(d.walls, d.layout.Locate(draw.Between(a, b, i/steps)))
	}
}

func (d *Drag) build(walls []bool, c maze.Cell) {
	if c != maze.NoCell && c != d.maze.Start && !d.maze.IsGoal(c) {
		walls[c] = true
	}
}

// Apply returns settings that describe the maze as it has been dragged.
func (d *Drag) Apply(s settings.Settings) settings.Settings {
	if d.walls == nil && len(d.maze.Goals) > settings.MostGoals {
		return s.WithPacked(mazefile.Pack(d.layout, &d.maze, nil), d.layout.Spec)
	}
	if d.walls == nil {
		goals := make([]string, len(d.maze.Goals))
		for i, c := range d.maze.Goals {
			goals[i] = d.layout.Name(c)
		}
		return s.With(settings.Start, d.layout.Name(d.maze.Start)).With(settings.Goal, strings.Join(goals, ";"))
	}
	walls := slices.Clone(d.walls)
	d.build(walls, d.at)
	l, m := d.layout.WithTiles(walls, nil), d.maze
	m.Graph, m.Open, m.Mud = l.Graph, slices.Repeat([]bool{true}, l.Graph.Edges()), slices.Clone(m.Mud)
	for c := range m.Mud {
		m.Mud[c] = m.Mud[c] && !walls[c]
	}
	return s.WithPacked(mazefile.Pack(l, &m, nil), l.Spec)
}

// Toggle returns the drag that builds or removes the wall on a tile, or nil if there can be none.
func Toggle(l *shape.Layout, m *maze.Maze, c maze.Cell) *Drag {
	d := Grab(l, m, c, true)
	if d == nil || d.held == theStart || d.held == aGoal {
		return nil
	}
	d.walls = slices.Clone(l.Mask)
	if d.held == aWall {
		d.walls[c], d.at = false, maze.NoCell
	}
	return d
}
