//go:build js && wasm

package codeview

import (
	"errors"
	"fmt"
	"strings"

	"clew/maze/class/gradebook"
	"clew/maze/class/intake"
	"clew/maze/class/marks"
	"clew/maze/class/submission"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// This file takes the marks out of Clew: as a table, as feedback, and into a platform's sheet.

func (m *markingDialog) renderSaving() h.Node {
	cannot := h.Disabled(m.scheme == nil)
	return h.El(".row.marks-saving",
		h.Button("Save as CSV", func() { m.save(m.scheme.CSV(m.rows), "clew-marks", ".csv", "text/csv") }, cannot),
		h.Button("Save feedback", m.saveFeedback, cannot),
		m.chooser("Fill in a gradebook…", h.A("accept", ".csv,text/csv")))
}

// save shows in a file's name if some students have yet to be marked.
func (m *markingDialog) save(file []byte, stem, ending, mime string) {
	if m.form.Blocks() {
		return
	}
	if m.waiting() > 0 {
		stem += "-unfinished"
	}
	browser.Download(browser.Bytes(file), stem+ending, mime)
	m.Notices.NoteDownload()
}

func (m *markingDialog) saveFeedback() {
	letters := m.scheme.Feedback(m.rows)
	m.Notices.StartTask("Writing the feedback", func(job *jobs.Job) error {
		file, err := zipOf(job, letters)
		if err != nil {
			return fmt.Errorf("the feedback could not be written: %w", err)
		}
		m.save(file, "clew-feedback", ".zip", "application/zip")
		return nil
	})
}

func zipOf(job *jobs.Job, letters []marks.Letter) (zip []byte, err error) {
	var files []any
	for _, l := range letters {
		data := []byte(l.Text)
		if l.Inside != "" {
			data, err = zipOf(job, []marks.Letter{{Path: l.Inside, Text: l.Text}})
		}
		if err != nil {
			return nil, err
		}
		files = append(files, map[string]any{"path": l.Path, "data": browser.Bytes(data)})
	}
	array, err := browser.Zip(job, files)
	if err != nil {
		return nil, err
	}
	return browser.BytesOf(array), nil
}

// A gradingSheet is a platform's, as the table's marks fill it in.
type gradingSheet struct {
	*gradebook.Book
	name, column string
	filled       gradebook.Filled
	err          error
}

func (m *markingDialog) readSheet(e intake.Entry) error {
	refuse := func(cause error) error { return fmt.Errorf("%s cannot be filled in: %w", words.Quote(e.Path()), cause) }
	m.sheet = nil
	if e.Size() > gradebook.MaxBytes {
		return refuse(errors.New("it is too large to be a grading sheet"))
	}
	file, err := e.Read()()
	if err != nil {
		return refuse(err)
	}
	book, err := gradebook.Read(file)
	if err != nil {
		return refuse(err)
	}
	m.sheet = &gradingSheet{Book: book, name: e.Path()}
	m.fillSheet()
	h.Focus(".grading-sheet :is(select, .primary)")
	return nil
}

func (s *gradingSheet) needsColumn() bool { return s.column == "" && len(s.Columns()) > 1 }

func (m *markingDialog) fillSheet() {
	if s := m.sheet; s != nil {
		s.filled, s.err = s.Fill(s.column, m.rows)
	}
}

func (m *markingDialog) renderSheet() h.Node {
	s := m.sheet
	if s == nil {
		return nil
	}
	var result []h.Node
	switch {
	case s.needsColumn():
	case s.err != nil:
		result = []h.Node{widget.Refusal(s.err)}
	default:
		var lists []h.Node
		for _, list := range s.filled.Lists {
			lists = append(lists, h.Fold(list.Title+": "+words.Number(len(list.Names)), h.El("p", h.A("dir", "auto"), strings.Join(list.Names, "; "))))
		}
		save := func() { m.save(s.filled.File, submission.Stem(s.name)+"-marked", ".csv", "text/csv") }
		result = []h.Node{h.El(".row", h.El("p", s.filled.Summary()), h.Button("Save the filled sheet", save, h.Primary)), h.El(".lists", lists)}
	}
	return h.El("section.grading-sheet", h.Label("Gradebook"),
		h.El(".row", h.El("h3", string(s.Platform)+": ", h.El("bdi", s.name)), h.IconButton("Close the sheet", widget.CloseIcon, func() { m.sheet = nil })),
		m.renderColumns(), result)
}

func (m *markingDialog) renderColumns() h.Node {
	s := m.sheet
	if len(s.Columns()) == 1 {
		return nil
	}
	options := h.Options("", "Choose…")
	for _, title := range s.Columns() {
		options = append(options, h.Option{Value: title, Text: title})
	}
	return widget.Select("Assignment to fill in", s.column, options, func(title string) {
		s.column = title
		m.fillSheet()
	})
}
