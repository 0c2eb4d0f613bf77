package marking

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"clew/maze"
	"clew/maze/class/marks"
	"clew/maze/class/submission"
	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/maze/words"
	"clew/wasm/internal/feature/code/handin"
	"clew/wasm/internal/feature/code/student"
)

// MaxFileBytes leaves room for a whole hand-in in UTF-16.
const MaxFileBytes = 2 * student.MaxFile

// A Marker marks students in the page.
type Marker struct {
	Sandbox student.Sandbox
	// Tests are asked first, and code is what none of them claims.
	Tests []marks.TestMarker
	Pace  maze.Pace
}

// DropUnread empties the files that the page has no use for, such as pictures, so that they are not kept.
func DropUnread(files []submission.File) {
	for i, f := range files {
		if len(f.Data) > 0 && f.Text() == "" {
			files[i] = submission.File{Path: f.Path, Problem: "it is not a text file"}
		}
	}
}

// Mark marks the students who have no mark on the table's terms, and after each says what share of them all have one.
// If the pace ends the work, the finished marks stay.
func (m Marker) Mark(t *Table, progress func(share float64)) error {
	terms := t.Terms()
	scheme, err := terms.Scheme()
	if err != nil {
		return err
	}
	rows := t.Rows()
	waiting := slices.DeleteFunc(slices.Clone(rows), func(r marks.Row) bool { return r.Mark != nil })
	for i, row := range waiting {
		e := t.students[idOf(row.Key)]
		if e != nil && e.mark.Stamp != t.stampOf(e, terms) { // another tab may be marking too
			mark := m.markOne(e.sent, scheme)
			if t.Terms() != terms {
				return nil // another tab has changed them, and marks on those
			}
			t.setMark(e, stampedMark{mark, t.stampOf(e, terms)})
		}
		progress(float64(len(rows)-len(waiting)+i+1) / float64(len(rows)))
	}
	return nil
}

func (m Marker) markOne(s sent, scheme *marks.Scheme) marks.Mark {
	if mark, isTest := m.markTest(s); isTest {
		return mark
	}
	files, err := handin.ProgramsIn(s.Submission)
	if err := cmp.Or(err, scheme.Check(s.Submission)); err != nil {
		return marks.NoMark(err)
	}
	programs := map[verdict.Role]marks.Program{}
	var notes, missing []string
	for _, part := range scheme.Parts {
		program, note, found := files.For(part.Role)
		if !found {
			missing = append(missing, part.Role.Entry())
			continue
		}
		programs[part.Role] = m.scorer(program)
		if note != "" {
			notes = append(notes, note)
		}
	}
	if len(programs) == 0 {
		return marks.NoMark(errors.New("it has no function called " + words.Either(missing)))
	}
	mark := scheme.Mark(programs)
	mark.Notes = append(notes, mark.Notes...)
	return mark
}

// ProgramOf returns the program that gave a student one of their faults.
func ProgramOf(row marks.Row, role verdict.Role) student.Program {
	files, _ := handin.ProgramsIn(row.Submission)
	program, _, _ := files.For(role)
	return program
}

func (m Marker) scorer(program student.Program) marks.Program {
	return func(tasks []verdict.Task) (result verdict.Result, runs []marks.Run, err error) {
		result, err = verdict.Score(tasks, func(task verdict.Task) (verdict.Verdict, error) {
			run := m.Sandbox.Try(program, task, m.Pace)
			if !run.Unjudged() {
				runs = append(runs, marks.Run{End: run.End})
			}
			return run.Outcome()
		})
		return result, runs, err
	}
}

// markTest takes the latest file that answers the test that was set.
func (m Marker) markTest(s sent) (mark marks.Mark, isTest bool) {
	set, _ := settings.Parse(s.Test) // Clew wrote it
	for _, f := range slices.Backward(s.Files) {
		for _, test := range m.Tests {
			answers, isMine, err := test(f.Text(), set, m.Pace)
			switch {
			case !isMine:
				continue
			case err != nil:
				mark, isTest = marks.NoMark(err), true
				continue
			}
			mark = marks.Mark{Parts: []marks.Part{answers.Part}}
			if !strings.EqualFold(submission.CleanName(answers.Name), s.Name) {
				mark.Notes = []string{"The questions were those of the name “" + submission.CleanName(answers.Name) + "”."}
			}
			return mark, true
		}
	}
	return mark, isTest
}
