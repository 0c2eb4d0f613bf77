package mazetext

import (
	"bytes"
	"fmt"
	"slices"

	"clew/maze/internal/reading"
)

// A Body is the part of a file of tiles that is the maze, and what was written round it.
type Body struct {
	Rows []Line
	// Size and Ends are the header's numbers, and SizeAt and EndsAt are where they stand.
	Size, Ends     []int
	SizeAt, EndsAt Line
	// labelled are the numbers of the lines that name the ends, as in "start: 1, 1".
	labelled [2]int32
}

// FindBody separates the rows from titles, headers and footers.
func (t *Text) FindBody() (*Body, error) {
	lines := t.Lines
	from, to, err := longestRun(lines)
	if err != nil {
		return nil, err
	}
	var inner [256]bool
	margin := min(2, (to-from-1)/2)
	for _, l := range lines[from+margin : to-margin] {
		t.Draft.Did(len(l.Text))
		for _, c := range l.Text {
			inner[c] = true
		}
	}
	isOrnament := func(i, neighbour int) bool {
		t.Draft.Did(len(lines[i].Text) + 1024)
		return lines[i].isOrnament(lines[neighbour], &inner)
	}
	isNumbers := func(i int) bool {
		_, only := Numbers(nil, lines[i].Text)
		return only
	}
	for to-from > 1 && !isNumbers(from) && isOrnament(from, from+1) {
		from++
	}
	for to-from > 1 && !isNumbers(to-1) && isOrnament(to-1, to-2) {
		to--
	}
	model := lines[from]
	for _, l := range lines[from:to] {
		if len(l.Text) >= len(model.Text) {
			model = l
		}
	}

	b := &Body{}
	t.LeaveOut(lines[:from]...)
	var header []int
	for ; to-from > 1; from++ {
		if values := lines[from].headerNumbers(model); values != nil && len(header) < 6 {
			if header == nil {
				b.SizeAt = lines[from]
			}
			if len(header) <= 2 {
				b.EndsAt = lines[from]
			}
			header = append(header, values...)
		} else if !isOrnament(from, from+1) {
			break
		} else {
			t.LeaveOut(lines[from])
		}
	}
	if to-from > 2 && len(header) <= 2 {
		start, goal := lines[to-2].headerNumbers(model), lines[to-1].headerNumbers(model)
		if len(start) == 2 && len(goal) == 2 {
			header, b.EndsAt = slices.Concat(header, start, goal), lines[to-2]
			to -= 2
			lines = lines[:to]
		}
	}
	for to-from > 1 && isOrnament(to-1, to-2) {
		to--
	}
	b.Rows = lines[from:to]
	t.LeaveOut(lines[to:]...)

	switch n := len(header); {
	case n <= 2:
		b.Size = header
		t.FindLabelledEnds(b)
	case n >= 4 && n <= 6:
		b.Size, b.Ends = header[:n-4], header[n-4:]
	default:
		return nil, b.SizeAt.Fault(fmt.Sprintf("a header is a size, or a size, a start and a goal, but this one has %d numbers", n))
	}
	return b, nil
}

// longestRun returns the longest stretch of lines without words.
func longestRun(lines []Line) (from, to int, err error) {
	type run struct{ from, to, weight int }
	var best, second run
	for i := 0; i < len(lines); i++ {
		next := run{from: i}
		for ; i < len(lines) && !lines[i].isTitle; i++ {
			next.to, next.weight = i+1, next.weight+len(lines[i].Text)
		}
		if next.weight > best.weight {
			best, second = next, best
		} else if next.weight > second.weight {
			second = next
		}
	}
	if best.weight == 0 {
		return 0, 0, lines[0].Fault(notAMaze)
	}
	if second.weight > 0 {
		// Rows on both sides of the words mean a damaged row, or a second maze.
		row, other := lines[best.from], lines[second.to-1]
		couldBeRow := len(other.Text) == len(row.Text) && bytes.ContainsAny(other.Text, WallMarks+"0")
		if couldBeRow && (second.to-second.from > 1 || other.Text[0] == row.Text[0]) {
			return 0, 0, lines[min(second.to, best.to)].Fault("there are words in the middle of the maze")
		}
	}
	return best.from, best.to, nil
}

