package mazefile

import (
	"bytes"
	"slices"
	"strconv"
)

// This file removes what stands to the left of a maze's rows, and to the right.

// dropCommentMarks removes the "//", ">", "*" or "#" that begins every line of a quotation or a comment.
func (r *reader) dropCommentMarks() {
	lines := r.lines
	if len(lines) > 2 && bytes.Contains(lines[0].text, []byte("/*")) && bytes.Contains(lines[len(lines)-1].text, []byte("*/")) {
		lines = lines[1 : len(lines)-1]
	}
	at := indentOf(lines[0].text)
	for _, mark := range [...]string{"//", ">", "*", "#"} {
		// A mark that could be a wall must appear nowhere else, and be followed by numbers.
		couldBeWall := r.isWallMark(mark[0])
		if len(lines) < 3 || slices.ContainsFunc(lines, func(l line) bool {
			r.did(0)
			rest, found := bytes.CutPrefix(l.text[min(at, len(l.text)):], []byte(mark+" "))
			return !found || couldBeWall && (bytes.Contains(rest, []byte(mark)) || bytes.IndexByte(rest, '0') < 0 && bytes.IndexByte(rest, '1') < 0)
		}) {
			continue
		}
		for i := range lines {
			lines[i].text = lines[i].text[at+len(mark):]
		}
		r.note("The “" + mark + "” that begins each line was left out.")
		return
	}
}

// dropRowNumbers removes the numbers from rows that count up from 0 or 1, as in "3", "Row 3:" or "[3,]".
func (r *reader) dropRowNumbers(rows []line) []line {
	if len(rows) < 3 {
		return rows
	}
	// Three rows of tiles may well begin with 0, 1 and 2.
	sure := len(rows) > 3 || slices.ContainsFunc(r.leftOut, func(l line) bool { return isRuler(l.text) })
	first, ends := 0, make([]int, 0, 16)
	for i, l := range rows {
		r.did(0)
		text := bytes.TrimLeft(l.text, " \t\"[Rrow")
		if i == 0 && bytes.HasPrefix(text, []byte("1")) {
			first = 1
		}
		rest, found := bytes.CutPrefix(text, []byte(strconv.Itoa(first+i)))
		rest = bytes.TrimPrefix(bytes.TrimPrefix(rest, []byte(`"`)), []byte(",]"))
		isNumbered := found && len(rest) >= 2 && !isDigit(rest[0])
		if !isNumbered || !sure && rest[0] != ':' {
			return rows
		}
		if among(rest[0], ",;\t:|") {
			rest = rest[1:]
		}
		ends = append(ends, len(l.text)-len(rest))
	}
	for i, end := range ends {
		rows[i].text = rows[i].text[end:]
	}
	r.note("The numbers of the rows were left out.")
	return rows
}

// sideBySide returns the columns of each maze in some rows, or nil unless there are several, with space between.
func (r *reader) sideBySide(rows []line) (mazes []stretch) {
	if len(rows) < 3 || !bytes.Contains(bytes.TrimSpace(rows[0].text), []byte("  ")) {
		return nil
	}
	filled := make([]int32, widest(rows)+2)
	for _, l := range rows {
		r.did(len(l.text))
		for x, b := range l.text {
			if b != ' ' {
				filled[x]++
			}
		}
	}
	for x := 0; x < len(filled)-2; x++ {
		if filled[x] == 0 {
			continue
		}
		from := x
		for filled[x]+filled[x+1] > 0 {
			x++
		}
		// Each has a wall down both sides. Otherwise the space is a corridor.
		if x-from < 5 || int(min(filled[from], filled[x-1])) < len(rows)-1 || len(mazes) == 50 {
			return nil
		}
		mazes = append(mazes, stretch{from: from, to: x, marks: r.marksIn(columnsOf(rows, from, x))})
	}
	for i := 1; i < len(mazes); i++ {
		left, right := mazes[i-1], mazes[i]
		closed := int(min(filled[left.to-1], filled[right.from])) == len(rows)
		couldBePassage := !closed && left.marks == 0 && right.from-left.to < 4
		if left.marks != right.marks || couldBePassage {
			return nil
		}
	}
	if len(mazes) < 2 {
		return nil
	}
	return mazes
}

func columnsOf(rows []line, from, to int) []line {
	rows = slices.Clone(rows)
	for i, l := range rows {
		rows[i].text = bytes.TrimRight(l.text[min(from, len(l.text)):min(to, len(l.text))], " ")
	}
	return rows
}
