package marking

import (
	"clew/maze/class/marks"
	"clew/maze/class/submission"
	"clew/maze/exercise"
	"clew/maze/settings"
	"clew/wasm/internal/feature/code/student"
)

// Terms are what the teacher marks code on.
type Terms struct {
	// Settings is the text of the rules and of any exercise: the teacher's own copy.
	Settings string `json:"settings"`
	// Halves is "gen", "solve" or "both".
	Halves string `json:"halves"`
	Seed   string `json:"seed"`
	// TakesAny is set once the teacher has said to mark hand-ins for other exercises too.
	TakesAny bool `json:"takesAny,omitempty"`
}

// RulesOf returns, as text, all of some settings that decides a mark.
func RulesOf(s settings.Settings) string {
	return settings.Settings{}.WithKeysOf(s, settings.RuleKeys()...).WithKeysOf(s, settings.Exercise).Link()
}

// On returns the terms with the rules of some settings. An exercise also decides the halves.
func (t Terms) On(s settings.Settings) Terms {
	t.Settings, t.TakesAny = RulesOf(s), false
	if e := t.Exercise(); e != nil {
		t.Halves = student.HalfOf(*e)
	}
	return t
}

// Rules returns the settings that [Terms.On] was given.
func (t Terms) Rules() settings.Settings {
	s, _ := settings.Parse(t.Settings) // Scheme says what is wrong with them
	return s
}

// Exercise returns nil if there are only rules.
func (t Terms) Exercise() *exercise.Exercise {
	e, _ := exercise.In(t.Rules())
	return e
}

// Scheme makes the mazes.
func (t Terms) Scheme() (*marks.Scheme, error) {
	s, err := settings.Parse(t.Settings)
	if err != nil {
		return nil, err
	}
	roles, _ := marks.RolesNamed(t.Halves)
	scheme, err := marks.NewScheme(s, t.Seed, roles)
	if err == nil {
		scheme.TakesAny = t.TakesAny
	}
	return scheme, err
}

// IsNamedBy reports whether the terms are those of an exercise that any of a class handed in.
func (t Terms) IsNamedBy(class []submission.Submission) bool {
	return t.votes(namedExercises(class)) > 0
}

func (t Terms) votes(named map[string]int) int {
	if e := t.Exercise(); e != nil {
		return named[e.ID()]
	}
	return 0
}

func namedExercises(class []submission.Submission) map[string]int {
	named := map[string]int{}
	for _, s := range class {
		for _, id := range s.Exercises() {
			named[id]++
		}
	}
	return named
}

// For returns the terms on whichever of the teacher's exercises most of a class handed in. If none has more than they have, they stay.
func (t Terms) For(class []submission.Submission, exercises []settings.Settings) Terms {
	named := namedExercises(class)
	for _, s := range exercises {
		if other := t.On(s); other.votes(named) > t.votes(named) {
			t = other
		}
	}
	return t
}
