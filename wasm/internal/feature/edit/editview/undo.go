//go:build js && wasm

package editview

import (
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/edit"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

// The series of requests that change the user's maze a little at a time.
const strokes, outlineStrokes, undoing = "strokes", "outline", "undo"

// An undoer remembers every maze that the Edit view replaces, and in any view
// the ones that no seed could bring back.
type undoer struct {
	history edit.History
	app     *shell.App
	// back is the way of the latest step asked for.
	back bool
}

func (u *undoer) changed(c shell.Change) {
	switch own := c.Before.Has(settings.Maze) || c.Before.Has(settings.Mask); {
	case c.Series == undoing:
		u.history.Stepped(c.Before, u.back)
	case !c.Before.Has(settings.Seed) || c.Before.SameMaze(c.After):
	case c.FromLink && u.history.Visit(c.After):
	case own || c.After.Get(settings.View) == name:
		u.history.Record(c.Before, c.After)
	}
}

func (u *undoer) can(back bool) bool {
	_, possible := u.history.Step(u.app.Settings(), back)
	return possible
}

func (u *undoer) start(back bool) {
	if !u.app.Preparing() {
		browser.Go(func(job *browser.Job) { u.travel(job, back) })
	}
}

func (u *undoer) travel(job *browser.Job, back bool) {
	u.back = back
	s, possible := u.history.Step(u.app.Settings(), back)
	if s.Shape().Solid && s.Get(settings.View) == name {
		s = s.Without(settings.View)
	}
	if !possible || u.app.Complain(u.app.Apply(job, shell.Request{Settings: s, Series: undoing, Title: "Edited maze"})) {
		return
	}
	said := "Redone."
	if back {
		said = "Undone."
	}
	u.app.Announce(said)
	h.Refresh()
}
