package submission

import (
	"errors"
	"strings"
)

// A Header is the comment at the top of a file from Clew's own Hand in. All of it is only the student's word.
type Header struct {
	// Comment is what begins each line. It is empty if there is no header.
	Comment        string
	Language, Name string
	// Exercise is an exercise's ID, or empty. Version 1 has none.
	Exercise string
}

const title = " Clew hand-in, version "

// Text returns the header, with the empty line that ends it.
func (h Header) Text() string {
	// The name is not second, because Python takes "coding:" in the first two lines for an encoding.
	lines := []string{title + "2", " Language: " + h.Language, " Name: " + CleanName(h.Name)}
	if h.Exercise != "" {
		lines = append(lines, " Exercise: "+h.Exercise)
	}
	return h.Comment + strings.Join(lines, "\n"+h.Comment) + "\n\n"
}

// CutHeader returns what a header says, and the text below it. Without a header, that is all the text.
func CutHeader(text string) (h Header, rest string, err error) {
	first, rest, _ := strings.Cut(strings.TrimLeft(text, " \t\n"), "\n")
	comment, version, _ := strings.Cut(first, title)
	if comment != "//" && comment != "#" || version == "" {
		return h, text, nil
	}
	field := func(label string) string {
		line, after, _ := strings.Cut(rest, "\n")
		value, found := strings.CutPrefix(line, comment+" "+label+":")
		if !found {
			return ""
		}
		rest = after
		return CleanName(value)
	}
	h = Header{Comment: comment, Language: field("Language"), Name: field("Name"), Exercise: field("Exercise")}
	version = strings.TrimSpace(version)
	if version != "1" && version != "2" {
		err = errors.New("it comes from a newer Clew")
	}
	return h, strings.TrimPrefix(rest, "\n"), err
}

// heading returns the top of a file, from its first word.
func (f File) heading() string {
	const longest = 2000
	f.Data = f.Data[:min(len(f.Data), longest)]
	return strings.TrimLeft(f.Text(), "/#;- \t\n")
}

// FeedbackTitle begins each student's feedback. For Canvas that has the very name of their own file, and must never be marked in its place.
const FeedbackTitle = "Clew feedback for "

func isFeedback(f File) bool { return strings.HasPrefix(f.heading(), FeedbackTitle) }

// statedName returns the name in a hand-in of any kind, which has it in a line or two under its title.
func statedName(f File) string {
	text := f.heading()
	if !strings.HasPrefix(text, "Clew ") {
		return ""
	}
	lines := strings.SplitN(text, "\n", 4)
	for _, line := range lines[:min(3, len(lines))] {
		if name, found := strings.CutPrefix(strings.TrimLeft(line, "/# "), "Name:"); found {
			return CleanName(name)
		}
	}
	return ""
}
