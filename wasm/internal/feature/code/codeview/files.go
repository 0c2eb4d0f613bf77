//go:build js && wasm

package codeview

import (
	"fmt"
	"syscall/js"

	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/incoming"
)

func (v *view) download() {
	language := v.workspace.Draft(v.workspace.Showing).Language
	code := v.workspace.Code()
	other, e := 1-v.workspace.Showing, v.workspace.Exercise()
	// One file holds one language.
	if v.workspace.Draft(other).Language != language || e != nil && !e.Asks(other) {
		code[other] = ""
	}
	browser.Download(code.File(language), "clew-code."+language.Extension(), "text/plain")
	v.Notices.NoteDownload()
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
	f.Controller.Do(controller.Command{Source: controller.Input, Label: "Opening the code", Run: func(job *jobs.Job, s settings.Settings) (*controller.Request, error) {
		text, err := incoming.Text(browser.FileReader(job, file), student.MaxFile+1)
		if err == nil {
			s, err = settingsWith(s, text)
		}
		if err != nil {
			return nil, fmt.Errorf("that file cannot be opened as code: %w", err)
		}
		return &controller.Request{Settings: s}, nil
	}})
}

// settingsWith returns the settings that show a file of code, or an exercise.
func settingsWith(now settings.Settings, text string) (settings.Settings, error) {
	if s, isExercise, err := student.ReadExercise(text); isExercise {
		return s.WithKeysOf(now, settings.UI, settings.Theme), err
	}
	code, err := student.ReadFile(text)
	if language := student.LanguageOf(text, student.LanguageIn(now)); language != student.LanguageIn(now) && !now.Has(settings.Exercise) {
		now = now.With(settings.Language, language.Name())
	}
	return now.InView(settings.CodeView).With(settings.Code, code.Pack()), err
}
