package student

import (
	"errors"
	"fmt"
	"strings"

	"clew/maze/exercise"
	"clew/maze/settings"
	"clew/maze/textfile"
	"clew/maze/verdict"
	"clew/maze/words"
)

// An exercise's file is its starter code, under a heading of comments that a teacher may edit.
// Version 2 adds "Half: both", weights, mazes and a brief in Markdown.
const exerciseHeading = "Clew exercise, version "

const bothHalves = "both"

// HalfOf names the functions that an exercise asks for: gen, solve or both.
func HalfOf(e exercise.Exercise) string {
	if roles := e.Roles(); len(roles) == 1 {
		return roles[0].Name()
	}
	return bothHalves
}

// WithHalf is the reverse of [HalfOf]. It keeps any weight that is there, and asks for nothing if the name is unknown.
func WithHalf(e exercise.Exercise, half string) exercise.Exercise {
	for _, role := range verdict.Roles {
		e.Weights[role] = max(e.Weights[role], 1)
		if half != bothHalves && half != role.Name() {
			e.Weights[role] = 0
		}
	}
	return e
}

// ExerciseFile returns the file of an exercise, with what [exercise.Exercise.Settings] takes from chosen.
func ExerciseFile(e exercise.Exercise, chosen settings.Settings) string {
	s := e.Settings(chosen).Without(settings.Exercise)
	language := LanguageIn(s)
	lines := []string{exerciseHeading + "2", "Title: " + strings.ReplaceAll(e.Title, "\n", " "), "Half: " + HalfOf(e)}
	starter := e.Starters[e.Roles()[0]]
	if HalfOf(e) == bothHalves {
		lines = append(lines, fmt.Sprintf("Weights: %d %d", e.Weights[verdict.Generator], e.Weights[verdict.Solver]))
		starter = Code(e.Starters).File(language)
	}
	example := "hidden"
	if e.ShowsExample {
		example = "shown"
	}
	lines = append(lines, "Example: "+example, "Settings: "+s.Link())
	for _, text := range e.Mazes {
		lines = append(lines, "Maze: "+text)
	}
	for line := range strings.SplitSeq(e.Brief, "\n") {
		lines = append(lines, "Brief: "+line)
	}
	comment := language.Comment() + " "
	return comment + strings.Join(lines, "\n"+comment) + "\n\n" + starter
}

// ReadExercise returns the settings that open what [ExerciseFile] wrote. It reports false for any other file.
// An unfinished exercise is returned with its error.
func ReadExercise(text string) (s settings.Settings, isExercise bool, err error) {
	heading, starter, _ := strings.Cut(textfile.NormaliseNewlines(text), "\n\n")
	lines := strings.Split(heading, "\n")
	version, isExercise := strings.CutPrefix(strings.Trim(lines[0], "/# "), exerciseHeading)
	if !isExercise || version != "1" && version != "2" {
		return s, isExercise, exercise.ErrDamaged
	}
	read := exerciseReader{Exercise: exercise.Exercise{PlainBrief: version == "1"}}
	for _, line := range lines[1:] {
		if err := read.take(line); err != nil {
			return s, true, err
		}
	}
	e := WithHalf(read.Exercise, read.half)
	if e.Roles() == nil {
		return s, true, errors.New("its heading must say “Half: gen”, “Half: solve” or “Half: both”")
	}
	e.Brief = strings.Join(read.brief, "\n")
	e.Starters = Code{starter, starter}
	if read.half == bothHalves {
		e.Starters, _ = SplitHalves(starter)
	}
	return e.Settings(read.settings), true, e.Check()
}

type exerciseReader struct {
	exercise.Exercise
	half     string
	brief    []string
	settings settings.Settings
}

func (r *exerciseReader) take(line string) (err error) {
	name, value, _ := strings.Cut(strings.TrimLeft(line, "/# "), ":")
	value = strings.TrimPrefix(value, " ")
	switch name {
	case "Title":
		r.Title = value
	case "Half":
		r.half = strings.TrimSpace(value)
	case "Weights":
		if _, err := fmt.Sscan(value, &r.Weights[verdict.Generator], &r.Weights[verdict.Solver]); err != nil {
			return errors.New("its weights must be two whole numbers, as in “Weights: 2 3”")
		}
	case "Example":
		r.ShowsExample = strings.TrimSpace(value) == "shown"
	case "Maze":
		r.Mazes = append(r.Mazes, strings.TrimSpace(value))
	case "Brief":
		r.brief = append(r.brief, value)
	case "Settings":
		r.settings, err = settings.Parse(value)
	default:
		return errors.New("its heading has the line " + words.Quote(line) + ". An empty line must come before the code")
	}
	return err
}
