package draw

import (
	"slices"

	"clew/maze"
	"clew/maze/shape"
)

// This file says where walls are, for the screen, saved drawings, paper nets and worksheets alike.

// CorridorShare is how much of a woven cell's width its corridor takes. The rest
// is the gap in which a tunnel can be seen to dive under a crossing.
const CorridorShare = 0.66

// A wall is one line to draw, on the plane.
type wall struct {
	from, to Point
	bend     float64
	// link is the passage that it shuts, or maze.NoLink.
	link maze.Link
}

// isWalled reports whether one of c's sides is drawn shut.
func (p *Picture) isWalled(c maze.Cell, side *shape.Side) bool {
	if side.Link == maze.NoLink {
		return !slices.Contains(p.Doors[c], *side)
	}
	return !p.State.IsOpen(side.Link.Edge())
}

// appendWalls appends the walls that c draws, clockwise.
func (p *Picture) appendWalls(walls []wall, c maze.Cell, sides []shape.Side) []wall {
	if p.Layout.IsWoven() && p.Layout.Graph.Has(c) {
		return p.appendWovenWalls(walls, c, sides)
	}
	// A shared wall is left to the lower cell, unless that may be unlit or across a seam.
	drawOnce := p.Veil == nil && !p.Layout.Shape.Solid
	for i := range sides {
		side := &sides[i]
		if !p.isWalled(c, side) {
			continue
		}
		isLowerCells := drawOnce && side.Link != maze.NoLink && p.Layout.Graph.To(side.Link) < c
		if !isLowerCells {
			walls = append(walls, wall{side.From, side.To, side.Bend, side.Link})
		}
	}
	return walls
}

func (p *Picture) appendWovenWalls(walls []wall, c maze.Cell, sides []shape.Side) []wall {
	centre := p.Layout.Centre(c)
	for i := range sides {
		side := &sides[i]
		from, to := inRoom(centre, side.From), inRoom(centre, side.To)
		isWalled := p.isWalled(c, side)
		if isWalled {
			walls = append(walls, wall{from: from, to: to, link: side.Link})
		}
		if !isWalled || !p.isShut(side.Beneath) {
			walls = append(walls,
				wall{from: from, to: inMouth(side.From, side.To), link: maze.NoLink},
				wall{from: to, to: inMouth(side.To, side.From), link: maze.NoLink})
		}
	}
	return walls
}

// inRoom moves a corner of a woven cell in, to the corner of the room in its middle.
func inRoom(centre, corner Point) Point { return Between(centre, corner, CorridorShare) }

// inMouth moves one end of a woven cell's side in, to the edge of the corridor that crosses it.
func inMouth(end, otherEnd Point) Point {
	return Between(Between(end, otherEnd, 0.5), end, CorridorShare)
}

// TraceWalls adds every wall of a picture to the path of d, for the caller to stroke.
// at places a point of the plane in the drawing, where a cell is scale wide.
func TraceWalls(d *Drawing, p *Picture, at func(Point) Point, scale float64, pace maze.Pace) {
	reader := shape.SideReader{Layout: p.Layout}
	var walls []wall
	var pen Point
	isDown := false
	for c := range maze.Cell(p.Layout.Graph.Cells()) {
		pace.At(int(c))
		if !p.Layout.Graph.Has(c) {
			continue
		}
		walls = p.appendWalls(walls[:0], c, reader.Sides(c))
		for _, w := range walls {
			if !isDown || at(w.from) != pen {
				d.Move(at(w.from))
			}
			pen, isDown = at(w.to), true
			d.Arc(pen, w.bend*scale)
		}
	}
}
