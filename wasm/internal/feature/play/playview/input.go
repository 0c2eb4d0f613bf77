//go:build js && wasm

package playview

import (
	"math"
	"syscall/js"

	"clew/maze/shape"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/browser/gesture"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// swipeLength is how far a finger goes, in CSS pixels, before it gives a direction.
const swipeLength = 24

// input is the state of the ways to steer.
type input struct {
	tracker gesture.Tracker
	// anchor is where the finger was when it last gave a direction.
	anchor shape.Point
	// touch is the direction that a swipe or the on-screen pad is holding, if touching.
	touch    dungeon.Direction
	touching bool
	buttons  int // of gamepads
	// alwaysRun is the pad's switch, and shift the key.
	alwaysRun, shift bool
}

// keyDirections go by where a key is, so that they suit every keyboard layout.
var keyDirections = [8][3]string{
	{"ArrowUp", "KeyW", "Numpad8"}, {"KeyE", "Numpad9"}, {"ArrowRight", "KeyD", "Numpad6"}, {"KeyC", "Numpad3"},
	{"ArrowDown", "KeyS", "Numpad2"}, {"KeyZ", "Numpad1"}, {"ArrowLeft", "KeyA", "Numpad4"}, {"KeyQ", "Numpad7"},
}

func (v *View) Shortcuts() []widget.Shortcut {
	if v.game.HasMinotaur() {
		return puzzleShortcuts()
	}
	return []widget.Shortcut{
		{Keys: "Arrows or W A S D", Does: "Move. Hold the key to keep walking"},
		{Keys: "Q E Z C", Does: "Move diagonally, if the cells are not square. You can also press two arrows together"},
		{Keys: "Shift + a direction", Does: "Run to the next junction"},
		{Keys: "Enter or Space", Does: "Take a portal"},
		{Keys: "M", Does: "Open or close the map"}, {Keys: "H", Does: "Hint"}, {Keys: "P or Escape", Does: "Pause"},
		{Keys: "J", Does: "Open or close the journey. There, choose a level with the arrows and press Enter"},
	}
}

// steer holds or lets go of a direction.
func (v *View) steer(d dungeon.Direction, down bool) {
	v.walker.Running = v.input.shift || v.input.alwaysRun || v.input.buttons&runButton != 0
	if !down {
		v.walker.Release(d)
	} else if !v.paused && (d%2 == 0 || v.walker.Diagonals) {
		v.walker.Press(d)
	}
	v.changed()
}

func (v *View) takePortal() {
	switch {
	case v.paused:
		v.togglePause()
	case v.game.Won():
		v.results.open()
	default:
		v.walker.TakePortal()
	}
}

// letGo forgets every key and finger, for when their release may never be heard of.
func (v *View) letGo() {
	v.walker.Stop()
	v.input.touching, v.input.shift = false, false
}

func (v *View) Key(k browser.Key) (used bool) {
	if v.puzzleKey(k) {
		return true
	}
	if k.Command && !k.Released {
		return false
	}
	if v.journeyMap.isOpen() {
		return v.journeyMap.key(k)
	}
	v.input.shift = k.Shift
	v.walker.Running = k.Shift || v.input.alwaysRun
	for d, codes := range keyDirections {
		for _, code := range codes {
			if code != "" && (k.Code == code || k.Name == code) {
				if !k.Released && !k.OnCanvas && !v.paused {
					v.world.canvas.Focus() // or the next Enter would press a button instead of taking a portal
				}
				if !k.Repeat {
					v.steer(dungeon.Direction(d), !k.Released)
				}
				return !k.Released
			}
		}
	}
	var act func()
	switch k.Name {
	case "Enter", " ":
		act = v.takePortal
	case "m":
		act = v.toggleMap
	case "j":
		act = v.journeyMap.open
	case "h":
		act = v.hint
	case "p", "Escape":
		act = v.togglePause
		if v.mapPanel.large && k.Name == "Escape" {
			act = v.mapPanel.toggle
		}
	case "Tab":
		v.world.canvas.Element().Set("className", "")
	case "PageUp", "PageDown", "Home", "End":
		return k.OnCanvas // they would scroll the page that embeds the game
	}
	if act == nil || k.Released {
		return false
	}
	if !k.Repeat {
		act()
	}
	return true
}

func (v *View) touch(d dungeon.Direction) {
	if in := &v.input; !in.touching || in.touch != d {
		v.untouch()
		in.touch, in.touching = d, true
		v.steer(d, true)
	}
}

func (v *View) untouch() {
	if v.input.touching {
		v.input.touching = false
		v.steer(v.input.touch, false)
	}
}

// pointer makes a tap walk to a cell, and a swipe hold its direction until the finger lifts or turns.
func (v *View) pointer(p gesture.Pointer) {
	in, length := &v.input, swipeLength*v.world.canvas.Ratio
	g := in.tracker.Track(p, length/2)
	dx, dy := p.At.X-in.anchor.X, p.At.Y-in.anchor.Y
	switch {
	case v.world.game == nil:
	case p.Phase == gesture.Down:
		in.anchor = p.At
	case g.Tap:
		v.walkTo(v.world.cellAt(p.At))
	case g.Fingers != 1:
		v.untouch()
	case math.Hypot(dx, dy) >= length && !(in.touching && v.game.HasMinotaur()): // there a swipe is one turn
		ways := 4
		if v.walker.Diagonals {
			ways = 8
		}
		in.anchor = p.At
		v.touch(dungeon.Toward(dx, dy, ways))
	}
}

func (v *View) renderPad() h.Node {
	release := func(js.Value) { v.untouch() }
	buttons := make([]h.Node, 8)
	for d := range dungeon.Direction(8) {
		if d%2 == 1 && !v.walker.Diagonals {
			continue
		}
		buttons[d] = h.El("button.go-"+d.String(), h.A("type", "button"), h.Label("Move "+d.String()), h.Icon("M6 15l6-7 6 7"),
			h.On("pointerdown", func(js.Value) { v.touch(d) }), h.On("pointerup", release), h.On("pointerout", release),
			h.On("contextmenu", func(event js.Value) { event.Call("preventDefault") }),
			h.On("click", func(event js.Value) {
				if !event.Get("detail").Truthy() { // from a key or a screen reader
					v.touch(d)
					v.untouch()
				}
			}))
	}
	middle := h.Button("Run", func() { v.input.alwaysRun = !v.input.alwaysRun }, h.Class("run", true), h.Bool("aria-pressed", v.input.alwaysRun))
	if v.game.HasMinotaur() {
		middle = h.Button("Wait", v.wait, h.Class("run", true))
	}
	return h.El(".play-pad", h.A("role", "group"), h.Label("Direction pad"), buttons, middle)
}
