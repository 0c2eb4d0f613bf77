//go:build js && wasm

package codeview

import (
	"cmp"
	"errors"
	"strings"

	"clew/maze/exercise"
	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/code/marking"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/library"
	"clew/wasm/internal/model/links"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// exerciseKind is that of an exercise in the library. Its text is its file.
const exerciseKind = "exercise"

const tryingTopic = "trying an exercise"

// An exerciseDialog is where a teacher sets an exercise. What they write is in the library from the first change.
type exerciseDialog struct {
	*Feature
	student.ExerciseForm
	// id is that of its item, and is empty until the dialog has been opened.
	id string
	// digest is that of its file as this tab last read or wrote it.
	digest string
	// lastExercise is the last settings on screen that had one.
	lastExercise settings.Settings
	// starterOf is the role whose starter code is in view.
	starterOf verdict.Role
	previews  bool
	preview   widget.Markdown
	weights   widget.Form
	refusal   error
}

func (d *exerciseDialog) follow(t controller.Transition) {
	if t.After.Has(settings.Exercise) {
		d.lastExercise = t.After
	} else {
		d.Notices.Dismiss(tryingTopic)
	}
}

var errSecretMaze = errors.New("the maze on screen is a secret one from marking, so Clew will not give it to students")

// mazeOnScreen refuses a secret maze, and returns the usual one in its place.
func (d *exerciseDialog) mazeOnScreen() (settings.Settings, error) {
	s := d.Controller.Shown()
	if marking.HoldsSecretMaze(d.Library, s) {
		return s.Without(settings.MazeKeys()...).With(settings.Seed, "1"), errSecretMaze
	}
	return s, nil
}

// show goes on with the exercise that was being written, or begins one.
func (d *exerciseDialog) show() {
	if d.id == "" {
		d.startAnother()
	}
	if !d.changedElsewhere() {
		d.open()
		return
	}
	item, _ := d.Library.Item(d.id)
	d.Notices.StartTask("Opening the exercise", func(job *jobs.Job) error {
		file, err := d.Library.Text(job, item.ID)
		if err == nil {
			d.restore(item, file)
		}
		return err
	})
}

func (d *exerciseDialog) changedElsewhere() bool {
	item, found := d.Library.Item(d.id)
	return found && item.Digest != d.digest
}

func newExerciseID() string { return library.IDOf(exerciseKind, browser.RandomSeed()) }

// startAnother begins from the last exercise that was open, if the teacher has come from one that they did not write here.
func (d *exerciseDialog) startAnother() {
	s, _ := d.mazeOnScreen()
	s = s.Without(settings.Exercise)
	if d.id == "" && d.lastExercise.Has(settings.Exercise) {
		s = d.lastExercise
	}
	d.begin(s, newExerciseID())
}

func (d *exerciseDialog) begin(s settings.Settings, id string) {
	d.ExerciseForm, d.id = student.NewExerciseForm(s, d.workspace.Showing), id
}

func (d *exerciseDialog) open() {
	d.refusal, d.previews = nil, false
	if _, isBegun := d.Library.Item(d.id); !isBegun && !d.Chosen.Has(settings.Exercise) {
		s, _ := d.mazeOnScreen()
		d.Chosen = d.Chosen.WithMazeOf(s)
	}
	d.weights.Clear()
	d.Dialogs.Open(&shell.Dialog{Title: "Set an exercise", Class: "code-dialog exercise-dialog", Render: d.render})
}

func (d *exerciseDialog) restore(item library.Item, file string) {
	s, _, _ := student.ReadExercise(file) // an unfinished one is refused, but read
	d.begin(s, item.ID)
	d.digest = item.Digest
	d.open()
}

func exercisePicture(_ *jobs.Job, _ library.Item, file string) h.Node {
	s, _, _ := student.ReadExercise(file)
	e, _ := exercise.Unpack(s.Get(settings.Exercise))
	return widget.TextThumbnail(e.Title + "\n" + e.Brief + "\n" + e.Starters[verdict.Generator] + e.Starters[verdict.Solver])
}

func (d *exerciseDialog) keep(file string) {
	d.refusal = nil
	if d.changedElsewhere() { // so both versions stay
		d.id = newExerciseID()
	}
	d.digest = words.Digest(file)
	title := cmp.Or(strings.TrimSpace(d.Title), "An exercise with no title")
	d.Library.KeepWork(library.Work{ID: d.id, Kind: exerciseKind, Title: title, Text: file})
}

func (d *exerciseDialog) changed() { d.keep(d.File()) }

// keptExercises returns the settings of each finished exercise that the teacher has set in this browser, newest first.
func (f *Feature) keptExercises(job *jobs.Job) (kept []settings.Settings) {
	for _, item := range f.Library.Items() {
		if item.Kind != exerciseKind {
			continue
		}
		file, _ := f.Library.Text(job, item.ID) // one that cannot be read is no exercise
		if s, _, err := student.ReadExercise(file); err == nil {
			kept = append(kept, s)
		}
	}
	return kept
}

// whenFinished returns a handler that acts on the exercise's settings, or says why it cannot.
func (d *exerciseDialog) whenFinished(act func(settings.Settings) error) func() {
	return func() {
		s, err := d.Finished()
		if err == nil && !d.weights.Blocks() {
			d.keep(student.ExerciseFile(d.Exercise, s))
			d.marking.known.Note(d.Library, s)
			err = act(s)
		}
		d.refusal = err
	}
}

func (d *exerciseDialog) try(s settings.Settings) error {
	d.Dialogs.Close()
	d.Controller.Ask(func(now settings.Settings) controller.Request {
		return controller.AsIs(s.WithKeysOf(now, settings.UI, settings.Theme))
	})
	d.Notices.Show(shell.Notice{Topic: tryingTopic, Text: "This is what your students will see.", Action: "Change the exercise", Do: d.open})
	return nil
}

func (d *exerciseDialog) save(s settings.Settings) error {
	browser.Download(student.ExerciseFile(d.Exercise, s), "clew-exercise."+student.LanguageIn(s).Extension(), "text/plain")
	d.Notices.NoteDownload()
	return nil
}

func (d *exerciseDialog) shareLink(s settings.Settings) error {
	if len(s.Get(settings.Exercise)) > links.Longest || !links.Fits(s) {
		return errors.New("this is too long for a link, which holds about 6,000 characters of text and code. Save it as a file, which students open in Clew")
	}
	d.share(s)
	return nil
}
