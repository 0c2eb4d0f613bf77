package student

import (
	"errors"
	"slices"

	"clew/maze/exercise"
	"clew/maze/settings"
	"clew/maze/verdict"
)

// An ExerciseForm is an exercise that a teacher is writing.
type ExerciseForm struct {
	exercise.Exercise
	// Chosen holds the language, the rules and the maze that it opens on.
	Chosen settings.Settings
}

// NewExerciseForm starts from the exercise in some settings, or else from the skeleton of a role: never from the teacher's own answer.
func NewExerciseForm(s settings.Settings, role verdict.Role) ExerciseForm {
	form := ExerciseForm{Chosen: s}
	// An unfinished exercise is refused, but read.
	form.Exercise, _ = exercise.Unpack(s.Get(settings.Exercise))
	form.PlainBrief = false
	if form.Roles() == nil {
		form.Weights[role] = 1
	}
	for _, role := range verdict.Roles {
		if !s.Has(settings.Exercise) || !form.Asks(role) {
			form.Starters[role] = Skeleton(role, LanguageIn(s))
		}
	}
	return form
}

// Choose changes a setting. Starter code that has not been touched follows the language.
func (form *ExerciseForm) Choose(k settings.Key, value string) {
	before := LanguageIn(form.Chosen)
	if value == k.Default() {
		value = ""
	}
	form.Chosen = form.Chosen.With(k, value)
	for _, role := range verdict.Roles {
		if form.Starters[role] == Skeleton(role, before) {
			form.Starters[role] = Skeleton(role, LanguageIn(form.Chosen))
		}
	}
}

// AddMaze adds the maze of some settings to those that answers are marked on, or says why it cannot.
func (form *ExerciseForm) AddMaze(s settings.Settings) error {
	text := settings.Settings{}.WithMazeOf(s).Link()
	if slices.Contains(form.Mazes, text) {
		return errors.New("the maze on screen has been added already. Close this window, and make, edit or open another")
	}
	with := form.Exercise
	with.Title, with.Mazes = "Any title", append(slices.Clone(form.Mazes), text)
	if err := with.Check(); err != nil {
		return err
	}
	_, err := exercise.Scheme(with.Settings(form.Chosen), "")
	if err == nil {
		form.Mazes = with.Mazes
	}
	return err
}

// Finished returns the settings that open the exercise, on a maze that can show its rule, or why it cannot be set.
func (form *ExerciseForm) Finished() (settings.Settings, error) {
	s := form.Settings(form.Chosen)
	if err := form.Check(); err != nil {
		return s, err
	}
	_, err := exercise.Scheme(s, "")
	return exercise.ShowingRule(s), err
}

// File returns the form as it stands.
func (form *ExerciseForm) File() string { return ExerciseFile(form.Exercise, form.Chosen) }

// DescribeRules says what a role's function must do to pass, as in "Find a shortest route, by breadth-first search."
func DescribeRules(suite verdict.Suite, role verdict.Role) string {
	text := "Make a random perfect maze"
	if role == verdict.Solver {
		text = "Find a route"
		if rule := (verdict.Task{}).Under(suite).Rule(); rule == verdict.Shortest || rule == verdict.Cheapest {
			text = "Find a " + string(rule) + " route"
		}
	}
	if suite.Method.Binds(role) {
		text += " by " + map[verdict.Method]string{
			verdict.DepthFirst: "depth-first search", verdict.BreadthFirst: "breadth-first search", verdict.AStar: "A* search",
		}[suite.Method]
	}
	if suite.Recursive {
		text += ", using recursion"
	}
	return text + "."
}
