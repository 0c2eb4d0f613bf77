package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"clew/maze"
	"clew/maze/runfile"
	"clew/maze/verdict"
	"clew/maze/words"
)

// mostBulk is the page's limit on the cells in routes plus the characters in different texts.
const mostBulk = 4_000_000

// A trial is one program on one maze: it makes the program's calls on the judge, and answers its questions.
type trial struct {
	task    verdict.Task
	run     *runfile.File
	verdict verdict.Verdict
	// end is the maze as the program left it.
	end *maze.State
	// excerpt is the beginning and end of the console.
	excerpt []string

	// spoke is set once the program has made a call or asked a question.
	spoke bool
	// unjudged says why the run ended, if that was not the program's doing.
	unjudged string

	maze       *verdict.Maze
	process    *process
	texts      map[string]string
	bulk       int
	asked      map[maze.Cell]bool
	drewRandom bool
	// askedAfter is the number of steps before the latest question. askedMidway is set once a question has come between two steps.
	askedAfter  int
	askedMidway bool
}

func newTrial(task verdict.Task, p *process) *trial {
	return &trial{task: task, run: runfile.New(task), process: p, texts: map[string]string{}, asked: map[maze.Cell]bool{}}
}

// stop does not return.
func (t *trial) stop(problem verdict.Problem, format string, args ...any) {
	t.run.Problem, t.run.Message = problem, fmt.Sprintf(format, args...)
	t.maze.Stop(problem, t.run.Message)
}

func (t *trial) stopAt(f *fault) {
	if f == nil {
		return
	}
	if f.problem == "" {
		t.unjudged = f.message
	}
	t.stop(f.problem, "%s", f.message)
}

func (t *trial) converse(m *verdict.Maze) {
	t.maze = m
	for {
		line, more, f := t.process.next()
		t.stopAt(f)
		if !more {
			t.settleRecursion()
			return
		}
		call, err := runfile.ParseCall(line)
		t.spoke = true
		switch {
		case err == runfile.ErrNoCall:
			t.stop(verdict.Error, "The program wrote %s, which is not a call. Print anything of your own to standard error.", quote(line))
		case err != nil:
			t.stop(verdict.Error, "The program wrote %s, but %s.", quote(line), err)
		case call.IsStep():
			t.process.meter.stepped = true
			t.askedMidway = t.askedMidway || t.askedAfter > 0
			t.step(call)
		case call.Name == runfile.Recursive:
			t.run.Recursion = call.Recursion(t.run.Recursion)
		default:
			t.askedAfter = len(t.run.Steps)
			t.stopAt(t.process.send(t.answer(call)))
		}
	}
}

// settleRecursion allows for a generator that made its whole maze before it carved, since a starter sees the stack only during calls.
func (t *trial) settleRecursion() {
	workWasHidden := t.task.Role() == verdict.Generator && !t.askedMidway
	if workWasHidden && t.run.Recursion == verdict.RecursionAbsent {
		t.run.Recursion = verdict.RecursionUnknown
	}
	t.maze.SetRecursion(t.run.Recursion)
}

func quote(text string) string { return words.Quote(runfile.Printable(text)) }

func (t *trial) step(call runfile.Call) {
	if text, known := t.texts[call.Text]; known {
		call.Text = text // so that repeats take no memory
	} else {
		t.texts[call.Text] = call.Text
		t.bulk += utf8.RuneCountInString(call.Text)
	}
	if call.Name == runfile.Route {
		t.bulk += len(call.Cells)
	}
	if t.bulk > mostBulk {
		t.stop(verdict.Timeout, "Stopped: the routes and texts came to more than %s cells and characters, the most allowed.", words.Number(mostBulk))
	}
	call.Name = strings.Clone(call.Name) // or it would keep its whole line
	t.run.Steps = append(t.run.Steps, call)
	call.Apply(t.maze, maze.Visited)
}

func (t *trial) answer(call runfile.Call) string {
	m, g, cells := t.maze, t.task.Layout.Graph, call.Cells
	for _, c := range cells {
		if c < 0 || int(c) >= g.Cells() || !g.Has(c) {
			t.stop(verdict.Error, "The question %s was about cell %d, but this maze has no such cell.", call.Name, c)
		}
	}
	switch call.Name {
	case "cells":
		return spaced(m.Cells()...)
	case "start":
		return spaced(m.Start())
	case "goals":
		return spaced(m.Goals()...)
	case "neighbours", "neighbors":
		return spaced(m.Neighbours(cells[0])...)
	case runfile.Exits:
		if !t.asked[cells[0]] {
			t.asked[cells[0]] = true
			t.run.Asks = append(t.run.Asks, runfile.Ask{Step: len(t.run.Steps), Cell: cells[0]})
		}
		return spaced(m.Exits(cells[0])...)
	case "isGoal":
		return strconv.FormatBool(m.IsGoal(cells[0]))
	case "position":
		x, y, floor := t.task.Position(cells[0])
		return fmt.Sprint(float64(x)/1000, float64(y)/1000, floor)
	case "cost":
		if !slices.Contains(m.Neighbours(cells[0]), cells[1]) {
			t.stop(verdict.Error, "The question cost was about a move from cell %d to cell %d, but they are not adjacent.", cells[0], cells[1])
		}
		return strconv.Itoa(m.Cost(cells[0], cells[1]))
	}
	return t.random(call.Text)
}

func (t *trial) random(text string) string {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || int64(n) > 1<<32 {
		hint := ""
		if text == "0" {
			hint = " Is the list empty?"
		}
		t.stop(verdict.Error, "The question random needs a whole number from 1 to 4,294,967,296, but got %s.%s", quote(text), hint)
	}
	t.drewRandom = true
	return strconv.Itoa(t.maze.Random(n))
}

func spaced(cells ...maze.Cell) string {
	numbers := make([]string, len(cells))
	for i, c := range cells {
		numbers[i] = strconv.Itoa(int(c))
	}
	return strings.Join(numbers, " ")
}
