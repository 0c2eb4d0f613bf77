//go:build js && wasm

package tourview

import (
	"strings"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/player"
	"clew/wasm/internal/widget"
)

// Key is part of shell.Guide.
func (f *Feature) Key(k browser.Key) (used bool) {
	if k.Released || k.Command || !f.isOn() {
		return false
	}
	answer := strings.Index(letters[:len(f.stop().Answers)], strings.ToUpper(k.Name))
	switch {
	case k.Name == "PageDown":
		return f.turnPage(1)
	case k.Name == "PageUp":
		return f.turnPage(-1)
	case k.Name == "Backspace":
		f.revisit()
	case answer >= 0 && len(k.Name) == 1 && !f.editor.open:
		f.choose(f.index(), answer)
	default:
		return false
	}
	return true
}

// turnPage leaves the key unused at an end of the tour, so that the slides around an embed can move on.
func (f *Feature) turnPage(direction int) (used bool) {
	_, found := f.beside(f.Controller.Pending(), direction)
	if found {
		f.turn(direction)
	}
	return found
}

// Extension returns what tours add to a player.
func (f *Feature) Extension() player.Extension { return extension{f} }

type extension struct{ f *Feature }

var _ interface {
	player.TapHandler
	player.ShortcutSource
} = extension{}

func (e extension) Tap(p *player.Player, c maze.Cell, _ draw.Point) (used bool) {
	f := e.f
	if !f.isEditing() || !f.editor.ringing || f.planOfStop() == nil || !p.Plan.Layout.Graph.Has(c) {
		return false
	}
	f.Notices.ShowError(settings.OnScreen(f.tour.ToggleRing(f.index(), p.Plan, c)))
	f.editor.form.Clear()
	f.edited()
	return true
}

func (e extension) Shortcuts() []widget.Shortcut {
	if !e.f.isOn() {
		return nil
	}
	return []widget.Shortcut{{Keys: "A, B, C…", Does: "Answer the tour’s question"}, {Keys: "Backspace", Does: "Come back to the tour’s stop"}}
}
