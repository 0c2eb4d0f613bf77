package runfile

import (
	"errors"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"clew/maze"
	"clew/maze/verdict"
	"clew/maze/words"
)

// A Call is one line that a program writes, such as "carve 5 6" or "say any text".
type Call struct {
	Name  string
	Cells []maze.Cell
	// Text is what say says, or the kind of a mark.
	Text string
}

// The names of the calls that make a step.
const (
	Carve   = "carve"
	Advance = "advance"
	Retreat = "retreat"
	Route   = "route"
	Mark    = "mark"
	Say     = "say"
)

// The names of the other calls that the judge must hear of.
const (
	// Exits is a question, whose order shows a solver's method.
	Exits = "exits"
	// Recursive is "recursive yes" or "recursive no": what the program sees of its own call stack.
	Recursive = "recursive"
)

// A form is what may follow a call's name: so many cells, or any number if negative, and perhaps text.
type form struct {
	cells        int
	text, isStep bool
}

func formOf(name string) (f form, known bool) {
	switch name {
	case "cells", "start", "goals":
	case "neighbours", "neighbors", Exits, "isGoal", "position":
		f.cells = 1
	case "cost":
		f.cells = 2
	case "random":
		f.text = true // its number may be larger than any cell
	case Recursive:
		f.text = true
	case Carve:
		f = form{cells: 2, isStep: true}
	case Advance:
		f = form{cells: 1, isStep: true}
	case Retreat:
		f = form{isStep: true}
	case Route:
		f = form{cells: -1, isStep: true}
	case Mark:
		f = form{cells: 1, text: true, isStep: true}
	case Say:
		f = form{text: true, isStep: true}
	default:
		return f, false
	}
	return f, true
}

// ErrNoCall is for a line that does not begin with the name of a call.
var ErrNoCall = errors.New("there is no such call")

// ParseCall reads a line. Whether its cells exist is for the judge to say.
func ParseCall(line string) (c Call, err error) {
	c.Name, line = firstWord(line)
	f, known := formOf(c.Name)
	if !known {
		return c, ErrNoCall
	}
	for line != "" && len(c.Cells) != f.cells {
		var word string
		word, line = firstWord(line)
		n, err := strconv.ParseInt(word, 10, 32)
		if err != nil {
			return c, errors.New(c.Name + " needs a cell, which is a whole number, but got " + words.Quote(Printable(word)))
		}
		c.Cells = append(c.Cells, maze.Cell(n))
	}
	if len(c.Cells) < f.cells || line != "" && !f.text {
		return c, errors.New(c.Name + " takes " + words.Count(f.cells, "cell", "cells"))
	}
	c.Text = Printable(line)
	if c.Name == Mark && c.Text == "" {
		c.Text = "visited"
	}
	if c.Name == Recursive && c.Text != "yes" && c.Text != "no" {
		return c, errors.New(c.Name + " takes yes or no")
	}
	return c, nil
}

// Recursion returns what is known after a [Recursive] call, given what was known before. Once seen, it stays seen.
func (c Call) Recursion(before verdict.Recursion) verdict.Recursion {
	if c.Text == "yes" || before == verdict.RecursionSeen {
		return verdict.RecursionSeen
	}
	return verdict.RecursionAbsent
}

// IsStep reports whether the call makes a step.
func (c Call) IsStep() bool {
	f, _ := formOf(c.Name)
	return f.isStep
}

// Apply makes a step on the judge's maze. colour is for a mark, whose kind only a replay shows.
func (c Call) Apply(m *verdict.Maze, colour maze.Mark) {
	switch c.Name {
	case Carve:
		m.Carve(c.Cells[0], c.Cells[1])
	case Advance:
		m.Advance(c.Cells[0])
	case Retreat:
		m.Retreat()
	case Route:
		m.Route(c.Cells)
	case Mark:
		m.Mark(c.Cells[0], colour)
	case Say:
		m.Pause()
	}
}

func firstWord(text string) (word, rest string) {
	const spaces = " \t\r\n"
	text = strings.Trim(text, spaces)
	if end := strings.IndexAny(text, spaces); end >= 0 {
		return text[:end], strings.TrimLeft(text[end:], spaces)
	}
	return text, ""
}

// Printable makes a program's text fit to show: one line of UTF-8, cut after 500
// characters, with nothing that a terminal would obey.
func Printable(text string) string {
	const longest = 500
	var tidy []byte
	count := 0
	for _, r := range strings.TrimRight(text, "\r\n") {
		count++
		if count > longest {
			return string(tidy) + "…"
		}
		if r != '\t' && unicode.IsControl(r) {
			r = ' '
		}
		tidy = utf8.AppendRune(tidy, r)
	}
	return string(tidy)
}
