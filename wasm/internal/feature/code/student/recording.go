package student

import (
	"slices"

	"clew/maze/runfile"
)

// A Recording is what a program did, in the sandbox or under clew check.
type Recording struct {
	calls  []call
	output []Output
	end    ending
}

// A call is a step, and the line of source that made it, or 0.
type call struct {
	runfile.Call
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
	Step, Line int
	Text       string
}

// notRun returns the recording of a program that was not run, with the reason why.
func notRun(why string) Recording {
	return Recording{end: ending{op: opThrew, text: why}}
}

// recordingOf returns what a file from clew check holds.
func recordingOf(file *runfile.File) Recording {
	r := Recording{end: ending{op: opReturned}}
	for _, step := range file.Steps {
		r.calls = append(r.calls, call{Call: step})
	}
	if file.Problem != "" {
		r.end = ending{op: opThrew, text: file.Message}
	}
	return r
}

// isSameStep reports whether two calls do the same to a maze, whatever they say.
func isSameStep(a, b call) bool {
	return a.Name == b.Name && slices.Equal(a.Cells, b.Cells)
}
