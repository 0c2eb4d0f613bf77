//go:build js && wasm

package player

import (
	"strconv"

	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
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
	h.RefreshLive()
	return true
}

func (t *Transport) changeSpeed(faster bool) {
	now, speed := t.Clock.Rate(), "1"
	if faster {
		speed = "max"
	}
	for _, rate := range rates {
		if !faster && float64(rate) < now || faster && speed == "max" && float64(rate) > now {
			speed = strconv.Itoa(rate)
		}
	}
	t.app.Set(settings.Speed, speed)
}
