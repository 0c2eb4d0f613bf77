// Package edit changes a finished maze by strokes of a tool, and makes
// outlines. It knows places on the plane, not pointers or keys.
package edit

import (
	"math"
	"slices"

	"clew/maze"
	"clew/maze/mazefile"
	"clew/maze/shape"
	"clew/maze/words"
)

// A Tool is what a stroke does.
type Tool uint8

const (
	// Walls builds or removes walls, or wall tiles.
	Walls Tool = iota
	// Start moves the start.
	Start
	// Goal moves the nearest goal.
	Goal
	// MoreGoals adds or removes a goal.
	MoreGoals
	// Mud gives cells the editor's Cost, or clears them.
	Mud
	// Outline paints cells away, or back.
	Outline
)

// An Editor holds its own copy of a maze. The first thing that a stroke touches
// decides whether the rest of it adds or takes away.
type Editor struct {
	Layout *shape.Layout
	Maze   *maze.Maze
	// Outline flags the cells painted away from each floor. It may be nil.
	Outline []bool
	// Painted lists the cells that an Outline stroke has touched so far.
	Painted []maze.Cell
	// Tiled is set if walls are whole cells.
	Tiled bool
	// Cost is what the Mud tool paints, from 1 to maze.MaxCost.
	Cost int

	sides  shape.SideReader
	stroke stroke
	// tiles, if not nil, are wall tiles that the layout does not have yet.
	tiles []bool
}

type stroke struct {
	tool     Tool
	brush    float64
	from, at shape.Point
	moved    bool
	// held is set from Press until the stroke ends.
	held bool
	// decided is set once adding is.
	decided, adding bool
	goal            int
	result          Result
	// taken is the result when TakeChanges last asked.
	taken Result
}

// A Result is what a stroke did.
type Result struct {
	Changed bool
	// Said describes the last change, or why there was none.
	Said string
}

// New returns an editor of a copy of m.
func New(l *shape.Layout, m *maze.Maze, outline []bool) *Editor {
	return &Editor{
		Layout: l, Outline: outline, Tiled: mazefile.IsTiled(l, m), Cost: maze.MudCost,
		Maze:  &maze.Maze{Graph: m.Graph, Open: slices.Clone(m.Open), Start: m.Start, Goals: slices.Clone(m.Goals), Mud: slices.Clone(m.Mud), Costs: slices.Clone(m.Costs)},
		sides: shape.SideReader{Layout: l},
	}
}

// Press begins a stroke. brush is how many cells wide it paints.
func (e *Editor) Press(tool Tool, brush int, at shape.Point) {
	e.stroke, e.Painted = stroke{tool: tool, brush: float64(brush), from: at, at: at, held: true}, nil
	for i, c := range e.Maze.Goals {
		if distance(e.Layout.Centre(c), at) < distance(e.Layout.Centre(e.Maze.Goals[e.stroke.goal]), at) {
			e.stroke.goal = i
		}
	}
	if !e.onThinWalls() {
		e.touch(at)
	}
}

// Drag continues the stroke in a straight line, so that a quick hand misses nothing.
func (e *Editor) Drag(to shape.Point, pace maze.Pace) {
	s := &e.stroke
	const leastDrag, sampleGap = 0.3, 0.1
	s.moved = s.moved || distance(s.from, to) > leastDrag
	if !s.held || !s.moved || s.tool == MoreGoals {
		return
	}
	from, samples := s.at, int(distance(s.at, to)/sampleGap)+1
	for i := range samples + 1 {
		pace.At(i)
		share := float64(i) / float64(samples)
		e.touch(shape.Point{X: from.X + (to.X-from.X)*share, Y: from.Y + (to.Y-from.Y)*share})
	}
	s.at = to
}

// Release ends the stroke.
func (e *Editor) Release() Result {
	if !e.stroke.held {
		return Result{}
	}
	e.stroke.held = false
	if e.onThinWalls() && !e.stroke.moved {
		if cursor, ok := e.CursorAt(e.stroke.from); ok {
			e.setWall(e.SideAt(cursor))
		}
	}
	return e.stroke.result
}

// Use is a whole stroke at the cursor.
func (e *Editor) Use(tool Tool, brush int, at Cursor) Result {
	e.Press(tool, brush, e.Layout.Centre(at.Cell))
	if e.onThinWalls() {
		e.setWall(e.SideAt(at))
	}
	e.stroke.held = false
	return e.stroke.result
}

// Abandon ends the stroke, and reports whether it has left changes behind.
func (e *Editor) Abandon() (changed bool) {
	changed, e.stroke.held = e.stroke.held && e.stroke.result.Changed, false
	return changed
}

// TakeChanges reports whether the stroke has changed the maze since it was last asked.
func (e *Editor) TakeChanges() (changed bool) {
	s := &e.stroke
	changed, s.taken = s.result.Changed && s.result != s.taken && s.tool != Outline, s.result
	return changed
}

