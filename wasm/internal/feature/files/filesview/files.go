//go:build js && wasm

// Package filesview opens and saves mazes: the two dialogs, drop and paste, the
// API's open and save, and the card that says what an opened maze is.
package filesview

import (
	"syscall/js"

	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

var glue = browser.Glue("files")

// Others is what other features add to Open and Save. Any field may be nil.
type Others struct {
	Formats []*shell.Format
	// OpenScript takes the JavaScript files that the user opens or drops.
	OpenScript func(file js.Value)
	// OpenRun takes the files in which clew check has recorded a run.
	OpenRun func(job *browser.Job, file []byte, newEntry bool) error
	// UseAsOutline generates a maze inside the shape in a picture. Pictures dropped on the Edit view go to it.
	UseAsOutline func(file js.Value)
}

// A Feature is Open and Save.
type Feature struct {
	opener *opener
	saver  *saver
	card   *card
}

// New adds drop and paste, and the API's open and save.
func New(app *shell.App, others Others) *Feature {
	o := &opener{app: app, problems: problemList{app: app}, Others: others}
	o.pictures = &pictureView{opener: o}
	f := &Feature{o, &saver{app: app, formats: append(formats(app), others.Formats...), format: "json"}, &card{opener: o, showFaults: true}}
	app.AddMethod("open", o.apiOpen)
	app.AddMethod("save", f.saver.apiSave)
	app.OnChange(func(c shell.Change) {
		if c.Before.Get(settings.Maze) != c.After.Get(settings.Maze) {
			app.Dismiss(openedTopic)
			f.card.forget()
		}
	})
	glue.Call("listen",
		browser.Callback(func(args []js.Value) { o.receive(args[0], args[1].String()) }),
		js.FuncOf(func(js.Value, []js.Value) any { return app.View() != nil && app.Settings().Get(settings.UI) == "full" }))
	return f
}

// OpenButton is for the header.
func (f *Feature) OpenButton() h.Node { return h.Button("Open…", f.opener.showDialog) }

// SaveButton is for the header.
func (f *Feature) SaveButton() h.Node { return h.Button("Save", f.saver.showDialog) }

// Extension says what an opened maze is, beside a player.
func (f *Feature) Extension() player.Extension {
	return player.Extension{Update: f.card.update, Renderer: f.opener.pictures.renderer, StageTool: f.opener.pictures.toggle,
		Panel:    func(p *player.Player) h.Node { return f.card.renderIf(p, true) },
		Footnote: func(p *player.Player) h.Node { return f.card.renderIf(p, false) },
	}
}
