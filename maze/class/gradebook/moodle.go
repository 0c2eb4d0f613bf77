package gradebook

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"clew/maze/class/submission"
	"clew/maze/words"
)

// A worksheet's titles are in the teacher's language. English ones are found by name, and others by their
// order, which Moodle fixes: Identifier, perhaps Full name, …, Grade, Maximum grade, …, Last modified (grade), Feedback comments.
func (b *Book) readMoodle(rows []row) error {
	b.Platform = submission.Moodle
	at := slices.IndexFunc(rows, func(r row) bool { return r.find("Identifier") >= 0 })
	if at < 0 {
		at = slices.IndexFunc(rows, func(r row) bool { return participantID(r.text(0)) != "" && !r.isRemark() }) - 1
	}
	if at < 0 {
		return errors.New("it has no column “Identifier”, with entries such as “Participant 123”, as Moodle's grading worksheet has. " +
			"Nor has it the columns “Student” and “ID” of Canvas's gradebook")
	}
	b.header = rows[at]
	if err := b.readParticipants(rows[at+1:]); err != nil {
		return err
	}
	if err := b.findGrade(); err != nil {
		return err
	}
	b.findComments()
	return nil
}

// isRemark reports whether a row is a title or a note that someone has added, with only one cell filled.
func (r row) isRemark() bool {
	return !slices.ContainsFunc(r[1:], func(c cell) bool { return c.Text != "" })
}

// participantID returns the digits at the end of "Participant 123" or "Teilnehmer/in123", or "".
func participantID(identifier string) string {
	word := strings.TrimRight(identifier, digits)
	if word == "" {
		return ""
	}
	return identifier[len(word):]
}

func (b *Book) readParticipants(rows []row) error {
	identifier := max(0, b.header.find("Identifier"))
	name, canChange := b.header.find("Full name"), b.header.find("Grade can be changed")
	if !b.isEnglish() {
		name = 1
	}
	for _, r := range rows {
		s := student{id: participantID(r.text(identifier)), name: r.text(name), row: r, isLocked: r.text(canChange) == "No"}
		if s.id == "" && r.text(identifier) != "" && !r.isRemark() {
			return fmt.Errorf("line %d has %s in %s, where Moodle writes such as “Participant 123”", r[0].Line, words.Quote(r.text(identifier)), b.columnName(identifier))
		}
		if s.id != "" {
			b.students = append(b.students, s)
		}
	}
	if b.students == nil {
		return errors.New("it has no students in " + b.columnName(identifier))
	}
	return nil
}

func (b *Book) isEnglish() bool {
	return b.header.find("Identifier") >= 0 && b.header.find("Grade", "Maximum grade", "Full name") >= 0
}

func (b *Book) findGrade() error {
	grade, maximum := b.header.find("Grade"), b.header.find("Maximum grade")
	if !b.isEnglish() {
		maximum = b.columnOfMaximum()
		grade = maximum - 1
	}
	switch {
	case maximum < 0 && b.header.find("Scale") >= 0:
		return errors.New("it has the column “Scale” in place of “Maximum grade”. Clew gives points: set the assignment's grade type to Point")
	case maximum < 0:
		return errors.New("it has no column “Maximum grade”, with the same number for every student, just after the column “Grade”")
	case grade < 0:
		return errors.New("it has no column “Grade”")
	}
	first := b.students[0].row
	for _, s := range b.students {
		if !isNumber(s.row.text(maximum)) || s.row.text(maximum) != first.text(maximum) {
			return fmt.Errorf("line %d has %s in %s, which must be one number for every student", s.row[0].Line, words.Quote(s.row.text(maximum)), b.columnName(maximum))
		}
	}
	b.assignments = []assignment{{b.header.text(grade), grade, first[maximum]}}
	return nil
}

// columnOfMaximum returns the last column in which most students have one number, between a grade and a word.
func (b *Book) columnOfMaximum() int {
	for column := len(b.header) - 2; column > 1; column-- {
		counts := map[string]int{}
		for _, s := range b.students {
			before, text, after := s.row.text(column-1), s.row.text(column), s.row.text(column+1)
			followsGrade, precedesWord := before == "" || isNumber(before), after != "" && !isNumber(after)
			if isNumber(text) && followsGrade && precedesWord {
				counts[text]++
			}
			if 2*counts[text] > len(b.students) {
				return column
			}
		}
	}
	return -1
}

// findComments looks, in other languages, just after the last title that has brackets.
func (b *Book) findComments() {
	if b.isEnglish() {
		b.comments = b.header.find("Feedback comments")
		return
	}
	for column := len(b.header) - 1; column > b.assignments[0].column; column-- {
		if strings.ContainsAny(b.header.text(column), "(（") {
			if b.header.text(column+1) != "" {
				b.comments = column + 1
			}
			return
		}
	}
}
