// Package student is everything about a student's code but running it:
// the drafts in the workspace, what the sandbox is told, and how the calls that it
// recorded become a verdict and an ordinary algorithm.
package student

import (
	"clew/maze/verdict"
)

// The limits of a run, besides verdict.MaxSteps.
const (
	// MaxSource is in bytes, for each role.
	MaxSource = 50_000
	// MaxHelpers is in bytes, for all of a program's helper files.
	MaxHelpers = 500_000
	MaxCells   = 100_000
	// MaxOutput is in lines.
	MaxOutput = 1000
	// MaxSeconds is only a backstop, for work that is not counted. A run that meets it is not judged.
	MaxSeconds = 60
	// safeSide is the side of a square maze that any plain recursion fits.
	safeSide = 30
)

// MaxWork returns how much a program may compute on a task. JavaScript's units are
// those of site/src/javascript/counting.js, and Python's are calls and turns of loops.
func MaxWork(language Language, task verdict.Task) float64 {
	const cellsPerShare = 2000
	share := [...]float64{JavaScript: 600e6, Python: 3e6}[language]
	// In JavaScript this limit is also what keeps the memory from filling.
	mostShares := [...]int{JavaScript: 3, Python: 8}[language]
	return share * float64(min(1+task.Layout.Graph.Present()/cellsPerShare, mostShares))
}

// MaxDepth returns how deep recursion may go: in JavaScript for each function, and in Python for all together.
func MaxDepth(language Language) int { return [...]int{JavaScript: 1000, Python: 10_000}[language] }
