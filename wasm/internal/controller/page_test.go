package controller_test

import (
	"errors"
	"slices"
	"time"

	"clew/maze/settings"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/jobs"
)

var errRefused = errors.New("refused")

// A fakePage has a history, a screen and tasks that can be cancelled. It is for use within
// synctest, whose time passes only when every goroutine waits.
//
// A request's settings say how it goes: mud is the milliseconds that its check takes,
// loops those of its build, and tree=on has it refused.
type fakePage struct {
	began   time.Time
	gesture int
	// jobs have yet to end.
	jobs []*jobs.Job
	// screen is the last request shown, and passed are those that have passed their check.
	screen *controller.Request
	passed []settings.Settings
	errors []error
	// leaks counts the builds that hold something and have been neither shown nor cleaned up.
	leaks int

	entries []string
	// at is the entry in the address bar, and shownAt the one that was last written.
	at, shownAt int
}

func (p *fakePage) Now() float64 { return float64(time.Since(p.began).Milliseconds()) }

func (p *fakePage) After(milliseconds float64) <-chan struct{} {
	over := make(chan struct{})
	time.AfterFunc(time.Duration(milliseconds)*time.Millisecond+time.Microsecond, func() { close(over) })
	return over
}

func (p *fakePage) NewJob() *jobs.Job {
	job := jobs.New(p)
	p.jobs = append(p.jobs, job)
	job.OnEnd(func() { p.jobs = slices.DeleteFunc(p.jobs, func(other *jobs.Job) bool { return other == job }) })
	return job
}

func (p *fakePage) Gesture() int        { return p.gesture }
func (p *fakePage) ShowError(err error) { p.errors = append(p.errors, err) }
func (p *fakePage) Render()             {}

func (p *fakePage) Check(job *jobs.Job, r *controller.Request) (controller.Build, error) {
	take(job, r.Int(settings.Mud))
	if r.IsOn(settings.Tree) {
		return nil, errRefused
	}
	p.passed = append(p.passed, r.Settings)
	p.leaks++
	job.OnEnd(func() { p.leaks-- })
	request, milliseconds := r, r.Int(settings.Loops)
	return func(job *jobs.Job) func() {
		take(job, milliseconds)
		return func() { p.screen = request }
	}, nil
}

func take(job *jobs.Job, milliseconds int) {
	if milliseconds > 0 {
		job.Sleep(float64(milliseconds))
	}
}

func (p *fakePage) WriteAddress(shown settings.Settings, newEntry bool) {
	if newEntry && p.entries[p.at] != shown.Link() {
		p.at++
		p.entries = append(p.entries[:p.at], "")
	}
	p.entries[p.at], p.shownAt = shown.Link(), p.at
}

func (p *fakePage) ReturnToShown() <-chan struct{} {
	p.at = p.shownAt
	return p.After(0)
}

// visit is the command that follows the address bar.
func (p *fakePage) visit() controller.Command {
	s, err := settings.Parse(p.entries[p.at])
	if err != nil {
		panic(err)
	}
	return controller.Exactly(controller.Request{Settings: s, Restart: true, FromLink: true}).From(controller.History)
}
