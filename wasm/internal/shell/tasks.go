//go:build js && wasm

package shell

import (
	"cmp"
	"slices"

	"clew/wasm/internal/browser"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/widget/h"
)

// In milliseconds: quicker work needs no progress bar, and one that shows need not be smooth.
const (
	Patience     = 200
	progressTick = 100
)

// A task is a job that the user can see and cancel.
type task struct {
	job            *jobs.Job
	began, shownAt float64
}

// StartTask starts a job. If it takes long its label and progress are shown, with
// a Cancel button. Its error is shown to the user.
func (n *Notices) StartTask(label string, work func(job *jobs.Job) error) *jobs.Job {
	job := n.newTask()
	job.Label = label
	return job.Start(func(job *jobs.Job) { n.ShowError(work(job)) })
}

// newTask returns a job that is shown while it has a label.
func (n *Notices) newTask() *jobs.Job {
	t := &task{job: browser.NewJob(), began: browser.Now()}
	n.tasks = append(n.tasks, t)
	t.job.OnEnd(func() { n.tasks = slices.DeleteFunc(n.tasks, func(other *task) bool { return other == t }) })
	t.job.OnPause = func() {
		now := browser.Now()
		if t.job.Label != "" && now > t.began+Patience && now > t.shownAt+progressTick {
			t.shownAt = now
			pageGlue.Call("hideSplash")
			h.RefreshLive()
		}
	}
	return t.job
}

func (n *Notices) renderTask() h.Node {
	for _, t := range slices.Backward(n.tasks) {
		if t.shownAt > 0 {
			label := cmp.Or(t.job.Doing, t.job.Label)
			return h.El(".notice.task", h.El("p", h.A("role", "status"), label+"…"), h.Progress(label, t.job.Progress), h.Button("Cancel", t.job.Cancel))
		}
	}
	return nil
}
