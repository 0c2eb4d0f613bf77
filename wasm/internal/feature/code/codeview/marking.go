//go:build js && wasm

package codeview

import (
	"fmt"
	"slices"
	"strings"
	"syscall/js"

	"clew/maze/class/intake"
	"clew/maze/class/marks"
	"clew/maze/class/submission"
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/code/marking"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/library"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

const (
	markingTopic  = "marking"
	newTableTopic = "new table of marks"
)

var markingGlue = browser.Glue("marking")

// A markingDialog is the teacher's table of marks. It outlasts its window, and goes on marking behind a replay.
type markingDialog struct {
	*Feature
	// table is nil until the dialog has been opened.
	table *marking.Table
	tests []marks.TestMarker
	known marking.Known
	// test is the Predict test that was last open, if any. It is kept because coming here, or a replay, leaves it.
	test string
	// choseExercise is set once the teacher has chosen the table's exercise, so that hand-ins do not.
	choseExercise bool
	form          widget.Form
	// opening and job are nil unless the table is being read, or marked.
	opening, job *jobs.Job

	// terms, scheme and rows are the table's, as last drawn.
	terms  marking.Terms
	scheme *marks.Scheme
	rows   []marks.Row
	page   int
	// These are students' keys: whose faults are all shown, whose mark is being edited, and whose fault was last replayed.
	unfolded, editing, visited string
	sheet                      *gradingSheet
}

// addClassroom sets up handing in and marking.
func (f *Feature) addClassroom() {
	f.handIn = handInDialog{Needs: f.Needs}
	f.marking = markingDialog{Feature: f}
	m := &f.marking
	f.Controller.OnShow(m.follow)
	f.Library.Watch(m.followLibrary)
	f.Library.AddKind(shell.Kind{Name: marking.Kind, One: "table of marks", Many: "tables of marks", Picture: m.picture,
		Open: func(_ library.Item, id string) { m.open(id, false) }})
	markingGlue.Call("listen", ".marking-dialog[open]", browser.Handler(func(args []js.Value) { m.add(args[0]) }))
}

// AddMarker lets the table of marks take another kind of hand-in.
func (f *Feature) AddMarker(test marks.TestMarker) { f.marking.tests = append(f.marking.tests, test) }

func (m *markingDialog) follow(t controller.Transition) {
	if t.Moved() {
		m.Notices.Dismiss(markingTopic) // the replay that it names has gone
	}
	if t.After.Get(settings.Predict) == "test" {
		m.test = t.After.Link()
	}
	isOtherExercise := t.After.Has(settings.Exercise) && marking.RulesOf(t.After) != marking.RulesOf(t.Before)
	if isOtherExercise && !browser.Embedded() {
		m.known.Note(m.Library, t.After)
	}
}

// followLibrary shows what another tab, a backup or the list of earlier work has done to the table.
func (m *markingDialog) followLibrary() {
	if m.table == nil || m.opening != nil {
		return
	}
	current := marking.NewTable(m.Library.Library, m.Library.Get(marking.CurrentKey), marking.Terms{})
	if current.IsKept() && !m.table.IsKept() {
		m.use(current.ID)
	}
	browser.Go(func(job *jobs.Job) {
		m.Notices.ShowError(m.table.Refresh(job))
		m.update()
	})
}

func (f *Feature) showMarking() {
	m := &f.marking
	id := f.Library.Get(marking.CurrentKey)
	if m.table != nil {
		id = m.table.ID
	}
	m.open(id, true)
}

// open shows the table of an ID, or a new one. With takesUp, an exercise that has just been set or opened comes first.
func (m *markingDialog) open(id string, takesUp bool) {
	m.opening.Cancel()
	m.known.Shown = m.Controller.Shown()
	if m.table == nil || m.table.ID != id {
		m.use(id)
	}
	m.showDialog()
	m.opening = m.Notices.StartTask("Opening the marks", func(job *jobs.Job) error {
		defer func() {
			if m.opening == job {
				m.opening = nil
				m.update()
			}
		}()
		if err := m.refresh(job); err != nil {
			return err
		}
		before := m.table.Terms()
		if needsNewTable := m.table.TakeUp(m.known, takesUp); needsNewTable {
			m.startNewTable("This is a new table, for the exercise that you last set or opened.")
		}
		if !m.table.IsKept() {
			m.table.SetTerms(m.firstTerms().On(m.known.FirstRules()))
			m.choseExercise = false
		} else if m.table.Terms() != before {
			m.mark()
		}
		return nil
	})
	if !takesUp {
		m.Library.Set(marking.CurrentKey, id)
	}
}

// refresh reads the teacher's exercises and the table, which another tab may have changed.
func (m *markingDialog) refresh(job *jobs.Job) error {
	m.known.Kept = m.keptExercises(job)
	m.known.Recall(m.Library)
	return m.table.Refresh(job)
}

func (m *markingDialog) showDialog() {
	m.Notices.Dismiss(markingTopic)
	m.Dialogs.Open(&shell.Dialog{Title: "Mark hand-ins", Class: "marking-dialog", Render: m.render})
}

// use changes to the table of an ID, or to a new one for "".
func (m *markingDialog) use(id string) {
	m.job.Cancel()
	if id == "" {
		id = browser.RandomSeed() + browser.RandomSeed()
	}
	m.table = marking.NewTable(m.Library.Library, id, m.firstTerms())
	m.job, m.sheet, m.rows, m.choseExercise = nil, nil, nil, false
	m.page, m.unfolded, m.editing, m.visited = 0, "", "", ""
	m.form.Clear()
}

// startNewTable leaves the present one in the library.
func (m *markingDialog) startNewTable(said string) {
	before, terms := m.table.ID, m.table.Terms()
	m.use("")
	m.table.SetTerms(terms.On(terms.Rules()))
	m.Library.Set(marking.CurrentKey, m.table.ID)
	m.update()
	m.Notices.Show(shell.Notice{Topic: newTableTopic, Text: said + " The last one is in Earlier work.", Action: "Go back to it", Do: func() { m.open(before, false) }})
}

// add reads and marks what site/src/glue/marking.js says was chosen or dropped.
func (m *markingDialog) add(chosen js.Value) {
	m.Notices.Dismiss(shell.ErrorTopic)
	opening := m.opening
	m.Notices.StartTask("Reading the hand-ins", func(job *jobs.Job) error {
		if opening != nil {
			job.Wait(opening.Ended())
		}
		entries := entriesOf(job, chosen)
		if i := slices.IndexFunc(entries, isSheet); i >= 0 {
			m.Notices.ShowError(m.readSheet(entries[i]))
			entries = slices.DeleteFunc(entries, isSheet)
		}
		if len(entries) == 0 {
			return nil
		}
		if err := m.addFiles(job, entries); err != nil {
			return fmt.Errorf("nothing was added: %w", err)
		}
		return nil
	})
}

func isSheet(e intake.Entry) bool {
	isChosenItself := !e.IsFolder() && !strings.Contains(e.Path(), "/")
	return isChosenItself && submission.IsSheet(e.Path())
}

func (m *markingDialog) addFiles(job *jobs.Job, entries []intake.Entry) error {
	files, err := intake.Read(entries, marking.MaxFileBytes, func(share float64) {
		job.Report(share)
		job.Pace()
	})
	if err != nil {
		return err
	}
	marking.DropUnread(files)
	class := submission.Gather(files, job.Pace)
	if err := m.refresh(job); err != nil {
		return err
	}
	if !m.table.IsKept() && !m.choseExercise {
		m.table.SetTerms(m.table.Terms().For(class, m.known.Exercises()))
	}
	if err := m.table.Add(job, class, m.test); err != nil {
		return err
	}
	m.Library.Set(marking.CurrentKey, m.table.ID)
	m.Notices.Dismiss(newTableTopic)
	m.mark()
	return nil
}

// update reads the table again for drawing.
func (m *markingDialog) update() {
	m.rows = m.table.Rows()
	if terms := m.table.Terms(); terms != m.terms || m.scheme == nil {
		m.terms = terms
		m.scheme, _ = terms.Scheme() // marking says what is wrong with it
	}
	m.fillSheet()
	h.Refresh()
}

// waiting counts the students who have yet to be marked.
func (m *markingDialog) waiting() (n int) {
	for _, r := range m.rows {
		if r.Mark == nil {
			n++
		}
	}
	return n
}

// mark follows any change of the files or the terms. It shows the marks that hold for them, and makes the rest.
func (m *markingDialog) mark() {
	m.job.Cancel()
	m.job = nil
	m.update()
	// Until a refused seed is put right, the field and the marks would disagree.
	if m.waiting() == 0 || m.form.Blocks() {
		return
	}
	table := m.table
	m.job = m.Notices.StartTask("Marking", func(job *jobs.Job) error {
		defer func() {
			if m.job == job {
				m.job = nil
				m.update()
				shell.Announce(m.status())
			}
		}()
		job.Pace()
		// Sorting and drawing a long table after every student would take longer than marking.
		due := browser.Within(0)
		return marking.Marker{Sandbox: sandboxOf(job), Tests: m.tests, Pace: job.Pace}.Mark(table, func(share float64) {
			job.Progress = share
			if due() || len(m.rows) < rowsPerPage {
				due = browser.Within(1000)
				m.update()
			}
			job.Pace()
		})
	})
}
