//go:build js && wasm

package browser

import (
	"errors"
	"syscall/js"

	"clew/wasm/internal/jobs"
)

// Clock is the page's time. Its turns do not wait for frames, since a page that is off screen gets none.
type Clock struct{}

// Now is part of jobs.Clock.
func (Clock) Now() float64 { return Now() }

// After is part of jobs.Clock.
func (Clock) After(milliseconds float64) <-chan struct{} {
	return Settled(page.Call("sleep", milliseconds))
}

// NewJob returns a job after which the page is rendered.
func NewJob() *jobs.Job {
	job := jobs.New(Clock{})
	job.OnEnd(func() { Changed() })
	return job
}

// Go starts a job. Its first slice runs as soon as the present callback returns.
func Go(work func(job *jobs.Job)) *jobs.Job { return NewJob().Start(work) }

// Settled returns a channel that closes when a JavaScript promise has settled.
func Settled(promise js.Value) <-chan struct{} { return whenSettled(promise, func(js.Value, error) {}) }

// Await pauses a job until a JavaScript promise has settled.
func Await(job *jobs.Job, promise js.Value) (js.Value, error) { return Begin(promise)(job) }

// Begin watches a promise from now on, and returns the function that awaits it.
func Begin(promise js.Value) (await func(job *jobs.Job) (js.Value, error)) {
	var value js.Value
	var err error
	settled := whenSettled(promise, func(result js.Value, problem error) { value, err = result, problem })
	return func(job *jobs.Job) (js.Value, error) {
		job.Wait(settled)
		return value, err
	}
}

// Painted returns a channel that closes once the next frame has been drawn, or soon anyway.
func Painted() <-chan struct{} { return Settled(page.Call("painted")) }

func whenSettled(promise js.Value, receive func(js.Value, error)) <-chan struct{} {
	settled := make(chan struct{})
	var callback js.Func
	callback = Callback(func(args []js.Value) {
		callback.Release()
		var err error
		if args[1].Truthy() {
			err = errors.New(args[1].String())
		}
		receive(args[0], err)
		close(settled)
	})
	page.Call("whenSettled", promise, callback)
	return settled
}
