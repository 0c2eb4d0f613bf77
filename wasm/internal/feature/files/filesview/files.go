//go:build js && wasm

// Package filesview opens and saves mazes: the two dialogs, drop and paste, the
// API's open and save, and the card that says what an opened maze is.
package filesview

import (
	"syscall/js"

	"clew/maze"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

var glue = browser.Glue("files")

// Needs are the parts of the page that Open and Save use.
type Needs struct {
	Controller *controller.Controller
	Controls   *shell.Controls
	Screen     *shell.Screen
	Notices    *shell.Notices
	Dialogs    *shell.Dialogs
	Links      *shell.Links
	Library    *shell.Library
	API        *shell.API
	Memory     *shell.MemoryGuard
}

// A Reader returns the request that shows a file.
type Reader func(job *jobs.Job, s settings.Settings, file []byte) (*controller.Request, error)

// Others is what other features add to Open and Save. Any field may be nil.
type Others struct {
	Formats []*shell.Format
	// OpenScript takes the JavaScript files that the user opens or drops.
	OpenScript func(file js.Value)
	// OpenRun takes the files in which clew check has recorded a run, and OpenTour those of tours.
	OpenRun, OpenTour Reader
	// DungeonOf returns base with the dungeon of a file that was saved from Play, if it opens as one.
	DungeonOf func(base settings.Settings, reading *mazefile.Reading, packed string, pace maze.Pace) (s settings.Settings, found bool)
	// UseAsOutline generates a maze inside the shape in a picture.
	UseAsOutline func(file js.Value)
}

// A Feature is Open and Save.
type Feature struct {
	opener *opener
	saver  *saver
	card   *card
}

// New adds drop and paste, and the API's open and save.
func New(page Needs, others Others) *Feature {
	o := &opener{Needs: page, problems: problemList{Needs: page}, Others: others}
	o.pictures = &pictureView{opener: o}
	f := &Feature{o, &saver{Needs: page, formats: append(formats(page), others.Formats...), format: "json"}, &card{opener: o, showFaults: true}}
	page.Library.AddKind(o.pictures.pictureKind())
	page.Library.Watch(o.pictures.followLibrary)
	page.API.AddMethod("open", o.apiOpen)
	page.API.AddMethod("save", f.saver.apiSave)
	page.Controller.OnShow(func(c controller.Transition) {
		if c.Before.Get(settings.Maze) != c.After.Get(settings.Maze) {
			page.Notices.Dismiss(openedTopic)
			f.card.forget()
			o.pictures.dropOldPlan()
		}
		if opened, isFile := c.Attachment.(*openedFile); isFile {
			o.report(opened.headline, opened.from.reading)
		}
	})
	browser.Glue("dropping").Call("listen",
		browser.Handler(func(args []js.Value) { o.receive(args[0], args[1].String()) }),
		js.FuncOf(func(js.Value, []js.Value) any {
			return page.Screen.View() != nil && page.Controller.Shown().ShowsEverything()
		}))
	return f
}

// OpenButton is for the header.
func (f *Feature) OpenButton() h.Node { return h.Button("Open…", f.opener.showDialog) }

// SaveButton is for the header.
func (f *Feature) SaveButton() h.Node { return h.Button("Save", f.saver.showDialog) }

// Card is the extension that says what an opened maze is.
func (f *Feature) Card() player.Extension { return f.card }

// Pictures is the extension that shows a maze over the picture that it was read from.
func (f *Feature) Pictures() player.Extension { return f.opener.pictures }

var (
	_ interface {
		player.Updater
		player.PanelSource
		player.FootnoteSource
	} = (*card)(nil)
	_ interface {
		player.RendererSource
		player.StageToolSource
	} = (*pictureView)(nil)
)
