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
	// MaxIdleSeconds is the time allowed between steps. MaxSeconds, for a whole run, leaves room for a busy machine.
	MaxIdleSeconds = 2
	MaxSeconds     = 8
	// safeSide is the side of a square maze that any plain recursion fits.
	safeSide = 30
)

// A Role is what a program is for.
type Role = verdict.Role

// The two roles.
const (
	Generator = verdict.Generator
	Solver    = verdict.Solver
)

// RoleOf returns the role that a task is for.
func RoleOf(task verdict.Task) Role {
	if task.Maze == nil {
		return Generator
	}
	return Solver
}
