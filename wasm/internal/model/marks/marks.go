// Package marks is what a feature gives to the table in which hand-ins are marked.
package marks

import (
	"clew/maze"
	"clew/maze/settings"
)

// A Mark is the result of one hand-in.
type Mark struct {
	// Name is the student's, and Work says what they did.
	Name, Work    string
	Passed, Total int
	Faults        []Fault
}

// A Fault is one thing that was wrong, with the settings that show it.
type Fault struct {
	Title, Message string
	Replay         settings.Settings
}

// A Marker marks a kind of hand-in against what the teacher has set. It reports false for a text of another kind.
type Marker func(text string, set settings.Settings, pace maze.Pace) (mark Mark, isMine bool, err error)
