// Package gradebook fills marks into Moodle's grading worksheet and Canvas's gradebook, and changes nothing else in them.
package gradebook

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"clew/maze/class/submission"
	"clew/maze/spreadsheet"
	"clew/maze/words"
)

// MaxBytes is the size of the largest sheet.
const MaxBytes = 20_000_000

// A Book is a platform's sheet of students.
type Book struct {
	Platform submission.Platform

	sheet    *spreadsheet.Sheet
	header   row
	students []student
	// assignments are the columns that can take marks. A worksheet has one.
	assignments []assignment
	// comments is the column that takes a comment, or -1.
	comments int
}

type student struct {
	id, name string
	row      row
	// isLocked is set if the platform says that the grade cannot be changed.
	isLocked bool
}

type assignment struct {
	title  string
	column int
	// maximum is the cell that says what full marks are.
	maximum cell
}

type cell = spreadsheet.Cell

// A row is a line of a sheet.
type row []cell

// text returns "" for a column that the row lacks.
func (r row) text(column int) string {
	if column < 0 || column >= len(r) {
		return ""
	}
	return strings.ToValidUTF8(r[column].Text, "?")
}

// find returns the column that has one of some titles, or -1.
func (r row) find(titles ...string) int {
	return slices.IndexFunc(r, func(c cell) bool {
		return slices.ContainsFunc(titles, func(title string) bool { return sameTitle(c.Text, title) })
	})
}

func sameTitle(a, b string) bool {
	return strings.EqualFold(strings.Join(strings.Fields(a), " "), strings.Join(strings.Fields(b), " "))
}

// Read reads either kind of sheet. Its error names the column that it could not understand.
func Read(file []byte) (*Book, error) {
	switch {
	case len(file) > MaxBytes:
		return nil, errors.New("it is too large to be a grading sheet")
	case strings.HasPrefix(string(file), "PK\x03\x04"):
		return nil, errors.New("it is a workbook or a zip. Use the CSV file that Moodle or Canvas gave you")
	}
	b := &Book{sheet: spreadsheet.Read(file), comments: -1}
	var rows []row
	for _, cells := range b.sheet.Rows {
		if slices.ContainsFunc(cells, func(c cell) bool { return c.Text != "" }) {
			rows = append(rows, cells)
		}
	}
	if rows == nil {
		return nil, errors.New("it is empty")
	}
	read := b.readMoodle
	if at := slices.IndexFunc(rows, isCanvasHeader); at >= 0 {
		read, rows = b.readCanvas, rows[at:]
	}
	if err := read(rows); err != nil {
		return nil, err
	}
	return b, nil
}

// Columns returns the titles of the columns that can take marks.
func (b *Book) Columns() (titles []string) {
	for _, a := range b.assignments {
		titles = append(titles, a.title)
	}
	return titles
}

// assignmentCalled takes a title with or without Canvas's number. An empty one will do if there is no choice.
func (b *Book) assignmentCalled(title string) (assignment, error) {
	var found []assignment
	var choices []string
	for _, a := range b.assignments {
		if title == "" || sameTitle(a.title, title) || sameTitle(withoutNumber(a.title), title) {
			found = append(found, a)
		}
		choices = append(choices, "“"+a.title+"”")
	}
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) == 0:
		return assignment{}, fmt.Errorf("it has no column of marks called %s: choose %s", words.Quote(title), words.Either(choices))
	}
	return assignment{}, errors.New("it has several assignments, so choose the column: " + words.Either(choices))
}

// Check returns why a column cannot be filled, or nil.
func (b *Book) Check(column string) error {
	_, err := b.Fill(column, nil)
	return err
}

func (b *Book) columnName(column int) string {
	return "the column " + words.Quote(b.header.text(column))
}
