//go:build js && wasm

package shell

import (
	"slices"

	"clew/maze/settings"
	"clew/wasm/internal/browser"
)

// Requests and calls take effect in the order made, because each waits its turn. A request
// ends its turn once it is accepted, so a later one can replace it but never overtake it.
type turn struct {
	job *browser.Job
	// request is nil until the turn is known to be for one.
	request *Request
}

func (a *App) joinQueue() *turn {
	t := &turn{}
	a.turns = append(a.turns, t)
	return t
}

func (a *App) awaitTurn(t *turn, job *browser.Job) {
	for t.job = job; a.turns[0] != t; {
		job.Sleep(1)
	}
}

func (a *App) endTurn(t *turn) {
	a.turns = slices.DeleteFunc(a.turns, func(other *turn) bool { return other == t })
}

// takeTurn takes a job's turn from it, or returns nil if it has none.
func (a *App) takeTurn(job *browser.Job) *turn {
	if len(a.turns) == 0 || a.turns[0].job != job {
		return nil
	}
	a.turns[0] = &turn{}
	return a.turns[0]
}

// InTurn is StartTask for work that leads up to a request, such as reading a file.
// Later requests wait until it calls [App.Apply] or ends.
func (a *App) InTurn(label string, work func(job *browser.Job) error) {
	t := a.joinQueue()
	a.StartTask(label, func(job *browser.Job) error {
		defer a.endTurn(t)
		a.awaitTurn(t, job)
		defer a.HoldFrames()()
		return work(job)
	})
}

// Wanted returns the settings last asked for, which may still be on their way.
// Build changes on these, so that two quick ones both count.
func (a *App) Wanted() settings.Settings {
	for _, t := range slices.Backward(a.turns) {
		if t.request != nil {
			return t.request.Without(settings.Step)
		}
	}
	return a.Accepted().Without(settings.Step)
}

// Accepted is Wanted for work whose turn has come: it leaves out later requests, and
// has the step if the accepted request has one.
func (a *App) Accepted() settings.Settings {
	if a.pending != nil {
		return a.pending.Settings
	}
	return a.settings
}

// Preparing reports whether new settings are on their way.
func (a *App) Preparing() bool {
	return a.pending != nil || slices.ContainsFunc(a.turns, func(t *turn) bool { return t.request != nil })
}

// Settle waits for the accepted request, and for the jump that may follow it.
func (a *App) Settle(job *browser.Job) {
	for a.pending != nil || a.isMoving() {
		job.Sleep(1)
	}
}

func (a *App) isMoving() bool {
	return a.Status().Jumping || slices.ContainsFunc(a.busy, func(busy func() bool) bool { return busy() })
}
