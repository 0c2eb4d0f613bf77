package controller

import (
	"cmp"

	"clew/maze/settings"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/plans"
)

// A Command is one thing that is asked of the page.
type Command struct {
	Source Source
	// Label, if not empty, is shown with Cancel while Run is slow.
	Label string
	// Run is called in the command's turn, with the settings that the commands before it have
	// left, at no particular step. It returns what to show, or nil. Later commands wait for it.
	Run func(job *jobs.Job, s settings.Settings) (*Request, error)
	// Done is told how the command ended. If it is nil, the page shows any error.
	Done func(error)
}

// A Source is who gave a command.
type Source int

const (
	// Control is the user, by a button, a key or a list.
	Control Source = iota
	// Input is the user, by typing in a field or opening a file.
	Input
	// Script is the page's API, or Clew itself.
	Script
	// History is the address bar, Back or Forward.
	History
)

// IsUser reports whether the user asked for something new, which deserves an entry in the history.
func (s Source) IsUser() bool { return s == Control || s == Input }

// A Request asks for some settings to be shown.
type Request struct {
	settings.Settings
	// Restart begins the run again even if the maze and algorithm are the same.
	Restart bool
	// Play is set when the user asked for motion, which overrides reduced motion.
	Play bool
	// AutoAdvance is set when playing moves on to the solver by itself, which changes no setting.
	AutoAdvance bool
	// FromLink is set if the settings replace all others, as an address or the API's load does.
	FromLink bool
	// EditGroup names a row of small changes to the user's own maze, such as strokes of a tool.
	// Only the last of a group is kept as earlier work, and none counts as replacing the maze.
	EditGroup string
	// Title is what a maze of the user's own is kept as.
	Title string
	// Disposable is set for a maze that is not to be kept: a click makes it again, or it comes from the library.
	Disposable bool
	// Attachment, if not nil, goes with the request's maze.
	Attachment Attachment
	// Done, if not nil, is told how the request ended, before its command is.
	Done func(error)

	// The controller sets the rest.
	Source Source
	// Plans makes the request's mazes. They are kept only if it is shown.
	Plans *plans.Cache
	// gesture numbers the user's click or key that it came from, or is 0.
	gesture int
}

// An Attachment is what comes with a maze but is no setting, such as the picture that it was read from.
type Attachment interface {
	// Commit is called just before that maze is shown, and never if it is refused, cancelled or replaced.
	Commit()
}

// takeOver makes r do the work of an earlier request, which will never be shown.
// So a change of theme during a long build changes only the theme.
func (r *Request) takeOver(earlier *Request) {
	isOwnRun := r.Restart || r.Has(settings.Step) || r.Get(settings.View) != earlier.Get(settings.View)
	r.Restart = r.Restart || earlier.Restart
	r.Plans = earlier.Plans
	if r.Source == Script {
		r.gesture = earlier.gesture
	}
	if !r.SameMaze(earlier.Settings) {
		return
	}
	r.FromLink = r.FromLink || earlier.FromLink
	r.Disposable = r.Disposable || earlier.Disposable
	r.EditGroup = cmp.Or(r.EditGroup, earlier.EditGroup)
	r.Title = cmp.Or(r.Title, earlier.Title)
	r.Attachment = cmp.Or(r.Attachment, earlier.Attachment)
	if isOwnRun || r.Get(settings.Solve) != earlier.Get(settings.Solve) {
		return
	}
	r.Settings = r.WithKeysOf(earlier.Settings, settings.Step, settings.Phase)
	r.Play, r.AutoAdvance = earlier.Play, earlier.AutoAdvance
}

// A Transition is a request that has just been shown.
type Transition struct {
	Request
	Before, After settings.Settings
}

// Moved reports whether the page has gone to another view, maze or exercise.
func (t Transition) Moved() bool {
	differs := func(k settings.Key) bool { return t.Before.Get(k) != t.After.Get(k) }
	return differs(settings.View) || differs(settings.Exercise) || !t.Before.SameMaze(t.After)
}
