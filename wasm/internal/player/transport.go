//go:build js && wasm

package player

import (
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/jobs"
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
	// Next, if not nil, may give the change that carries playing on past the end.
	Next func() controller.Change

	page Needs
	// runKey is the setting that names the algorithms, beside those of the maze.
	runKey settings.Key
	// stepChosen is set if someone chose this step, rather than playing reaching it.
	stepChosen bool
	// held counts those who are reading the state over several slices of time.
	held            int
	seeker, counter *jobs.Job
	// passage is the job that is taking the clock to a step in its own time, if any is.
	passage   *jobs.Job
	panelsAt  float64
	seekBegan float64
	// shown is the settings of the run, and left those, with the step and phase, at which its view was last hidden.
	shown, left settings.Settings
}

// NewTransport returns a transport with an empty clock.
func NewTransport(page Needs, runKey settings.Key, onMove func()) *Transport {
	return &Transport{page: page, runKey: runKey, Clock: playback.NewClock(), OnMove: onMove}
}

// Load replaces the clock, closing the old one. It plays unless the request has a
// step, the clock is done, or the user prefers reduced motion.
func (t *Transport) Load(clock *playback.Clock, solving bool, r *controller.Request) {
	t.Close()
	t.Clock, t.Solving = clock, solving
	t.shown, t.stepChosen = t.page.Controller.Shown(), r.Has(settings.Step)
	clock.SetSpeed(r.Settings)
	if !t.stepChosen && !clock.Done() && (r.Play || !browser.ReducedMotion()) {
		clock.Play()
	}
	t.counter = browser.Go(func(job *jobs.Job) {
		tooLong := browser.Within(idleCounting)
		for !clock.Count(job.Over) && !tooLong() {
			job.Sleep(10)
		}
	})
	t.arrived()
}

// Keep follows a request that leaves the clock in place: its look, its speed, and its step if it has one.
func (t *Transport) Keep(r *controller.Request) {
	t.shown = t.page.Controller.Shown()
	t.Clock.SetSpeed(r.Settings)
	if step, given := playback.StepOf(r.Settings); given {
		t.Seek(step)
	}
	t.OnMove()
}

// Close stops the clock and lets go of it.
func (t *Transport) Close() {
	t.endPassage()
	t.seeker.Cancel()
	t.counter.Cancel()
	t.Clock.Close()
	t.Clock, t.seeker = playback.NewClock(), nil
}

// Hide is Close for a view that gives way to another. It remembers the step.
func (t *Transport) Hide() {
	t.left = t.Status().Resuming(t.shown)
	t.Close()
}

// Enter returns settings that go back to the step at which the same run was hidden.
func (t *Transport) Enter(from settings.Settings) settings.Settings {
	if !t.left.SameMaze(from) || t.left.Get(t.runKey) != from.Get(t.runKey) {
		return from
	}
	return from.WithKeysOf(t.left, settings.Step, settings.Phase)
}

// IsStill reports whether a request must show its result at once: the user wants
// no motion, and a paused run with no playback bar would be a blank grid.
func IsStill(r *controller.Request) bool {
	return r.Get(settings.UI) == "none" && !r.Play && browser.ReducedMotion()
}

// Play plays, from the beginning if the run is over.
func (t *Transport) Play() {
	t.endPassage()
	t.stepChosen = false
	if t.playSequel() {
		return
	}
	t.Clock.Play()
	t.follow()
	t.page.Controller.WriteAddress()
	t.page.Screen.Wake()
}

// Sequel is part of shell.Playback.
func (t *Transport) Sequel() controller.Change {
	if !t.Clock.Done() || t.Clock.Seeking() || t.Next == nil {
		return nil
	}
	return t.Next()
}

func (t *Transport) playSequel() (asked bool) {
	sequel := t.Sequel()
	if sequel != nil {
		t.page.Controller.Do(sequel.From(controller.Script))
	}
	return sequel != nil
}

// Pause pauses, or gives up a long jump where it has got to.
func (t *Transport) Pause() {
	if t.isMoving() || t.Clock.Seeking() {
		t.endPassage()
		t.Clock.Pause()
		t.stepChosen = true
		t.follow()
	}
}

// Seek pauses and jumps to a step, which may be playback.End.
func (t *Transport) Seek(step int) {
	t.endPassage()
	t.Clock.Seek(step)
	t.stepChosen = true
	t.follow()
}

// Skip pauses and moves by some steps.
func (t *Transport) Skip(n int) {
	t.endPassage()
	t.Clock.Skip(n)
	t.stepChosen = true
	t.follow()
}

// follow carries out the clock's jump. A short one is over at once. A long one is a job, since a page off screen gets no frames.
func (t *Transport) follow() {
	if t.seeker != nil || !t.Clock.Seeking() {
		return
	}
	if t.held == 0 && t.Clock.Work(browser.Within(stepBudget)) {
		t.jumped()
		return
	}
	t.seekBegan = browser.Now()
	t.seeker = browser.Go(func(job *jobs.Job) {
		job.Sleep(0)
		for t.held > 0 || !t.Clock.Work(job.Over) {
			t.refreshPanels()
			job.Sleep(0)
		}
		t.seeker = nil
		t.jumped()
	})
	t.page.Controller.SettleAfter(t.seeker)
}

func (t *Transport) jumped() {
	t.arrived()
	if !t.Clock.Playing() {
		t.announce()
	}
}

func (t *Transport) announce() {
	if t.Sentence != nil {
		shell.Announce(t.Sentence())
	}
}

// Settled reports whether the clock's state is at a step, rather than on its way to one.
func (t *Transport) Settled() bool { return !t.Clock.Seeking() }

func (t *Transport) arrived() {
	t.OnMove()
	t.page.Controller.WriteAddress()
	t.page.Screen.Wake()
	h.Refresh()
	t.page.API.Emit("step")
	if t.Clock.Done() {
		t.page.API.Emit("done")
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
	// A job gets one turn between frames, so slow ones would make a command crawl.
	if !clock.Playing() || clock.Seeking() || t.held > 0 || t.page.Controller.Busy() {
		return false
	}
	before := clock.Position()
	clock.Count(browser.Within(countBudget))
	clock.Tick(seconds, browser.Within(stepBudget))
	switch {
	case !clock.Playing():
		t.arrived()
		if !t.playSequel() {
			t.announce()
		}
	case clock.Position() != before:
		t.OnMove()
		t.refreshPanels()
		t.page.API.Emit("step")
	}
	return clock.Playing()
}

// Status is part of shell.Playback.
func (t *Transport) Status() playback.Status {
	c := t.Clock
	return playback.Status{
		HasSteps: true, Step: c.Position(), Target: c.Target(), StepChosen: t.stepChosen,
		Done: c.Done(), Playing: t.isMoving(), Solving: t.Solving, Jumping: c.Seeking(),
	}
}

// Hold is part of shell.Playback.
func (t *Transport) Hold() (release func()) {
	t.held++
	return func() {
		t.held--
		t.page.Screen.Wake()
	}
}
