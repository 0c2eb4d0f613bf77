// Package runfile reads the lines that a program writes to clew check, and keeps
// one of its runs as a file for the page to replay:
//
//	clew-run 1
//	half gen
//	title 1×7, seed 1
//	settings size=1x7&seed=1
//	carve 0 1
//	log what it printed
//	end error The program ended with exit status 1.
package runfile

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"clew/maze"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/maze/words"
)

const (
	signature = "clew-run "
	version   = "1"
	// mostLines leaves room for a console beside the most steps.
	mostLines = 2 * verdict.MaxSteps
)

// A File is what a program did on one maze. It holds no verdict on the calls: its reader judges them again.
type File struct {
	Title   string
	Solving bool
	// Settings give the grid or the maze, and the rule.
	Settings settings.Settings
	Steps    []Call
	Console  []string
	// Problem and Message say why the program ended, if it crashed or was stopped.
	Problem verdict.Problem
	Message string
}

// New returns a run with no steps yet, on one task of a [verdict.Suite]. Its seed
// decides where stairs are, so it must be short enough for the seed setting.
func New(task verdict.Task) *File {
	packed := ""
	if task.Maze != nil {
		packed = mazefile.Pack(task.Layout, task.Maze, nil)
	}
	s := settings.Settings{}.WithPacked(packed, task.Layout.Spec).With(settings.Require, string(task.Require))
	s, _ = s.Set(settings.Seed, task.Seed)
	return &File{Title: task.Title, Solving: task.Maze != nil, Settings: s}
}

// Bytes returns the file.
func (r *File) Bytes() []byte {
	half := "gen"
	if r.Solving {
		half = "solve"
	}
	file := []byte(signature + version + "\nhalf " + half + "\ntitle " + Printable(r.Title) + "\nsettings " + r.Settings.Link() + "\n")
	for _, step := range r.Steps {
		file = append(file, step.Name...)
		for _, c := range step.Cells {
			file = strconv.AppendInt(append(file, ' '), int64(c), 10)
		}
		if step.Text != "" {
			file = append(append(file, ' '), step.Text...)
		}
		file = append(file, '\n')
	}
	for _, line := range r.Console {
		file = append(file, "log "+line+"\n"...)
	}
	return append(file, strings.TrimSpace("end "+string(r.Problem)+" "+r.Message)+"\n"...)
}

// Is reports whether a file that begins with head is a run, of any version.
func Is(head []byte) bool {
	return bytes.HasPrefix(head, []byte(signature))
}

// Read reads a file. pace may be nil.
func Read(file []byte, pace maze.Pace) (*File, error) {
	if !Is(file) {
		return nil, errors.New("it is not a run that clew check recorded")
	}
	r, number := new(File), 0
	for line := range strings.Lines(string(file)) {
		pace.At(number)
		number++
		if number > mostLines {
			return nil, errors.New("the run is too long: the most is " + words.Number(mostLines) + " lines")
		}
		name, rest, _ := strings.Cut(strings.TrimRight(line, "\r\n"), " ")
		var err error
		isHalf := name == "half" && (rest == "gen" || rest == "solve")
		switch {
		case number == 1:
			if rest != version {
				return nil, errors.New("the run comes from a newer Clew: its version is " + words.Quote(rest))
			}
		case number == 2 && isHalf:
			r.Solving = rest == "solve"
		case number == 3 && name == "title":
			r.Title = Printable(rest)
		case number == 4 && name == "settings":
			r.Settings, err = settings.Parse(rest)
		case number <= 4:
			err = errors.New("half, title and settings must come first")
		case name == "log":
			r.Console = append(r.Console, Printable(rest))
		case name == "end":
			err = r.readEnd(rest)
			if err == nil {
				return r, nil
			}
		default:
			err = r.readStep(line)
		}
		if err != nil {
			return nil, fmt.Errorf("line %s of the run is damaged: %w", words.Number(number), err)
		}
	}
	return nil, errors.New("the run is cut short")
}

func (r *File) readStep(line string) error {
	call, err := ParseCall(line)
	if err == nil && !call.IsStep() {
		return errors.New(call.Name + " is not a step")
	}
	r.Steps = append(r.Steps, call)
	return err
}

func (r *File) readEnd(text string) error {
	problem, message := firstWord(text)
	r.Problem, r.Message = verdict.Problem(problem), Printable(message)
	if problem != "" && r.Problem != verdict.Error && r.Problem != verdict.Timeout {
		return errors.New("only error or timeout may follow end")
	}
	return nil
}
