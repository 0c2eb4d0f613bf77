// Package jobs runs long work on a thread that it shares with the page. Go has no
// preemption in a browser, so work gives the page its turns, and is cancelled at them.
package jobs

import "context"

// sliceMilliseconds is how long a job works before the page gets a turn.
const sliceMilliseconds = 10

// A Clock is the page's time, in milliseconds.
type Clock interface {
	Now() float64
	// After returns a channel that closes once the page has had a turn of at least that long.
	After(milliseconds float64) <-chan struct{}
}

// A Job is one piece of long work: it yields, reports progress and can be cancelled.
// A nil Job never yields, which suits work that is known to be short.
type Job struct {
	// Label says what the job is for, if the user should see it.
	Label string
	// Progress is the share done, from 0 to 1, or negative if that is unknown.
	Progress float64
	// Doing, if not empty, names a wait within the job, which Progress then measures.
	Doing string
	// OnPause, if not nil, is called whenever the job gives the page a turn.
	OnPause func()

	clock     Clock
	sliceEnds float64
	context   context.Context
	cancel    context.CancelFunc
	onEnd     []func()
	ended     chan struct{}
}

// New returns a job that has yet to be given its work.
func New(clock Clock) *Job {
	j := &Job{Progress: -1, clock: clock, ended: make(chan struct{})}
	j.context, j.cancel = context.WithCancel(context.Background())
	return j
}

// abandoned unwinds cancelled work. Its deferred calls still run.
type abandoned struct{}

// Run does some of the job's work on the calling goroutine. It returns early if the job is cancelled.
func (j *Job) Run(work func()) {
	defer func() {
		if cause := recover(); cause != nil && cause != (abandoned{}) {
			panic(cause)
		}
	}()
	j.sliceEnds = j.clock.Now() + sliceMilliseconds
	work()
}

// Start does all of the job's work on a goroutine of its own, and then ends it.
func (j *Job) Start(work func(job *Job)) *Job {
	go func() {
		j.Run(func() { work(j) })
		j.End()
	}()
	return j
}

// End says that the job has no more work.
func (j *Job) End() {
	for _, f := range j.onEnd {
		f()
	}
	j.onEnd = nil
	close(j.ended)
}

// OnEnd calls f when the job ends, whether or not it was cancelled.
func (j *Job) OnEnd(f func()) { j.onEnd = append(j.onEnd, f) }

// Ended returns a channel that closes when the job ends.
func (j *Job) Ended() <-chan struct{} { return j.ended }

// Cancel abandons the job's work at its next pause.
func (j *Job) Cancel() {
	if j != nil {
		j.cancel()
	}
}

// Cancelled reports whether Cancel has been called.
func (j *Job) Cancelled() bool { return j != nil && j.context.Err() != nil }

// Report sets the share that is done.
func (j *Job) Report(progress float64) {
	if j != nil {
		j.Progress = progress
	}
}

// Over reports whether the job has used up its slice of time.
func (j *Job) Over() bool { return j != nil && (j.Cancelled() || j.clock.Now() >= j.sliceEnds) }

// Pace gives the page a turn if the slice is used up. It is the engine's maze.Pace.
func (j *Job) Pace() {
	if j.Over() {
		j.Sleep(0)
	}
}

// Sleep gives the page a turn of at least some milliseconds.
func (j *Job) Sleep(milliseconds float64) { j.Wait(j.clock.After(milliseconds)) }

// Wait gives the page its turn until a channel closes.
func (j *Job) Wait(ready <-chan struct{}) {
	if j.OnPause != nil {
		j.OnPause()
	}
	select {
	case <-ready:
	case <-j.context.Done():
	}
	if j.Cancelled() {
		panic(abandoned{})
	}
	j.sliceEnds = j.clock.Now() + sliceMilliseconds
}
