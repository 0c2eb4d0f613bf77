//go:build js && wasm

package playview

import (
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// This file has the controls and words of a game with a Minotaur.

const (
	undoIcon = "M9 14L4 9l5-5M4 9h10a6 6 0 010 12h-3"
	waitIcon = "M6 3h12M6 21h12M7 3c0 6 5 6 5 9s-5 3-5 9M17 3c0 6-5 6-5 9s5 3 5 9"
	askIcon  = "M8.5 9a3.5 3.5 0 115.3 3c-1.2.8-1.8 1.4-1.8 3M12 19v.1"
	eyeIcon  = "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 100 6 3 3 0 000-6"
)

func puzzleShortcuts() []widget.Shortcut {
	return []widget.Shortcut{
		{Keys: "Arrows or W A S D", Does: "Move"}, {Keys: "Full stop, Enter or Space", Does: "Wait for one turn"},
		{Keys: "U, Backspace or Ctrl + Z", Does: "Undo"}, {Keys: "M", Does: "Show or hide the Minotaur’s next steps"},
		{Keys: "H", Does: "Hint"}, {Keys: "P or Escape", Does: "Pause"}, {Keys: "J", Does: "Open or close the journey"},
	}
}

// puzzleKey answers the keys that only a game with a Minotaur has.
func (v *View) puzzleKey(k browser.Key) (used bool) {
	isBrowsers := k.Command && k.Name != "z"
	if !v.game.HasMinotaur() || v.paused || k.Released || isBrowsers {
		return false
	}
	switch k.Name {
	case "u", "Backspace", "z":
		// On a French keyboard, Z alone is where W is.
		if k.Name == "z" && !k.Command && k.Code != "KeyZ" {
			return false
		}
		v.undo() // held down, it goes on undoing
	case ".":
		if !k.Repeat {
			v.wait()
		}
	default:
		return false
	}
	return true
}

func (v *View) wait() {
	if !v.paused {
		v.walker.TakePortal()
	}
}

func (v *View) undo() {
	if !v.paused && !v.walker.Undo() && !v.game.Won() {
		v.status = "There is nothing to undo. " + v.describe()
		v.changed()
	}
}

// toggleMap opens or closes the map. A Minotaur's maze needs none, so there it shows or hides his next steps.
func (v *View) toggleMap() {
	if !v.game.HasMinotaur() {
		v.mapPanel.toggle()
		return
	}
	v.showsSteps = !v.showsSteps
	v.status = v.describe()
	v.changed()
}

// describe returns the status line for the hero's place.
func (v *View) describe() string {
	if outlooks := v.game.DescribeOutlooks(); v.showsSteps && outlooks != "" {
		return v.walker.Describe() + " " + outlooks + v.ghostNews()
	}
	return v.walker.Describe() + v.ghostNews()
}

func (v *View) renderPuzzleTools() h.Node {
	if !v.game.HasMinotaur() {
		return nil
	}
	return h.El(".play-turns", h.A("role", "group"), h.Label("Turns"),
		h.Button("Undo move", v.andPlayOn(v.undo), h.Icon(undoIcon)), h.Button("Wait", v.andPlayOn(v.wait), h.Icon(waitIcon), h.Class("wait", true)),
		h.Button("His steps", v.andPlayOn(v.toggleMap), h.Icon(eyeIcon), h.Bool("aria-pressed", v.showsSteps)))
}

// renderPuzzleRules stands where a dungeon has its map.
func (v *View) renderPuzzleRules() h.Node {
	return h.El("section.card.play-rules", h.El("h2", "How he moves"), puzzleRules(v.showsSteps))
}

// showPuzzleRules is for a screen with no room for them beside the maze.
func (v *View) showPuzzleRules() {
	v.Dialogs.Open(&shell.Dialog{Title: "How he moves", Render: func() h.Node { return h.El(".stack", puzzleRules(true)) }})
}

func puzzleRules(withSteps bool) []h.Node {
	return []h.Node{
		h.El("p", "Each time you move or wait, the Minotaur takes two steps towards you. He goes left or right if that brings him nearer. If not, he tries up or down. If he cannot get nearer, he stays where he is."),
		h.If(withSteps, h.El("p", "Each arrow shows where he will be if you go that way. The hourglass shows where he will be if you wait. A cross means that he catches you.")),
		h.El("p.muted", "Based on Robert Abbott’s puzzle Theseus and the Minotaur."),
	}
}

func describePar(g *dungeon.Game) string {
	if !g.HasMinotaur() {
		return ""
	}
	return " · best possible: " + words.Number(g.Shortest())
}
