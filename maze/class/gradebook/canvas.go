package gradebook

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"clew/maze/class/submission"
	"clew/maze/words"
)

// Canvas writes these titles in English, whatever the teacher's language.
func isCanvasHeader(r row) bool {
	hasAssignment := slices.ContainsFunc(r, func(c cell) bool { return withoutNumber(c.Text) != c.Text })
	return r.find("Student", "LastName") >= 0 && r.find("ID", "Section") >= 0 || r.find("ID") >= 0 && hasAssignment
}

// withoutNumber returns "Maze" for "Maze (123)", and any other title as it is.
func withoutNumber(title string) string {
	inside, isBracketed := strings.CutSuffix(title, ")")
	rest, isOpened := strings.CutSuffix(strings.TrimRight(inside, digits), "(")
	if !isBracketed || !isOpened || strings.HasSuffix(inside, "(") {
		return title
	}
	return strings.TrimSpace(rest)
}

func (b *Book) readCanvas(rows []row) error {
	b.Platform, b.header = submission.Canvas, rows[0]
	id := b.header.find("ID")
	if id < 0 {
		return errors.New("it has no column “ID”, by which Canvas knows its students")
	}
	// The row of points is the last before the students.
	var points row
	for _, r := range rows[1:] {
		switch text := r.text(id); {
		case text == "" && b.students == nil:
			points = r
		case strings.Trim(text, digits) != "":
			return fmt.Errorf("line %d has %s in the column “ID”, where Canvas writes a whole number", r[0].Line, words.Quote(text))
		case text != "":
			name := r.text(b.header.find("Student", "LastName")) + ", " + r.text(b.header.find("FirstName"))
			b.students = append(b.students, student{id: text, name: strings.TrimSuffix(name, ", "), row: r})
		}
	}
	for column := range b.header {
		title := b.header.text(column)
		if withoutNumber(title) == title {
			continue
		}
		if column >= len(points) {
			return errors.New("it has no row “Points Possible” above the students, to give the maximum of " + b.columnName(column))
		}
		isTotal := strings.HasPrefix(points.text(column), "(") // "(read only)", under such as "Final Score (2026)"
		if !isTotal {
			b.assignments = append(b.assignments, assignment{title, column, points[column]})
		}
	}
	switch {
	case b.assignments == nil:
		return errors.New("it has no assignment's column, with a title such as “Maze (123)”")
	case b.students == nil:
		return errors.New("it has no students in the column “ID”")
	}
	return nil
}
