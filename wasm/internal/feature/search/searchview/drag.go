//go:build js && wasm

package searchview

import (
	"clew/maze"
	"clew/maze/settings"
	"clew/wasm/internal/browser/gesture"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/search"
	"clew/wasm/internal/model/inspect"
	"clew/wasm/internal/player"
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
	if !isFinished(p) || p.Stage.CellWidth() < narrowestGrabbed || p.Settings().IsOn(settings.Predict) {
		return nil
	}
	return search.Grab(p.Picture.Layout, p.Picture.Maze, c, brush)
}

func (f *feature) Pointer(p *player.Player, pointer gesture.Pointer) (claimed bool) {
	c, d := p.Picture.Layout.Locate(pointer.At), &f.drag
	switch {
	case pointer.Phase == gesture.Down:
		// From the floor, a finger scrolls the page, and once zoomed in a drag looks around.
		brush := !pointer.Touch && p.Stage.Viewport.IsFitted() && p.Picture.Maze != nil && inspect.IsOpenGround(p.Picture.Maze, nil)
		*d = dragging{Drag: grab(p, c, brush), moment: momentOf(p)}
	case pointer.Phase == gesture.Move && d.Drag != nil && d.MoveTo(c):
		f.pointed, d.moved, d.underWay = maze.NoCell, true, true
		f.carryOn()
	case pointer.Phase != gesture.Move:
		d.underWay = false
	}
	return d.Drag != nil
}

// carryOn asks for the maze as it has been dragged, unless one is still on its way.
func (f *feature) carryOn() {
	d := &f.drag
	if d.asked || !d.moved {
		return
	}
	d.asked, d.moved = true, false
	drag, moment := d.Drag, d.moment
	f.Controller.Ask(func(s settings.Settings) controller.Request {
		s = drag.Apply(s).WithKeysOf(moment, settings.Step, settings.Phase)
		return controller.Request{Settings: s, EditGroup: "drag", Title: "Drawn map", Done: func(err error) {
			d.asked = false
			if err == nil {
				f.carryOn()
			}
		}}
	})
}

func momentOf(p *player.Player) settings.Settings {
	return p.Transport().Status().PausedHere(p.Settings())
}

// apply does at once what a drag would.
func (f *feature) apply(p *player.Player, d *search.Drag) {
	f.drag = dragging{Drag: d, moment: momentOf(p), moved: true}
	f.carryOn()
}

func (f *feature) moveEnd(p *player.Player, from maze.Cell) {
	if d := search.Grab(p.Picture.Layout, p.Picture.Maze, from, false); d.MoveTo(f.chosen) {
		f.apply(p, d)
	}
}

func (f *feature) toggleWall(p *player.Player) {
	if d := search.Toggle(p.Picture.Layout, p.Picture.Maze, f.chosen); d != nil {
		f.apply(p, d)
	}
}
