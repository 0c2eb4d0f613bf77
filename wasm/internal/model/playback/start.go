package playback

import "clew/maze/settings"

// An Ask is a request to show a run, as far as it bears on where the run starts.
type Ask struct {
	Settings settings.Settings
	// Restart begins the run again even if it is on screen.
	Restart bool
	// Given is set if the maze was opened or edited, and so has no carving to watch.
	Given bool
	// Still is set if nothing may move, and there is no playback bar to step with.
	Still bool
	// SameMaze and SameSolver are set if those are on screen, and Solving if the solver's steps are.
	SameMaze, SameSolver, Solving bool
}

// A Start is what a link means for playback.
type Start struct {
	// Keep is set if the run on screen is the one wanted, and carries on.
	Keep bool
	// Solving says whose steps to show, and Step the first of them, which may be End.
	Solving bool
	Step    int
}

// StepOf returns the step that settings ask for, which may be End.
func StepOf(s settings.Settings) (step int, given bool) {
	if s.Get(settings.Step) == "end" {
		return End, true
	}
	return s.Int(settings.Step), s.Has(settings.Step)
}

// Animates reports whether settings want the solver's run, or else the generator's, to be watched.
func Animates(s settings.Settings, solving bool) bool {
	animate := s.Get(settings.Animate)
	return animate == "both" || animate == "solve" && solving || animate == "gen" && !solving
}

// Start decides which run to show, and from where.
func (a Ask) Start() Start {
	step, stepGiven := StepOf(a.Settings)
	solving := a.wantsSolver(stepGiven)
	sameRun := a.SameMaze && a.SameSolver && (!stepGiven || solving == a.Solving)
	if sameRun && !a.Restart {
		return Start{Keep: true}
	}
	nothingToCarve := a.Given && !solving
	if nothingToCarve || !stepGiven && !a.animates(solving) {
		step = End
	}
	return Start{Solving: solving, Step: step}
}

func (a Ask) animates(solving bool) bool { return !a.Still && Animates(a.Settings, solving) }

func (a Ask) wantsSolver(stepGiven bool) bool {
	phase := a.Settings.Get(settings.Phase)
	switch {
	case !a.Settings.Has(settings.Solve):
		return false
	case stepGiven: // the phase says whose steps are counted
		return phase != "generate"
	case phase == "solve", a.Given, !a.animates(false): // there is no carving to watch
		return true
	}
	// Choosing a solver for the maze on screen does not carve it again.
	return phase == "" && a.SameMaze && !a.Restart
}
