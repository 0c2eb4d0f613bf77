//go:build js && wasm

package playview

import (
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/play/sounds"
	"clew/wasm/internal/widget/h"
)

const soundKey = "sound"

var speaker = browser.Glue("sound")

func (v *View) sound(tune sounds.Tune) {
	if !v.soundOn {
		return
	}
	for _, n := range tune.Notes() {
		speaker.Call("note", n.Wave, n.From, n.To, n.Begins, n.Lasts, n.Volume)
	}
}

func (v *View) toggleSound() {
	choice := ""
	v.soundOn = !v.soundOn
	if v.soundOn {
		choice = "on"
	}
	v.store.Set(soundKey, choice)
	v.sound(sounds.Hum)
}

func (v *View) renderSoundButton() h.Node {
	if v.soundOn {
		return h.Button("Turn sound off", v.toggleSound)
	}
	return h.Button("Turn sound on", v.toggleSound)
}
