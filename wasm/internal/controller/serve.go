package controller

import (
	"clew/maze/settings"
	"clew/wasm/internal/jobs"
)

// This file is the work of the controller's own goroutine.

const buildLabel = "Making the maze"

// building is the request that has passed its check and is not yet shown.
type building struct {
	request *Request
	job     *jobs.Job
	// show is nil until the work is done, and stopped closes when the work is done or abandoned.
	show    func()
	stopped chan struct{}
	// waiting are told how it ends: its own command, after those of the requests that it replaced.
	waiting []func(error)
}

// built never closes while nothing is being built.
func (b *building) built() <-chan struct{} {
	if b == nil {
		return nil
	}
	return b.stopped
}

func (c *Controller) serveQueue() {
	for len(c.queue) > 0 {
		next := c.queue[0]
		c.queue[0] = queued{}
		c.queue = c.queue[1:]
		c.serve(next)
	}
}

func (c *Controller) serve(command queued) {
	c.dropCancelledBuild()
	job := c.page.NewJob()
	job.Label = command.Label
	var request *Request
	var build Build
	var err error

	c.running = job
	job.Run(func() {
		request, err = command.Run(job, c.base())
		if request != nil && err == nil {
			request.Source, request.gesture = command.Source, command.gesture
			build, err = c.check(job, request)
		}
	})
	c.running, c.checking = nil, nil
	lostItsBase := c.dropCancelledBuild() && build != nil && command.Source != History
	if job.Cancelled() || lostItsBase {
		build, err = nil, ErrCancelled
	}

	done := func(err error) { c.end(command.Command, request, err) }
	if build == nil || err != nil {
		job.End()
		done(err)
		c.catchUp()
		return
	}
	c.startBuild(&building{request: request, job: job, waiting: []func(error){done}}, build)
}

// base returns the settings that a command builds on. Moving on to the solver by itself is no change of setting.
func (c *Controller) base() settings.Settings {
	s := c.Pending().Without(settings.Step, settings.Detour)
	if c.building != nil && c.building.request.AutoAdvance {
		return s.WithKeysOf(c.shown, settings.Phase)
	}
	return s
}

// dropCancelledBuild sees that nothing is built on a request that the user has given up.
func (c *Controller) dropCancelledBuild() (dropped bool) {
	b := c.building
	if b == nil || !b.job.Cancelled() {
		return false
	}
	<-b.stopped
	c.finishBuild()
	return true
}

func (c *Controller) check(job *jobs.Job, r *Request) (Build, error) {
	r.Plans = c.plans
	if c.building != nil {
		r.takeOver(c.building.request)
	}
	job.Label, job.Progress = buildLabel, -1
	c.checking = r
	return c.page.Check(job, r)
}

// startBuild replaces the request that is being built, if there is one.
func (c *Controller) startBuild(b *building, build Build) {
	earlier := c.building
	c.building = b
	b.stopped = make(chan struct{})
	if earlier != nil {
		earlier.job.Cancel()
		<-earlier.stopped
		earlier.job.End()
		b.waiting = append(earlier.waiting, b.waiting...)
	}
	go func() {
		defer close(b.stopped)
		b.job.Run(func() { b.show = build(b.job) })
	}()

	// A quick request is shown before the next command can replace it.
	select {
	case <-b.stopped:
		c.finishBuild()
	case <-c.page.After(0):
		c.page.Render()
	}
}

func (c *Controller) finishBuild() {
	b := c.building
	c.building = nil
	var err error
	if b.job.Cancelled() {
		err = ErrCancelled
	} else {
		c.show(b.request, b.show)
	}
	b.job.End()
	for _, done := range b.waiting {
		done(err)
	}
	c.catchUp()
}

func (c *Controller) show(r *Request, show func()) {
	t := Transition{Request: *r, Before: c.shown, After: r.Without(settings.Step, settings.Detour, settings.Code, settings.Omitted)}
	if r.AutoAdvance {
		t.After = t.After.WithKeysOf(t.Before, settings.Phase)
	}
	c.shown, c.plans = t.After, r.Plans
	c.address.showing = true
	if r.Attachment != nil {
		r.Attachment.Commit()
	}
	show()
	for _, listener := range c.listeners {
		listener(t)
	}
	c.address.shown(t)
}

// end tells a command how it ended. Its request may be nil.
func (c *Controller) end(command Command, r *Request, err error) {
	if command.Source == History {
		c.endVisit(err)
	}
	if r != nil && r.Done != nil {
		r.Done(err)
	}
	switch {
	case command.Done != nil:
		command.Done(err)
	case err != nil && err != ErrCancelled:
		c.page.ShowError(err)
	}
}

// catchUp brings the address and the page up to date.
func (c *Controller) catchUp() {
	c.WriteAddress()
	c.page.Render()
}
