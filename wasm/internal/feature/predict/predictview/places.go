//go:build js && wasm

package predictview

import (
	"math"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/shape"
	"clew/wasm/internal/feature/predict"
)

// letterOptions marks the options on the maze, if its cells are big enough to tell them apart.
func letterOptions(d *draw.Drawing, camera draw.Camera, palette *draw.Palette, layout *shape.Layout, walls bool, options []maze.Step) {
	const smallestCell, leastRadius, mostRadius = 11, 7, 14 // CSS pixels
	if camera.Scale < smallestCell*camera.Ratio {
		return
	}
	radius := min(max(0.3*camera.Scale, leastRadius*camera.Ratio), max(mostRadius*camera.Ratio, 0.2*camera.Scale))
	for i, option := range options {
		place := layout.Centre(option.Cell)
		if walls {
			place = middleOf(layout, layout.Graph.Between(option.Cell, option.Other))
		}
		at := camera.ToScreen(place)
		d.Circle(at, radius)
		d.Fill(palette.Ink)
		d.Text(at, 1.35*radius, palette.Card, predict.Letter(i))
	}
}

// middleOf returns the middle of a wall, seen from the cell that the link leaves.
// A portal is in the middle of that cell.
func middleOf(layout *shape.Layout, wall maze.Link) shape.Point {
	c := layout.Graph.From(wall)
	for _, side := range (&shape.SideReader{Layout: layout}).Sides(c) {
		if side.Link == wall {
			return side.Middle()
		}
	}
	return layout.Centre(c)
}

// beyondNearestWall returns the neighbour of c behind the wall nearest to a place, or maze.NoCell.
func beyondNearestWall(layout *shape.Layout, c maze.Cell, at shape.Point) maze.Cell {
	beyond, nearest := maze.NoCell, math.Inf(1)
	for _, wall := range layout.Graph.Links(c) {
		middle := middleOf(layout, wall)
		if dx, dy := middle.X-at.X, middle.Y-at.Y; dx*dx+dy*dy < nearest {
			beyond, nearest = layout.Graph.To(wall), dx*dx+dy*dy
		}
	}
	return beyond
}
