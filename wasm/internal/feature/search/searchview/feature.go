//go:build js && wasm

// Package searchview adds to a player what teaches a search: the frontier as a table,
// the numbers of a cell that is pointed at, and ends and walls that can be dragged.
package searchview

import (
	"clew/maze"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

type feature struct {
	app *shell.App
	// pointed is the cell under the mouse, or whose row is, and chosen the one picked by a tap or by keys.
	pointed, chosen maze.Cell
	// byKeys is set while the arrows move the chosen cell.
	byKeys bool
	// ground is the layout that those cells belong to.
	ground *shape.Layout

	drag      dragging
	frontier  frontier
	shortfall shortfall
}

// New returns the extension.
func New(app *shell.App) player.Extension {
	f := &feature{app: app, pointed: maze.NoCell, chosen: maze.NoCell}
	app.OnChange(f.changed)
	return player.Extension{
		Update: f.update, Pointer: f.pointer, Hover: f.hover, Tap: f.tap, Key: f.key,
		Structure: f.renderFrontier, StepExtra: f.renderCaveat,
		Cover: func(p *player.Player) h.Node { return h.Live(func() h.Node { return f.renderCell(p) }) },
		Shortcuts: []widget.Shortcut{
			{Keys: "Enter, then arrows", Does: "Choose a cell, and read its numbers. Escape ends that"},
			{Keys: "S, G, W", Does: "On the chosen cell: put the start, put the goal, build or remove a wall"},
		},
	}
}

// changed lets go of the maze when its player does.
func (f *feature) changed(c shell.Change) {
	if c.Before.Get(settings.View) != c.After.Get(settings.View) {
		f.shortfall.job.Cancel()
		*f = feature{app: f.app, pointed: maze.NoCell, chosen: maze.NoCell}
	}
	f.drag.carryOn(f.app)
}

func (f *feature) update(p *player.Player) {
	l := p.Picture.Layout
	if g := f.ground; g == nil || g.Shape != l.Shape || g.Size != l.Size || g.Floors != l.Floors || p.Picture.Maze == nil {
		f.pointed, f.chosen, f.byKeys = maze.NoCell, maze.NoCell, false
	}
	f.ground = l
	switch c := f.cell(); {
	case c == maze.NoCell:
	case l.Shape.Solid: // the 3D view draws no outlines
		p.Picture.Flagged = append(p.Picture.Flagged, c)
	default:
		p.Picture.Outlined = append(p.Picture.Outlined, c)
	}
	f.shortfall.follow(p)
}

// cell returns the one whose numbers are shown, or maze.NoCell.
func (f *feature) cell() maze.Cell {
	if f.pointed != maze.NoCell {
		return f.pointed
	}
	return f.chosen
}
