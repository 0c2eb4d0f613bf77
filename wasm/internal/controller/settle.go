package controller

import (
	"slices"

	"clew/wasm/internal/jobs"
)

// SettleAfter keeps what is shown from counting as settled until a job ends, such as
// the jump to a distant step. That job must not need frames, or give commands and wait.
func (c *Controller) SettleAfter(job *jobs.Job) {
	c.settling = append(c.settling, job)
	job.OnEnd(func() {
		c.settling = slices.DeleteFunc(c.settling, func(other *jobs.Job) bool { return other == job })
	})
}

// Settled reports whether what is shown waits for no job.
func (c *Controller) Settled() bool { return len(c.settling) == 0 }

// WaitUntilSettled waits until what is shown waits for no job.
func (c *Controller) WaitUntilSettled(job *jobs.Job) {
	for !c.Settled() {
		job.Wait(c.settling[0].Ended())
	}
}

// ShowPending is for a command that acts on what is shown. It waits for the request that
// is being built, if there is one, and shows it.
func (c *Controller) ShowPending(job *jobs.Job) {
	if job != c.running {
		panic("only a command can show the pending request")
	}
	if c.building != nil {
		job.Wait(c.building.stopped)
		c.finishBuild()
	}
}

// Settle is [Controller.ShowPending], then [Controller.WaitUntilSettled].
func (c *Controller) Settle(job *jobs.Job) {
	c.ShowPending(job)
	c.WaitUntilSettled(job)
}
