// Package exercise is what a teacher sets: a brief, starter code, and the mazes that answers are marked on.
package exercise

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/maze/words"
)

// The limits of an exercise. The title and brief are in characters, and starter code in bytes.
const (
	MaxTitle   = 100
	MaxBrief   = 5000
	MaxStarter = 50_000
	MaxWeight  = 100
	MaxMazes   = 10
)

// An Exercise is the value of the exercise setting. Its language, its rules and the maze that it opens on are settings of their own.
type Exercise struct {
	Title, Brief string
	// PlainBrief is set if the brief is plain text, as in version 1, and not Markdown.
	PlainBrief bool
	// Weights and Starters are by role. A function with a weight of 0 is not asked for.
	Weights      [2]int
	Starters     [2]string
	ShowsExample bool
	// Mazes are the teacher's own, as settings text. Answers are marked on them as well as on the usual ones.
	Mazes []string
}

// In returns the exercise of some settings, or nil if they have none.
func In(s settings.Settings) (*Exercise, error) {
	if !s.Has(settings.Exercise) {
		return nil, nil
	}
	e, err := Unpack(s.Get(settings.Exercise))
	if err != nil {
		return nil, fmt.Errorf("the exercise setting cannot be read: %w", err)
	}
	return &e, nil
}

// Asks reports whether students write a role's function.
func (e Exercise) Asks(role verdict.Role) bool { return e.Weights[role] > 0 }

// Roles returns the functions that students write, the generator first.
func (e Exercise) Roles() (roles []verdict.Role) {
	for _, role := range verdict.Roles {
		if e.Asks(role) {
			roles = append(roles, role)
		}
	}
	return roles
}

// ID names the exercise in students' stored work and in their hand-ins, so it never changes. It depends only
// on the title and the starter code: a teacher can correct the rest, and students keep their work.
func (e Exercise) ID() string {
	text := e.Title
	for _, role := range e.Roles() {
		text += "\x00" + e.Starters[role]
	}
	return words.Digest(text)
}

// Check returns why an exercise cannot be set, or nil. [Scheme] checks its mazes.
func (e Exercise) Check() error {
	switch {
	case strings.TrimSpace(e.Title) == "":
		return errors.New("the exercise needs a title")
	case slices.Min(e.Weights[:]) < 0 || slices.Max(e.Weights[:]) > MaxWeight:
		return fmt.Errorf("a weight must be a whole number from 1 to %d", MaxWeight)
	case e.Roles() == nil:
		return errors.New("the exercise must ask for a generator, a solver or both")
	case max(len(e.Starters[verdict.Generator]), len(e.Starters[verdict.Solver])) > MaxStarter:
		return fmt.Errorf("the starter code is too long: the most is %s bytes", words.Number(MaxStarter))
	case len(e.Mazes) > MaxMazes:
		return fmt.Errorf("an exercise can have up to %d mazes of your own", MaxMazes)
	}
	return cmp.Or(checkLength("title", e.Title, MaxTitle), checkLength("brief", e.Brief, MaxBrief))
}

func checkLength(what, text string, most int) error {
	if utf8.RuneCountInString(text) > most {
		return fmt.Errorf("the %s is too long: the most is %s characters", what, words.Number(most))
	}
	return nil
}
