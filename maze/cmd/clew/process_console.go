package main

import (
	"bufio"
	"io"
	"slices"
	"sync"

	"clew/maze/runfile"
	"clew/maze/words"
)

const (
	// mostPrinted is the page's limit, in lines.
	mostPrinted = 1000
	// excerptLines are shown from each end, since Java names an error first and Python last.
	excerptLines = 20
)

// A programConsole takes all of a program's standard error, so that printing never blocks it, and keeps both ends.
type programConsole struct {
	done chan struct{}

	mu    sync.Mutex
	first []string
	last  [excerptLines][]byte // a ring
	count int
}

func newProgramConsole() *programConsole { return &programConsole{done: make(chan struct{})} }

func (c *programConsole) read(from io.Reader) {
	defer close(c.done)
	reader := bufio.NewReader(from)
	for continued := false; ; {
		part, unfinished, err := reader.ReadLine()
		if err != nil {
			return
		}
		if !continued { // the first part is more than is shown of a line
			c.add(part)
		}
		continued = unfinished
	}
}

func (c *programConsole) add(line []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.count < mostPrinted-excerptLines {
		c.first = append(c.first, runfile.Printable(string(line)))
	}
	slot := &c.last[c.count%excerptLines]
	*slot = append((*slot)[:0], line...)
	c.count++
}

func (c *programConsole) kept() []string    { return c.ends(mostPrinted - excerptLines) }
func (c *programConsole) excerpt() []string { return c.ends(excerptLines) }

// ends returns some of the first lines and the last few, and says how many lay between.
func (c *programConsole) ends(first int) []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	lines := slices.Clone(c.first[:min(first, c.count)])
	resume := max(len(lines), c.count-excerptLines)
	if left := resume - len(lines); left > 0 {
		lines = append(lines, "… "+words.Count(left, "line", "lines")+" left out …")
	}
	for i := resume; i < c.count; i++ {
		lines = append(lines, runfile.Printable(string(c.last[i%excerptLines])))
	}
	return lines
}
