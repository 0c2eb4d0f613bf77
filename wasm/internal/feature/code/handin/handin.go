// Package handin writes the file that a student hands in, and finds the programs among the files that one sent.
package handin

import (
	"slices"

	"clew/maze/class/submission"
	"clew/maze/verdict"
	"clew/wasm/internal/feature/code/student"
)

// A HandIn is a student's name and code.
type HandIn struct {
	Name     string
	Language student.Language
	Code     student.Code
	// Exercise is the ID of the exercise that it answers, if any.
	Exercise string
}

// File returns the text to hand in.
func (h HandIn) File() string {
	header := submission.Header{Comment: h.Language.Comment(), Language: h.Language.Title(), Name: h.Name, Exercise: h.Exercise}.Text()
	code := h.Code
	for role, source := range code {
		_, code[role], _ = submission.CutHeader(source) // a hand-in that was opened and edited still has its header
	}
	// Such a one may also be in both editors, whole.
	if code[verdict.Generator] == code[verdict.Solver] {
		code[verdict.Generator] = ""
	}
	if only := code[verdict.Generator] + code[verdict.Solver]; slices.Contains(code[:], "") {
		if _, isParted := student.SplitHalves(only); !isParted {
			return header + only
		}
	}
	return header + code.File(h.Language)
}

// FileName returns a name for the file that any system accepts.
func (h HandIn) FileName() string { return submission.FileStem(h.Name) + "." + h.Language.Extension() }
