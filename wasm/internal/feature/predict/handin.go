package predict

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"clew/maze"
	"clew/maze/class/marks"
	"clew/maze/settings"
	"clew/maze/words"
)

const (
	kindLine  = "Clew Predict test, version "
	firstLine = kindLine + "1"
	noAnswer  = "no answer"
	// longestHandIn is in bytes, and leaves room for an opened maze.
	longestHandIn, longestName = 100_000, 100
)

// A HandIn is a student's answers to a test. It has no score: marking works that out.
type HandIn struct {
	Name string
	Exam *Exam
	// Answers has one for each question, as from [Problem.Answer], or "".
	Answers []string
}

// CleanName returns a name as a hand-in has it, or what is wrong with it.
func CleanName(name string) (string, error) {
	name = tidy(name)
	switch {
	case name == "":
		return "", errors.New("a name is needed, since it decides the questions")
	case utf8.RuneCountInString(name) > longestName:
		return "", fmt.Errorf("a name can have up to %d characters", longestName)
	}
	return name, nil
}

// Text returns the file.
func (h HandIn) Text() string {
	text := firstLine + "\nName: " + h.Name + "\nTest: " + h.Exam.ID() + "\n\n"
	for i, answer := range h.Answers {
		if answer == "" {
			answer = noAnswer
		}
		text += fmt.Sprintf("%d. %s\n", i+1, answer)
	}
	return text
}

func damaged(what string) error { return errors.New("this Predict hand-in is damaged: " + what) }

// readHandIn makes no maze, so the test is unchecked. It forgives what an editor or a course site does to spaces and line ends.
func readHandIn(text string) (h HandIn, isMine bool, err error) {
	text = strings.TrimLeft(text, " \t\r\n")
	if !strings.HasPrefix(text, kindLine) {
		return h, false, nil
	}
	if len(text) > longestHandIn {
		return h, true, damaged("it is far too long")
	}
	var lines []string
	for line := range strings.Lines(text) {
		line = tidy(line)
		if line != "" {
			lines = append(lines, line)
		}
	}
	if lines[0] != firstLine {
		return h, true, errors.New("this Clew reads version 1 of a Predict hand-in, not " + words.Quote(strings.TrimPrefix(lines[0], kindLine)))
	}
	next := func(label string) (value string) {
		found := false
		lines = lines[min(1, len(lines)):]
		if len(lines) > 0 {
			value, found = strings.CutPrefix(lines[0], label+" ")
		}
		if found {
			return value
		}
		if err == nil {
			err = damaged("the line that begins " + words.Quote(label) + " is missing")
		}
		return ""
	}
	name, wrong := CleanName(next("Name:"))
	if err == nil && wrong != nil {
		err = damaged(wrong.Error())
	}
	if err != nil {
		return h, true, err
	}
	h.Name = name
	s, wrong := settings.Parse(next("Test:"))
	if wrong != nil {
		return h, true, damaged(wrong.Error())
	}
	h.Exam = examOf(s)
	for i := range h.Exam.Questions {
		answer := next(fmt.Sprintf("%d.", i+1))
		if answer == noAnswer {
			answer = ""
		}
		h.Answers = append(h.Answers, answer)
	}
	if err == nil && len(lines) > 1 {
		err = damaged("it goes on after its last answer, with " + words.Quote(lines[1]))
	}
	return h, true, err
}

var _ marks.TestMarker = Mark

// Mark draws a hand-in's problems again and marks its answers. If set is a test, it takes only hand-ins for that one.
// A refused hand-in's mark has whatever name and title could be read.
func Mark(text string, set settings.Settings, pace maze.Pace) (mark marks.Answers, isMine bool, err error) {
	h, isMine, err := readHandIn(text)
	mark.Name = h.Name
	if !isMine || err != nil {
		return mark, isMine, err
	}
	mark.Title, mark.Weight = h.Exam.Describe(), 1
	if wanted := examOf(set); IsExam(set) && wanted.ID() != h.Exam.ID() {
		return mark, true, errors.New("it answers another test (" + mark.Title + "), not the one that was set (" + wanted.Describe() + ")")
	}
	exam, err := NewExam(h.Exam.Settings, pace)
	if err != nil {
		return mark, true, err
	}
	var faults []marks.Fault
	for i, answer := range h.Answers {
		p, number := exam.Problem(h.Name, i, pace), strconv.Itoa(i+1)
		if answer != "" && p.Chosen(answer) < 0 {
			return mark, true, damaged("answer " + number + ", " + words.Quote(answer) + ", is not among this student’s choices. The name, test or answer has been changed")
		}
		if message := p.fault(p.Chosen(answer)); message != "" {
			faults = append(faults, marks.Fault{Title: "Question " + number, Message: message, Replay: p.Replay.Link()})
		} else {
			mark.Passes = append(mark.Passes, "Question "+number)
		}
		if pace != nil {
			pace()
		}
	}
	mark.Passed, mark.Total, mark.Faults = exam.Questions-len(faults), exam.Questions, faults
	return mark, true, nil
}

// fault says what is wrong with a choice, which is -1 for none, or returns "".
func (p Problem) fault(chosen int) string {
	message := "Not answered."
	var right []string
	for i, choice := range p.Choices {
		switch verdict := p.Judge(p.Run.State(), choice); {
		case verdict.Right && i == chosen:
			return ""
		case verdict.Right:
			right = append(right, p.Name(i))
		case i == chosen:
			message = "Answered " + p.Name(i) + ". " + words.Plain(words.Narrate(verdict.Why, verdict.About, p.Run.Run().Layout(), nil))
		}
	}
	return message + " The right choice was " + words.Either(right) + "."
}
