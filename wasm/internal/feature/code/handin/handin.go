// Package handin writes and reads the file that a student hands in: their source, under three lines of comment.
package handin

import (
	"errors"
	"slices"
	"strings"

	"clew/wasm/internal/feature/code/student"
)

// A HandIn is a student's name and code.
type HandIn struct {
	Name     string
	Language student.Language
	Code     student.Code
}

const (
	title        = " Clew hand-in, version "
	version      = "1"
	languageLine = " Language: "
	nameLine     = " Name: "
)

// File returns the text to hand in.
func (h HandIn) File() string {
	// The name is third, because Python takes "coding:" in the first two lines for an encoding.
	c := h.Language.Comment()
	header := c + title + version + "\n" + c + languageLine + h.Language.Title() + "\n" + c + nameLine + CleanName(h.Name) + "\n\n"
	code := h.Code
	for role, source := range code {
		_, code[role], _ = cutHeader(source) // a hand-in that was opened and edited still has its header
	}
	// Such a one may also be in both editors, whole.
	if code[student.Generator] == code[student.Solver] {
		code[student.Generator] = ""
	}
	if only := code[student.Generator] + code[student.Solver]; slices.Contains(code[:], "") {
		if _, isParted := student.SplitHalves(only); !isParted {
			return header + only
		}
	}
	return header + code.File(h.Language)
}

// FileName returns a name for the file that any system accepts.
func (h HandIn) FileName() string {
	stem := strings.Join(strings.FieldsFunc(CleanName(h.Name), func(r rune) bool { return strings.ContainsRune(` /\:*?"<>|.~%`, r) }), "-")
	stem = shorten(strings.TrimLeft(stem, "-"), 60)
	if stem == "" {
		stem = "hand-in"
	}
	return stem + "." + h.Language.Extension()
}

// cutHeader returns what a header says, and the text below it. Without a header, that is all the text.
func cutHeader(text string) (h HandIn, rest, itsVersion string) {
	for _, l := range student.Languages {
		rest, found := strings.CutPrefix(strings.TrimLeft(text, " \t\n"), l.Comment()+title)
		if !found {
			continue
		}
		h.Language = l
		itsVersion, rest, _ = strings.Cut(rest, "\n")
		if strings.HasPrefix(rest, l.Comment()+languageLine) {
			_, rest, _ = strings.Cut(rest, "\n")
		}
		if named, found := strings.CutPrefix(rest, l.Comment()+nameLine); found {
			h.Name, rest, _ = strings.Cut(named, "\n")
			h.Name = CleanName(h.Name)
		}
		return h, strings.TrimPrefix(rest, "\n"), strings.TrimSpace(itsVersion)
	}
	return h, text, ""
}

// Read reads a hand-in, or a plain source file, which has no name. Source that is not parted into
// halves stands for both. With an error, it still returns any name that it found.
func Read(text, path string) (HandIn, error) {
	h, source, itsVersion := cutHeader(student.NormaliseNewlines(text))
	isCode := itsVersion != ""
	if isCode && itsVersion != version {
		return h, errors.New("it comes from a newer Clew")
	}
	for _, l := range student.Languages {
		if !isCode && strings.HasSuffix(strings.ToLower(path), "."+l.Extension()) {
			h.Language, isCode = l, true
		}
	}
	h.Language = student.LanguageOf(source, h.Language)
	switch {
	case strings.TrimSpace(source) == "":
		return h, errors.New("it is empty")
	case !isCode && !h.Language.Defines(source, student.Generator) && !h.Language.Defines(source, student.Solver):
		return h, errors.New("it is not a hand-in, nor JavaScript or Python with a function called generate or solve")
	}
	h.Code, _ = student.SplitHalves(source)
	return h, nil
}
