package solid

import (
	"math"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/mesh"
	"clew/maze/shape"
)

// apart is how many cells nearer one part of a solid must be to count as hiding another.
const apart = 3

// Place returns where a cell's centre is in the window, about how wide the cell is
// there, and whether it faces the eye.
func (c *Camera) Place(cell maze.Cell) (x, y, size float64, facing bool) {
	m := c.mesh
	at, up := m.Centres[cell], m.Ups[cell]
	x, y, near := c.project(at)
	scale := c.scale()
	facing = near < c.ceiling && (m.Backing == mesh.TwoSided || c.toward.Times(eyeDistance*m.Radius).Plus(-1, at).Dot(up) > 0)
	return c.Width/2 + (x-c.panX)*scale, c.Height/2 - (y-c.panY)*scale,
		up.Length() / m.Radius * scale * eyeDistance / (eyeDistance - near), facing
}

// CellAt returns the cell seen at a point of the window, or maze.NoCell.
func (c *Camera) CellAt(x, y float64) maze.Cell {
	if cell, distance := c.nearest(x, y); distance <= 1 {
		return cell
	}
	return maze.NoCell
}

// nearest returns the cell seen nearest to a point, and how many cells away it is.
func (c *Camera) nearest(x, y float64) (found maze.Cell, distance float64) {
	found, distance = maze.NoCell, math.Inf(1)
	nearness := 0.0
	for cell := range maze.Cell(c.mesh.Cells()) {
		cx, cy, size, facing := c.Place(cell)
		if !facing {
			continue
		}
		away, near := math.Sqrt((cx-x)*(cx-x)+(cy-y)*(cy-y))/size, c.mesh.Centres[cell].Dot(c.toward)
		// Where one part of the solid lies in front of another, the front one wins.
		inFront, behind := away < 0.75 && near > nearness+apart, distance < 0.75 && near < nearness-apart
		if inFront || away < distance && !behind {
			found, distance, nearness = cell, away, near
		}
	}
	return found, distance
}

// Unfold returns the place in the flat view of a point of the window that shows a cell.
func (c *Camera) Unfold(cell maze.Cell, x, y float64) shape.Point {
	m := c.mesh
	x, y = c.panX+(x-c.Width/2)/c.scale(), c.panY-(y-c.Height/2)/c.scale()
	centreX, centreY, _ := c.project(m.Centres[cell])
	reader, centre := shape.SideReader{Layout: m.Layout}, m.Layout.Centre(cell)
	found, furthest := centre, 0.0
	for i, side := range reader.Sides(cell) {
		at, _ := m.Point(m.Wedge(cell, i), 0.5, 0.5)
		dx, dy, _ := c.project(at)
		dx, dy = dx-centreX, dy-centreY
		if out := ((x-centreX)*dx + (y-centreY)*dy) / (dx*dx + dy*dy); out > furthest {
			found, furthest = draw.Between(centre, side.Middle(), min(out, 0.95)), out
		}
	}
	return found
}

// InPlainSight visits the cells that are at least some pixels wide, are not seen
// edge on, and have nothing in front of them.
func (c *Camera) InPlainSight(leastSize float64, visit func(cell maze.Cell, x, y, size float64)) {
	m := c.mesh
	patch := c.scale() / m.Radius
	if 2*patch < leastSize {
		return
	}
	// First find how near the solid comes in each patch of the window.
	columns, rows := int(c.Width/patch)+1, int(c.Height/patch)+1
	nearest := make([]float64, columns*rows)
	front := func(x, y float64) *float64 {
		return &nearest[max(0, min(int(y/patch), rows-1))*columns+max(0, min(int(x/patch), columns-1))]
	}
	for pass := range 2 {
		for cell := range maze.Cell(m.Cells()) {
			x, y, size, facing := c.Place(cell)
			near := m.Centres[cell].Dot(c.toward) + m.Radius
			isOutOfView := min(x, y) < 0 || x >= c.Width || y >= c.Height
			isLegible := facing && size >= leastSize
			switch {
			case isOutOfView:
			case pass == 0:
				for _, corner := range [...][2]float64{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
					covered := front(x+corner[0]*size/2, y+corner[1]*size/2)
					*covered = max(*covered, near)
				}
			case isLegible && near > *front(x, y)-apart && math.Abs(m.Ups[cell].Unit().Dot(c.toward)) > 0.55:

				visit(cell, x, y, size)
			}
		}
	}
}
