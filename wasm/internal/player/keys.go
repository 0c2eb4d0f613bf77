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
	{Keys: "Space", Does: "Play or pause"}, {Keys: "← →", Does: "Step back, step forward"}, {Keys: "Page Up, Page Down", Does: "Back or forward by a tenth"},
	{Keys: "Home, End", Does: "First step, last step"}, {Keys: "[ ]", Does: "Slower, faster"},
}

// Key reports whether the transport used a key.
func (t *Transport) Key(k browser.Key) (used bool) {
	if k.Released || k.Command || k.Shift && len(k.Name) > 1 {
		return false
	}
	total, _ := t.Clock.Total()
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
		t.Skip(-max(1, total/10))
	case "PageDown":
		t.Skip(max(1, total/10))
	case "Home":
		t.Seek(0)
	case "End":
		t.Seek(playback.End)
	case "[":
		t.changeSpeed(false)
	case "]":
		t.changeSpeed(true)
	default:
		return false
	}
	return true
}

// changeSpeed goes to the next speed on offer.
func (t *Transport) changeSpeed(faster bool) {
	t.page.Controller.Ask(controller.Set(settings.Speed, playback.NextSpeed(t.Clock.Rate(), faster)))
}
