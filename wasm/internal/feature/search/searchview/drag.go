//go:build js && wasm

package searchview

import (
	"clew/maze"
	"clew/maze/settings"
	"clew/wasm/internal/browser/gesture"
	"clew/wasm/internal/feature/search"
	"clew/wasm/internal/model/inspect"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

// narrowestGrabbed is the least width of a cell, in CSS pixels, that can be taken hold of on purpose.
const narrowestGrabbed = 8

// dragging asks for one maze at a time, and for the latest as soon as that is shown.
type dragging struct {
	*search.Drag
	// moment has the step and phase at which the search is shown throughout.
	moment       settings.Settings
	moved, asked bool
	// underWay is set from the first move until the pointer lifts.
	underWay bool
}

func grab(p *player.Player, c maze.Cell, brush bool) *search.Drag {
	if p.Plan == nil || p.Picture.Maze == nil || p.Stage.CellWidth() < narrowestGrabbed || p.App.Settings().Get(settings.Predict) == "on" {
		return nil
	}
	return search.Grab(p.Picture.Layout, p.Picture.Maze, c, brush)
}

func (f *feature) pointer(p *player.Player, pointer gesture.Pointer) (claimed bool) {
	c, d := p.Picture.Layout.Locate(pointer.At), &f.drag
	switch {
	case pointer.Phase == gesture.Down:
		// From the floor, a finger scrolls the page, and once zoomed in a drag looks around.
		brush := !pointer.Touch && p.Stage.Viewport.IsFitted() && p.Picture.Maze != nil && inspect.IsOpenGround(p.Picture.Maze, nil)
		*d = dragging{Drag: grab(p, c, brush), moment: f.app.Moment()}
	case pointer.Phase == gesture.Move && d.Drag != nil && d.MoveTo(c):
		f.pointed, d.moved, d.underWay = maze.NoCell, true, true
		if !d.asked {
			d.carryOn(f.app)
		}
	case pointer.Phase != gesture.Move:
		d.underWay = false
		h.RefreshLive()
	}
	return d.Drag != nil
}

func (d *dragging) carryOn(app *shell.App) {
	d.asked = d.moved
	if d.moved {
		d.moved = false
		s := d.Apply(app.Wanted()).WithKeysOf(d.moment, settings.Step, settings.Phase)
		app.Submit(shell.Request{Settings: s, Series: "drag", Title: "Drawn map"}, func(err error) {
			d.asked = false
			app.Complain(err)
		})
	}
}

// apply does at once what a drag would.
func (f *feature) apply(d *search.Drag) {
	f.drag = dragging{Drag: d, moment: f.app.Moment(), moved: true}
	f.drag.carryOn(f.app)
}

func (f *feature) moveEnd(p *player.Player, from maze.Cell) {
	if d := search.Grab(p.Picture.Layout, p.Picture.Maze, from, false); d.MoveTo(f.chosen) {
		f.apply(d)
	}
}

func (f *feature) toggleWall(p *player.Player) {
	if d := search.Toggle(p.Picture.Layout, p.Picture.Maze, f.chosen); d != nil {
		f.apply(d)
	}
}
