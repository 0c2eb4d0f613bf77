//go:build js && wasm

package playview

import (
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/widget/h"
)

// The bits of a gamepad's buttons, in the standard layout.
const (
	portalButton  = 1 << 0
	runButton     = 1 << 1
	hintButton    = 1 << 2
	mapButton     = 1 << 3
	journeyButton = 1 << 8
	pauseButton   = 1 << 9
	upButton      = 1 << 12
)

var gamepad = browser.Glue("gamepad")

// pollGamepad obeys any gamepad, and reports whether there is one.
func (v *View) pollGamepad() (connected bool) {
	held := gamepad.Call("held").Int()
	connected, held = held >= 0, max(held, 0)
	changed := held ^ v.input.buttons
	v.input.buttons = held
	if changed != 0 { // a gamepad sends no events, after which the page would render by itself
		h.Refresh()
	}
	if v.solver.isOpen() {
		v.solver.press(changed & held)
		return connected
	}
	if v.pressInMenu(changed & held) {
		return connected
	}
	for i, d := range [...]dungeon.Direction{dungeon.Up, dungeon.Down, dungeon.Left, dungeon.Right} {
		if button := upButton << i; changed&button != 0 {
			v.steer(d, held&button != 0)
		}
	}
	switch pressed := changed & held; {
	case pressed&portalButton != 0:
		v.takePortal()
	case pressed&hintButton != 0:
		v.hint()
	case pressed&runButton != 0 && v.game.HasMinotaur():
		v.undo()
	case pressed&mapButton != 0:
		v.toggleMap()
	case pressed&pauseButton != 0:
		v.togglePause()
	}
	return connected
}
