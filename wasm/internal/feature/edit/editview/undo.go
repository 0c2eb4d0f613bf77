//go:build js && wasm

package editview

import (
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/edit"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/shell"
)

// The groups of requests that change the user's maze a little at a time.
// Clearing has its own, so that the maze before it stays in the library.
const strokes, clearing, outlineStrokes, undoing = "strokes", "clearing", "outline", "undo"

// An undoer remembers every maze that the Edit view replaces, and in any view
// the ones that no seed could bring back.
type undoer struct {
	history edit.History
	Needs
	// back is the way of the latest step asked for.
	back bool
}

func (u *undoer) changed(c controller.Transition) {
	switch own := c.Before.Has(settings.Maze) || c.Before.Has(settings.Mask); {
	case c.EditGroup == undoing:
		u.history.Stepped(c.Before, u.back)
	case !c.Before.Has(settings.Seed) || c.Before.SameMaze(c.After):
	case c.FromLink && u.history.Visit(c.After):
	case own || c.After.Get(settings.View) == settings.EditView:
		u.history.Record(c.Before, c.After)
	}
}

func (u *undoer) can(back bool) bool {
	_, possible := u.history.Step(u.Controller.Shown(), back)
	return possible
}

func (u *undoer) start(back bool) {
	if !u.Controller.Busy() {
		browser.Go(func(job *jobs.Job) { u.travel(job, back) })
	}
}

func (u *undoer) travel(job *jobs.Job, back bool) {
	u.back = back
	s, possible := u.history.Step(u.Controller.Shown(), back)
	request := controller.Request{Settings: u.Screen.InViewThatFits(s), EditGroup: undoing, Title: "Edited maze"}
	switch {
	case !possible || !u.showAndWait(job, controller.Exactly(request)):
	case back:
		shell.Announce("Undone.")
	default:
		shell.Announce("Redone.")
	}
}
