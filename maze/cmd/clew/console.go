package main

import (
	"fmt"
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"
)

// A console is how a command speaks to its user.
type console struct {
	progress progress
	notes    []string
}

func newConsole() *console {
	c := new(console)
	if isTerminal(os.Stderr) {
		c.progress.out = os.Stderr
	}
	return c
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// note keeps a message until the command is over, so that bad input still gets only one line.
func (c *console) note(format string, args ...any) {
	c.notes = append(c.notes, fmt.Sprintf(format, args...))
}

func (c *console) sayNotes() {
	for _, note := range c.notes {
		c.say(note)
	}
}

// say writes one line on standard error, whatever a file or its name put into the message.
func (c *console) say(message string) {
	fmt.Fprintln(os.Stderr, "clew:", strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, message))
}

// print writes a result on standard output. A reader that has had enough, such as head, is no fault.
func (c *console) print(result []byte) error {
	c.progress.stop()
	if _, err := os.Stdout.Write(result); err != nil && !isClosedPipe(err) {
		return fileError("write", "standard output", err)
	}
	return nil
}

// relay shows what a checked program printed on one maze.
func (c *console) relay(title string, lines []string) {
	if len(lines) > 0 {
		c.progress.stop()
		c.say("console on " + title + ":")
		fmt.Fprintln(os.Stderr, "      "+strings.Join(lines, "\n      "))
	}
}
