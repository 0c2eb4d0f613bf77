package main

import (
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"clew/maze/verdict"
	"clew/maze/words"
)

const megabyte = 1 << 20

// limits are for one maze. Only the backstop depends on how busy the machine is, and it decides no mark.
var limits = struct {
	// start, idle and total are processor time: before the first call, which leaves room
	// for a JVM or a compiler; without a step; and after the first call.
	start, idle, total time.Duration
	// firstWait and wait are time in which the program did not want the processor: before the first call, and between calls.
	firstWait, wait time.Duration
	backstop        time.Duration
	memory, output  int64
}{
	start: 10 * time.Second, idle: 2 * time.Second, total: 8 * time.Second,
	firstWait: 10 * time.Second, wait: 3 * time.Second, backstop: 2 * time.Minute,
	memory: mostMemory, output: 100 * megabyte,
}

const tickTime = 100 * time.Millisecond

// A usage is a look at a program and its children.
type usage struct {
	processor time.Duration
	memory    int64
	// asleep is set if none of them is running, or waiting for the processor or a disk.
	asleep bool
}

// A meter holds a program to the limits, by looking at it on each tick. A ticker drops the ticks
// that nobody takes, so time in which this command stands still, as after Ctrl+Z, is not counted.
type meter struct {
	*time.Ticker
	look   func() usage
	output atomic.Int64

	// These say what has happened since the last tick.
	called, stepped bool

	begun bool
	// used is the processor time so far. The others are what it was at the first call and the latest step.
	used, usedAtStart, usedAtStep time.Duration
	asleep, elapsed               time.Duration
	memory                        int64
}

func newMeter(look func() usage) *meter { return &meter{Ticker: time.NewTicker(tickTime), look: look} }

// tick returns a fault if the program has passed a limit.
func (m *meter) tick() *fault {
	m.note(m.look())
	const endless = " There may be an endless loop."
	mostWait := limits.wait
	if !m.begun {
		mostWait = limits.firstWait
	}
	switch {
	case m.memory > limits.memory:
		return filledMemory()
	case m.output.Load() > limits.output:
		return stopped("Stopped: the program wrote more than " + inMegabytes(limits.output) + ", the most allowed." + endless)
	case !m.begun && m.used > limits.start:
		return stopped("Stopped after " + inSeconds(limits.start) + " of processor time without a first call." + endless)
	case m.begun && m.used-m.usedAtStep > limits.idle:
		return stopped("Stopped after " + inSeconds(limits.idle) + " of processor time without a step." + endless)
	case m.begun && m.used-m.usedAtStart > limits.total:
		return stopped("Stopped after " + inSeconds(limits.total) + " of processor time, the most allowed." + endless)
	case m.asleep > mostWait:
		return stopped("Stopped after " + inSeconds(mostWait) + " in which the program only waited. " +
			"End each call with a newline, and flush the output. Read the answer to every question. Do not wait for an answer to a step, because there is none.")
	case m.elapsed > limits.backstop:
		return &fault{message: "the program had not ended after " + inSeconds(limits.backstop) + ", though it stayed within its limits. The computer may be too busy"}
	}
	return nil
}

func (m *meter) note(now usage) {
	m.elapsed += tickTime
	if m.called {
		m.asleep = 0
	} else if now.asleep && now.processor <= m.used {
		m.asleep += tickTime
	}
	m.used, m.memory = max(m.used, now.processor), max(m.memory, now.memory)
	if m.called && !m.begun {
		m.begun, m.usedAtStart, m.usedAtStep = true, m.used, m.used
	}
	if m.stepped {
		m.usedAtStep = m.used
	}
	m.called, m.stepped = false, false
}

// killed explains a program that something else has killed. A system that is short of memory kills the largest.
func (m *meter) killed() *fault {
	if m.memory > limits.memory/4 {
		return filledMemory()
	}
	return &fault{message: "the program was killed from outside. The computer may be short of memory"}
}

// Write counts the program's output.
func (m *meter) Write(output []byte) (int, error) {
	m.output.Add(int64(len(output)))
	return len(output), nil
}

func (m *meter) counting(output io.Reader) io.Reader { return io.TeeReader(output, m) }

func stopped(message string) *fault { return &fault{verdict.Timeout, message} }

func filledMemory() *fault {
	return stopped("Stopped: the program filled its memory. Look for a list that grows without end.")
}

func inSeconds(d time.Duration) string { return fmt.Sprintf("%g seconds", d.Seconds()) }
func inMegabytes(n int64) string       { return words.Number(int(n/megabyte)) + " MB" }
