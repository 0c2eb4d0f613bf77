//go:build js && wasm

package shell

import (
	"syscall/js"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// Shown is the maze that a view has on screen.
type Shown struct {
	Plan *link.Plan
	// Picture has the state at the present step. Its Maze is nil until generation is done.
	Picture *draw.Picture
	// Solving is set if the state's thread is a solver's route.
	Solving bool
	// Algorithm is the one at work, if any.
	Algorithm *maze.Algorithm
	// Walker is where the player stands, in Play.
	Walker maze.Cell
	// SavedFields are added to the saved JSON. Each begins with a comma.
	SavedFields string
}

// A Playback is the steps of a view, as the address bar and the API need them.
type Playback interface {
	Status() playback.Status
	Play()
	Pause()
	// Sequel returns the change that playing on from here asks for, or nil if it needs none.
	Sequel() controller.Change
	// Seek jumps to a step, which may be playback.End, and Skip by some steps.
	Seek(step int)
	Skip(n int)
	// PlayTo plays the steps up to a later one, and pauses there.
	PlayTo(step int)
	// Hold keeps the state still until release is called.
	Hold() (release func())
}

// A View is one of the app's pages. Embed [Basic] for the methods it has no use for.
type View interface {
	// CanShow reports whether the view suits some settings that name it.
	CanShow(s settings.Settings) bool
	// Check refuses a request, or returns how to build it. Neither changes anything on screen.
	// It is also called for small changes, such as the theme, and should then carry on where it was.
	Check(job *jobs.Job, r *controller.Request) (controller.Build, error)
	Render() h.Node

	// FirstMaze returns settings with the maze that suits the view, for someone who has chosen none.
	FirstMaze(s settings.Settings) settings.Settings
	// Enter returns the settings to show when the user picks the view's tab.
	// from is the present maze, already moved to this view.
	Enter(from settings.Settings) settings.Settings
	// Leave returns the settings to take along when the user picks another tab.
	Leave(present settings.Settings) settings.Settings
	// Hide is called when another view takes over.
	Hide()
	// Actions returns the view's own buttons for the header.
	Actions() h.Node
	// Frame animates and paints, and reports whether it wants another frame.
	Frame(seconds float64) (again bool)
	// Key reports whether the view used a key.
	Key(k browser.Key) (used bool)
	Shortcuts() []widget.Shortcut
	// Playback returns the view's playback, or nil if it has none.
	Playback() Playback
	// SetPaused serves the API's play and pause in a view with no playback.
	SetPaused(paused bool)
	// Report adds to the API's state, which already has link, phase, step, done and playing.
	Report(state map[string]any)
	// Shown returns the maze on screen, or nil.
	Shown() *Shown
}

// Basic gives a view do-nothing forms of the optional methods.
type Basic struct{}

func (Basic) CanShow(settings.Settings) bool                  { return true }
func (Basic) FirstMaze(s settings.Settings) settings.Settings { return s }
func (Basic) Enter(from settings.Settings) settings.Settings  { return from }
func (Basic) Leave(s settings.Settings) settings.Settings     { return s }
func (Basic) Hide()                                           {}
func (Basic) Actions() h.Node                                 { return nil }
func (Basic) Frame(float64) bool                              { return false }
func (Basic) Key(browser.Key) bool                            { return false }
func (Basic) Shortcuts() []widget.Shortcut                    { return nil }
func (Basic) Playback() Playback                              { return nil }
func (Basic) SetPaused(bool)                                  {}
func (Basic) Report(map[string]any)                           {}
func (Basic) Shown() *Shown                                   { return nil }

// An Immersive view can ask for a header with nothing that leads away from its task.
type Immersive interface {
	// Heading returns what takes the place of the tabs, or nil for the usual header.
	Heading() h.Node
}

// An OutlineTaker is a view on which a dropped picture is an outline, and not a maze.
type OutlineTaker interface{ UseAsOutline(file js.Value) }
