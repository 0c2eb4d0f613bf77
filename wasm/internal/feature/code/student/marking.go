package student

import "strings"

// This file is what marking needs to know of files and runs.

// Part returns the halves of what [Code.File] wrote. Any other text stands for both.
func Part(text string) (c Code, isParted bool) {
	for _, l := range Languages {
		if generator, solver, found := strings.Cut(text, fileHeadings(l)[Solver]); found {
			return Code{strings.Replace(generator, fileHeadings(l)[Generator], "", 1), solver}, true
		}
	}
	return Code{text, text}, false
}

// Unavailable reports whether the run failed for want of a sandbox, which says nothing of the code.
func (r *Run) Unavailable() bool {
	rest := r.recording
	return rest.next().op == opUnavailable
}
