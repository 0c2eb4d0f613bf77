//go:build js && wasm

package codeview

import (
	"errors"
	"syscall/js"

	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/shell"
)

func (v *view) download() {
	browser.Download(v.workspace.Code().File(), "clew-code.js", "text/javascript")
	v.app.NoteDownload()
}

func (v *view) openChosen(event js.Value) {
	input := event.Get("target")
	if file := input.Get("files").Index(0); file.Truthy() {
		v.OpenFile(file)
	}
	input.Set("value", "") // so that choosing the same file again is a change
}

// OpenFile opens a file of code. It reads only as much as shows that a file is too long.
func (f *Feature) OpenFile(file js.Value) {
	reading := file.Call("slice", 0, student.MaxFile+1).Call("text")
	f.app.InTurn("Opening the code", func(job *browser.Job) error {
		var code student.Code
		text, err := job.Await(reading)
		if err == nil {
			code, err = student.ReadFile(text.String())
		}
		if err != nil {
			return errors.New("that file cannot be opened as code: " + err.Error())
		}
		f.app.Dismiss("error")
		return f.app.Apply(job, shell.Request{Settings: f.app.Accepted().InView(viewName).With(settings.Code, code.Pack()), NewEntry: true})
	})
}
