//go:build js && wasm

package shell

import (
	"cmp"
	"strings"
	"time"

	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/model/links"
	"clew/wasm/internal/model/scenes"
	"clew/wasm/internal/model/storage"
	"clew/wasm/internal/model/work"
)

const mazeKind, undoMazeTopic = "maze", "undo maze"

// A Library sees that the user's work is never lost.
type Library struct {
	controller *controller.Controller
	screen     *Screen
	notices    *Notices
	dialogs    *Dialogs

	store storage.Store
	work  *work.Store
	// restorers bring back each kind of work, from its text.
	restorers map[string]func(text string)
	rescuers  []func(key, text string)
	// mazeID names the user's own maze on screen, if any, and editGroup is that of the request that first kept it.
	mazeID, editGroup string
}

func newLibrary(store storage.Store, c *controller.Controller, screen *Screen, notices *Notices, dialogs *Dialogs) *Library {
	l := &Library{controller: c, screen: screen, notices: notices, dialogs: dialogs, store: store, work: work.NewStore(store)}
	l.restorers = map[string]func(string){mazeKind: l.restoreMaze}
	c.OnShow(l.keepMaze)
	browser.OnStorageRisk(l.offerBackup)
	return l
}

// OnRestore says how to bring back a kind of work.
func (l *Library) OnRestore(kind string, restore func(text string)) { l.restorers[kind] = restore }

// Keep puts something on the list of earlier work, in place of any of that kind and name.
func (l *Library) Keep(kind, name, title, text string) {
	l.work.Keep(work.Item{ID: workID(kind, name), Kind: kind, Title: title, Time: time.Now().UnixMilli()}, text)
}

// Forget takes something off that list.
func (l *Library) Forget(kind, name string) { l.work.Forget(workID(kind, name)) }

func workID(kind, name string) string { return storage.Digest(kind + " " + name) }

// A Replacement is some of the user's work that is about to give way to other work.
type Replacement struct {
	// Kind, Title and Text are what is kept of it.
	Kind, Title, Text string
	// Said tells the user what has happened, in a notice on a Topic, whose button calls Undo.
	Said, Topic string
	Undo        func()
}

// Replace is the one way to replace work. It leaves two ways back: Undo, and the list of earlier work.
func (l *Library) Replace(r Replacement) {
	l.Keep(r.Kind, r.Text, r.Title, r.Text)
	l.offerUndo(r.Said, r.Topic, r.Undo)
}

func (l *Library) offerUndo(said, topic string, undo func()) {
	l.notices.Show(Notice{Text: said, Topic: topic, Action: "Undo", Do: undo})
}

func ownMaze(s settings.Settings) string {
	if scenes.Held(s) >= 0 {
		return ""
	}
	return s.Get(settings.Maze) + s.Get(settings.Mask)
}

// keepMaze keeps a maze of the user's own as it comes on screen, so that nothing need happen when it goes.
func (l *Library) keepMaze(t controller.Transition) {
	was, now := ownMaze(t.Before), ownMaze(t.After)
	if t.Before.Get(settings.View) != t.After.Get(settings.View) || was != now {
		l.notices.Dismiss(undoMazeTopic)
	}
	if was == now {
		return
	}
	if now != "" && t.EditGroup != "" && t.EditGroup == l.editGroup {
		l.work.Forget(l.mazeID)
	}
	l.mazeID, l.editGroup = workID(mazeKind, now), t.EditGroup
	// A group may pass through a maze that was kept before it, as Undo does, and must leave that one be.
	if l.work.Text(l.mazeID) != "" {
		l.editGroup = ""
	}
	if isAuthors(t) {
		return
	}
	linkLeadsBack := t.FromLink && links.Fits(t.After)
	if now != "" && !linkLeadsBack {
		l.Keep(mazeKind, now, l.mazeTitle(t), settings.Settings{}.WithMazeOf(t.After).Link())
	}
	if was != "" && t.EditGroup == "" && !t.FromLink {
		said := "A new maze has replaced the one you opened or edited."
		if !t.Before.Has(settings.Maze) {
			said = "This maze no longer has your outline."
		}
		l.offerUndo(said, undoMazeTopic, func() { l.showMazeOf(t.Before) })
	}
}

// isAuthors reports whether a maze belongs to the author of an embed. It is the reader's if
// it is in a tab of its own and has been edited, or if its address needs it.
func isAuthors(t controller.Transition) bool {
	untouched := t.EditGroup == "" && links.Fits(t.After)
	return !t.After.ShowsEverything() && (browser.Embedded() || untouched)
}

func (l *Library) mazeTitle(t controller.Transition) string {
	for _, item := range l.work.List() {
		if item.ID == l.mazeID {
			return item.Title
		}
	}
	return cmp.Or(t.Title, "Maze") + ", " + strings.Replace(t.After.Get(settings.Size), "x", "×", 1)
}

func (l *Library) restoreMaze(text string) {
	s, err := settings.Parse(text)
	if err != nil {
		l.notices.ShowError(err)
		return
	}
	l.showMazeOf(s)
}

func (l *Library) showMazeOf(kept settings.Settings) {
	l.controller.Ask(func(s settings.Settings) controller.Request {
		return controller.AsIs(l.screen.InViewThatFits(s.WithMazeOf(kept).With(settings.Step, "end")))
	})
}
