package mazetext

import (
	"bytes"
	"slices"
	"strconv"
)

// This file removes what stands to the left of a maze's rows, and to the right.

// dropCommentMarks removes the "//", ">", "*" or "#" that begins every line of a quotation or a comment.
func (t *Text) dropCommentMarks() {
	lines := t.Lines
	at := lines[0].Indent()
	for _, mark := range [...]string{"//", ">", "*", "#"} {
		lacksMark := func(l Line) bool {
			t.Draft.Did(0)
			rest, found := bytes.CutPrefix(l.Text[min(at, len(l.Text)):], []byte(mark+" "))
			// A mark that could be a wall must appear nowhere else, and be followed by numbers.
			return !found || IsWallMark(mark[0]) && (bytes.Contains(rest, []byte(mark)) || !bytes.ContainsAny(rest, "01"))
		}
		if len(lines) < 3 || slices.ContainsFunc(lines, lacksMark) {
			continue
		}
		for i := range lines {
			lines[i].Text = lines[i].Text[at+len(mark):]
		}
		t.Draft.Note("The “" + mark + "” that begins each line was left out.")
		return
	}
}

// dropRowNumbers removes the numbers from rows that count up from 0 or 1, as in "3", "Row 3:" or "[3,]".
func (t *Text) dropRowNumbers(rows []Line) {
	// Three rows of tiles may well begin with 0, 1 and 2.
	sure := len(rows) > 3 || slices.ContainsFunc(t.leftOut, Line.IsRuler)
	first, ends := 0, make([]int, 0, 16)
	for i, l := range rows {
		t.Draft.Did(0)
		text := bytes.TrimLeft(l.Text, " \t\"[Rrow")
		if i == 0 && bytes.HasPrefix(text, []byte("1")) {
			first = 1
		}
		rest, found := bytes.CutPrefix(text, []byte(strconv.Itoa(first+i)))
		rest = bytes.TrimPrefix(bytes.TrimPrefix(rest, []byte(`"`)), []byte(",]"))
		isNumbered := found && len(rest) >= 2 && !IsDigit(rest[0])
		if len(rows) < 3 || !isNumbered || !sure && rest[0] != ':' {
			return
		}
		if Among(rest[0], ",;\t:|") {
			rest = rest[1:]
		}
		ends = append(ends, len(l.Text)-len(rest))
	}
	for i, end := range ends {
		rows[i].Text = rows[i].Text[end:]
	}
	t.Draft.Note("The numbers of the rows were left out.")
}

// Outdent removes the indentation that all of some rows have.
func Outdent(rows []Line) {
	indent := rows[0].Indent()
	for _, l := range rows {
		indent = min(indent, l.Indent())
	}
	for i, l := range rows {
		rows[i].Text, rows[i].Blank = l.Text[indent:], max(min(l.Blank, 1), l.Blank-int32(indent))
	}
}

// sideBySide returns the columns of each maze in some rows, or nil unless there are several, with space between.
func (t *Text) sideBySide(rows []Line) (mazes []stretch) {
	if len(rows) < 3 || !bytes.Contains(rows[0].Body(), []byte("  ")) {
		return nil
	}
	filled := make([]int32, Widest(rows)+2)
	for _, l := range rows {
		t.Draft.Did(len(l.Text))
		for x, b := range l.Text {
			if b != ' ' {
				filled[x]++
			}
		}
	}
	for x := 0; x < len(filled)-2; x++ {
		if filled[x] == 0 {
			continue
		}
		next := stretch{from: x}
		for filled[x]+filled[x+1] > 0 {
			x++
		}
		next.to = x
		// Each has a wall down both sides. Otherwise the space is a corridor.
		if x-next.from < 5 || int(min(filled[next.from], filled[x-1])) < len(rows)-1 || len(mazes) == 50 {
			return nil
		}
		for _, l := range columnsOf(rows, next.from, x) {
			t.Draft.Did(len(l.Text))
			next.marks |= l.marks()
		}
		if len(mazes) > 0 {
			left := mazes[len(mazes)-1]
			closed := int(min(filled[left.to-1], filled[next.from])) == len(rows)
			couldBePassage := !closed && left.marks == 0 && next.from-left.to < 4
			if left.marks != next.marks || couldBePassage {
				return nil
			}
		}
		mazes = append(mazes, next)
	}
	if len(mazes) < 2 {
		return nil
	}
	return mazes
}

func columnsOf(rows []Line, from, to int) []Line {
	rows = slices.Clone(rows)
	for i, l := range rows {
		rows[i].Text = bytes.TrimRight(l.Text[min(from, len(l.Text)):min(to, len(l.Text))], " ")
	}
	return rows
}
