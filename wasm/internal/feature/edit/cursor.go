package edit

import (
	"math"

	"clew/maze"
	"clew/maze/shape"
	"clew/maze/words"
)

// A Cursor is a cell, present or not, and one of its sides.
type Cursor struct {
	Cell maze.Cell
	Side int
}

// CursorAt returns the cell at a place with its nearest side, if there is a cell.
func (e *Editor) CursorAt(at shape.Point) (cursor Cursor, ok bool) {
	cursor.Cell = e.Layout.Locate(at)
	if cursor.Cell == maze.NoCell {
		return Cursor{}, false
	}
	nearest := math.Inf(1)
	for i, side := range e.sides.Sides(cursor.Cell) {
		// Two chords are close enough to an arc.
		middle := side.Middle()
		if d := min(toSegment(at, side.From, middle), toSegment(at, middle, side.To)); d < nearest {
			cursor.Side, nearest = i, d
		}
	}
	return cursor, true
}

func toSegment(p, a, b shape.Point) float64 {
	dx, dy := b.X-a.X, b.Y-a.Y
	along := min(max(((p.X-a.X)*dx+(p.Y-a.Y)*dy)/max(dx*dx+dy*dy, 1e-9), 0), 1)
	return distance(p, shape.Point{X: a.X + along*dx, Y: a.Y + along*dy})
}

// Sides returns a cell's sides. The slice is valid until the editor is next used.
func (e *Editor) Sides(c maze.Cell) []shape.Side { return e.sides.Sides(c) }

// SideAt returns the cursor's side.
func (e *Editor) SideAt(at Cursor) shape.Side {
	sides := e.Sides(at.Cell)
	return sides[at.Side%len(sides)]
}

// Turn returns the cursor on the next side clockwise.
func (e *Editor) Turn(at Cursor) Cursor {
	return Cursor{at.Cell, (at.Side + 1) % len(e.Sides(at.Cell))}
}

// Face returns the cursor on the side that lies most nearly in a direction.
func (e *Editor) Face(at Cursor, dx, dy int) Cursor {
	centre, best := e.Layout.Centre(at.Cell), math.Inf(-1)
	for i, side := range e.Sides(at.Cell) {
		middle := side.Middle()
		// The margin makes ties fall the same way in every cell.
		if along := ((middle.X-centre.X)*float64(dx) + (middle.Y-centre.Y)*float64(dy)) / distance(middle, centre); along > best+1e-6 {
			at.Side, best = i, along
		}
	}
	return at
}

// Move returns the cursor one cell on in a direction, facing that way, and floors higher.
func (e *Editor) Move(at Cursor, dx, dy, floors int) Cursor {
	l := e.Layout
	perFloor := l.Tiling.Cells()
	local, floor := int(at.Cell)%perFloor, min(max(l.FloorOf(at.Cell)+floors, 0), l.Floors-1)
	if dx == 0 && dy == 0 {
		return Cursor{maze.Cell(floor*perFloor + local), at.Side}
	}
	w, h := l.Size.W, l.Size.H
	if l.Shape.Grid {
		local = min(max(local/w+dy, 0), h-1)*w + min(max(local%w+dx, 0), w-1)
	} else if n := l.Tiling.Neighbours(maze.Cell(local), nil)[e.Face(at, dx, dy).Side]; n != maze.NoCell {
		local = int(n)
	}
	return e.Face(Cursor{Cell: maze.Cell(floor*perFloor + local)}, dx, dy)
}

// Describe says what is at the cursor, for those who cannot see it.
func (e *Editor) Describe(tool Tool, at Cursor) string {
	l, m, c := e.Layout, e.Maze, at.Cell
	text := "Cell " + words.CellName(l, c)
	switch {
	case !m.Graph.Has(c) && l.KeepIslands:
		return text + ", a wall."
	case !m.Graph.Has(c):
		return text + ", outside the outline."
	case c == m.Start:
		text += ", the start"
	case m.IsGoal(c):
		text += ", a goal"
	}
	if m.Cost(c) > 1 {
		text += ", muddy, costing " + words.Number(int(m.Cost(c)))
	}
	if tool != Walls || e.Tiled {
		return text + "."
	}
	side := e.SideAt(at)
	switch link := max(side.Link, side.Beneath); {
	case link == maze.NoLink:
		return text + ", facing the edge."
	case m.Open[link.Edge()]:
		return text + ", facing a passage to " + words.CellName(l, m.Graph.To(link)) + "."
	default:
		return text + ", facing a wall before " + words.CellName(l, m.Graph.To(link)) + "."
	}
}
