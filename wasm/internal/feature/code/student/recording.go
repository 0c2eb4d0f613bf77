package student

import (
	"iter"
	"slices"

	"clew/maze"
	"clew/maze/runfile"
	"clew/maze/verdict"
)

// A Recording is what a program did, in the sandbox or under clew check.
type Recording struct {
	calls     []call
	asks      []ask
	recursion verdict.Recursion
	output    []Output
	end       ending
}

// A call is a step, and the line of source that made it, or 0.
type call struct {
	runfile.Call
	line int
}

// An ask is a solver's first question about a cell's exits, and the line that asked.
type ask struct {
	runfile.Ask
	line int
}

// An ending is how a program stopped: with one of the records from opReturned on.
type ending struct {
	op, line int
	text     string
}

// An Output is one call of console.log.
type Output struct {
	// Step is the number of steps made before it.
	Step int
	Text string
}

// notRun returns the recording of a program that was not run, with the reason why.
func notRun(why string) Recording {
	return Recording{end: ending{op: opThrew, text: why}}
}

// recordingOf returns what a file from clew check holds.
func recordingOf(file *runfile.File) Recording {
	r := Recording{recursion: file.Recursion, end: ending{op: opReturned}}
	for _, asked := range file.Asks {
		r.asks = append(r.asks, ask{Ask: asked})
	}
	for _, step := range file.Steps {
		r.calls = append(r.calls, call{Call: step})
	}
	if file.Problem != "" {
		r.end = ending{op: opThrew, text: file.Message}
	}
	return r
}

// repeat returns the steps in order. Between them it tells the judge what else the program did.
func (r Recording) repeat(m *verdict.Maze) iter.Seq2[int, call] {
	return func(yield func(int, call) bool) {
		m.SetRecursion(r.recursion)
		asks := r.asks
		for made := 0; ; made++ {
			for ; len(asks) > 0 && asks[0].Step <= made; asks = asks[1:] {
				m.Exits(asks[0].Cell)
			}
			if made == len(r.calls) || !yield(made, r.calls[made]) {
				return
			}
		}
	}
}

// lineAsking returns the line that first asked for a cell's exits, or 0.
func (r Recording) lineAsking(c maze.Cell) int {
	for _, asked := range r.asks {
		if asked.Cell == c {
			return asked.line
		}
	}
	return 0
}

// isSameStep reports whether two calls do the same to a maze, whatever they say.
func isSameStep(a, b call) bool {
	return a.Name == b.Name && slices.Equal(a.Cells, b.Cells)
}
