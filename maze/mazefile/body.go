package mazefile

import (
	"bytes"
	"fmt"
	"slices"
)

// A body is the part of a tile file that is the maze, and what was written round it.
type body struct {
	rows []line
	// size and ends are the header's numbers; sizeAt and endsAt are where they stand.
	size, ends     []int
	sizeAt, endsAt line
	// labelled are the lines that name the ends, as in "start: 1, 1".
	labelled [2]int32
}

// findBody separates the rows from titles, headers and footers.
func (r *reader) findBody() (*body, error) {
	from, to, err := r.longestRun()
	if err != nil {
		return nil, err
	}
	lines := r.lines
	var inner [256]bool
	margin := min(2, (to-from-1)/2)
	for _, l := range lines[from+margin : to-margin] {
		r.did(len(l.text))
		for _, c := range l.text {
			inner[c] = true
		}
	}
	isRule := func(l, neighbour line) bool {
		_, header := numbers(l.text, nil)
		return !header && r.isOrnament(l, neighbour, &inner)
	}
	for to-from > 1 && isRule(lines[from], lines[from+1]) {
		from++
	}
	for to-from > 1 && isRule(lines[to-1], lines[to-2]) {
		to--
	}
	model := lines[from]
	for _, l := range lines[from:to] {
		if len(l.text) >= len(model.text) {
			model = l
		}
	}

	b := &body{}
	var header []int
	top := from
	for ; to-from > 1; from++ {
		if values := headerNumbers(lines[from], model); values != nil && len(header) < 6 {
			if header == nil {
				b.sizeAt, top = lines[from], from
			}
			if len(header) <= 2 {
				b.endsAt = lines[from]
			}
			header = append(header, values...)
		} else if !r.isOrnament(lines[from], lines[from+1], &inner) {
			break
		}
	}
	if header == nil {
		top = from
	}
	if to-from > 2 && len(header) <= 2 {
		start, goal := headerNumbers(lines[to-2], model), headerNumbers(lines[to-1], model)
		if len(start) == 2 && len(goal) == 2 {
			header, b.endsAt, to = append(append(header, start...), goal...), lines[to-2], to-2
			lines = lines[:to]
		}
	}
	for to-from > 1 && r.isOrnament(lines[to-1], lines[to-2], &inner) {
		to--
	}
	if len(header) == 3 && r.result.Mazes > 0 {
		header = header[1:] // the first is how many mazes follow
	}
	switch n := len(header); {
	case n <= 2:
		b.size = header
		b.findLabelledEnds(slices.Concat(r.leftOut, lines[:top], lines[to:]))
	case n >= 4 && n <= 6:
		b.size, b.ends = header[:n-4], header[n-4:]
	default:
		return nil, b.sizeAt.fault(fmt.Sprintf("a header is a size, or a size, a start and a goal, but this one has %d numbers", n))
	}
	r.skip(lines[:top])
	r.skip(lines[to:])
	b.rows = lines[from:to]
	return b, nil
}

// longestRun returns the longest stretch of lines without words.
func (r *reader) longestRun() (from, to int, err error) {
	lines := r.lines
	var best, second, secondFrom, secondTo int
	for i := 0; i < len(lines); i++ {
		begin, weight := i, 0
		for ; i < len(lines) && !lines[i].title; i++ {
			weight += len(lines[i].text)
		}
		if weight > best {
			second, secondFrom, secondTo = best, from, to
			best, from, to = weight, begin, i
		} else if weight > second {
			second, secondFrom, secondTo = weight, begin, i
		}
	}
	if best == 0 {
		return 0, 0, lines[0].fault(notAMaze)
	}
	if second == 0 {
		return from, to, nil
	}
	// Rows on both sides of the words mean a damaged row, or a second maze.
	other, words := lines[secondTo-1], lines[min(secondTo, to)]
	couldBeRow := len(other.text) == len(lines[from].text) && bytes.ContainsAny(other.text, wallMarks+"0")
	if couldBeRow && (secondTo-secondFrom > 1 || other.text[0] == lines[from].text[0]) {
		return 0, 0, words.fault("there are words in the middle of the maze")
	}
	return from, to, nil
}

