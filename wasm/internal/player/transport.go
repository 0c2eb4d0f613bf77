//go:build js && wasm

package player

import (
	"clew/maze"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

// In milliseconds.
const (
	// stepBudget is a frame's share for making steps, and countBudget for finding the total.
	stepBudget, countBudget = 5, 2
	// idleCounting is how long to go on finding the total while paused. A random
	// walk could take minutes, and an idle page should be idle.
	idleCounting = 4000
	// panelInterval is the time between renders of the panels while playing.
	panelInterval = 90
)

// A Transport is a clock on the page: it drives the clock from frames, and gives
// it buttons, keys, a scrubber and a place in the address bar and the API.
type Transport struct {
	Clock *playback.Clock
	// Solving says whose steps these are.
	Solving bool
	// OnMove is called when the clock is at a new step, fit to be drawn.
	OnMove func()
	// Sentence, if not nil, says what just happened, for screen readers.
	Sentence func() string
	// Next, if not nil, may carry playing on past the end, and reports whether it did.
	Next func() bool

	app *shell.App
	// placed is set if someone chose this step, rather than playing reaching it.
	placed bool
	// held counts those who are reading the state over several slices of time.
	held            int
	seeker, counter *browser.Job
	panelsAt        float64
	seekBegan       float64
	// left is the settings, with the step and phase, at which its view was last hidden.
	left settings.Settings
}

// NewTransport returns a transport with an empty clock.
func NewTransport(app *shell.App, onMove func()) *Transport {
	return &Transport{app: app, Clock: playback.NewClock(), OnMove: onMove}
}

// FastForward takes a clock that is not yet on screen to a step, showing progress.
// It closes the clock if the job is cancelled.
func FastForward(job *browser.Job, clock *playback.Clock, step int) {
	defer func() {
		if job.Cancelled() {
			clock.Close()
		}
	}()
	for clock.Seek(step); !clock.Work(job.Over); job.Pace() {
		job.Progress = clock.Progress()
	}
}

// Generate is plan.Maze, showing progress.
func Generate(job *browser.Job, plan *link.Plan) *maze.Maze {
	if plan.Finished() == nil {
		FastForward(job, playback.NewClock(plan.Generation()), playback.End)
	}
	return plan.Finished()
}

// Load replaces the clock, closing the old one. It plays unless the request has a
// step, the clock is done, or the user prefers reduced motion.
func (t *Transport) Load(clock *playback.Clock, solving bool, r shell.Request) {
	t.Close()
	t.Clock, t.Solving, t.placed = clock, solving, r.Has(settings.Step)
	clock.SetSpeed(r.Settings)
	if !t.placed && !clock.Done() && (r.Play || !browser.ReducedMotion()) {
		clock.Play()
	}
	t.counter = browser.Go(func(job *browser.Job) {
		for began := browser.Now(); !clock.Count(job.Over) && browser.Now() < began+idleCounting; {
			job.Sleep(10)
		}
		h.RefreshLive()
	})
	t.arrived()
}

// Keep follows a request that leaves the clock in place: its speed, and its step if it has one.
func (t *Transport) Keep(r shell.Request) {
	t.Clock.SetSpeed(r.Settings)
	if step, given := playback.StepOf(r.Settings); given {
		t.Seek(step)
	}
}

// Close stops the clock and lets go of it.
func (t *Transport) Close() {
	t.seeker.Cancel()
	t.counter.Cancel()
	t.Clock.Close()
	t.Clock, t.seeker = playback.NewClock(), nil
}

// Hide is Close for a view that gives way to another. It remembers the step.
func (t *Transport) Hide() {
	t.left = t.app.Place()
	t.Close()
}

// Enter returns settings that go back to the step at which the same run was hidden.
func (t *Transport) Enter(from settings.Settings) settings.Settings {
	run := settings.Solve
	if from.Get(settings.View) == "race" {
		run = settings.Race
	}
	if !t.left.SameMaze(from) || t.left.Get(run) != from.Get(run) {
		return from
	}
	return from.WithKeysOf(t.left, settings.Step, settings.Phase)
}

// IsStill reports whether a request must show its result at once: the user wants
// no motion, and a paused run with no playback bar would be a blank grid.
func IsStill(r shell.Request) bool {
	return r.Get(settings.UI) == "none" && !r.Play && browser.ReducedMotion()
}

// Play plays, from the beginning if the run is over.
func (t *Transport) Play() {
	t.placed = false
	if t.Clock.Done() && t.Next != nil && t.Next() {
		return
	}
	t.Clock.Play()
	t.follow()
	t.app.WriteAddress()
	t.app.Wake()
}

// Pause pauses, or gives up a long jump where it has got to.
func (t *Transport) Pause() {
	if t.Clock.Playing() || t.Clock.Seeking() {
		t.Clock.Pause()
		t.placed = true
		t.follow()
	}
}

// Seek pauses and jumps to a step, which may be playback.End.
func (t *Transport) Seek(step int) {
	t.Clock.Seek(step)
	t.placed = true
	t.follow()
}

// Skip pauses and moves by some steps.
func (t *Transport) Skip(n int) {
	t.Clock.Skip(n)
	t.placed = true
	t.follow()
}

// follow carries out the clock's jump as a job, since a page off screen gets no frames.
func (t *Transport) follow() {
	if t.seeker != nil || !t.Clock.Seeking() {
		return
	}
	clock := t.Clock
	t.seekBegan = browser.Now()
	t.seeker = browser.Go(func(job *browser.Job) {
		for t.held > 0 || !clock.Work(job.Over) {
			t.refreshPanels()
			job.Sleep(0)
		}
		if clock == t.Clock {
			t.seeker = nil
			t.arrived()
			if t.Sentence != nil && !clock.Playing() {
				t.app.Announce(t.Sentence())
			}
		}
	})
}

// Settled reports whether the clock's state is at a step, rather than on its way to one.
func (t *Transport) Settled() bool { return !t.Clock.Seeking() }

func (t *Transport) arrived() {
	t.OnMove()
	t.app.WriteAddress()
	t.app.Wake()
	h.Refresh()
	t.app.Emit("step")
	if t.Clock.Done() {
		t.app.Emit("done")
	}
}

func (t *Transport) refreshPanels() {
	if now := browser.Now(); now >= t.panelsAt+panelInterval {
		t.panelsAt = now
		h.RefreshLive()
	}
}

// Frame plays on, and reports whether it wants another frame.
func (t *Transport) Frame(seconds float64) (again bool) {
	clock := t.Clock
	if !clock.Playing() || clock.Seeking() || t.held > 0 || t.app.Preparing() {
		return false
	}
	before := clock.Position()
	clock.Count(browser.Within(countBudget))
	clock.Tick(seconds, browser.Within(stepBudget))
	switch {
	case !clock.Playing():
		t.arrived()
		if carriedOn := clock.Done() && t.Next != nil && t.Next(); !carriedOn && t.Sentence != nil {
			t.app.Announce(t.Sentence())
		}
	case clock.Position() != before:
		t.OnMove()
		t.refreshPanels()
		t.app.Emit("step")
	}
	return clock.Playing()
}

// Status is part of shell.Playback.
func (t *Transport) Status() shell.Status {
	c := t.Clock
	return shell.Status{
		Step: c.Position(), Target: c.Target(), Done: c.Done(), Playing: c.Playing(), Solving: t.Solving, Jumping: c.Seeking(), Placed: t.placed,
	}
}

// Hold is part of shell.Playback.
func (t *Transport) Hold() (release func()) {
	t.held++
	return func() {
		t.held--
		t.app.Wake()
	}
}
