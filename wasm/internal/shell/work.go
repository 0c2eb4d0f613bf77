//go:build js && wasm

package shell

import (
	"cmp"
	"strings"
	"syscall/js"

	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/model/scenes"
	"clew/wasm/internal/model/storage"
	"clew/wasm/internal/model/work"
)

// A keeper is the part of the app that sees that the user's work is never lost.
type keeper struct {
	store storage.Store
	work  *work.Store
	// restorers bring back each kind of work, from its text.
	restorers map[string]func(text string)
	rescuers  []func(key, text string)
	// mazeID names the user's own maze on screen, if any, and series is that of the request that first kept it.
	mazeID, series string
}

const mazeKind, undoMazeTopic = "maze", "undo maze"

func (a *App) keepWorkIn(store storage.Store) {
	a.keeper = keeper{store: store, work: work.NewStore(store), restorers: map[string]func(string){mazeKind: a.restoreMaze}}
	browser.OnStorageRisk(a.offerBackup)
}

// OnRestore says how to bring back a kind of work.
func (a *App) OnRestore(kind string, restore func(text string)) { a.restorers[kind] = restore }

// Keep puts something on the list of earlier work, in place of any of that kind and name.
func (a *App) Keep(kind, name, title, text string) {
	item := work.Item{ID: workID(kind, name), Kind: kind, Title: title, Time: int64(js.Global().Get("Date").Call("now").Float())}
	a.work.Keep(item, text)
}

// Forget takes something off that list.
func (a *App) Forget(kind, name string) { a.work.Forget(workID(kind, name)) }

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
func (a *App) Replace(r Replacement) {
	a.Keep(r.Kind, r.Text, r.Title, r.Text)
	a.offerUndo(r.Said, r.Topic, r.Undo)
}

func (a *App) offerUndo(said, topic string, undo func()) {
	a.Notify(Notice{Text: said, Topic: topic, Action: "Undo", Do: undo})
}

func ownMaze(s settings.Settings) string {
	if scenes.Held(s) >= 0 {
		return ""
	}
	return s.Get(settings.Maze) + s.Get(settings.Mask)
}

func mazeText(s settings.Settings) string { return settings.Settings{}.WithMazeOf(s).Link() }

// keepMaze keeps a maze of the user's own as it comes on screen, so that nothing need happen when it goes.
func (a *App) keepMaze(c Change) {
	was, now := ownMaze(c.Before), ownMaze(c.After)
	if c.Before.Get(settings.View) != c.After.Get(settings.View) || was != now {
		a.Dismiss(undoMazeTopic)
	}
	if was == now {
		return
	}
	if now != "" && c.Series != "" && c.Series == a.series {
		a.work.Forget(a.mazeID)
	}
	// A series may pass through a maze that was kept before it, as Undo does, and must leave that one be.
	a.mazeID, a.series = workID(mazeKind, now), c.Series
	if a.work.Text(a.mazeID) != "" {
		a.series = ""
	}
	// An embed's maze is its author's, unless it is a tab of its own and has been edited, or its address needs it.
	if c.After.Get(settings.UI) != "full" && (browser.Embedded() || c.Series == "" && a.FitsInLink(c.After)) {
		return
	}
	// A link that fits is its own way back.
	if now != "" && !(c.FromLink && a.FitsInLink(c.After)) {
		size := strings.Replace(c.After.Get(settings.Size), "x", "×", 1)
		title := cmp.Or(c.Title, "Maze") + ", " + size
		for _, item := range a.work.List() {
			if item.ID == a.mazeID {
				title = item.Title
			}
		}
		a.Keep(mazeKind, now, title, mazeText(c.After))
	}
	if was != "" && c.Series == "" && !c.FromLink {
		said := "A new maze has replaced the one you opened or edited."
		if !c.Before.Has(settings.Maze) {
			said = "This maze no longer has your outline."
		}
		a.offerUndo(said, undoMazeTopic, func() { a.showMazeOf(c.Before) })
	}
}

func (a *App) restoreMaze(text string) {
	if s, err := settings.Parse(text); !a.Complain(err) {
		a.showMazeOf(s)
	}
}

func (a *App) showMazeOf(s settings.Settings) {
	s = a.Wanted().WithMazeOf(s).With(settings.Step, "end")
	if view := s.Get(settings.View); view == "race" || view == "replay" || view == "edit" && s.Shape().Solid {
		s = s.Without(settings.View) // those views cannot show every maze
	}
	a.Change(s)
}
