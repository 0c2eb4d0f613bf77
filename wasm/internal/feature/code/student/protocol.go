package student

import (
	"encoding/binary"
	"strings"

	"clew/maze"
	"clew/maze/runfile"
	"clew/maze/verdict"
)

// This file has the numbers that pass to and from the sandbox. Its side is in site/src/sandbox/protocol.js.

// The kinds of record.
const (
	opCarve = iota
	opAdvance
	opRetreat
	opRoute
	opMark
	opSay
	opLog
	// These end a recording.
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
	// opLate ends a run whose sandbox took too long to start.
	opLate
	// opAsked is a solver's first ask for a cell's exits.
	opAsked
	// opRecursion says with 0 that the call stack is being watched, and with 1 that it held a function twice.
	opRecursion
	// opDamaged is never sent. It ends a recording that makes no sense, or has no end.
	opDamaged
)

// ReadRecording reads the sandbox's answer: 32-bit little-endian words, and texts joined by NUL.
func ReadRecording(data []byte, texts string) Recording {
	words := make([]maze.Cell, len(data)/4)
	for i := range words {
		words[i] = maze.Cell(binary.LittleEndian.Uint32(data[4*i:]))
	}
	return readRecords(words, strings.Split(texts, "\x00"))
}

// readRecords takes four words for each record: its kind, its line and two arguments. A route's cells follow its record.
// The student's code shares a worker with what records it, so nothing about a record can be relied on.
func readRecords(words []maze.Cell, texts []string) (r Recording) {
	text := func(index maze.Cell) string {
		if index < 0 || int(index) >= len(texts) {
			return ""
		}
		return texts[index]
	}
	r.end.op = opDamaged
	for len(words) >= 4 {
		op, line, arguments := int(words[0]), int(words[1]), words[2:4]
		words = words[4:]
		add := func(name string, cells []maze.Cell, text string) {
			r.calls = append(r.calls, call{runfile.Call{Name: name, Cells: cells, Text: text}, line})
		}
		switch op {
		case opCarve:
			add(runfile.Carve, arguments, "")
		case opAdvance:
			add(runfile.Advance, arguments[:1], "")
		case opRetreat:
			add(runfile.Retreat, nil, "")
		case opRoute:
			length := int(arguments[0])
			if length < 0 || length > len(words) {
				return r
			}
			add(runfile.Route, words[:length], "")
			words = words[length:]
		case opMark:
			add(runfile.Mark, arguments[:1], text(arguments[1]))
		case opSay:
			add(runfile.Say, nil, text(arguments[0]))
		case opLog:
			r.output = append(r.output, Output{Step: len(r.calls), Text: text(arguments[0])})
		case opAsked:
			r.asks = append(r.asks, ask{runfile.Ask{Step: len(r.calls), Cell: arguments[0]}, line})
		case opRecursion:
			r.recursion = verdict.RecursionAbsent
			if arguments[0] == 1 {
				r.recursion = verdict.RecursionSeen
			}
		default:
			if opReturned <= op && op < opDamaged {
				r.end = ending{op, line, text(arguments[0])}
			}
			return r
		}
	}
	return r
}

// EncodeTask returns what the sandbox knows of a task, in 32-bit little-endian words:
// the number of ids; the start; for each id, where its entry begins or 0 if it
// is absent; then the entries. An entry says whether the cell is a goal, its x
// and y in thousandths, its floor, its cost, and how many links follow. A link is twice
// the neighbour's id, plus 1 if it is open.
func EncodeTask(task verdict.Task, pace maze.Pace) []byte {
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
		data = binary.LittleEndian.AppendUint32(data, uint32(w))
	}
	return data
}
