package marks

import (
	"clew/maze"
	"clew/maze/settings"
)

// Answers are a student's marked answers to a test of questions.
type Answers struct {
	// Name is the one that the student gave, which decided their questions.
	Name string
	Part
}

// A TestMarker marks a hand-in against the test that the teacher has set. It reports false for a text of another kind.
type TestMarker func(text string, set settings.Settings, pace maze.Pace) (answers Answers, isMine bool, err error)
