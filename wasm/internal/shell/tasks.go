//go:build js && wasm

package shell

import (
	"cmp"
	"slices"

	"clew/wasm/internal/browser"
	"clew/wasm/internal/widget/h"
)

// In milliseconds: quicker work needs no progress bar, and one that shows need not be smooth.
const (
	Patience     = 200
	progressTick = 100
)

// A task is a job that the user can see and cancel.
type task struct {
	label          string
	job            *browser.Job
	began, shownAt float64
}

// StartTask starts a job. If it takes long its label and job.Progress are shown, with
// a Cancel button. Its error is shown to the user.
func (a *App) StartTask(label string, work func(job *browser.Job) error) *browser.Job {
	t := &task{label: label, began: browser.Now()}
	a.tasks = append(a.tasks, t)
	t.job = browser.Go(func(job *browser.Job) {
		defer func() {
			a.tasks = slices.DeleteFunc(a.tasks, func(other *task) bool { return other == t })
			h.Refresh()
		}()
		a.Complain(work(job))
	})
	t.job.OnRest = func() {
		if now := browser.Now(); now > t.began+Patience && now > t.shownAt+progressTick {
			t.shownAt = now
			page.Call("hideSplash")
			h.RefreshLive()
		}
	}
	return t.job
}

func (a *App) renderTask() h.Node {
	for _, t := range slices.Backward(a.tasks) {
		if t.shownAt > 0 {
			label := cmp.Or(t.job.Doing, t.label)
			return h.El(".notice.task", h.El("p", h.A("role", "status"), label+"…"), h.Progress(label, t.job.Progress), h.Button("Cancel", t.job.Cancel))
		}
	}
	return nil
}
