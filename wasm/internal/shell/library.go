//go:build js && wasm

package shell

import (
	"fmt"

	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/library"
	"clew/wasm/internal/widget/h"
)

// A Kind is one sort of work, and how its feature shows it.
type Kind struct {
	// Name is stored with each item. One and Many are for people, as in "maze" and "mazes".
	Name, One, Many string
	// Open brings an item back.
	Open func(item library.Item, text string)
	// Picture draws an item for the list, or returns nil if it cannot.
	Picture func(job *jobs.Job, item library.Item, text string) h.Node
	// InUse, if not nil, reports whether an item is open in a way that keeps it from being deleted.
	InUse func(item library.Item) bool
}

// A Library is the user's work on the page: it keeps it, lists it, and says when it is not saved.
type Library struct {
	*library.Library
	controller *controller.Controller
	screen     *Screen
	notices    *Notices
	dialogs    *Dialogs

	kinds    []Kind
	watchers []func()
	// writeWatchers are told of this page's own changes.
	writeWatchers []func()
	mazes         library.MazeKeeper
	// migrated is called once the work of earlier releases is safely in the library, and is nil if there is none to wait for.
	migrated   func()
	wasUnsaved bool
	// mayReplace holds the unsaved items that the user has agreed to replace.
	mayReplace map[string]bool
	pictures   map[string]h.Node
	// deleted is what Undo would bring back.
	deleted []library.Entries
}

// newLibrary waits for the browser's storage.
func newLibrary(c *controller.Controller, screen *Screen, notices *Notices, dialogs *Dialogs) *Library {
	disk := browser.Disk{LargePrefix: library.LargePrefix}
	l := &Library{controller: c, screen: screen, notices: notices, dialogs: dialogs, mayReplace: map[string]bool{}, pictures: map[string]h.Node{}}
	l.Library = library.New(disk, disk.ReadSmall(browser.NewJob()))
	l.mazes.Library = l.Library
	l.OnChange, l.OnWritten = browser.AfterEvent(l.flush), l.written
	disk.Watch(func(changes map[string]string) {
		if l.Receive(changes) {
			l.tellWatchers()
		}
	})
	l.AddKind(Kind{Name: library.MazeKind, One: "maze", Many: "mazes", Open: l.openMaze, Picture: mazePicture})
	c.OnShow(l.keepMaze)
	notices.AddStanding(l.renderProblem)
	browser.OnStorageRisk(l.offerBackup)
	return l
}

// AddKind lets the list show and open a kind of work.
func (l *Library) AddKind(kind Kind) { l.kinds = append(l.kinds, kind) }

func (l *Library) kindOf(item library.Item) (kind Kind, known bool) {
	for _, kind := range l.kinds {
		if kind.Name == item.Kind {
			return kind, true
		}
	}
	return Kind{One: "other item", Many: "other items"}, false
}

// Watch calls f when the library has changed behind a feature's back: by another tab, a backup or the list.
func (l *Library) Watch(f func()) { l.watchers = append(l.watchers, f) }

// WatchWrites calls f after each event in which this page has changed the library. What f changes is written with the rest.
func (l *Library) WatchWrites(f func()) { l.writeWatchers = append(l.writeWatchers, f) }

func (l *Library) flush() {
	for _, f := range l.writeWatchers {
		f()
	}
	l.Flush()
}

func (l *Library) tellWatchers() {
	for _, f := range l.watchers {
		f()
	}
}

// A Replacement is some of the user's work that gives way to other work.
type Replacement struct {
	// Work is what is kept of it.
	library.Work
	// Said tells the user what has happened, in a notice on a Topic, whose button calls Undo.
	Said, Topic string
	Undo        func()
}

// Replace is the one way to replace work. It leaves two ways back: Undo, and the list of earlier work.
// The copy and the new work are saved together, or not at all, if both are set in one event.
func (l *Library) Replace(r Replacement) {
	l.KeepWork(r.Work)
	l.offerUndo(r.Said, r.Topic, r.Undo)
}

func (l *Library) offerUndo(said, topic string, undo func()) {
	l.notices.Show(Notice{Text: said, Topic: topic, Action: "Undo", Do: undo})
}

const deletedTopic = "deleted"

// DeleteWithUndo deletes an item for the user, and says so in a notice that can bring it back. Items that are deleted in a row share one.
func (l *Library) DeleteWithUndo(item library.Item, said string) {
	l.notices.StartTask("Deleting", func(job *jobs.Job) error {
		removed, err := l.Delete(job, item)
		if err != nil {
			return fmt.Errorf("it was not deleted: %w", err)
		}
		l.tellWatchers()
		if !l.notices.Has(deletedTopic) {
			l.deleted = nil
		}
		l.deleted = append(l.deleted, removed)
		if len(l.deleted) > 1 {
			said = words.Number(len(l.deleted)) + " items are deleted."
		}
		l.offerUndo(said, deletedTopic, l.undelete)
		h.Focus(".notice:last-child button")
		return nil
	})
}

func (l *Library) undelete() {
	for _, entries := range l.deleted {
		l.Merge(entries)
	}
	l.tellWatchers()
	l.notices.Show(Notice{Text: words.Count(len(l.deleted), "item is", "items are") + " back under Earlier work."})
	l.deleted = nil
}