// UpdateLayout brings the layout up to date with the wall tiles.
func (e *Editor) UpdateLayout(pace maze.Pace) {
	if e.tiles == nil {
		return
	}
	l, m := e.Layout.WithTiles(e.tiles, pace), *e.Maze
	m.Graph, m.Open = l.Graph, slices.Repeat([]bool{true}, l.Graph.Edges())
	e.Layout, e.sides.Layout = l, l
	e.Maze = &m
	e.tiles = nil
}

func (e *Editor) onThinWalls() bool { return e.stroke.tool == Walls && !e.Tiled }

func distance(a, b shape.Point) float64 { return math.Sqrt((a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y)) }

// paint sets a flag the way this stroke goes, and reports whether that changed it.
func (e *Editor) paint(flag *bool, whenSet, whenCleared string) bool {
	s := &e.stroke
	if !s.decided {
		s.decided, s.adding = true, !*flag
	}
	if *flag == s.adding {
		return false
	}
	*flag, s.result = s.adding, (Result{true, whenCleared})
	if s.adding {
		s.result.Said = whenSet
	}
	return true
}

func (e *Editor) refuse(why string) {
	if !e.stroke.result.Changed {
		e.stroke.result.Said = why
	}
}

func (e *Editor) setWall(side shape.Side) {
	l := max(side.Link, side.Beneath)
	if l == maze.NoLink {
		e.refuse("That is the outer wall, which cannot be removed.")
		return
	}
	g := e.Layout.Graph
	between := " between " + words.CellName(e.Layout, g.From(l)) + " and " + words.CellName(e.Layout, g.To(l)) + "."
	e.paint(&e.Maze.Open[l.Edge()], "Removed the wall"+between, "Built a wall"+between)
}

func (e *Editor) touch(at shape.Point) {
	cursor, ok := e.CursorAt(at)
	if !ok {
		return
	}
	c, s := cursor.Cell, &e.stroke
	switch {
	case e.onThinWalls():
		// Only near a side's middle, so that dragging along one wall spares those that meet it.
		if side := e.SideAt(cursor); distance(side.Middle(), at) < 0.32*min(1, distance(side.From, side.To)) {
			e.setWall(side)
		}
	case s.tool == Start || s.tool == Goal || s.tool == MoreGoals:
		e.placeEnd(c)
	default:
		e.paintCell(c)
		centre, reach := e.Layout.Centre(c), s.brush/2
		if s.brush <= 1 {
			return
		}
		box := shape.Rect{Min: shape.Point{X: centre.X - reach, Y: centre.Y - reach}, Max: shape.Point{X: centre.X + reach, Y: centre.Y + reach}}
		e.Layout.Within(box, func(first, last maze.Cell) {
			for n := first; n <= last; n++ {
				if distance(e.Layout.Centre(n), centre) <= reach && e.Layout.FloorOf(n) == e.Layout.FloorOf(c) {
					e.paintCell(n)
				}
			}
		})
	}
}

func (e *Editor) placeEnd(c maze.Cell) {
	m, s, name := e.Maze, &e.stroke, words.CellName(e.Layout, c)
	switch {
	case !m.Graph.Has(c):
		e.refuse("That cell is not part of the maze.")
	case s.tool == Start:
		if c != m.Start {
			m.Start, s.result = c, Result{true, "Moved the start to " + name + "."}
		}
	case s.tool == Goal:
		if !m.IsGoal(c) {
			m.Goals[s.goal], s.result = c, Result{true, "Moved the goal to " + name + "."}
		}
	case !m.IsGoal(c):
		m.Goals, s.result = append(m.Goals, c), Result{true, "Added a goal at " + name + "."}
	case len(m.Goals) == 1:
		e.refuse("A maze needs a goal. Add another before removing this one.")
	default:
		m.Goals, s.result = slices.Delete(m.Goals, s.goal, s.goal+1), Result{true, "Removed the goal at " + name + "."}
	}
}

func (e *Editor) paintCell(c maze.Cell) {
	m, s, name := e.Maze, &e.stroke, words.CellName(e.Layout, c)
	switch {
	case s.tool == Outline:
		if e.Outline == nil {
			e.Outline = make([]bool, e.Layout.Tiling.Cells())
		}
		if !s.decided && !e.Layout.KeepIslands {
			s.decided, s.adding = true, m.Graph.Has(c) // a bridge looks present, though it is outside the outline
		}
		if e.paint(&e.Outline[int(c)%len(e.Outline)], "Painted "+name+" away.", "Brought "+name+" back.") {
			e.Painted = append(e.Painted, c)
		} else if m.Graph.Has(c) {
			e.refuse("That cell is a bridge between two islands.")
		}
	case s.tool == Mud && !m.Graph.Has(c):
		e.refuse("That cell is not part of the maze.")
	case s.tool == Mud:
		e.paintCost(c, name)
	case c == m.Start || m.IsGoal(c):
		e.refuse("The start and the goals cannot be walls. Move them first.")
	default:
		if e.tiles == nil {
			e.tiles = slices.Clone(e.Layout.Mask)
		}
		if e.paint(&e.tiles[c], "Built a wall at "+name+".", "Removed the wall at "+name+".") && m.Mud != nil {
			m.Mud[c] = false
		}
	}
}
