//go:build js && wasm

package editview

import (
	"fmt"
	"slices"

	"clew/maze"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/browser/gesture"
	"clew/wasm/internal/feature/edit"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
)

func (v *View) point(p gesture.Pointer) (claimed bool) {
	phase, at := p.Phase, p.At
	if v.tool.pans || v.editor == nil {
		return false
	}
	tool, brush, cost := v.tool.Tool, v.brush, v.cost
	v.do(func(job *jobs.Job, e *edit.Editor) (changed bool) {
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
			v.finish(job, e, e.Release(), strokes)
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
		shell.Announce(tools[i].title)
		return true
	}
	if k.Name == "c" && v.tool.Tool == edit.Mud {
		v.cost = v.cost%maze.MaxCost + 1
		shell.Announce(fmt.Sprintf("Cost %d", v.cost))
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
	v.do(func(job *jobs.Job, e *edit.Editor) bool {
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
			v.finish(job, e, e.Use(tool, brush, v.cursor), strokes)
		} else {
			v.said = e.Describe(tool, v.cursor)
			shell.Announce(v.said)
		}
		return false
	})
	return true
}

func (v *View) clearWalls() {
	v.do(func(job *jobs.Job, e *edit.Editor) bool {
		v.finish(job, e, e.ClearWalls(job.Pace), clearing)
		return false
	})
}

func (v *View) choose(t tool) {
	v.tool, v.said = t, ""
	v.stage.Repaint()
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
	v.do(func(job *jobs.Job, _ *edit.Editor) bool {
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
