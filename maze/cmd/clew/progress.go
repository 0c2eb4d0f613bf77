package main

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"clew/maze/words"
)

const (
	// quietTime is how long work goes on before it is worth showing.
	quietTime  = time.Second
	redrawTime = 200 * time.Millisecond
)

// progress keeps one line of a terminal saying what is being done. It runs by the
// clock, so that it moves even during work that cannot report.
type progress struct {
	out io.Writer // nil if there is no terminal

	mu    sync.Mutex
	timer *time.Timer // nil while stopped
	began time.Time
	task  string
	steps int
	width int // of the line on show
}

// begin names the task in hand.
func (p *progress) begin(task string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.task, p.steps = task, 0
	if p.out != nil && p.timer == nil {
		p.began, p.timer = time.Now(), time.AfterFunc(quietTime, p.tick)
	}
}

// count reports the task's steps so far. It is cheap enough to call for each.
func (p *progress) count(steps int) {
	if steps%4096 == 0 {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.steps = steps
	}
}

func (p *progress) tick() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer != nil {
		p.draw(time.Since(p.began))
		p.timer.Reset(redrawTime)
	}
}

// draw overwrites the line with spaces, as older Windows consoles know no escape codes.
func (p *progress) draw(elapsed time.Duration) {
	line := fmt.Sprintf("%d s  %s", int(elapsed.Seconds()), p.task)
	if p.steps > 0 {
		line += ": step " + words.Number(p.steps)
	}
	p.width = max(p.width, len(line))
	fmt.Fprintf(p.out, "\r%-*s", p.width, line)
}

// stop takes the line away.
func (p *progress) stop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer != nil {
		p.timer.Stop()
	}
	if p.width > 0 {
		fmt.Fprintf(p.out, "\r%s\r", strings.Repeat(" ", p.width))
	}
	p.timer, p.width = nil, 0
}
