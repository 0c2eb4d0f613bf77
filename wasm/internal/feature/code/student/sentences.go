package student

import (
	"slices"
	"strings"

	"clew/maze"
	"clew/maze/runfile"
	"clew/maze/verdict"
	"clew/maze/words"
)

// literal makes a student's text into a sentence with no fields.
func literal(text string) string { return strings.ReplaceAll(text, "{", "{{") }

// event returns the index of an event, which it adds to the algorithm if it is new.
func (r *JudgedRun) event(e maze.Event) int32 {
	key := eventKey{e.Line, e.Say, e.Wall}
	index, known := r.events[key]
	if !known {
		index = int32(len(r.Algorithm.Events))
		r.events[key] = index
		r.Algorithm.Events = append(r.Algorithm.Events, e)
	}
	return index
}

type eventKey struct {
	line int
	say  string
	wall bool
}

// narrate describes a legal call. before and after are the route's last cells, and here is the last step's cell.
func (r *JudgedRun) narrate(c call, before, after, here maze.Cell) maze.Step {
	step := maze.Step{Other: before}
	var say string
	switch c.Name {
	case runfile.Carve:
		step.Other, step.Cell = c.Cells[0], c.Cells[1]
		say = "Removed the wall between {other} and {cell}."
	case runfile.Advance:
		step.Cell = c.Cells[0]
		say = "Extended the route to {cell}."
		r.addToLegend(maze.Frontier, "on the route")
	case runfile.Retreat:
		step.Cell = after
		say = "Took {other} off the route. Back to {cell}."
		if after == maze.NoCell {
			say = "Took the start off the route, which is now empty."
		}
		r.addToLegend(maze.DeadEnd, "taken back")
	case runfile.Route:
		step.Cell = after
		step.N = int32(len(c.Cells))
		say = "Handed in a route of {n:cell|cells}."
	case runfile.Mark:
		step.Cell = c.Cells[0]
		say = "Marked {cell} as " + literal(words.Quote(c.Text)) + "."
	case runfile.Say:
		step.Cell = here
		say = literal(c.Text)
	}
	step.Event = r.event(maze.Event{Line: r.lineWithin(c.line), Say: say})
	return step
}

// lastWords is the sentence of the program's end, if that comes after the verdict's step.
func (r *JudgedRun) lastWords() string {
	if r.recording.end.op == opReturned {
		return "The function has returned."
	}
	_, message := r.explainEnding()
	return literal(message)
}

// NotStarted reports whether the sandbox or Python could not be had, so that the verdict says nothing about the code.
func (r *JudgedRun) NotStarted() bool {
	ending := r.recording.end.op
	return (ending == opUnavailable || ending == opLate) && r.recording.calls == nil && r.recording.output == nil
}

// Unjudged reports whether the verdict says nothing about the code, because the sandbox did not start, its clock ran
// out, its worker died or the browser's own stack was full. Another try may succeed. Such a run must never lower a mark.
func (r *JudgedRun) Unjudged() bool {
	if r.Verdict.Step < r.Steps || r.Steps <= len(r.recording.calls) {
		return false // a fault came first
	}
	switch end := r.recording.end; end.op {
	case opOutlasted, opSilent:
		return true
	case opOverflowed:
		// With no text, the browser's stack was full before Clew's limit, at a depth that varies.
		// On a small maze JavaScript gets that far only if it never stops.
		return end.text == "" && (r.Language == Python || r.Task.Layout.Graph.Present() > safeSide*safeSide)
	}
	return r.NotStarted()
}

