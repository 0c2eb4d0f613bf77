package playback

import (
	"strconv"

	"clew/maze/settings"
)

// A Status says where playback is.
type Status struct {
	// HasSteps is false for a view with nothing to play, which counts as done.
	HasSteps bool
	// Step is the number of steps made, and Target where a jump is heading.
	Step, Target                    int
	Done, Playing, Solving, Jumping bool
	// StepChosen is set if someone chose this step, rather than playing reaching it.
	StepChosen bool
}

// PausedHere returns settings that open paused at the present step, or where a jump is heading.
func (at Status) PausedHere(s settings.Settings) settings.Settings {
	if !at.HasSteps {
		return s
	}
	step := strconv.Itoa(at.Target)
	if at.Done && !at.Jumping || at.Target == End {
		step = "end"
	}
	s = s.With(settings.Step, step).Without(settings.Phase)
	if !at.Solving && s.Has(settings.Solve) {
		s = s.With(settings.Phase, "generate")
	}
	return s
}

// Resuming returns settings that come back to a paused run at its step, and play one that is playing from its start.
func (at Status) Resuming(s settings.Settings) settings.Settings {
	if at.Playing {
		return s
	}
	return at.PausedHere(s)
}
