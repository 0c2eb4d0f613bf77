package playback

import (
	"clew/maze"
	"clew/maze/link"
	"clew/wasm/internal/jobs"
)

// FastForward takes a clock that is not yet on screen to a step, showing progress.
// The clock is closed if the job ends cancelled, since it will then never be shown.
func FastForward(job *jobs.Job, clock *Clock, step int) {
	job.OnEnd(func() {
		if job.Cancelled() {
			clock.Close()
		}
	})
	clock.jump(job, step)
}

// Generate is plan.Maze, showing progress.
func Generate(job *jobs.Job, plan *link.Plan) *maze.Maze {
	if plan.Finished() == nil {
		clock := NewClock(plan.Generation())
		defer clock.Close()
		clock.jump(job, End)
	}
	return plan.Finished()
}

func (c *Clock) jump(job *jobs.Job, step int) {
	c.Seek(step)
	for !c.Work(job.Over) {
		job.Report(c.Progress())
		job.Pace()
	}
}
