// Package student is everything about a student's code but running it:
// the drafts in the workspace, what the sandbox is told, and how the calls that it
// recorded become a verdict and an ordinary algorithm.
package student

import (
	"strings"

	"clew/maze"
	"clew/maze/verdict"
)

// The limits of a run, besides verdict.MaxSteps.
const (
	// MaxSource is in bytes, for each role.
	MaxSource = 50_000
	MaxCells  = 100_000
	// MaxOutput is in lines.
	MaxOutput = 1000
	// MaxIdleSeconds is the time allowed between steps. MaxSeconds, for a whole run, leaves room for a busy machine.
	MaxIdleSeconds = 2
	MaxSeconds     = 8
	// safeSide is the side of a square maze that any plain recursion fits.
	safeSide = 30
)

// A Role is what a program is for.
type Role int

// The two roles.
const (
	Generator Role = iota
	Solver
)

// Name returns the role as the page's API spells it.
func (h Role) Name() string { return [...]string{"gen", "solve"}[h] }

// Entry returns the name of the function that the student writes.
func (h Role) Entry() string { return [...]string{"generate", "solve"}[h] }

// Noun returns the role in a sentence.
func (h Role) Noun() string { return [...]string{"generator", "solver"}[h] }

// RoleOf returns the role that a task is for.
func RoleOf(task verdict.Task) Role {
	if task.Maze == nil {
		return Generator
	}
	return Solver
}

// The kinds of record. The same list is in site/src/sandbox/protocol.js.
const (
	opCarve = iota
	opAdvance
	opRetreat
	opRoute
	opMark
	opSay
	opLog
	// The rest end a recording.
	opReturned
	opThrew
	opMisspelt
	opMissing
	opOverflowed
	opTimedOut
	opFlooded
	opOutlasted
	opSilent
	opUnavailable
	// opInspected ends a second run, and no judged one.
	opInspected
)

// A Recording is what a program did in the sandbox.
type Recording struct {
	// words hold four numbers for each record, and after a route's its cells.
	words []maze.Cell
	texts []string
}

type record struct {
	op, line int
	a, b     maze.Cell
	route    []maze.Cell
}

// ReadRecording reads the sandbox's answer: 32-bit little-endian words, and texts joined by NUL.
func ReadRecording(data []byte, texts string) Recording {
	r := Recording{words: make([]maze.Cell, len(data)/4), texts: strings.Split(texts, "\x00")}
	for i := range r.words {
		b := data[4*i:]
		r.words[i] = maze.Cell(b[0]) | maze.Cell(b[1])<<8 | maze.Cell(b[2])<<16 | maze.Cell(b[3])<<24
	}
	return r
}

// Refusal returns the recording of a program that was not run, with the reason why.
func Refusal(why string) Recording {
	return Recording{words: []maze.Cell{opThrew, 0, 0, 0}, texts: []string{why}}
}

// next takes the first record off. The student's code shares a worker with what
// records it, so nothing about a record can be relied on.
func (r *Recording) next() record { return r.nextUpTo(opUnavailable) }

func (r *Recording) nextUpTo(lastOp maze.Cell) record {
	w := r.words
	if len(w) < 4 || w[0] < 0 || w[0] > lastOp || w[0] == opRoute && (w[2] < 0 || int(w[2]) > len(w)-4) {
		return record{op: opUnavailable}
	}
	first := record{op: int(w[0]), line: int(w[1]), a: w[2], b: w[3]}
	if first.op == opRoute {
		first.route = w[4:][:first.a]
	}
	r.words = w[4+len(first.route):]
	return first
}

func (r *Recording) text(index maze.Cell) string {
	if index < 0 || int(index) >= len(r.texts) {
		return ""
	}
	return r.texts[index]
}

// Brief returns what the sandbox knows of a task, in 32-bit little-endian words:
// the number of ids; the start; for each id, where its entry begins or 0 if it
// is absent; then the entries. An entry says whether the cell is a goal, its x
// and y in thousandths, its floor, its cost, and how many links follow. A link is twice
// the neighbour's id, plus 1 if it is open.
func Brief(task verdict.Task, pace maze.Pace) []byte {
	g := task.Layout.Graph
	words := make([]int32, 2+g.Cells())
	words[0], words[1] = int32(g.Cells()), int32(task.Start())
	for c := range maze.Cell(g.Cells()) {
		pace.At(int(c))
		if !g.Has(c) {
			continue
		}
		x, y, floor := task.Position(c)
		cost := int32(1)
		if task.Maze != nil {
			cost = task.Maze.Cost(c)
		}
		words[2+c] = int32(len(words))
		words = append(words, 0, x, y, int32(floor), cost, int32(len(g.Links(c))))
		for _, way := range g.Links(c) {
			link := 2 * int32(g.To(way))
			if task.Maze != nil && task.Maze.Open[way.Edge()] {
				link++
			}
			words = append(words, link)
		}
	}
	if task.Maze != nil {
		for _, goal := range task.Maze.Goals {
			words[words[2+goal]] = 1
		}
	}
	data := make([]byte, 0, 4*len(words))
	for _, w := range words {
		data = append(data, byte(w), byte(w>>8), byte(w>>16), byte(w>>24))
	}
	return data
}
