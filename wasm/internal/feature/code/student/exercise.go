package student

import (
	"encoding/base64"
	"errors"
	"strings"
	"unicode/utf8"

	"clew/maze/settings"
	"clew/maze/words"
)

// The limits of an exercise's texts, in characters.
const maxTitle, maxBrief = 100, 5000

// An Exercise is what a teacher sets. Its language, rule and maze are settings of their own.
type Exercise struct {
	Title, Brief, Starter string
	Role                  Role
	ShowsExample          bool
}

// Check returns why an exercise cannot be set, or nil.
func (e Exercise) Check() error {
	switch {
	case strings.TrimSpace(e.Title) == "":
		return errors.New("the exercise needs a title")
	case utf8.RuneCountInString(e.Title) > maxTitle:
		return errors.New("the title is too long: the most is " + words.Number(maxTitle) + " characters")
	case utf8.RuneCountInString(e.Brief) > maxBrief:
		return errors.New("the brief is too long: the most is " + words.Number(maxBrief) + " characters")
	case len(e.Starter) > MaxSource:
		return errors.New("the starter code is too long: the most is " + words.Number(MaxSource) + " characters")
	}
	return nil
}

func (e Exercise) example() string {
	if e.ShowsExample {
		return "shown"
	}
	return "hidden"
}

// Pack returns the value of the exercise setting: the version, the half, whether the
// example is shown, then the title, brief and starter in base64url, with dots between.
func (e Exercise) Pack() string {
	parts := []string{"1", e.Role.Name(), e.example()}
	for _, text := range [...]string{e.Title, e.Brief, e.Starter} {
		parts = append(parts, base64.RawURLEncoding.EncodeToString([]byte(text)))
	}
	// Without a last mark, a link that was cut short would open with half its starter.
	return strings.Join(append(parts, "end"), ".")
}

var errDamagedExercise = errors.New("it is damaged or cut short, or comes from a newer Clew")

// UnpackExercise reads the exercise setting.
func UnpackExercise(packed string) (e Exercise, err error) {
	parts, known := strings.Split(packed, "."), false
	if len(parts) != 7 || parts[0] != "1" || parts[6] != "end" {
		return e, errDamagedExercise
	}
	e.Role, known = RoleNamed(parts[1])
	if !known {
		return Exercise{}, errDamagedExercise
	}
	e.ShowsExample = parts[2] == "shown"
	for i, field := range [...]*string{&e.Title, &e.Brief, &e.Starter} {
		text, err := base64.RawURLEncoding.DecodeString(parts[3+i])
		if err != nil || !utf8.Valid(text) {
			return Exercise{}, errDamagedExercise
		}
		*field = NormaliseNewlines(string(text))
	}
	return e, e.Check()
}

// Settings returns all that opens the exercise. Of chosen, it takes only the language, the rule
// and a maze that needs no code, so that nothing of the teacher's own work goes with it.
func (e Exercise) Settings(chosen settings.Settings) settings.Settings {
	s := settings.Settings{}.With(settings.View, "code").WithKeysOf(chosen, settings.MazeKeys()...).WithKeysOf(chosen, settings.Language)
	if s.Get(settings.Gen) == settings.Custom {
		s = s.Without(settings.Gen)
	}
	if e.Role == Solver {
		s = s.WithKeysOf(chosen, settings.Require).With(settings.Step, "end")
	} else {
		s = s.Without(settings.Gen, settings.Pick, settings.Maze, settings.Loops, settings.Mud).With(settings.Step, "0")
	}
	return s.With(settings.Exercise, e.Pack())
}

const exerciseHeading = "Clew exercise, version 1"

// File returns the exercise as its starter code under a heading of comments, which a teacher may edit.
func (e Exercise) File(chosen settings.Settings) string {
	s := e.Settings(chosen).Without(settings.Exercise)
	lines := []string{exerciseHeading, "Title: " + strings.ReplaceAll(e.Title, "\n", " "), "Half: " + e.Role.Name(), "Example: " + e.example(), "Settings: " + s.Link()}
	for line := range strings.SplitSeq(e.Brief, "\n") {
		lines = append(lines, "Brief: "+line)
	}
	comment := LanguageIn(s).Comment() + " "
	return comment + strings.Join(lines, "\n"+comment) + "\n\n" + e.Starter
}

// ReadExercise returns the settings that open what [Exercise.File] wrote. It reports false for any other file.
func ReadExercise(text string) (s settings.Settings, isExercise bool, err error) {
	heading, starter, _ := strings.Cut(NormaliseNewlines(text), "\n\n")
	lines := strings.Split(heading, "\n")
	if first := strings.Trim(lines[0], "/# "); first != exerciseHeading {
		return s, strings.HasPrefix(first, "Clew exercise, version"), errDamagedExercise
	}
	e, knowsHalf := Exercise{Starter: starter}, false
	var brief []string
	for _, line := range lines[1:] {
		name, value, _ := strings.Cut(strings.TrimLeft(line, "/# "), ":")
		value = strings.TrimPrefix(value, " ")
		switch name {
		case "Title":
			e.Title = value
		case "Half":
			e.Role, knowsHalf = RoleNamed(strings.TrimSpace(value))
		case "Example":
			e.ShowsExample = strings.TrimSpace(value) == "shown"
		case "Brief":
			brief = append(brief, value)
		case "Settings":
			s, err = settings.Parse(value)
			if err != nil {
				return s, true, err
			}
		default:
			return s, true, errors.New("its heading has the line " + words.Quote(line) + ". An empty line must come before the code")
		}
	}
	e.Brief = strings.Join(brief, "\n")
	if !knowsHalf {
		return s, true, errors.New("its heading must say “Half: gen” or “Half: solve”")
	}
	return e.Settings(s), true, e.Check()
}
