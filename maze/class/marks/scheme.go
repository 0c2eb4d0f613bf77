package marks

import (
	"errors"
	"slices"
	"strings"

	"clew/maze"
	"clew/maze/class/submission"
	"clew/maze/exercise"
	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/maze/words"
)

// A Scheme is what a class's code is marked on. It comes from the teacher alone.
type Scheme struct {
	Parts []exercise.Part
	// Exercise is nil if the teacher gave only rules.
	Exercise *exercise.Exercise
	// TakesAny is set if a hand-in that names another exercise is marked too.
	TakesAny bool
}

// RolesNamed reads "gen", "solve" or "both".
func RolesNamed(halves string) (roles []verdict.Role, known bool) {
	if halves == "both" {
		return []verdict.Role{verdict.Generator, verdict.Solver}, true
	}
	role, known := verdict.RoleNamed(halves)
	return []verdict.Role{role}, known
}

// NewScheme returns the scheme for an exercise's settings, or for rules alone.
func NewScheme(s settings.Settings, secretSeed string, roles []verdict.Role) (*Scheme, error) {
	e, err := exercise.In(s)
	if err != nil {
		return nil, err
	}
	for _, role := range roles {
		if e != nil && !e.Asks(role) {
			return nil, errors.New("the exercise does not ask for a " + role.Noun())
		}
	}
	parts, err := exercise.Scheme(s, secretSeed, roles...)
	if err != nil {
		return nil, err
	}
	return &Scheme{Parts: parts, Exercise: e}, nil
}

// Role returns the function that a part marks. It reports false for a test.
func (p Part) Role() (role verdict.Role, isCode bool) {
	i := slices.IndexFunc(verdict.Roles[:], func(r verdict.Role) bool { return r.Title() == p.Title })
	return verdict.Role(i), i >= 0
}

// Describe says what is marked, and by which rules.
func (s *Scheme) Describe() string {
	var parts []string
	for _, p := range s.Parts {
		text := p.Role.Noun()
		if p.Suite.Method.Binds(p.Role) {
			text = strings.Replace(string(p.Suite.Method), "a-star", "A*", 1) + " " + text
		}
		if p.Suite.Recursive {
			text = "recursive " + text
		}
		if rule := p.Tasks[0].Rule(); p.Role == verdict.Solver && rule == verdict.Any {
			text += " for any route"
		} else if p.Role == verdict.Solver {
			text += " for a " + string(rule) + " route"
		}
		parts = append(parts, text)
	}
	text := strings.Join(parts, ", and ")
	if s.Exercise != nil {
		return submission.OneLine(s.Exercise.Title) + ": " + text
	}
	return words.Capitalised(text)
}

var (
	errOtherExercise   = errors.New("it was handed in for another exercise")
	errUnknownExercise = errors.New("it was handed in for an exercise, and marking needs your link to that")
)

// IsForOtherExercise reports whether there is no mark because of [Scheme.Check].
func (m *Mark) IsForOtherExercise() bool {
	return m != nil && (m.Reason == NoMark(errOtherExercise).Reason || m.Reason == NoMark(errUnknownExercise).Reason)
}

// Check refuses work that was not set under these rules. Work that names no exercise is taken for this one.
func (s *Scheme) Check(work submission.Submission) error {
	named := work.Exercises()
	switch {
	case s.TakesAny || named == nil:
		return nil
	case s.Exercise == nil:
		return errUnknownExercise
	case !slices.Contains(named, s.Exercise.ID()):
		return errOtherExercise
	}
	return nil
}

// A Program scores one of a student's functions by [verdict.Score], and returns a run for each task that it tried.
type Program func(tasks []verdict.Task) (verdict.Result, []Run, error)

// A Run is what helps to explain a verdict.
type Run struct {
	// End is the maze as the program left it.
	End *maze.State
	// Console is some of what the program printed.
	Console []string
}

// Mark marks a student's programs. A missing one passes nothing, and one that cannot be judged leaves the student with no mark.
func (s *Scheme) Mark(programs map[verdict.Role]Program) (mark Mark) {
	for _, set := range s.Parts {
		program := programs[set.Role]
		if program == nil {
			mark.Parts = append(mark.Parts, failedPart(set, Fault{Message: "There is no function called " + set.Role.Entry() + "."}))
			continue
		}
		result, runs, err := program(set.Tasks)
		if err != nil {
			return NoMark(err)
		}
		mark.Parts = append(mark.Parts, scoredPart(set, result, runs))
		if result.Untried > 0 {
			mark.Notes = append(mark.Notes, "The "+set.Role.Noun()+" had to be stopped too many times, so it was not tried on the last mazes.")
		}
		if note := result.NotChecked(); note != "" && !slices.Contains(mark.Notes, note) {
			mark.Notes = append(mark.Notes, note)
		}
	}
	return mark
}

// Fail returns the mark of work with a fault that keeps it from running, as when it does not compile.
func (s *Scheme) Fail(f Fault) (mark Mark) {
	for _, set := range s.Parts {
		mark.Parts = append(mark.Parts, failedPart(set, f))
	}
	return mark
}

func failedPart(set exercise.Part, faults ...Fault) Part {
	return Part{Title: set.Role.Title(), Weight: set.Weight, Total: len(set.Tasks), Faults: faults}
}

func scoredPart(set exercise.Part, result verdict.Result, runs []Run) Part {
	part := failedPart(set)
	part.Passed = result.Passed
	first := result.FirstFault()
	for i, v := range result.Verdicts {
		task := result.Tasks[i]
		fault := Fault{Title: task.Title, Message: v.Message}
		switch {
		case v.OK():
			part.Passes = append(part.Passes, task.Title)
		case i == first:
			fault.Detail = runs[i].detail(task, v)
			part.Faults = slices.Insert(part.Faults, 0, fault)
		default:
			part.Faults = append(part.Faults, fault)
		}
	}
	return part
}

func (r Run) detail(task verdict.Task, v verdict.Verdict) string {
	if v.Problem == verdict.Error && len(r.Console) > 0 {
		return "The program printed:\n" + strings.Join(r.Console, "\n")
	}
	return drawing(task, v, r.End)
}

// TaskOf returns the task on which a part had a fault.
func (s *Scheme) TaskOf(p Part, f Fault) (task verdict.Task, found bool) {
	for _, set := range s.Parts {
		for _, task := range set.Tasks {
			if set.Role.Title() == p.Title && task.Title == f.Title {
				return task, true
			}
		}
	}
	return task, false
}