// headerNumbers returns l's numbers unless it could be a row like model.
func headerNumbers(l, model line) []int {
	values, only := numbers(l.text, nil)
	if !only || len(values) > 6 {
		return nil
	}
	isOnes := func(l line) bool { return len(bytes.Trim(l.text, "1 \t")) == 0 }
	asWideAsModel := len(l.text) == len(model.text) && bytes.Count(l.text, []byte("1")) > 2
	modelHasSpacesForFloor := isOnes(model) && bytes.Contains(model.text, []byte("11")) && bytes.Contains(bytes.TrimSpace(model.text), []byte(" "))
	couldBeRow := asWideAsModel || modelHasSpacesForFloor && slices.Min(values) != 11
	isLoneOne := slices.Equal(values, []int{1}) && isOnes(model)
	if isOnes(l) && (couldBeRow || isLoneOne) {
		return nil // a row of ones with spaces for floor
	}
	row, _ := numbers(model.text, nil)
	digits := len(bytes.TrimSpace(l.text))
	large := slices.Max(values) > 1
	isHeader := true
	switch {
	case len(row) == 0:
	case !bytes.ContainsAny(bytes.TrimSpace(model.text), " \t,;"):
		isHeader = len(values) > 1 && (large || len(values) == 2) && !bytes.ContainsAny(l.text, "xX") ||
			len(values) == 2 && large ||
			digits <= 4 && len(values) == 1 && (len(l.text) != len(model.text) || bytes.ContainsAny(l.text, "45678"))
	case len(values) <= 2:
		isHeader = len(values) != len(row) && !bytes.ContainsAny(l.text, "xX") || large
	default:
		isHeader = len(values) != len(row) && large
	}
	if !isHeader {
		return nil
	}
	return values
}

// isOrnament reports whether a first or last line is largely of characters that
// the inner lines lack: an underline, a code fence, a spreadsheet's column names.
func (r *reader) isOrnament(l, neighbour line, inner *[256]bool) bool {
	r.did(len(l.text))
	isRuledTable := isTable(l) && bytes.Contains(neighbour.text, []byte("--"))
	bothHaveBlocks := bytes.Contains(l.text, []byte("[]")) && bytes.Contains(neighbour.text, []byte("[]"))
	if r.resembles(l, neighbour) || isRuledTable || bothHaveBlocks {
		return false
	}
	all, foreign := 0, 0
	fits, littleMud := len(l.text) == len(neighbour.text), bytes.Count(l.text, []byte{mudMark}) < 3
	if !fits && len(bytes.Trim(l.text, startMarks+goalMarks+" \t")) == 0 && !bytes.ContainsAny(bytes.TrimSpace(neighbour.text), floorMarks) {
		return true // a title such as "A", since no mark would stand outside an unbroken wall
	}
	for _, c := range l.text[:min(len(l.text), 4096)] {
		if among(c, " \t,;\"[]{}") {
			continue
		}
		all++
		usual := r.isWallMark(c) || c == '0' || c == '.' || c == '-' && !inner[' '] || c == mudMark && littleMud
		isKnown := inner[c] || among(c, startMarks+goalMarks)
		if !isKnown && !(fits && usual) {
			foreign++
		}
	}
	return foreign*3 >= all
}

// findLabelledEnds reads the likes of "start: 1, 1" and "goal = (9, 7)".
func (b *body) findLabelledEnds(lines []line) {
	var start, goal []int
	for _, l := range lines[:min(len(lines), 400)] {
		text := bytes.Clone(l.text[max(0, len(l.text)-300):])
		for i, c := range text {
			if c >= 'A' && c <= 'Z' {
				text[i] |= 0x20
			}
		}
		if pair := pairAfter(text, "start", "entrance", "entry", "source", "src"); pair != nil && start == nil {
			start, b.endsAt, b.labelled[0] = pair, l, l.number
		}
		if pair := pairAfter(text, "goal", "end", "finish", "exit", "dest", "target"); pair != nil && goal == nil {
			goal, b.labelled[1] = pair, l.number
		}
	}
	if start != nil && goal != nil {
		b.ends = append(start, goal...)
	}
}

// pairAfter returns the two numbers that closely follow a word beginning with one of some names.
func pairAfter(text []byte, names ...string) []int {
	for _, name := range names {
		at := bytes.Index(text, []byte(name))
		if at < 0 || at > 0 && isLetter(rune(text[at-1])) {
			continue
		}
		rest := bytes.TrimLeft(text[at:], "abcdefghijklmnopqrstuvwxyz_")
		rest = bytes.TrimLeft(rest, " \t\"':=([{")
		end := len(rest) - len(bytes.TrimLeft(rest, "0123456789 \t,;"))
		if values, _ := numbers(rest[:end], nil); len(values) == 2 {
			return values
		}
	}
	return nil
}
