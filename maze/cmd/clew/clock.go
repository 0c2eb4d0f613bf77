package main

import (
	"fmt"
	"time"

	"clew/maze/verdict"
)

// timeLimits are the page's, which run from the program's first call. Before that it
// has time to start, since a JVM or a compiler can take seconds.
var timeLimits = struct{ start, idle, total time.Duration }{10 * time.Second, 2 * time.Second, 8 * time.Second}

const tickTime = 50 * time.Millisecond

// A clock times a program by counting ticks. A ticker drops those that nobody takes,
// so time in which this command stands still, as after Ctrl+Z, is not counted.
type clock struct {
	*time.Ticker
	begun       bool
	idle, total time.Duration
}

func newClock() *clock { return &clock{Ticker: time.NewTicker(tickTime)} }

// call notes a call of any kind, and step one that is a step.
func (c *clock) call() {
	if !c.begun {
		c.begun, c.idle, c.total = true, 0, 0
	}
}

func (c *clock) step() { c.idle = 0 }

// tick counts one tick, and returns a fault if that passes a limit. cause is its likely cause.
func (c *clock) tick(cause string) *fault {
	c.idle += tickTime
	c.total += tickTime
	var when string
	switch {
	case !c.begun && c.total > timeLimits.start:
		when = fmt.Sprintf("%g seconds without a first call", timeLimits.start.Seconds())
	case c.begun && c.idle > timeLimits.idle:
		when = fmt.Sprintf("%g seconds without a step", timeLimits.idle.Seconds())
	case c.begun && c.total > timeLimits.total:
		when = fmt.Sprintf("%g seconds, the most allowed", timeLimits.total.Seconds())
	default:
		return nil
	}
	return &fault{verdict.Timeout, "Stopped after " + when + ". " + cause}
}
