//go:build js && wasm

package searchview

import (
	"fmt"
	"slices"
	"strconv"
	"syscall/js"
	"weak"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/words"
	"clew/wasm/internal/feature/search"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/player"
	"clew/wasm/internal/widget/h"
)

const (
	// rowHeight is in CSS pixels, as in search.css, unless Present makes it larger. Only rowsDrawn rows are on the page at once.
	rowHeight, rowsDrawn = 22, 36
	// mostSortedLive is the largest frontier that is put in order ten times a second.
	mostSortedLive = 20_000
)

// A frontier is the cells that wait at one step of one run, and by how many rows their table is scrolled.
type frontier struct {
	// run is weak, so that a large maze is freed once another has its place.
	run      weak.Pointer[playback.Timeline]
	position int
	cells    []maze.Cell
	scrolled int
	// pointedInTable is set while a row has the mouse, which must not be scrolled away from under it.
	pointedInTable bool
}

func (f *feature) Structure(p *player.Player) h.Node {
	run, t := p.Run(), &f.frontier
	algorithm, state := run.Algorithm(), run.State()
	if !algorithm.Traits.Has(maze.KeepsFrontier) {
		return nil
	}
	expanded := words.Number(state.Expanded()) + " expanded"
	withheld := func(until string) h.Node {
		return h.Card("Frontier · "+expanded, h.Class("structure-card frontier-card", true), h.El(".frontier", h.El("p.muted", until+" to see the frontier.")))
	}
	switch {
	case f.drag.underWay: // the table would take half of each frame
		return withheld("Let go")
	case !p.Transport().Settled() || p.Transport().Clock.Playing() && len(state.Waiting()) > mostSortedLive:
		return withheld("Pause")
	}
	if run != t.run.Value() || run.Position() != t.position {
		t.run, t.position, t.cells = weak.Make(run), run.Position(), state.Frontier(algorithm.Structure)
	}
	return h.Card("Frontier · "+words.Number(len(t.cells))+" waiting · "+expanded, h.Class("structure-card frontier-card", true),
		p.QueueLane(), f.renderTable(p))
}

// renderTable scrolls through the whole frontier, next first.
func (f *feature) renderTable(p *player.Player) h.Node {
	t := &f.frontier
	columns := search.Columns(p.Run().Algorithm())
	head := func(name string) h.Node { return h.El("th", h.A("scope", "col"), name) }
	heads := []h.Node{head("cell")}
	for _, column := range columns {
		heads = append(heads, head(column.Name))
	}
	first := max(0, min(t.scrolled-4, len(t.cells)-rowsDrawn))
	last := min(first+rowsDrawn, len(t.cells))
	var rows []h.Node
	for i := first; i < last; i++ {
		rows = append(rows, f.renderRow(p, i, columns))
	}
	reveal := h.A("data-reveal", "")
	if at := slices.Index(t.cells, f.cell()); at >= 0 && !t.pointedInTable {
		reveal = h.Reveal(at*rowHeight, (at+2)*rowHeight) // the heads take a row
	}
	gap := func(rows int) h.Node {
		return h.El("tbody", h.A("aria-hidden", "true"), h.El("tr", h.Style{"height", fmt.Sprintf("calc(%d * var(--row))", rows)}))
	}
	return h.El(".frontier", h.A("tabindex", "0"), h.A("role", "group"), h.Label("The frontier, next first"), reveal,
		h.OnOften("scroll", func(event js.Value) {
			box := event.Get("target")
			t.scrolled = int(box.Get("scrollTop").Float()) * (len(t.cells) + 1) / max(box.Get("scrollHeight").Int(), 1)
		}),
		h.El("table", h.A("aria-rowcount", strconv.Itoa(len(t.cells)+1)),
			h.El("thead", h.El("tr", heads, head("parent"))), gap(first), h.El("tbody", rows), gap(len(t.cells)-last)))
}

func (f *feature) renderRow(p *player.Player, i int, columns []search.Column) h.Node {
	t := &f.frontier
	cell, state := t.cells[i], p.Run().State()
	name := func(c maze.Cell) string {
		if c == maze.NoCell {
			return "–"
		}
		return p.Picture.Names().Short(c)
	}
	cells := []h.Node{h.El("th", h.A("scope", "row"), name(cell))}
	for _, column := range columns {
		cells = append(cells, h.El("td", column.Of(state, cell).Text(2)))
	}
	point := func(at maze.Cell) func(js.Value) {
		return func(js.Value) {
			t.pointedInTable = at != maze.NoCell
			f.point(p, at)
		}
	}
	choose := func(js.Value) {
		f.Tap(p, cell, draw.Point{})
		h.Refresh()
	}
	return h.El("tr", h.A("aria-rowindex", strconv.Itoa(i+2)), h.Class("next", i == 0), h.Class("lit", cell == f.cell()),
		p.OnCells("pointerover", point(cell)), h.OnOften("pointerout", point(maze.NoCell)), p.OnCells("click", choose),
		cells, h.El("td", name(state.Parent(cell))))
}
