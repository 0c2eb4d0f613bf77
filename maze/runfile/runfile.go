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
//
// Version 2 is for a task with a method or recursion. It adds the lines "exits C" and "recursive yes|no".
package runfile

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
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
	// mostLines leaves room for a console and the asks beside the most steps.
	mostLines = 2 * verdict.MaxSteps
)

// A File is what a program did on one maze. It holds no verdict on the calls: its reader judges them again.
type File struct {
	Title   string
	Solving bool
	// Settings give the grid or the maze, and the rule.
	Settings settings.Settings
	Steps    []Call
	// Asks and Recursion are what [verdict.Maze.Exits] and [verdict.Maze.SetRecursion] must be told.
	Asks      []Ask
	Recursion verdict.Recursion
	Console   []string
	// Problem and Message say why the program ended, if it crashed or was stopped, or that its maze is not random.
	Problem verdict.Problem
	Message string
}

// An Ask is a solver's first question about a cell's exits.
type Ask struct {
	// Step is the number of steps made before it.
	Step int
	Cell maze.Cell
}

// New returns a run with no steps yet, on one task of a [verdict.Suite]. It does not hold the suite's seed.
func New(task verdict.Task) *File {
	task = task.Public()
	packed := ""
	if task.Maze != nil {
		packed = mazefile.Pack(task.Layout, task.Maze, nil)
	}
	s := task.RulesIn(settings.Settings{}.WithPacked(packed, task.Layout.Spec))
	s, _ = s.Set(settings.Seed, task.Seed)
	return &File{Title: task.Title, Solving: task.Maze != nil, Settings: s}
}

// judgesWork reports whether the verdict depends on more than the steps.
func (r *File) judgesWork() bool {
	return r.Settings.Has(settings.Method) || r.Settings.Has(settings.Recursive) || r.Problem == verdict.NotRandom
}

// Bytes returns the file, in the oldest version that can hold it.
func (r *File) Bytes() []byte {
	half := "gen"
	if r.Solving {
		half = "solve"
	}
	version, asks, recursion := "1", []Ask(nil), verdict.RecursionUnknown
	if r.judgesWork() {
		version, asks, recursion = "2", r.Asks, r.Recursion
	}
	file := []byte(signature + version + "\nhalf " + half + "\ntitle " + Printable(r.Title) + "\nsettings " + r.Settings.Link() + "\n")
	written := 0
	for _, ask := range asks {
		file = appendCalls(file, r.Steps[written:ask.Step]...)
		file = appendCalls(file, Call{Name: Exits, Cells: []maze.Cell{ask.Cell}})
		written = ask.Step
	}
	file = appendCalls(file, r.Steps[written:]...)
	switch recursion {
	case verdict.RecursionSeen:
		file = appendCalls(file, Call{Name: Recursive, Text: "yes"})
	case verdict.RecursionAbsent:
		file = appendCalls(file, Call{Name: Recursive, Text: "no"})
	}
	for _, line := range r.Console {
		file = append(file, "log "+line+"\n"...)
	}
	return append(file, strings.TrimSpace("end "+string(r.Problem)+" "+r.Message)+"\n"...)
}

func appendCalls(file []byte, calls ...Call) []byte {
	for _, call := range calls {
		file = append(file, call.Name...)
		for _, c := range call.Cells {
			file = strconv.AppendInt(append(file, ' '), int64(c), 10)
		}
		if call.Text != "" {
			file = append(append(file, ' '), call.Text...)
		}
		file = append(file, '\n')
	}
	return file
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
			if rest != "1" && rest != "2" {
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
			err = r.readCall(line)
		}
		if err != nil {
			return nil, fmt.Errorf("line %s of the run is damaged: %w", words.Number(number), err)
		}
	}
	return nil, errors.New("the run is cut short")
}

func (r *File) readCall(line string) error {
	call, err := ParseCall(line)
	switch {
	case err != nil:
		return err
	case call.IsStep():
		r.Steps = append(r.Steps, call)
	case call.Name == Exits:
		r.Asks = append(r.Asks, Ask{len(r.Steps), call.Cells[0]})
	case call.Name == Recursive:
		r.Recursion = call.Recursion(r.Recursion)
	default:
		return errors.New(call.Name + " is not a step")
	}
	return nil
}

func (r *File) readEnd(text string) error {
	problem, message := firstWord(text)
	r.Problem, r.Message = verdict.Problem(problem), Printable(message)
	if !slices.Contains([]verdict.Problem{"", verdict.Error, verdict.Timeout, verdict.NotRandom}, r.Problem) {
		return errors.New("only error, timeout or not-random may follow end")
	}
	return nil
}
