//go:build js && wasm

package editview

import (
	"clew/maze"
	"clew/maze/draw"
	"clew/maze/shape"
	"clew/wasm/internal/feature/edit"
)

// leastDottedCell is the narrowest cell, in CSS pixels, for which absent ones are dotted.
const leastDottedCell = 7

// overlay draws the cursor, and what an outline stroke has touched.
func (v *View) overlay(d *draw.Drawing, camera draw.Camera) {
	e, palette := v.editor, v.Screen.Palette()
	if e == nil {
		return
	}
	l := e.Layout
	trace := func(sides ...shape.Side) {
		d.Move(camera.ToScreen(sides[0].From))
		for _, side := range sides {
			d.Arc(camera.ToScreen(side.To), side.Bend*camera.Scale)
		}
	}
	hasOutline := l.Mask != nil && !l.KeepIslands
	if v.tool.Tool == edit.Outline && hasOutline && camera.Scale >= leastDottedCell*camera.Ratio {
		l.Within(shape.Rect{Min: camera.ToPlane(draw.Point{}), Max: camera.ToPlane(draw.Point{X: camera.Width, Y: camera.Height})}, func(first, last maze.Cell) {
			for c := first; c <= last; c++ {
				if at, size := camera.ToScreen(l.Centre(c)), camera.Ratio; !l.Graph.Has(c) {
					d.Box(shape.Rect{Min: draw.Point{X: at.X - size, Y: at.Y - size}, Max: draw.Point{X: at.X + size, Y: at.Y + size}}, palette.Card.Mix(palette.Muted, 110))
				}
			}
		})
	}
	for _, c := range e.Painted {
		trace(e.Sides(c)...)
		if l.Graph.Has(c) {
			d.Fill(palette.Unvisited)
		} else {
			d.Fill(palette.Frontier)
		}
	}
	if v.cursorShown && !v.tool.pans {
		width := max(2*camera.Ratio, min(camera.Scale*0.06, 4*camera.Ratio))
		// Inside the cell, so that its walls stay in view.
		const inset = 0.76
		centre, sides := l.Centre(v.cursor.Cell), e.Sides(v.cursor.Cell)
		for i, side := range sides {
			sides[i].From, sides[i].To, sides[i].Bend = draw.Between(centre, side.From, inset), draw.Between(centre, side.To, inset), side.Bend*inset
		}
		trace(sides...)
		d.Stroke(palette.Accent, width)
		if v.tool.Tool == edit.Walls && !e.Tiled {
			side := e.SideAt(v.cursor)
			d.Move(camera.ToScreen(draw.Between(centre, side.Middle(), 0.92)))
			d.Line(camera.ToScreen(draw.Between(centre, side.From, 0.42)))
			d.Line(camera.ToScreen(draw.Between(centre, side.To, 0.42)))
			d.Fill(palette.Ink)
		}
	}
}
