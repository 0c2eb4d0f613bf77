//go:build js && wasm

package editview

import (
	"slices"
	"strconv"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/shape"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/browser/gesture"
	"clew/wasm/internal/feature/edit"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

func (v *View) point(p gesture.Pointer) (claimed bool) {
	phase, at := p.Phase, p.At
	if v.tool.pans || v.editor == nil {
		return false
	}
	tool, brush, cost := v.tool.Tool, v.brush, v.cost
	v.do(func(job *browser.Job, e *edit.Editor) (changed bool) {
		switch phase {
		case gesture.Down:
			e.Cost = cost
			e.Press(tool, brush, at)
			if cursor, ok := e.CursorAt(at); ok {
				v.cursor, v.cursorShown = cursor, false
			}
		case gesture.Move:
			e.Drag(at, job.Pace)
		case gesture.Up:
			v.finish(job, e, e.Release())
		case gesture.Cancel:
			// A second finger has made this a pinch.
			if e.Abandon() {
				v.revert(job)
			}
		}
		v.stage.Repaint()
		return e.TakeChanges() && phase != gesture.Up
	})
	return true
}

// Key is part of shell.View.
func (v *View) Key(k browser.Key) (used bool) {
	if k.Released || k.Command {
		return v.undoKey(k)
	}
	if i := slices.IndexFunc(tools, func(t tool) bool { return t.key == k.Name }); i >= 0 {
		v.choose(tools[i])
		v.app.Announce(tools[i].title)
		return true
	}
	if k.Name == "c" && v.tool.Tool == edit.Mud {
		v.cost = v.cost%maze.MaxCost + 1
		v.app.Announce("Cost " + strconv.Itoa(v.cost))
		h.Refresh()
		return true
	}
	var dx, dy, floors int
	switch k.Name {
	case "ArrowLeft":
		dx = -1
	case "ArrowRight":
		dx = 1
	case "ArrowUp":
		dy = -1
	case "ArrowDown":
		dy = 1
	case "PageUp":
		floors = -1
	case "PageDown":
		floors = 1
	case " ", "Enter", "r":
	default:
		return v.stage.Key(k)
	}
	arrow := dx != 0 || dy != 0
	if v.tool.pans {
		k.Shift = true
		return v.stage.Key(k)
	}
	tool, brush, cost := v.tool.Tool, v.brush, v.cost
	v.cursorShown = true
	v.stage.Canvas.Focus()
	v.do(func(job *browser.Job, e *edit.Editor) bool {
		switch {
		case k.Name == "r":
			v.cursor = e.Turn(v.cursor)
		case arrow && k.Shift && tool == edit.Walls && !e.Tiled:
			v.cursor = e.Face(v.cursor, dx, dy)
		default:
			v.cursor = e.Move(v.cursor, dx, dy, floors)
		}
		v.stage.Reveal(e.Layout.Centre(v.cursor.Cell))
		if arrow && k.Shift || k.Name == " " || k.Name == "Enter" {
			e.Cost = cost
			v.finish(job, e, e.Use(tool, brush, v.cursor))
		} else {
			v.said = e.Describe(tool, v.cursor)
			v.app.Announce(v.said)
			h.Refresh()
		}
		return false
	})
	return true
}

func (v *View) clearWalls() {
	v.do(func(job *browser.Job, e *edit.Editor) bool {
		v.finish(job, e, e.ClearWalls(job.Pace))
		return false
	})
}

func (v *View) choose(t tool) {
	v.tool, v.said = t, ""
	v.stage.Repaint()
	h.Refresh()
}

// undoKey serves Watch too, so that a Generate can be taken back there.
func (v *View) undoKey(k browser.Key) (used bool) {
	used = k.Command && !k.Released && (k.Name == "z" || k.Name == "y")
	if used {
		v.travel(k.Name == "z" && !k.Shift)
	}
	return used
}

// travel undoes or redoes, once every stroke so far has been recorded.
func (v *View) travel(back bool) {
	if v.editor == nil {
		v.undo.start(back)
		return
	}
	v.do(func(job *browser.Job, _ *edit.Editor) bool {
		v.said = ""
		v.undo.travel(job, back)
		return false
	})
}

// Shortcuts is part of shell.View.
func (v *View) Shortcuts() []widget.Shortcut {
	return []widget.Shortcut{
		{Keys: "1 to 7", Does: "Choose a tool"},
		{Keys: "Arrows", Does: "Move the cursor"},
		{Keys: "Space or Enter", Does: "Use the tool at the cursor"},
		{Keys: "Shift + arrows", Does: "Use the tool in that direction"},
		{Keys: "R", Does: "Turn to the cell’s next wall"},
		{Keys: "C", Does: "With Mud, choose the next cost"},
		{Keys: "Page Up, Page Down", Does: "Change floor"},
		{Keys: "Ctrl + Z", Does: "Undo; with Shift, redo"},
		{Keys: "+ − F", Does: "Zoom in, zoom out, fit"},
	}
}

// leastDottedCell is the narrowest cell, in CSS pixels, for which absent ones are dotted.
const leastDottedCell = 7

// overlay draws the cursor, and what an outline stroke has touched.
func (v *View) overlay(d *draw.Drawing, camera draw.Camera) {
	e, palette := v.editor, v.app.Palette()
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
	if v.tool.Tool == edit.Outline && l.Mask != nil && !l.KeepIslands && camera.Scale >= leastDottedCell*camera.Ratio {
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
