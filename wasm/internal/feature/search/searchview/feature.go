//go:build js && wasm

// Package searchview adds to a player what teaches a search: the frontier as a table,
// the numbers of a cell that is pointed at, and ends and walls that can be dragged.
package searchview

import (
	"clew/maze"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/model/choices"
	"clew/wasm/internal/player"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// Needs are the parts of the page that the search uses.
type Needs struct {
	Controller *controller.Controller
}

type feature struct {
	Needs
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

var _ interface {
	player.Updater
	player.PointerHandler
	player.HoverHandler
	player.TapHandler
	player.KeyHandler
	player.ShortcutSource
	player.StructureSource
	player.StepExtraSource
	player.CoverSource
} = (*feature)(nil)

// New returns the extension.
func New(page Needs) player.Extension {
	f := &feature{Needs: page, pointed: maze.NoCell, chosen: maze.NoCell}
	f.Controller.OnShow(f.changed)
	return f
}

func (f *feature) Cover(p *player.Player) h.Node {
	return h.Live(func() h.Node { return f.renderCells(p) })
}

func (f *feature) Shortcuts() []widget.Shortcut {
	return []widget.Shortcut{
		{Keys: "Enter, then arrows", Does: "Choose a cell, and read its numbers. Press Escape to stop"},
		{Keys: "S, G, W", Does: "On the chosen cell: put the start, put the goal, build or remove a wall"},
	}
}

// changed lets go of the maze when its player does.
func (f *feature) changed(c controller.Transition) {
	if c.Before.Get(settings.View) != c.After.Get(settings.View) {
		f.shortfall.job.Cancel()
		*f = feature{Needs: f.Needs, pointed: maze.NoCell, chosen: maze.NoCell}
	}
}

func (f *feature) Update(p *player.Player) {
	l := p.Picture.Layout
	if !choices.SameCells(f.ground, l) || p.Picture.Maze == nil {
		f.pointed, f.chosen, f.byKeys = maze.NoCell, maze.NoCell, false
	}
	f.ground = l
	p.Outline(f.cell())
	f.shortfall.follow(p)
}

// cell returns the one whose numbers are shown, or maze.NoCell.
func (f *feature) cell() maze.Cell {
	if f.pointed != maze.NoCell {
		return f.pointed
	}
	return f.chosen
}
