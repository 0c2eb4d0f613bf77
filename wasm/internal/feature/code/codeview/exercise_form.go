//go:build js && wasm

package codeview

import (
	"errors"
	"syscall/js"

	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/model/links"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// exerciseKind is that of an exercise on the list of earlier work. Its text is its file.
const exerciseKind = "exercise"

// An exerciseForm is what a teacher has written so far. It is on the list of earlier work from the first change.
type exerciseForm struct {
	student.Exercise
	// chosen holds the language and the rule.
	chosen settings.Settings
	// name is what it is kept under, and is empty until the form has been opened.
	name    string
	refusal error
}

func (form *exerciseForm) skeleton() string {
	return student.Skeleton(form.Role, student.LanguageIn(form.chosen))
}

// showExerciseForm starts from the exercise that is open, or else from the skeleton: never from the teacher's own answer.
func (f *Feature) showExerciseForm() {
	form := &f.setting
	if e := f.workspace.Exercise(); form.name == "" {
		*form = exerciseForm{chosen: f.Controller.Shown(), name: browser.RandomSeed()}
		form.Role = f.workspace.Showing
		form.Starter = form.skeleton()
		if e != nil {
			form.Exercise = *e
		}
	}
	form.refusal = nil
	f.Dialogs.Open(&shell.Dialog{Title: "Set an exercise", Class: "code-dialog exercise-dialog", Render: f.renderExerciseForm})
}

func (f *Feature) restoreExercise(file string) {
	s, _, _ := student.ReadExercise(file) // an unfinished one is refused, but read
	e, _ := student.UnpackExercise(s.Get(settings.Exercise))
	f.setting = exerciseForm{Exercise: e, chosen: s, name: browser.RandomSeed()}
	f.showExerciseForm()
}

// chosenSettings has the form's language and rule, and the maze on screen.
func (f *Feature) chosenSettings() settings.Settings {
	return f.Controller.Shown().WithKeysOf(f.setting.chosen, settings.Language, settings.Require)
}

// changeExercise also keeps an untouched starter in step with the half and the language.
func (f *Feature) changeExercise(change func()) {
	form := &f.setting
	starter, untouched := form.Starter, form.Starter == form.skeleton()
	change()
	if untouched && form.Starter == starter {
		form.Starter = form.skeleton()
	}
	form.refusal = nil
	f.Library.Keep(exerciseKind, form.name, "An exercise that you were setting: "+words.Quote(form.Title), form.File(f.chosenSettings()))
}

func (f *Feature) renderExerciseForm() h.Node {
	form := &f.setting
	text := func(label, element string, value *string, parts ...any) h.Node {
		return widget.Labelled(label, h.El(element, h.Value(*value), h.A("dir", "auto"), parts, h.On("input", func(event js.Value) {
			f.changeExercise(func() { *value = event.Get("target").Get("value").String() })
		})))
	}
	list := func(label string, k settings.Key, options []h.Option) h.Node {
		return widget.Select(label, form.chosen.Get(k), options, func(value string) { f.changeExercise(func() { form.chosen = form.chosen.With(k, value) }) })
	}
	var refusal h.Node
	if form.refusal != nil {
		refusal = h.El("p.refusal", h.A("role", "alert"), h.Icon(widget.WarningIcon), words.Sentence(form.refusal.Error()))
	}
	return h.El(".stack",
		text("Title", "input", &form.Title, h.A("type", "text")),
		text("Brief", "textarea", &form.Brief, h.A("rows", "3")),
		h.El(".exercise-choices",
			widget.Select("Students write", form.Role.Name(), h.Options("gen", "A generator", "solve", "A solver"), func(name string) {
				f.changeExercise(func() { form.Role, _ = student.RoleNamed(name) })
			}),
			list("In", settings.Language, h.Options("javascript", "JavaScript", "python", "Python")),
			h.If(form.Role == student.Solver, list("That finds", settings.Require, ruleOptions()))),
		text("Starter code", "textarea.starter", &form.Starter, h.A("rows", "9"), h.A("spellcheck", "false"), h.A("wrap", "off")),
		h.Switch("Hide the worked example", !form.ShowsExample, func(on bool) { f.changeExercise(func() { form.ShowsExample = !on }) }),
		h.El("p.muted", "It opens on the maze that is on screen now. None of your own code goes with it."),
		refusal,
		h.El(".exercise-buttons",
			h.Button("Try it", f.withExercise(f.tryExercise)),
			h.Button("Save as a file", f.withExercise(f.saveExercise)),
			h.Button("Link or embed", f.withExercise(f.shareExercise), h.Primary)))
}

// withExercise returns a handler that acts on the exercise's settings, or says why it cannot.
func (f *Feature) withExercise(act func(settings.Settings) error) func() {
	return func() {
		form := &f.setting
		form.refusal = form.Check()
		if form.refusal == nil {
			form.refusal = act(form.Settings(f.chosenSettings()))
		}
	}
}

func (f *Feature) tryExercise(s settings.Settings) error {
	f.Dialogs.Close()
	f.Controller.Ask(func(now settings.Settings) controller.Request {
		return controller.AsIs(s.WithKeysOf(now, settings.UI, settings.Theme))
	})
	return nil
}

func (f *Feature) saveExercise(s settings.Settings) error {
	browser.Download(f.setting.File(s), "clew-exercise."+student.LanguageIn(s).Extension(), "text/plain")
	f.Notices.NoteDownload()
	return nil
}

func (f *Feature) shareExercise(s settings.Settings) error {
	if len(s.Get(settings.Exercise)) > links.Longest || !links.Fits(s) {
		return errors.New("this is too long for a link, which holds about 6,000 characters of text and code. Save it as a file, which students open in Clew")
	}
	f.share(s)
	return nil
}
