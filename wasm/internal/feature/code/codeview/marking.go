//go:build js && wasm

package codeview

import (
	"errors"
	"fmt"
	"strings"
	"syscall/js"
	"unicode/utf8"

	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/code/handin"
	"clew/wasm/internal/feature/code/intake"
	"clew/wasm/internal/feature/code/marking"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/marks"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

const (
	seedKey = "marking.1.seed"
	// maxSeed leaves room in the seed setting for the number of each maze.
	maxSeed      = 60
	markingTopic = "marking"
	clearedTopic = "cleared marks"
)

var markingGlue = browser.Glue("marking")

// A markingDialog is the teacher's table of marks. It outlasts its window, and goes on marking behind a replay.
type markingDialog struct {
	*Feature
	table marking.Table
	terms marking.Terms
	form  widget.Form
	// test is the Predict test that was last open, if any. It is kept because coming here, or a replay, leaves it.
	test *settings.Settings
	// job is nil unless files are being marked.
	job *jobs.Job
	// reading counts the choices of files that are still being read.
	reading int

	rows []*marking.Row
	page int
	// unfolded shows all its faults, and visited had the last one that was replayed.
	unfolded, visited *marking.Row
}

// addClassroom sets up handing in and marking.
func (f *Feature) addClassroom() {
	f.handIn = handInDialog{Needs: f.Needs}
	f.marking = markingDialog{Feature: f}
	f.Controller.OnShow(func(c controller.Transition) {
		if c.After.Get(settings.Predict) == "test" {
			f.marking.test = &c.After
		}
	})
	markingGlue.Call("listen", ".marking-dialog[open]", browser.Handler(func(args []js.Value) { f.marking.add(args[0]) }))
}

// AddMarker lets the table of marks take another kind of hand-in.
func (f *Feature) AddMarker(marker marks.Marker) {
	f.marking.table.Markers = append(f.marking.table.Markers, marker)
}

func (f *Feature) showMarking() {
	m := &f.marking
	if m.table.Len() == 0 && m.reading == 0 {
		m.terms.Role, m.terms.Require = f.workspace.Showing, verdict.Rule(f.Controller.Shown().Get(settings.Require))
		// The mark before a stored seed tells an empty one from none.
		if seed, found := strings.CutPrefix(m.Library.Get(seedKey), ":"); found {
			m.terms.Seed = seed
		} else if m.terms.Seed == "" {
			m.keepSeed(browser.RandomSeed() + "-" + browser.RandomSeed())
		}
	}
	f.Notices.Dismiss(markingTopic)
	f.Dialogs.Open(&shell.Dialog{Title: "Mark hand-ins", Class: "marking-dialog", Render: m.render})
	if m.visited != nil {
		h.Focus(".marks .visited button")
		markingGlue.Call("reveal", ".marks .visited")
	}
}

func (m *markingDialog) keepSeed(seed string) {
	m.terms.Seed = seed
	m.Library.Set(seedKey, ":"+seed)
}

func (m *markingDialog) commitSeed(typed string, refuse func(error)) {
	if seed := handin.OneLine(typed); utf8.RuneCountInString(seed) > maxSeed {
		refuse(errors.New("the seed can have at most " + words.Number(maxSeed) + " characters"))
	} else if seed != m.terms.Seed {
		m.keepSeed(seed)
		m.mark()
	}
}

// add reads and marks what site/src/glue/marking.js says was chosen or dropped.
func (m *markingDialog) add(chosen js.Value) {
	m.Notices.Dismiss(shell.ErrorTopic)
	set := m.Controller.Shown()
	if m.test != nil {
		set = *m.test
	}
	m.reading++
	m.Notices.StartTask("Reading the hand-ins", func(job *jobs.Job) error {
		defer func() { m.reading-- }()
		files, err := intake.Read(job, entriesOf(job, chosen))
		if err != nil {
			return fmt.Errorf("nothing was added: %w", err)
		}
		for i := range files {
			files[i].Set = set
		}
		err = m.table.Add(files)
		if err == nil {
			m.Notices.Dismiss(clearedTopic) // its Undo would drop these files
			m.mark()
		}
		return err
	})
}

// mark follows any change of the files or the terms. It shows the rows that hold for them, and marks the rest.
func (m *markingDialog) mark() {
	m.job.Cancel()
	m.job, m.rows = nil, m.table.Rows(m.terms)
	// Until a refused seed is put right, the field and the marks would disagree.
	if len(m.rows) == m.table.Len() || m.form.Blocks() {
		return
	}
	m.job = m.Notices.StartTask("Marking", func(job *jobs.Job) error {
		defer func() {
			if m.job == job {
				m.job, m.rows = nil, m.table.Rows(m.terms)
				shell.Announce(m.status())
			}
		}()
		job.Pace()
		m.table.Sandbox = sandboxOf(job)
		// Sorting and drawing a long table after every file would take longer than marking.
		due := browser.Within(0)
		m.table.Mark(m.terms, job.Pace, func(share float64) {
			job.Progress = share
			if due() || len(m.rows) < rowsPerPage {
				m.rows, due = m.table.Rows(m.terms), browser.Within(1000)
				h.Refresh()
			}
			job.Pace()
		})
		return nil
	})
}

func (m *markingDialog) clear() {
	before := m.table
	m.table.Clear()
	m.mark()
	h.Focus(".marking-dialog [type=file]")
	m.Notices.Show(shell.Notice{Topic: clearedTopic, Text: "The table has been cleared.", Action: "Undo", Do: func() {
		m.table.Restore(before)
		m.mark()
	}})
}

func (m *markingDialog) saveCSV() {
	rows, name := m.table.Rows(m.terms), "clew-marks.csv"
	if len(rows) < m.table.Len() {
		name = "clew-marks-unfinished.csv"
	}
	browser.Download(marking.CSV(rows), name, "text/csv")
	m.Notices.NoteDownload()
}

// replay shows one of a row's faults.
func (m *markingDialog) replay(row *marking.Row, i int) {
	m.visited = row
	m.Dialogs.Close()
	fault, code := row.Faults[i], row.Code
	s := fault.Replay.WithKeysOf(m.Controller.Shown(), settings.UI, settings.Theme)
	if code != nil {
		// Nothing of the teacher's own maze, code or exercise may bear on the run.
		s = s.WithKeysOf(m.Controller.Shown(), settings.Speed, settings.Language).InView(settings.CodeView).
			With(settings.Size, "2x2").With(settings.Require, string(code.Require))
	}
	request := controller.Request{Settings: s, Restart: true, Done: func(err error) {
		if err != nil {
			return
		}
		if code != nil {
			m.workspace.OpenHandIn(code.Role, code.Source, code.Language)
			m.view.openTask(code.Failed[i])
		}
		m.Notices.Show(shell.Notice{Topic: markingTopic, Text: "Replayed from the hand-in of " + row.Name + ": " + words.Sentence(fault.Title),
			Action: "Back to the marks", Do: m.showMarking})
	}}
	m.Controller.Do(controller.Exactly(request).From(controller.Input))
}
