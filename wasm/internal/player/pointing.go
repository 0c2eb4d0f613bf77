//go:build js && wasm

package player

import (
	"strconv"
	"syscall/js"

	"clew/maze"
	"clew/maze/draw"
	"clew/wasm/internal/model/explain"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

// pointing is every player's last extension. It lights one cell everywhere at once: on the maze, in the sentence and in the structure.
type pointing struct {
	cell maze.Cell
	run  *playback.Timeline
}

func (pt *pointing) Update(p *Player) {
	if pt.run != p.Run() {
		*pt = pointing{maze.NoCell, p.Run()}
	}
	p.Outline(pt.cell)
}

// Outline is for an [Updater] to point out a cell, which may be maze.NoCell.
func (p *Player) Outline(c maze.Cell) {
	switch {
	case c == maze.NoCell:
	case p.Picture.Layout.Shape.Solid: // the 3D view draws no outlines
		p.Picture.Flagged = append(p.Picture.Flagged, c)
	default:
		p.Picture.Outlined = append(p.Picture.Outlined, c)
	}
}

func (pt *pointing) Hover(p *Player, c maze.Cell) {
	if c == maze.NoCell || !p.HasDiagram() || !p.Plan.Layout.Graph.Has(c) {
		c = maze.NoCell
	}
	p.pointAt(c)
}

func (pt *pointing) Tap(p *Player, c maze.Cell, _ draw.Point) (used bool) {
	pt.Hover(p, c)
	return p.HasDiagram()
}

// HasDiagram reports whether the structure is a diagram that deserves as much room as the maze.
func (p *Player) HasDiagram() bool {
	return p.Plan != nil && p.Settings().ShowsPanels() && explain.HasDiagram(p.Run())
}

func (p *Player) pointAt(c maze.Cell) {
	if c != p.pointing.cell {
		p.pointing.cell = c
		p.Update()
		h.RefreshLive()
	}
}

// standsFor returns the parts of an element that stands for a cell.
func (p *Player) standsFor(c maze.Cell) []any {
	if c == maze.NoCell {
		return nil
	}
	return []any{h.A("data-cell", strconv.Itoa(int(c))), h.Class("lit", p.isLit(c))}
}

// OnCells is h.OnOften for an element that shows cells of the present run. After another run has
// come, the element stays until the next frame, and its cells may be no part of the maze.
func (p *Player) OnCells(event string, handle func(js.Value)) h.Attr {
	drawn := p.Run()
	return h.OnOften(event, func(event js.Value) {
		if p.Plan != nil && p.Run() == drawn {
			handle(event)
		}
	})
}

// followsPointer returns the handlers for an element that holds some which stand for cells.
func (p *Player) followsPointer() []any {
	over := func(event js.Value) {
		c := maze.NoCell
		if element := event.Get("target").Call("closest", "[data-cell]"); element.Truthy() {
			id, _ := strconv.Atoi(element.Call("getAttribute", "data-cell").String())
			c = maze.Cell(id)
		}
		p.pointAt(c)
	}
	out := func(event js.Value) {
		if event.Get("pointerType").String() != "touch" { // a finger's choice stays when it lifts
			p.pointAt(maze.NoCell)
		}
	}
	return []any{p.OnCells("pointerover", over), h.OnOften("pointerout", out)}
}

// followsKeys returns the parts of a group in which the up and down arrows point at each cell in turn.
// Left and right are left to step the run. describe says what the structure holds for a cell.
func (p *Player) followsKeys(label string, describe func(maze.Cell) string) []any {
	press := func(event js.Value) {
		by := map[string]int{"ArrowDown": 1, "ArrowUp": -1}[event.Get("key").String()]
		if by == 0 || event.Get("shiftKey").Bool() {
			return
		}
		event.Call("preventDefault")
		p.pointAt(explain.NextCell(p.Plan.Layout.Graph, p.pointing.cell, by))
		shell.Announce(describe(p.pointing.cell))
		entry := event.Get("target").Call("querySelector", ":not(svg *)[data-cell='"+strconv.Itoa(int(p.pointing.cell))+"']")
		if entry.Truthy() {
			entry.Call("scrollIntoView", map[string]any{"block": "nearest"})
		}
	}
	return []any{
		h.A("role", "group"), h.A("tabindex", "0"), h.Label(label + ". The up and down arrows point at each cell"),
		p.OnCells("keydown", press), h.OnOften("focusout", func(js.Value) { p.pointAt(maze.NoCell) }),
	}
}