// explainEnding says why a program ended without returning.
func (r *JudgedRun) explainEnding() (verdict.Problem, string) {
	role := r.Task.Role()
	text := r.recording.end.text
	switch r.recording.end.op {
	case opThrew:
		return verdict.Error, words.Sentence(text)
	case opMisspelt:
		if strings.Contains(text, "end of input") {
			text += ". A bracket that was opened has not been closed"
		}
		return verdict.Error, words.Sentence(text)
	case opMissing:
		outline := "function " + role.Entry() + "(maze) { … }"
		if r.Language == Python {
			outline = "def " + role.Entry() + "(maze): …"
		}
		return verdict.Error, "There is no function called " + role.Entry() + ". Your " + role.Noun() + " must have one: " + outline
	case opOverflowed:
		if r.Language == Python {
			return verdict.Error, r.explainRecursionError(text)
		}
		return verdict.Error, r.explainOverflow()
	case opTimedOut:
		return verdict.Timeout, "Stopped after the most work that a run may do" + text +
			". Does a loop here never end? If it does end, make it do less work."
	case opOutlasted:
		return verdict.Timeout, "Not judged: it was still running after " + words.Number(MaxSeconds) +
			" seconds. Either this computer is very busy, or the code waits for something that never comes."
	case opSilent:
		return verdict.Timeout, "Not judged: the sandbox stopped answering. Either the code filled the memory, or this computer is very busy."
	case opLate:
		return verdict.Timeout, "Not judged: the sandbox took too long to start. This computer may be very busy, so run it again."
	case opFlooded:
		return verdict.Timeout, "Stopped: the routes and texts came to more than 4,000,000 cells and characters, the most allowed."
	case opUnavailable:
		if r.NotStarted() && text != "" {
			return verdict.Error, words.Sentence(text)
		}
	}
	return verdict.Error, "This page would not start the sandbox, so the code has not run. Try opening Clew in a tab of its own."
}

func (r *JudgedRun) explainOverflow() string {
	cells := r.Task.Layout.Graph.Present()
	safe := words.Number(safeSide) + "×" + words.Number(safeSide) + " (" + words.Number(safeSide*safeSide) + " cells)"
	message := "The call stack is full. Each call that has not returned yet takes up room, and a function may have up to " +
		words.Number(MaxDepth(JavaScript)) + " of them. "
	if cells <= safeSide*safeSide {
		return message + "Recursion is safe up to " + safe + " and this maze is no bigger, so yours probably never stops. Does it skip the cells it has visited?"
	}
	return message + "Recursion is safe up to " + safe + ", and this maze has " + words.Number(cells) +
		" cells. Choose a smaller size, or keep a stack of your own in an array."
}

// explainRecursionError is explainOverflow for Python, whose own message is given unless it crashed.
func (r *JudgedRun) explainRecursionError(message string) string {
	const (
		neverEnd = "probably never stops. Does it skip the cells it has visited?"
		ownStack = "a smaller size, or keep a stack of your own in a list."
	)
	if !strings.Contains(message, "maximum recursion depth") {
		return "RecursionError: the browser’s call stack is full. Calls made through map, sorted, functools.cache and the like fill it far sooner than plain ones, " +
			"and so does a chain of thousands of objects that each hold the next. If your recursion does stop, choose " + ownStack
	}
	cells := r.Task.Layout.Graph.Present()
	maxDepth := MaxDepth(Python)
	message = "RecursionError: too many calls have not returned yet. Unless your code sets another limit, Python here allows " +
		words.Number(maxDepth) + ", and this maze has " + words.Count(cells, "cell", "cells")
	// A search may make two calls for each cell.
	if 2*cells < maxDepth {
		return message + ", so your recursion " + neverEnd
	}
	return message + ". Choose " + ownStack
}

// markNamed returns the colour of a kind of mark. A kind of the student's own
// gets a spare colour, and every kind gets a place in the legend.
func (r *JudgedRun) markNamed(kind string) maze.Mark {
	const mostKinds = 8
	mark, known := r.marks[kind]
	if known {
		return mark
	}
	switch strings.ToLower(kind) {
	case "none", "":
		return maze.Untouched
	case "frontier":
		mark = maze.Frontier
	case "visited":
		mark = maze.Visited
	case "dead-end":
		mark = maze.DeadEnd
	default:
		mark = maze.Rival
		if slices.ContainsFunc(r.Algorithm.Legend, func(m maze.Meaning) bool { return m.Mark == mark }) {
			mark = maze.RivalVisited
		}
	}
	r.marks[kind] = mark
	if len(r.marks) <= mostKinds {
		r.addToLegend(mark, words.Quote(kind))
	} else {
		r.addToLegend(mark, "other kinds")
	}
	return mark
}

func (r *JudgedRun) addToLegend(mark maze.Mark, text string) {
	for i := range r.Algorithm.Legend {
		if entry := &r.Algorithm.Legend[i]; entry.Mark == mark {
			if !strings.Contains(entry.Text, text) {
				entry.Text += " or " + text
			}
			return
		}
	}
	r.Algorithm.Legend = append(r.Algorithm.Legend, maze.Meaning{Mark: mark, Text: text})
}
