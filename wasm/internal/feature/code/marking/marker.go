package marking

import (
	"errors"
	"strings"

	"clew/maze"
	"clew/maze/verdict"
	"clew/maze/words"
	"clew/wasm/internal/feature/code/handin"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/model/marks"
)

// Terms are what the teacher marks code on.
type Terms struct {
	Role student.Role
	verdict.Suite
}

// effective leaves out the rule where it decides nothing.
func (t Terms) effective() Terms {
	if t.Role == student.Generator {
		t.Require = ""
	}
	return t
}

func (t Terms) tasks() []verdict.Task {
	if t.Role == student.Generator {
		return t.GeneratorTasks()
	}
	return t.SolverTasks()
}

// Describe says what the terms are.
func (t Terms) Describe() string {
	text := "Solvers, for " + string(t.Require) + " route"
	if t.Role == student.Generator {
		text = "Generators"
	} else if t.Require != verdict.Any {
		text = "Solvers, for a " + string(t.Require) + " route"
	}
	if t.Seed == "" {
		return text + ", on the mazes that students check on"
	}
	return text + ", on the mazes of the seed “" + t.Seed + "”"
}

// A Row is the result of one file.
type Row struct {
	marks.Mark
	Path string
	// Reason says why the file has no mark, if it has none.
	Reason string
	// Untried counts the mazes that were left, because the code kept having to be stopped.
	Untried int
	// SharesName is set if another row has the same name.
	SharesName bool
	// Code is nil unless the file was run.
	Code *Code
}

// Code is what it takes to run a hand-in again.
type Code struct {
	Terms
	Source   string
	Language student.Language
	// Failed has the task of each of the row's faults.
	Failed []verdict.Task
}

// Note says what else the teacher should know of a row.
func (r *Row) Note() string {
	note := ""
	if r.Untried > 0 {
		note = "It kept having to be stopped, so it was not tried on the last " + words.Count(r.Untried, "maze", "mazes") + ". "
	}
	if r.SharesName {
		note += "Another file has this name."
	}
	return strings.TrimSpace(note)
}

func (s *Table) mark(f *File, terms Terms, tasks []verdict.Task, pace maze.Pace) *Row {
	row := &Row{Path: handin.OneLine(f.Path)}
	if err := s.fill(row, f, terms, tasks, pace); err != nil {
		*row = Row{Mark: marks.Mark{Name: row.Name, Work: row.Work}, Path: row.Path, Reason: words.Sentence(err.Error())}
	}
	row.Name = handin.CleanName(row.Name)
	if row.Name == "" {
		row.Name = f.owner
	}
	return row
}

func (s *Table) fill(row *Row, f *File, terms Terms, tasks []verdict.Task, pace maze.Pace) error {
	if f.Problem != "" {
		return errors.New(f.Problem)
	}
	for _, marker := range s.Markers {
		if mark, isMine, err := marker(student.NormaliseNewlines(f.Text), f.Set, pace); isMine {
			row.Mark = mark
			return err
		}
	}
	h, err := handin.Read(f.Text, f.Path)
	row.Name = h.Name
	role, source := terms.Role, h.Code[terms.Role]
	switch {
	case err != nil:
		return err
	case !strings.Contains(source, role.Entry()):
		if h.Language.Defines(h.Code[1-role], 1-role) {
			return errors.New("it has a " + (1 - role).Noun() + ", but no function called " + role.Entry())
		}
		return errors.New("it has no function called " + role.Entry())
	case len(source) > student.MaxSource:
		return errors.New("its " + role.Noun() + " is too long: the most is " + words.Number(student.MaxSource) + " bytes")
	}
	row.Work = h.Language.Title() + " " + role.Noun()
	row.Code = &Code{Terms: terms, Source: source, Language: h.Language}
	return row.run(s.Sandbox, tasks, pace)
}

func (r *Row) run(sandbox student.Sandbox, tasks []verdict.Task, pace maze.Pace) error {
	r.Total = len(tasks)
	stopped := 0
	for i, task := range tasks {
		run := sandbox.Try(student.Program{Language: r.Code.Language, Source: r.Code.Source}, task, pace)
		if run.NotStarted() {
			return errors.New(run.Verdict.Message)
		}
		if run.Verdict.OK() {
			r.Passed++
			continue
		}
		r.Faults = append(r.Faults, marks.Fault{Title: task.Title, Message: run.Verdict.Message})
		r.Code.Failed = append(r.Code.Failed, task)
		// An endless loop would take its full time on every maze. But code that loops
		// only on some kinds of maze has earned its marks on the others.
		if run.Verdict.Problem == verdict.Timeout {
			stopped++
			if stopped > max(1, r.Passed) {
				r.Untried = len(tasks) - i - 1
				break
			}
		}
	}
	return nil
}
