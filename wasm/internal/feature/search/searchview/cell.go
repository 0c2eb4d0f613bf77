//go:build js && wasm

package searchview

import (
	"clew/maze"
	"clew/maze/draw"
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/search"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

func isFinished(p *player.Player) bool { return p.Plan != nil && p.Picture.Maze != nil }

// hasNumbers reports whether a player's cells have anything to tell.
func hasNumbers(p *player.Player) bool {
	if !isFinished(p) || p.Settings().Get(settings.UI) == "none" || p.Settings().IsOn(settings.Predict) {
		return false
	}
	return p.Picture.Grid || p.Run().Algorithm().Traits.Has(maze.KeepsTree)
}

func isShown(p *player.Player, c maze.Cell) bool {
	return c != maze.NoCell && hasNumbers(p) && (p.Picture.Grid || p.Picture.Layout.Graph.Has(c))
}

func (f *feature) point(p *player.Player, c maze.Cell) {
	if !isShown(p, c) {
		c = maze.NoCell
	}
	if c != f.pointed {
		f.pointed = c
		p.Update()
		h.RefreshLive()
	}
}

func (f *feature) Hover(p *player.Player, c maze.Cell) {
	cursor := ""
	if grab(p, c, false) != nil {
		cursor = "grab"
	}
	p.Stage.Canvas.SetCursor(cursor)
	f.point(p, c)
}

func (f *feature) choose(p *player.Player, c maze.Cell, byKeys bool) {
	f.chosen, f.pointed, f.byKeys = c, maze.NoCell, byKeys
	if c != maze.NoCell {
		name, facts := search.Describe(p.Run().Run(), p.Picture.State, p.Picture.Names(), c)
		shell.Announce("Cell " + name + ": " + facts)
	}
	p.Update()
}

func (f *feature) Tap(p *player.Player, c maze.Cell, _ draw.Point) (used bool) {
	if !isShown(p, c) {
		return false
	}
	if c == f.chosen {
		c = maze.NoCell
	}
	f.choose(p, c, false)
	return true
}

func (f *feature) Key(p *player.Player, k browser.Key) (used bool) {
	if k.Released || k.Command || k.Shift || !isFinished(p) {
		return false
	}
	way, isArrow := map[string]draw.Point{"ArrowLeft": {X: -1}, "ArrowRight": {X: 1}, "ArrowUp": {Y: -1}, "ArrowDown": {Y: 1}}[k.Name]
	switch {
	case k.Name == "Enter" && !f.byKeys && (hasNumbers(p) || k.OnCanvas):
		if f.chosen == maze.NoCell {
			f.chosen = p.Picture.Maze.Start
		}
		f.choose(p, f.chosen, true)
	case f.chosen == maze.NoCell:
		return false
	case k.Name == "Escape" || k.Name == "Enter":
		f.choose(p, maze.NoCell, false)
	case !f.byKeys:
		return false
	case isArrow:
		f.choose(p, beside(p.Picture, f.chosen, way), true)
		p.Stage.Reveal(p.Picture.Layout.Centre(f.chosen))
	case k.Name == "s":
		f.moveEnd(p, p.Picture.Maze.Start)
	case k.Name == "g":
		f.moveEnd(p, p.Picture.Maze.Goals[0])
	case k.Name == "w":
		f.toggleWall(p)
	default:
		return false
	}
	return true
}

// beside returns the next cell in a direction, across any gap, or c at the edge.
func beside(p *draw.Picture, c maze.Cell, way draw.Point) maze.Cell {
	l := p.Layout
	from, bounds := l.Centre(c), l.Bounds()
	for far := 0.55; far < max(bounds.Max.X, bounds.Max.Y); far += 0.45 {
		next := l.Locate(draw.Point{X: from.X + far*way.X, Y: from.Y + far*way.Y})
		if next != maze.NoCell && next != c && (p.Grid || l.Graph.Has(next)) {
			return next
		}
	}
	return c
}

// renderCells gives the numbers of the cell that is pointed at and of the one that is chosen. The first
// lie over the rest and take no room, or the maze would change size as the mouse went over it.
func (f *feature) renderCells(p *player.Player) h.Node {
	if !isFinished(p) || !p.Transport().Settled() {
		return nil
	}
	var pointed, chosen h.Node
	if f.pointed != maze.NoCell && f.pointed != f.chosen {
		pointed = h.El(".cell-numbers.pointed", renderNumbers(p, f.pointed))
	}
	if f.chosen != maze.NoCell {
		chosen = h.El(".cell-numbers.chosen", renderNumbers(p, f.chosen), f.renderButtons(p))
	}
	return h.El("", pointed, chosen)
}

func renderNumbers(p *player.Player, c maze.Cell) h.Node {
	name, facts := search.Describe(p.Run().Run(), p.Picture.State, p.Picture.Names(), c)
	return h.El("p", h.El("strong", name), " "+facts)
}

// renderButtons gives what can be done to the chosen cell without dragging.
func (f *feature) renderButtons(p *player.Player) h.Node {
	m, c := p.Picture.Maze, f.chosen
	wall, free := "Wall", m.Graph.Has(c) && c != m.Start && !m.IsGoal(c)
	if !m.Graph.Has(c) {
		wall = "Floor"
	}
	return h.El(".row",
		h.If(free, h.Button("Start here", func() { f.moveEnd(p, m.Start) })),
		h.If(free, h.Button("Goal here", func() { f.moveEnd(p, m.Goals[0]) })),
		h.If(p.Picture.Grid && (free || !m.Graph.Has(c)), h.Button(wall+" here", func() { f.toggleWall(p) })),
		h.IconButton("Stop choosing a cell", widget.CloseIcon, func() { f.choose(p, maze.NoCell, false) }))
}
