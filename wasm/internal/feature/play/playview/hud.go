//go:build js && wasm

package playview

import (
	"clew/maze"
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/play/daily"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/widget/h"
)

const (
	hintIcon  = "M9 18h6M10 21h4M12 3a6 6 0 00-3.5 10.9V15h7v-1.1A6 6 0 0012 3z"
	mapIcon   = "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14"
	pauseIcon = "M8 5v14M16 5v14"
)

// layer marks a part that covers or uncovers another. The half of a double click that lands on it from outside is dropped.
var layer = h.A("data-layer", "true")

func (v *View) Render() h.Node {
	var pause h.Node
	if v.journeyMap.isOpen() {
		pause = v.journeyMap.render()
	} else if v.paused {
		pause = h.El(".play-pause", layer, h.El(".card.stack", h.El("h2", "Paused"), h.Button("Resume", v.togglePause, h.Primary),
			h.Button("Restart", v.restart), h.Button("New game", v.newGame), h.Button("Change level", v.chooseLevel),
			h.Button("The journey", v.journeyMap.open), h.Button("Earlier work", v.Library.ShowEarlierWork), v.renderSoundButton()))
	}
	// With no header, the link to the whole app goes here.
	mode := v.Controller.Shown().Get(settings.UI)
	return h.El(".play", h.Class("bare", mode == "none"), h.Class("puzzle", v.game.HasMinotaur()),
		h.El(".play-field", layer, h.Class("map-open", v.mapPanel.large), h.Flag("inert", v.paused), v.world.render(),
			h.El(".play-top", h.Live(v.renderGoal), v.renderTools(), v.renderPuzzleTools(), h.Live(v.renderLesson), h.Live(v.renderGhost), h.If(mode != "full", h.Live(v.Links.OpenInClew))),
			v.mapPanel.render(),
			h.El(".play-bottom", h.El(".play-words", h.Live(v.renderOffer), h.Live(v.renderStatus), v.renderKeys(), h.Live(v.renderTouches)), v.renderPad())),
		pause)
}

func (v *View) renderGoal() h.Node {
	g, title, facts := v.game, "Find the chest", ""
	if g.Won() {
		title = "Chest found"
	} else if g.Caught() {
		title = "Caught!"
	} else if g.HasMinotaur() {
		title = "Get past the Minotaur"
	} else if len(g.Maze.Goals) > 1 {
		title = "Find any chest"
	} else if daily.DateOf(v.settings) == today() {
		title = "Find today’s chest"
	}
	if g.Layout.Floors > 1 {
		facts = floorTitle(g.Floor()) + " of " + words.Number(g.Layout.Floors) + " · "
	}
	return h.El(".card.play-goal", h.El("h2", title), h.El("p.muted", facts+describeScore(g.Score())+describePar(g)), v.renderBag())
}

func describeScore(s dungeon.Score) string {
	text := words.Count(s.Moves, "move", "moves") + " · " + dungeon.Clock(s.Elapsed)
	if s.Hints > 0 {
		text += " · " + words.Count(s.Hints, "hint", "hints")
	}
	return text
}

// andPlayOn gives the keys back to the dungeon, where Space takes a portal rather than pressing the button again.
func (v *View) andPlayOn(do func()) func() {
	return func() {
		do()
		v.focus()
	}
}

func (v *View) renderTools() h.Node {
	mapOrRules := h.IconButton("Map", mapIcon, v.mapPanel.toggle, h.Bool("aria-pressed", v.mapPanel.large))
	if v.game.HasMinotaur() {
		mapOrRules = h.IconButton("How he moves", askIcon, v.showPuzzleRules, h.Class("play-rules-button", true))
	}
	return h.El(".play-tools", h.A("role", "group"), h.Label("Game"),
		h.IconButton("Hint", hintIcon, v.andPlayOn(v.hint)),
		mapOrRules,
		h.IconButton("Pause", pauseIcon, v.togglePause))
}

// renderOffer returns the button for what can be done on this cell, if anything.
func (v *View) renderOffer() h.Node {
	var offer h.Node
	if l := v.game.Portal(v.game.Cell()); v.game.Won() && v.game.Moves() > 0 {
		offer = h.Button("See your results", v.results.open, h.Primary)
	} else if v.game.Caught() {
		offer = h.Button("Take that move back", v.andPlayOn(v.undo), h.Primary)
	} else if l != maze.NoLink && !v.game.Won() {
		offer = h.Button("Take the portal", func() {
			if !browser.DoubleClicked() { // which would come straight back
				v.takePortal()
			}
			v.focus()
		}, portalSymbol(l.Edge()))
	} else if !v.game.Begun() {
		offer = v.renderLastResult()
	}
	return h.El(".play-offer", offer)
}

func (v *View) renderLastResult() h.Node {
	result, found := v.games.LastResult(v.saveSlot.Name())
	return h.If(found, h.Button("See your last result", func() {
		v.Notices.StartTask("Opening your result", func(job *jobs.Job) error { return v.openResult(job, result) })
	}))
}

// renderStatus adds the move's number for screen readers, which say nothing when a text stays the same.
func (v *View) renderStatus() h.Node {
	return h.El("p.play-status", h.A("role", "status"), v.status, h.El("span.visually-hidden", " Move "+words.Number(v.game.Moves())+"."))
}

func (v *View) renderTouches() h.Node {
	return h.If(v.game.Moves() == 0 && !v.game.HasMinotaur(), h.El("p.play-touches", "You can swipe, tap the floor or use the arrows."))
}

func (v *View) renderKeys() h.Node {
	keys := "Move: arrow keys or WASD · "
	if v.game.HasMinotaur() {
		return h.El("p.play-keys", keys+"Wait:\u00a0Space · Undo:\u00a0U · His\u00a0steps:\u00a0M · Hint:\u00a0H")
	}
	if v.walker.Diagonals {
		keys += "Diagonally: Q E Z C · "
	}
	keys += "Run: hold Shift · "
	if v.game.Maze.Graph.Portals() > 0 {
		keys += "Take a portal: Enter · "
	}
	return h.El("p.play-keys", keys+"Map: M · Hint: H")
}
