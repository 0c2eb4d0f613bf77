//go:build js && wasm

package playview

import (
	"clew/maze"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/play/dungeon"
)

// A tune is notes in a row. Times are in seconds.
type tune struct {
	wave  string
	hertz []float64
	// slide is each note's last pitch as a share of its first.
	slide, gap, length, volume float64
}

var (
	stepTunes  = [2]tune{{"triangle", []float64{190}, 0.5, 0, 0.06, 0.16}, {"triangle", []float64{160}, 0.5, 0, 0.06, 0.16}}
	mudTune    = tune{"sine", []float64{110, 150}, 1.9, 0.09, 0.1, 0.2}
	bumpTune   = tune{"square", []float64{85}, 0.6, 0, 0.09, 0.05}
	humTune    = tune{"sine", []float64{523, 784}, 1, 0.07, 0.3, 0.08}
	portalTune = tune{"sine", []float64{262, 392, 523, 784, 1047}, 1.3, 0.07, 0.22, 0.12}
	hintTune   = tune{"sine", []float64{1319, 1568, 2093}, 1, 0.06, 0.2, 0.06}
	findTune   = tune{"triangle", []float64{784, 1047, 1319}, 1, 0.06, 0.16, 0.14}
	keyTune    = tune{"triangle", []float64{523, 659, 784, 1047}, 1, 0.08, 0.25, 0.16}
	lockedTune = tune{"square", []float64{220, 196}, 0.8, 0.08, 0.05, 0.05}
	mooTune    = tune{"sawtooth", []float64{98, 131}, 0.8, 0.2, 0.5, 0.08}
	chestTune  = tune{"triangle", []float64{392, 523, 659, 784, 659, 784, 1047}, 1, 0.11, 0.4, 0.18}
)

var speaker = browser.Glue("sound")

func (v *View) tuneOf(event dungeon.Event) tune {
	switch g := v.game; {
	case event == dungeon.Teleported:
		return portalTune
	case g.Caught():
		return mooTune
	case event == dungeon.Barred:
		return lockedTune
	case event == dungeon.Waited || event == dungeon.Undone:
		return stepTunes[0]
	case event != dungeon.Stepped:
		return bumpTune
	case g.FoundBy(g.Moves()).Kind == dungeon.Key:
		return keyTune
	case g.FoundBy(g.Moves()).Kind != dungeon.Nothing:
		return findTune
	case g.Portal(g.Cell()) != maze.NoLink:
		return humTune
	case g.Maze.Cost(g.Cell()) > 1:
		return mudTune
	}
	return stepTunes[v.game.Moves()%2]
}

func (v *View) sound(t tune) {
	for i := 0; v.soundOn && i < len(t.hertz); i++ {
		speaker.Call("note", t.wave, t.hertz[i], t.hertz[i]*t.slide, float64(i)*t.gap, t.length, t.volume)
	}
}

func (v *View) toggleSound() {
	choice := ""
	v.soundOn = !v.soundOn
	if v.soundOn {
		choice = "on"
	}
	_ = v.store.Store.Set(soundKey, choice) // if it cannot be kept, it lasts until a reload
	v.sound(humTune)
}