// headerNumbers returns l's numbers unless it could be a row like model.
func (l Line) headerNumbers(model Line) []int {
	values, only := Numbers(nil, l.Text)
	if !only || len(values) > 6 {
		return nil
	}
	const ones = "1 \t"
	asWideAsModel := len(l.Text) == len(model.Text)
	modelHasSpacesForFloor := model.HoldsOnly(ones) && model.Has("11") && bytes.IndexByte(model.Body(), ' ') >= 0
	couldBeRow := asWideAsModel && l.Count('1') > 2 || modelHasSpacesForFloor && slices.Min(values) != 11
	isLoneOne := slices.Equal(values, []int{1}) && model.HoldsOnly(ones)
	if l.HoldsOnly(ones) && (couldBeRow || isLoneOne) {
		return nil // a row of ones with spaces for floor
	}
	row, _ := Numbers(nil, model.Text)
	large, hasTimesSign := slices.Max(values) > 1, bytes.ContainsAny(l.Text, "xX")
	modelIsPacked := !bytes.ContainsAny(model.Body(), " \t,;")
	isHeader := true
	switch {
	case len(row) == 0:
	case modelIsPacked && len(values) == 1:
		isHeader = len(l.Body()) <= 4 && (!asWideAsModel || bytes.ContainsAny(l.Text, "45678"))
	case len(values) <= 2:
		isHeader = large || !hasTimesSign && (modelIsPacked || len(values) != len(row))
	case modelIsPacked:
		isHeader = large && !hasTimesSign
	default:
		isHeader = large && len(values) != len(row)
	}
	if !isHeader {
		return nil
	}
	return values
}

// isOrnament reports whether a first or last line is largely of characters that
// the inner lines lack: an underline, a code fence, a spreadsheet's column names.
func (l Line) isOrnament(neighbour Line, inner *[256]bool) bool {
	isRuledTable := l.isTable() && neighbour.Has("--")
	if l.resembles(neighbour) || isRuledTable || l.Has("[]") && neighbour.Has("[]") {
		return false
	}
	fits, littleMud := len(l.Text) == len(neighbour.Text), l.Count(MudMark) < 3
	if !fits && l.HoldsOnly(EndMarks+" \t") && !bytes.ContainsAny(neighbour.Body(), FloorMarks) {
		return true // a title such as "A", since no mark would stand outside an unbroken wall
	}
	all, foreign := 0, 0
	for _, c := range Head(l.Text, 4096) {
		if Among(c, " \t,;\"[]{}") {
			continue
		}
		all++
		usual := IsWallMark(c) || Among(c, "0.") || c == '-' && !inner[' '] || c == MudMark && littleMud
		if !inner[c] && !Among(c, EndMarks) && !(fits && usual) {
			foreign++
		}
	}
	return foreign*3 >= all
}

var endNames = [2][]string{{"start", "entrance", "entry", "source", "src"}, {"goal", "end", "finish", "exit", "dest", "target"}}

// FindLabelledEnds gives a body the likes of "start: 1, 1" and "goal = (9, 7)", from the lines that were left out or some more.
func (t *Text) FindLabelledEnds(b *Body, more ...Line) {
	var ends [2][]int
	for _, l := range slices.Concat(Head(t.leftOut, 400), more) {
		text := bytes.ToLower(l.Text[max(0, len(l.Text)-300):])
		for i, names := range endNames {
			if pair := pairAfter(text, names); pair != nil && ends[i] == nil {
				ends[i], b.labelled[i] = pair, l.Number
			}
		}
	}
	if ends[0] != nil && ends[1] != nil {
		b.Ends, b.EndsAt = append(ends[0], ends[1]...), Line{Number: b.labelled[0]}
	}
}

// pairAfter returns the two numbers that closely follow a word beginning with one of some names.
func pairAfter(text []byte, names []string) []int {
	for _, name := range names {
		at := bytes.Index(text, []byte(name))
		if at < 0 || at > 0 && IsLetter(text[at-1]) {
			continue
		}
		rest := bytes.TrimLeft(text[at:], "abcdefghijklmnopqrstuvwxyz_")
		rest = bytes.TrimLeft(rest, " \t\"':=([{")
		end := len(rest) - len(bytes.TrimLeft(rest, "0123456789 \t,;"))
		if values, _ := Numbers(nil, rest[:end]); len(values) == 2 {
			return values
		}
	}
	return nil
}

// UseEnds records that a body's ends were used, so that the lines that give them are not left out.
func (t *Text) UseEnds(b *Body) {
	t.leftOut = slices.DeleteFunc(t.leftOut, func(l Line) bool { return b.Ends != nil && slices.Contains(b.labelled[:], l.Number) })
}

// HasSize reports whether the header counts the rows, and each character as a tile.
func (b *Body) HasSize() bool {
	return len(b.Size) == 2 && slices.Contains(b.Size, Widest(b.Rows)) && slices.Contains(b.Size, len(b.Rows))
}

// CheckSize holds the header's size against the rows.
func (b *Body) CheckSize(d *reading.Draft) error {
	if len(b.Size) == 0 {
		return nil
	}
	w, h := Widest(b.Rows), len(b.Rows)
	first, second := b.Size[0], b.Size[len(b.Size)-1]
	says := func(a, b int) bool { return a == w && b == h || a == h && b == w }
	switch {
	case says(first, second), says(2*first+1, 2*second+1), len(b.Size) == 1 && first == h:
	case len(b.Size) == 1 && first != w:
		d.Guess(fmt.Sprintf("The number on line %d is not the maze's size, and was skipped.", b.SizeAt.Number))
	default:
		return b.SizeAt.Fault(fmt.Sprintf("the header says %d×%d, but there are %d rows of %d tiles", first, second, h, w))
	}
	return nil
}
