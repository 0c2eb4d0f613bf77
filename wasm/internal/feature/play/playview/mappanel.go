//go:build js && wasm

package playview

import (
	"fmt"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/browser/gesture"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/minimap"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// A mapPanel is the player's map of each floor, and their lists of portals, keys and doors.
type mapPanel struct {
	view    *View
	canvas  *browser.Canvas
	tracker gesture.Tracker

	game  *dungeon.Game
	drawn *minimap.Map
	floor int
	// A folded map shows only while it is large.
	folded, large, stale bool
}

func newMapPanel(v *View) *mapPanel {
	a := &mapPanel{view: v, canvas: browser.NewPassiveCanvas("Map of the cells you have explored")}
	a.canvas.OnResize = func() {
		a.stale = true
		a.frame()
	}
	a.canvas.OnPointer = func(p gesture.Pointer) {
		switch tapped := a.tracker.Track(p, swipeLength/2*a.canvas.Ratio).Tap; {
		case tapped && browser.DoubleClicked(): // the first half may have opened the map
		case tapped && a.large:
			v.walkTo(a.drawn.CellAt(p.At))
		case tapped:
			a.toggle()
		}
	}
	return a
}

func (a *mapPanel) open(g *dungeon.Game, help string) {
	if g != a.game {
		a.game, a.drawn, a.large = g, minimap.NewMap(g), false
	}
	a.drawn.Marked, a.folded = help == "marked", help == "folded"
	a.showFloor(g.Floor())
}

func (a *mapPanel) showFloor(floor int) {
	a.floor, a.stale = floor, true
	a.view.Screen.Wake()
}

func (a *mapPanel) toggle() {
	a.large = !a.large
	a.showFloor(a.game.Floor())
	a.view.focus()
}

func (a *mapPanel) frame() {
	if !a.stale || a.canvas.Width == 0 || a.canvas.Height == 0 {
		return
	}
	if a.view.world.solid == nil {
		a.stale = false
		a.drawn.Draw(targetOf(a.canvas), a.floor)
	} else if solid, normal, north := a.view.world.solid.Stance(); solid != nil {
		a.stale = false
		a.drawn.DrawOnSolid(targetOf(a.canvas), solid, minimap.Stance{Normal: normal, North: north}, a.large)
		h.RefreshLive()
	}
}

func (a *mapPanel) render() h.Node {
	if a.game.HasMinotaur() {
		return a.view.renderPuzzleRules()
	}
	return h.El("section.card.play-map", h.Class("large", a.large), h.Class("folded", a.folded), h.Class("has-portals", a.game.Maze.Graph.Portals() > 0 || len(a.game.Keys()) > 0),
		h.Live(func() h.Node {
			title := "Your map"
			if a.game.Layout.Floors > 1 {
				title += " · " + dungeon.FloorName(a.floor)
			}
			if a.large && a.drawn.ShowsBothSides() {
				title += " · both sides"
			}
			return h.El("h2", title)
		}),
		h.If(a.large, h.IconButton("Close the map", widget.CloseIcon, a.toggle)),
		h.El(".play-canvas", h.Slot(a.canvas.Element())), h.Live(a.renderPortals))
}

// renderPortals lists the portals found on each floor that the player has been to.
func (a *mapPanel) renderPortals() h.Node {
	g := a.game
	if g.Maze.Graph.Portals() == 0 {
		return h.If(len(g.Keys()) > 0, h.El(".play-portals", a.renderFinds()))
	}
	var floors []h.Node
	for floor := range g.Layout.Floors {
		var rows []h.Node
		for _, portal := range g.FoundPortals(floor) {
			leads := h.El("strong", "not taken yet")
			if portal.LeadsTo >= 0 {
				leads = h.El("span", "to "+dungeon.FloorName(portal.LeadsTo))
			}
			rows = append(rows, h.El("li", portalSymbol(portal.Pair), leads))
		}
		list := h.El("ul", rows)
		if rows == nil {
			list = h.El("p.muted", "No portals found yet")
			if floor != g.Floor() {
				continue
			}
		}
		title := h.El("span", floorTitle(floor))
		if a.large {
			title = h.Button(floorTitle(floor), func() { a.showFloor(floor) }, h.Bool("aria-pressed", floor == a.floor))
		}
		floors = append(floors, h.El(".play-floor", title, list))
	}
	return h.El(".play-portals", floors, a.renderFinds())
}

func floorTitle(floor int) string { return "Floor " + words.Number(floor+1) }

func portalSymbol(pair maze.Edge) h.Node {
	style, points := draw.PortalStyleOf(pair), ""
	for _, corner := range style.Outline() {
		points += fmt.Sprintf("%d,%d ", int(corner.X*100), int(corner.Y*100))
	}
	return h.El("svg:svg.portal-symbol", h.A("viewBox", "-100 -100 200 200"), h.A("role", "img"), h.Label(style.Name),
		h.El("svg:polygon", h.A("points", points), h.A("fill", style.Colour.String())))
}
