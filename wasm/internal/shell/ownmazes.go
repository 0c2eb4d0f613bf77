//go:build js && wasm

package shell

import (
	"time"

	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/library"
	"clew/wasm/internal/model/links"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// This file keeps the mazes that the user has opened, edited or outlined.

const undoMazeTopic = "undo maze"

func (l *Library) keepMaze(t controller.Transition) {
	was := l.mazes.ID
	change := library.MazeChange{
		Before: t.Before, After: t.After, Title: t.Title, EditGroup: t.EditGroup, FromLink: t.FromLink, Time: time.Now().UnixMilli(),
	}
	replaced := l.mazes.Follow(change, !isAuthors(t) && !t.Disposable)
	if t.Before.Get(settings.View) != t.After.Get(settings.View) || was != l.mazes.ID {
		l.notices.Dismiss(undoMazeTopic)
	}
	if replaced && t.EditGroup == "" && !t.FromLink && !isAuthors(t) {
		l.offerUndo(describeReplacing(t), undoMazeTopic, func() { l.showMazeOf(t.Before) })
	}
}

func describeReplacing(t controller.Transition) string {
	switch {
	case t.Before.Has(settings.Maze):
		return "A new maze has replaced the one that was open."
	case t.After.Has(settings.Mask) || t.After.Has(settings.Maze):
		return "This has replaced your last outline."
	}
	return "This maze no longer has your outline."
}

// isAuthors reports whether a maze belongs to the author of an embed. It is the reader's once they have
// changed it in Edit, and in a tab of its own once they have changed it at all, or if its address needs it.
func isAuthors(t controller.Transition) bool {
	isEdited := t.EditGroup != "" && t.After.Get(settings.View) == settings.EditView
	untouched := t.EditGroup == "" && links.Fits(t.After)
	return !t.After.ShowsEverything() && !isEdited && (browser.Embedded() || untouched)
}

// allowsRequest asks before the user replaces a maze that is not saved.
func (l *Library) allowsRequest(r controller.Request) bool {
	item, found := l.Item(l.mazes.ID)
	if !found || !r.Source.IsUser() || r.EditGroup != "" || l.mayReplace[item.ID] {
		return true
	}
	if !l.IsRefused(item.OwnKeys()...) || library.MazeID(r.Settings) == item.ID {
		return true
	}
	l.BeforeReplacing("The maze on screen", item.OwnKeys(), func() {
		l.mayReplace[item.ID] = true
		l.controller.Ask(controller.Exactly(r))
	})
	return false
}

func (l *Library) openMaze(_ library.Item, text string) {
	s, err := settings.Parse(text)
	if err != nil {
		l.notices.ShowError(err)
		return
	}
	l.showMazeOf(s)
}

func (l *Library) showMazeOf(kept settings.Settings) {
	l.controller.Ask(func(s settings.Settings) controller.Request {
		s = l.screen.InViewThatFits(s.WithMazeOf(kept).With(settings.Step, "end"))
		return controller.Request{Settings: s, Disposable: true}
	})
}

func mazePicture(job *jobs.Job, _ library.Item, text string) h.Node {
	s, err := settings.Parse(text)
	if err != nil {
		return nil
	}
	return widget.MazeThumbnail(job, s)
}
