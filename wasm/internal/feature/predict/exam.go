package predict

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/solve"
	"clew/maze/words"
)

// mostCells keeps a test's mazes readable, and a hand-in quick to mark.
const mostCells = 2500

// examKeys decide a test's questions. The seed is not one: a link or embed without
// it gets a new one at each visit, which would make it another test every time.
var examKeys = []settings.Key{
	settings.Shape, settings.Size, settings.Floors, settings.Regions, settings.Gen, settings.Pick, settings.Loops, settings.Mud,
	settings.Mask, settings.Maze, settings.Solve, settings.Diagonal, settings.Heuristic, settings.Weight, settings.Ties, settings.Order,
}

// An Exam is a Predict test as a teacher sets it. Each name draws its own problems from it.
type Exam struct {
	// Settings have one spelling for each test, and nothing that only changes its look.
	Settings  settings.Settings
	Algorithm *maze.Algorithm
	Questions int
	// Spare stands in for a problem that a name fails to draw, so that a test that opens at all works for everyone.
	Spare Problem
}

// IsExam reports whether settings ask for a test.
func IsExam(s settings.Settings) bool { return s.Get(settings.Predict) == "test" }

// NewExam returns the test that settings describe, or why they make none.
func NewExam(s settings.Settings, pace maze.Pace) (*Exam, error) {
	e := examOf(s)
	if e.Algorithm == nil || e.Algorithm.Quiz == nil || e.Settings.Get(settings.Gen) == settings.Custom {
		return nil, errors.New("a Predict test needs one of Clew’s own mazes or an opened one, and one of these algorithms: " + words.Either(Quizzed()))
	}
	spec := e.Settings.Spec()
	err := s.CheckWhole()
	if err == nil && s.Has(settings.Maze) {
		spec, err = mazefile.PackedSpec(s.Get(settings.Maze))
		if err != nil {
			return nil, fmt.Errorf("the maze setting cannot be read: %w", err)
		}
	}
	if err != nil {
		return nil, err
	}
	if spec.Shape.Cells(spec.Size) > mostCells/spec.Floors {
		return nil, errors.New("a Predict test takes a maze of up to " + words.Number(mostCells) + " cells, and this one is larger")
	}
	e.Spare, err = e.draw("", pace)
	if err != nil {
		return nil, err
	}
	return e, nil
}

// examOf names a test without checking it or making any maze.
func examOf(s settings.Settings) *Exam {
	s = s.Without(settings.View)
	s = s.With(settings.Size, settings.SizeText(s.Shape(), s.Size()))
	e := &Exam{Questions: s.Int(settings.Questions), Algorithm: solve.Named(s.Get(settings.Solve))}
	if s.Has(settings.Maze) {
		s = s.Without(settings.Gen, settings.Pick, settings.Loops, settings.Mud, settings.Mask)
	} else if !s.Has(settings.Solve) {
		e.Algorithm = s.Generator()
	}
	// Count and size are written out, so that a hand-in says them.
	e.Settings = e.Settings.With(settings.Predict, "test").With(settings.Questions, strconv.Itoa(e.Questions)).WithKeysOf(s, settings.Size, settings.Heading)
	for _, k := range examKeys {
		if s.Get(k) != k.Default() {
			e.Settings = e.Settings.With(k, s.Get(k))
		}
	}
	return e
}

// Quizzed returns the titles of the algorithms that can be predicted.
func Quizzed() (titles []string) {
	for _, a := range append(generate.All(), solve.All()...) {
		if a.Quiz != nil {
			titles = append(titles, a.Title)
		}
	}
	return titles
}

// ID is the same for two tests only if they ask the same.
func (e *Exam) ID() string { return e.Settings.Link() }

// Describe names a test, with every setting in which it could differ from another.
func (e *Exam) Describe() string {
	text := "Predict test"
	if e.Settings.Has(settings.Heading) {
		text += " “" + tidy(e.Settings.Get(settings.Heading)) + "”"
	}
	parts := []string{words.Count(e.Questions, "question", "questions")}
	for _, k := range examKeys {
		value := e.Settings.Get(k)
		if k == settings.Maze || k == settings.Mask {
			value = words.Digest(value)
		}
		if e.Settings.Has(k) {
			parts = append(parts, string(k)+"="+value)
		}
	}
	return text + ": " + strings.Join(parts, ", ")
}

// Problem returns one of a student's questions, counted from 0.
func (e *Exam) Problem(name string, number int, pace maze.Pace) Problem {
	p, err := e.draw(fmt.Sprintf("%d %s", number, identity(name)), pace)
	if err != nil {
		return e.Spare
	}
	return p
}

// identity is a name without its case and spacing. Upper case first makes one letter of σ and ς.
func identity(name string) string {
	return strings.ToLower(strings.ToUpper(strings.Join(strings.Fields(name), "")))
}

// tidy puts a text on one line, with single spaces.
func tidy(text string) string { return strings.Join(strings.Fields(text), " ") }
