package tour

import (
	"strconv"

	"clew/maze/settings"
	"clew/maze/tourfile"
	"clew/maze/words"
	"clew/wasm/internal/model/playback"
)

// Index returns the stop that settings name, counted from 0, or the last if there are fewer.
func (t *Tour) Index(s settings.Settings) int { return min(s.Int(settings.Stop), len(t.Stops)) - 1 }

// In returns settings that name one of the tour's stops, and are otherwise as they were.
func (t *Tour) In(s settings.Settings, stop int) settings.Settings {
	return s.With(settings.Tour, t.Packed).With(settings.Stop, strconv.Itoa(stop+1))
}

// CheckStop refuses a stop that the tour does not have.
func (t *Tour) CheckStop(s settings.Settings) error {
	if s.Int(settings.Stop) > len(t.Stops) {
		return settings.Stop.Refuse(s.Get(settings.Stop), "this tour has "+words.Count(len(t.Stops), "stop", "stops"))
	}
	return nil
}

// A Visit is how to go to a stop.
type Visit struct {
	// Settings are to be shown.
	Settings settings.Settings
	// PlayTo, if not 0, is the step to play on to from there. It may be playback.End.
	PlayTo int
}

// VisitTo returns the way to the stop that wanted names. from is what is on screen, with its step.
// If moves is set, and the stop is later in the same run, the steps between are played.
func (t *Tour) VisitTo(wanted, from settings.Settings, moves bool) Visit {
	stop := t.Index(wanted)
	s := t.In(t.Stops[stop].Settings.WithKeysOf(wanted, tourfile.ReaderKeys()...), stop)
	step, _ := playback.StepOf(s)
	now, hasSteps := playback.StepOf(from)
	if moves && hasSteps && step > now && sameRun(s, from) {
		return Visit{s.WithKeysOf(from, settings.Step), step}
	}
	return Visit{Settings: s}
}

var runKeys = []settings.Key{
	settings.View, settings.Solve, settings.Race, settings.Diagonal, settings.Heuristic, settings.Weight, settings.Ties, settings.Order,
}

func sameRun(a, b settings.Settings) bool {
	for _, k := range runKeys {
		if a.Get(k) != b.Get(k) {
			return false
		}
	}
	return a.SameMaze(b) && isSolving(a) == isSolving(b)
}

func isSolving(s settings.Settings) bool {
	return s.Get(settings.View) == settings.WatchView && s.Has(settings.Solve) && s.Get(settings.Phase) != "generate"
}

// IsAt reports whether the screen shows a stop's own moment. A stop with no step is the whole of its run.
func IsAt(stop tourfile.Stop, shown settings.Settings, at playback.Status) bool {
	if !IsRunOf(stop, shown) {
		return false
	}
	step, hasStep := playback.StepOf(stop.Settings)
	atStep := at.Target == step || at.Done && step > at.Target
	return !hasStep || atStep && !at.Playing && isSolving(stop.Settings) == isSolving(at.PausedHere(shown))
}

// IsRunOf reports whether some settings show a stop's maze and algorithm as the stop has them, at any step.
func IsRunOf(stop tourfile.Stop, shown settings.Settings) bool {
	look := func(s settings.Settings) string {
		return s.Without(tourfile.ReaderKeys()...).Without(settings.Step, settings.Phase, settings.Speed, settings.Point, settings.Code, settings.Language).Link()
	}
	return look(stop.Settings) == look(shown)
}
