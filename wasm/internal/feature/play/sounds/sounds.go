// Package sounds composes the dungeon's tunes, and chooses one for each event.
package sounds

import (
	"clew/maze"
	"clew/wasm/internal/feature/play/dungeon"
)

// A Tune is notes in a row. Times are in seconds.
type Tune struct {
	wave  string
	hertz []float64
	// slide is each note's last pitch as a share of its first.
	slide, gap, length, volume float64
}

// Hum, Hint and Chest are also played apart from any move.
var (
	stepTunes  = [2]Tune{{"triangle", []float64{190}, 0.5, 0, 0.06, 0.16}, {"triangle", []float64{160}, 0.5, 0, 0.06, 0.16}}
	mudTune    = Tune{"sine", []float64{110, 150}, 1.9, 0.09, 0.1, 0.2}
	bumpTune   = Tune{"square", []float64{85}, 0.6, 0, 0.09, 0.05}
	Hum        = Tune{"sine", []float64{523, 784}, 1, 0.07, 0.3, 0.08}
	portalTune = Tune{"sine", []float64{262, 392, 523, 784, 1047}, 1.3, 0.07, 0.22, 0.12}
	Hint       = Tune{"sine", []float64{1319, 1568, 2093}, 1, 0.06, 0.2, 0.06}
	findTune   = Tune{"triangle", []float64{784, 1047, 1319}, 1, 0.06, 0.16, 0.14}
	keyTune    = Tune{"triangle", []float64{523, 659, 784, 1047}, 1, 0.08, 0.25, 0.16}
	lockedTune = Tune{"square", []float64{220, 196}, 0.8, 0.08, 0.05, 0.05}
	mooTune    = Tune{"sawtooth", []float64{98, 131}, 0.8, 0.2, 0.5, 0.08}
	Chest      = Tune{"triangle", []float64{392, 523, 659, 784, 659, 784, 1047}, 1, 0.11, 0.4, 0.18}
)

// Of returns the tune for something that has just happened in a game.
func Of(event dungeon.Event, g *dungeon.Game) Tune {
	switch {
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
		return Hum
	case g.Maze.Cost(g.Cell()) > 1:
		return mudTune
	}
	return stepTunes[g.Moves()%2]
}

// A Note slides from one pitch to another, in hertz. It begins some seconds into its tune.
type Note struct {
	Wave                  string
	From, To              float64
	Begins, Lasts, Volume float64
}

// Notes returns the tune's notes, in order.
func (t Tune) Notes() (notes []Note) {
	for i, hertz := range t.hertz {
		notes = append(notes, Note{t.wave, hertz, hertz * t.slide, float64(i) * t.gap, t.length, t.volume})
	}
	return notes
}
