// Package activity describes the things that give a student a score, in terms that need no feature.
package activity

import "clew/maze/settings"

// A Kind is a sort of activity, as the result event names it.
type Kind string

// The kinds.
const (
	Check   Kind = "check"
	Predict Kind = "predict"
	Tour    Kind = "tour"
	Game    Kind = "game"
)

// An Activity is one exercise, round of questions or dungeon.
type Activity struct {
	Kind  Kind
	Title string
	// ID is the same for all settings that set the same task. Work is stored under it, so it never changes.
	ID string
	// Scoring tells a student how to get a score, in a sentence.
	Scoring string
	// Start opens it at its beginning, with nothing that leads away and none of the teacher's own work.
	Start settings.Settings
	// Later are any other settings that it goes on to show.
	Later []settings.Settings
}

// Is reports whether two activities set the same task.
func (a Activity) Is(other Activity) bool { return a.Kind == other.Kind && a.ID == other.ID }

// A Result is how a student did at an activity.
type Result struct {
	Activity
	Score, OutOf int
}

// Percent rounds down, so that only full marks give 100.
func (r Result) Percent() int { return 100 * r.Score / r.OutOf }

// Progress is what it takes to go on with an activity on another computer.
type Progress struct {
	// Keys are the small keys of the library that hold the student's work on it.
	Keys []string
	// Place is settings text that leads from the activity's start to where they are.
	Place string
}

// A Source is a feature that has activities.
type Source interface {
	// ActivityIn returns the activity that a link sets, if it is one of this feature's.
	ActivityIn(s settings.Settings) (a Activity, found bool)
	// Progress is called only while one of its activities is on screen.
	Progress() Progress
}
