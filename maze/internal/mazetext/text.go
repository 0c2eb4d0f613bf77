// Package mazetext finds the rows of a maze in text as people write it: among titles, headers
// and other mazes, behind comment marks, and with tiles of any width or with separators.
package mazetext

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"clew/maze"
	"clew/maze/internal/reading"
)

// A Text is a file that has been cut into lines.
type Text struct {
	// Lines may still be part of the maze.
	Lines    []Line
	Alphabet *Alphabet
	// InSource is set once the rows have been taken from a program's source.
	InSource bool
	Draft    *reading.Draft

	leftOut []Line
}

const (
	notText  = "this is neither text nor a picture that Clew can read"
	notAMaze = "this is writing, not a maze: a maze is rows of walls, such as “#” or “+--+”, and floor"

	// Past these, a file is refused without reading the rest.
	longestLine, mostLines = 4*maze.MaxCells + 100, 2*maze.MaxCells + 100
	// MostTitles is how many lines of words may come before a maze.
	MostTitles = 1000
)

// invisibles take no column: joiners, marks of direction, and the styles and skin tones of emoji.
const invisibles = "\u200b\u200c\u200d\u200e\u200f\ufe0e\ufe0f\u20e3\U0001f3fb\U0001f3fc\U0001f3fd\U0001f3fe\U0001f3ff"

// Split cuts a file into lines, leaving out blank ones, trailing spaces and comment marks. It refuses one that must hold more than some number of cells.
func Split(d *reading.Draft, file []byte, mostCells int) (*Text, error) {
	t := &Text{Alphabet: new(Alphabet), Draft: d}
	lines, fits := countLines(d, file, mostCells)
	if fits {
		t.Lines = make([]Line, 0, lines+1) // growing it would take twice the memory
	} else {
		file = Head(file, 1<<16) // enough to tell whether it is words, or no text at all
	}
	if err := t.split(file); err != nil {
		return nil, err
	}
	switch {
	case fits:
		t.dropCommentMarks()
		return t, nil
	case len(t.Lines) > 1 && IsMostlyProse(d, t.Lines):
		return nil, t.Lines[0].Fault(notAMaze)
	}
	return nil, reading.ErrTooManyCells
}

func (t *Text) split(text []byte) error {
	codes := make([]byte, 0, len(text))
	joined := false // the last character joins the next to it, as in 🚶‍♂️
	begin, number, blank := 0, int32(1), int32(0)
	endLine := func() {
		whole := codes[begin:len(codes):len(codes)]
		if kept := bytes.TrimRight(whole, " \t"); len(kept) > 0 {
			t.Lines = append(t.Lines, Line{Text: kept, Number: number, Blank: blank})
			blank = 0
		} else {
			blank = max(blank, int32(len(whole))+1)
		}
		begin = len(codes)
		number++
	}
	for i := 0; i < len(text); i++ {
		t.Draft.Did(0)
		switch b := text[i]; {
		case b >= utf8.RuneSelf:
			c, size := utf8.DecodeRune(text[i:])
			i += size - 1
			isDrawing := c >= 0x2500 && c < 0x2600 // the commonest by far, and the quickest to tell
			if !joined && (isDrawing || !strings.ContainsRune(invisibles, c)) {
				codes = append(codes, t.Alphabet.code(c))
			}
			joined = c == 0x200d
		case b >= ' ' || b == '\t':
			end, limit := i+1, min(len(text), i+4096)
			for end < limit && text[end] >= ' ' && text[end] < utf8.RuneSelf {
				end++
			}
			t.Draft.Did(end - i)
			codes, i = append(codes, text[i:end]...), end-1
			if len(codes)-begin > longestLine {
				return reading.ErrTooManyCells
			}
		case bytes.HasPrefix(text[i:], []byte("\r\n")), bytes.HasPrefix(text[i:], []byte("\r\r\n")):
		case b == '\n' || b == '\r':
			endLine()
			if len(t.Lines) > mostLines {
				return reading.ErrTooManyCells
			}
			if blank == 0 && len(t.Lines) == MostTitles && IsMostlyProse(t.Draft, t.Lines) {
				return t.Lines[0].Fault(notAMaze)
			}
		case bytes.HasPrefix(text[i:], []byte("\x1b[")): // a terminal's colour code, which ends at its first letter
			i = len(text) - len(bytes.TrimLeft(text[i+2:], "0123456789:;"))
		case b != 0x1a && b != '\f':
			return &reading.Error{Line: int(number), Cause: notText}
		}
	}
	endLine()
	if len(t.Lines) == 0 {
		return &reading.Error{Line: 1, Cause: "the file has only spaces, line breaks or other characters that do not show"}
	}
	return nil
}

// ObjectStart returns where a JSON object begins, perhaps below a title, or -1.
func ObjectStart(file []byte) int {
	head := Head(file, 1024)
	at := bytes.IndexByte(head, '{')
	key, isQuoted := bytes.CutPrefix(bytes.TrimSpace(head[at+1:]), []byte(`"`))
	_, rest, _ := bytes.Cut(key, []byte(`"`))
	if at < 0 || !isQuoted || !bytes.HasPrefix(bytes.TrimSpace(rest), []byte(":")) {
		return -1
	}
	return at
}
