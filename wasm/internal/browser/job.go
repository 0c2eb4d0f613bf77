//go:build js && wasm

package browser

import (
	"errors"
	"syscall/js"
)

// sliceMilliseconds is how long a job works before the page gets a turn.
const sliceMilliseconds = 10

// A Job is long work on its own goroutine. Go has one thread here and no
// preemption, so a job shares it by calling Pace, and is cancelled there too.
type Job struct {
	// Progress is the share done, from 0 to 1, or negative if that is unknown.
	Progress float64
	// Doing, if not empty, names a wait within the job, which Progress then measures.
	Doing string
	// OnRest, if not nil, is called whenever the job gives the page a turn.
	OnRest func()

	sliceEnds float64
	cancel    chan struct{}
	cancelled bool
}

// abandoned unwinds a cancelled job. Its deferred calls still run.
type abandoned struct{}

// Go starts a job. Its first slice runs as soon as the present callback returns.
func Go(work func(job *Job)) *Job {
	job := &Job{Progress: -1, cancel: make(chan struct{})}
	go func() {
		defer func() {
			if cause := recover(); cause != nil && cause != (abandoned{}) {
				panic(cause)
			}
		}()
		job.sliceEnds = Now() + sliceMilliseconds
		work(job)
	}()
	return job
}

// Cancel ends the job at its next pause. A nil job is fine.
func (j *Job) Cancel() {
	if j != nil && !j.cancelled {
		j.cancelled = true
		close(j.cancel)
	}
}

// Cancelled reports whether Cancel has been called.
func (j *Job) Cancelled() bool { return j.cancelled }

// Over reports whether the job has used up its slice of time.
func (j *Job) Over() bool { return j.cancelled || Now() >= j.sliceEnds }

// Pace rests if the slice is used up. It is a maze.Pace.
func (j *Job) Pace() {
	if j.Over() {
		j.Sleep(0)
	}
	paced = j
}

// paced is the job whose Pace returned last.
var paced *Job

// JobOf returns the job that pace belongs to, for work that is handed only that. It calls pace.
func JobOf(pace func()) *Job {
	paced = &Job{} // stands in if pace is no job's
	pace()
	return paced
}

// Sleep gives the page a turn of at least some milliseconds. It does not wait
// for a frame, since a page that is off screen gets none.
func (j *Job) Sleep(milliseconds float64) {
	_, _ = j.Await(page.Call("sleep", milliseconds)) // never rejects
}

// Await waits for a JavaScript promise.
func (j *Job) Await(promise js.Value) (value js.Value, err error) {
	if j.OnRest != nil {
		j.OnRest()
	}
	settled := make(chan struct{})
	var callback js.Func
	callback = Callback(func(args []js.Value) {
		callback.Release()
		value = args[0]
		if args[1].Truthy() {
			err = errors.New(args[1].String())
		}
		close(settled)
	})
	page.Call("whenSettled", promise, callback)
	select {
	case <-settled:
	case <-j.cancel:
	}
	if j.cancelled {
		panic(abandoned{})
	}
	j.sliceEnds = Now() + sliceMilliseconds
	return value, err
}
