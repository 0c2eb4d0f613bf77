//go:build js && wasm

package player

import (
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/widget"
)

// TransportShortcuts are the keys that Key takes.
var TransportShortcuts = []widget.Shortcut{
	{Keys: "Space", Does: "Go, or pause"}, {Keys: "← →", Does: "Step back, step forward"},
	{Keys: "Page Up, Page Down", Does: "Go back or forward by a tenth of the steps. In a tour, move by one stop. In Present, move by one step"},
	{Keys: "Home, End", Does: "First step, last step"}, {Keys: "[ ]", Does: "Slower, faster"},
}

var landmarkShortcuts = []widget.Shortcut{
	{Keys: "N, Shift + N", Does: "The next or previous step of this kind, such as a backtrack"}, {Keys: "J", Does: "Jump to the next step of another kind"},
}

// Key reports whether the transport used a key.
func (t *Transport) Key(k browser.Key) (used bool) {
	if k.Released || k.Command || k.Shift && len(k.Name) > 1 {
		return false
	}
	switch k.Name {
	case " ", "k":
		if !k.Repeat {
			t.toggle()
		}
	case "ArrowLeft", ",":
		t.Skip(-1)
	case "ArrowRight", ".":
		t.Skip(1)
	case "PageUp":
		return t.turnPage(-1)
	case "PageDown":
		return t.turnPage(1)
	case "Home":
		t.Seek(0)
	case "End":
		t.Seek(playback.End)
	case "[":
		t.changeSpeed(false)
	case "]":
		t.changeSpeed(true)
	case "Escape":
		return t.stopPresenting()
	case "n", "j":
		return t.landmarkKey(k)
	default:
		return false
	}
	return true
}

// turnPage leaves the key unused at an end of the run, so that the slides around an embed can move on.
func (t *Transport) turnPage(direction int) (used bool) {
	if t.page.Controller.Shown().Has(settings.Tour) { // which has no stop that way
		return false
	}
	atEnd := direction < 0 && t.Clock.Target() == 0 || direction > 0 && t.Clock.Done()
	if atEnd && t.Settled() && !t.isMoving() {
		return false
	}
	steps := 1
	if !t.page.Controller.Shown().Presents() {
		total, _ := t.Clock.Total()
		steps = max(1, total/10)
	}
	t.Skip(direction * steps)
	return true
}

func (t *Transport) landmarkKey(k browser.Key) (used bool) {
	switch {
	case len(t.Clock.Lanes) != 1:
		return false
	case k.Name == "j":
		t.goTo(playback.NextUnlike)
	case k.Shift:
		t.goTo(playback.LastAlike)
	default:
		t.goTo(playback.NextAlike)
	}
	return true
}

// changeSpeed goes to the next speed on offer.
func (t *Transport) changeSpeed(faster bool) {
	t.page.Controller.Ask(controller.Set(settings.Speed, playback.NextSpeed(t.Clock.Rate(), faster)))
}
