package jobs_test

import (
	"slices"
	"testing"

	"clew/wasm/internal/jobs"
)

// A countingClock moves on by a millisecond whenever it is read, and its turns are over at once.
type countingClock struct{ now, turns int }

func (c *countingClock) Now() float64 {
	c.now++
	return float64(c.now)
}

func (c *countingClock) After(float64) <-chan struct{} {
	c.turns++
	over := make(chan struct{})
	close(over)
	return over
}

func TestAJobGivesATurnEveryTenMilliseconds(t *testing.T) {
	clock := new(countingClock)
	job := jobs.New(clock)
	job.Run(func() {
		for range 100 {
			job.Pace()
		}
	})
	if clock.turns != 10 {
		t.Errorf("%d turns in 100 ms", clock.turns)
	}
}

func TestACancelledJobUnwindsAtItsNextPause(t *testing.T) {
	var events []string
	note := func(event string) { events = append(events, event) }
	job := jobs.New(new(countingClock))
	job.OnEnd(func() { note("ended") })
	job.Start(func(job *jobs.Job) {
		defer note("deferred")
		job.Cancel()
		note("before the pause")
		job.Pace()
		note("after the pause")
	})
	<-job.Ended()
	if want := []string{"before the pause", "deferred", "ended"}; !slices.Equal(events, want) {
		t.Errorf("%v, want %v", events, want)
	}
}

func TestOtherPanicsAreNotSwallowed(t *testing.T) {
	defer func() {
		if cause := recover(); cause != "a fault" {
			t.Errorf("recovered %v", cause)
		}
	}()
	jobs.New(new(countingClock)).Run(func() { panic("a fault") })
}
