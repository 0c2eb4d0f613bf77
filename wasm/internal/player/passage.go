//go:build js && wasm

package player

import (
	"clew/wasm/internal/browser"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/widget/h"
)

// This file takes a transport to a step that it must play to, or look for. Both are jobs,
// since a page off screen gets no frames. Any other move of the clock ends them.

func (t *Transport) isMoving() bool { return t.Clock.Playing() || t.passage != nil }

func (t *Transport) endPassage() {
	t.passage.Cancel()
	t.passage = nil
}

// startPassage pauses, and goes to the step that work returns.
func (t *Transport) startPassage(work func(job *jobs.Job) (step int)) {
	t.Pause()
	t.passage = browser.Go(func(job *jobs.Job) {
		job.Sleep(0)
		if t.seeker != nil {
			job.Wait(t.seeker.Ended())
		}
		step := work(job)
		t.passage = nil
		t.Seek(step)
	})
	t.page.Controller.SettleAfter(t.passage)
}

// PlayTo is part of shell.Playback.
func (t *Transport) PlayTo(step int) {
	t.startPassage(func(job *jobs.Job) int {
		for step == playback.End && !t.Clock.Count(job.Over) {
			job.Pace()
		}
		last := step
		if total, known := t.Clock.Total(); known {
			last = min(step, total)
		}
		strides, milliseconds := playback.Strides(t.Clock.Position(), last)
		for _, stride := range strides {
			t.strideTo(job, stride)
			job.Sleep(milliseconds)
		}
		return step
	})
}

func (t *Transport) strideTo(job *jobs.Job, step int) {
	for t.Clock.Seek(step); t.held > 0 || !t.Clock.Work(job.Over); {
		job.Sleep(0)
	}
	t.OnMove()
	h.RefreshLive()
	t.page.API.Emit("step")
}

// goTo goes to a landmark of a run that has one lane.
func (t *Transport) goTo(landmark playback.Landmark) {
	t.startPassage(func(job *jobs.Job) int { return t.Clock.Lanes[0].Find(landmark, job.Pace) })
}
