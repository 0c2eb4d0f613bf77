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
	language := v.workspace.Draft(v.workspace.Showing).Language
	code := v.workspace.Code()
	// One file holds one language, and an exercise has one half.
	if other := 1 - v.workspace.Showing; v.workspace.Draft(other).Language != language || v.workspace.Exercise() != nil {
		code[other] = ""
	}
	browser.Download(code.File(language), "clew-code."+language.Extension(), "text/plain")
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
		var s settings.Settings
		text, err := job.Await(reading)
		if err == nil {
			s, err = f.settingsWith(text.String())
		}
		if err != nil {
			return errors.New("that file cannot be opened as code: " + err.Error())
		}
		f.app.Dismiss("error")
		return f.app.Apply(job, shell.Request{Settings: s, NewEntry: true})
	})
}

// settingsWith returns the settings that show a file of code, or an exercise.
func (f *Feature) settingsWith(text string) (settings.Settings, error) {
	now := f.app.Accepted()
	if s, isExercise, err := student.ReadExercise(text); isExercise {
		return s.WithKeysOf(now, settings.UI, settings.Theme), err
	}
	code, err := student.ReadFile(text)
	if language := student.LanguageOf(text, student.LanguageIn(now)); language != student.LanguageIn(now) && !now.Has(settings.Exercise) {
		now = now.With(settings.Language, language.Name())
	}
	return now.InView(viewName).With(settings.Code, code.Pack()), err
}
