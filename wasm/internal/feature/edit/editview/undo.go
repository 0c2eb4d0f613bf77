//go:build js && wasm

package editview

import (
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/edit"
	"clew/wasm/internal/shell"
)

const undoTopic = "undo"

// An undoer remembers every maze that the Edit view replaces, and in any view
// the ones that no seed could bring back.
type undoer struct {
	edit.History
	app *shell.App
	// edited is the packed maze of the last stroke.
	edited string
	// travelling is set while the change on its way is an undo or a redo.
	travelling bool
}

func (u *undoer) changed(c shell.Change) {
	before, after := c.Before, c.After
	if before.Get(settings.View) != after.Get(settings.View) {
		u.app.Dismiss(undoTopic)
	}
	if u.travelling || !before.Has(settings.Seed) || before.SameMaze(after) {
		return
	}
	was := before.Get(settings.Maze)
	lostMaze := was != "" && (!after.Has(settings.Maze) || was == u.edited && after.Get(settings.Maze) != was)
	lostMask := before.Has(settings.Mask) && !after.Has(settings.Mask)
	inEdit := after.Get(settings.View) == name
	if inEdit || lostMaze || lostMask {
		u.Record(before)
	}
	notice := shell.Notice{Topic: undoTopic, Action: "Undo", Do: func() { u.start(true) }}
	switch {
	case after.Get(settings.UI) != "full":
	case lostMaze:
		notice.Text = "A new maze has replaced the one you opened or edited."
		u.app.Notify(notice)
	case lostMask && !inEdit:
		notice.Text = "This maze no longer has your outline."
		u.app.Notify(notice)
	case inEdit || after.Has(settings.Maze):
		u.app.Dismiss(undoTopic)
	}
}

func (u *undoer) start(back bool) {
	if !u.travelling {
		browser.Go(func(job *browser.Job) { u.travel(job, back) })
	}
}

func (u *undoer) travel(job *browser.Job, back bool) {
	if back && !u.CanUndo() || !back && !u.CanRedo() {
		return
	}
	now, saved := u.app.Settings(), u.History.Clone()
	s, said := now, "Undone."
	if back {
		s = u.Undo(now)
	} else {
		s, said = u.Redo(now), "Redone."
	}
	if s.Shape().Solid && s.Get(settings.View) == name {
		s = s.Without(settings.View)
	}
	u.travelling = true
	defer func() { u.travelling = false }()
	if u.app.Complain(u.app.Apply(job, shell.Request{Settings: s})) {
		u.History = saved
		return
	}
	u.edited = s.Get(settings.Maze)
	u.app.Dismiss(undoTopic)
	u.app.Announce(said)
}
