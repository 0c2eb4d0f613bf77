package mazetext

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"clew/maze/internal/reading"
	"clew/maze/words"
)

// markTitles tells the lines of words from the rows of a maze, which may be made of letters too.
func markTitles(d *reading.Draft, lines []Line) {
	for i, l := range lines {
		d.Did(len(l.Text))
		lines[i].isTitle = l.IsProse() || l.IsRuler()
	}
	rescue := func(l *Line, neighbour Line) {
		if l.isTitle && !l.IsRuler() {
			d.Did(len(l.Text) + 1024)
			l.isTitle = !l.resembles(neighbour)
		}
	}
	for i := 1; i < len(lines); i++ {
		rescue(&lines[i], lines[i-1])
	}
	for i := len(lines) - 2; i >= 0; i-- {
		rescue(&lines[i], lines[i+1])
	}
}

// IsMostlyProse reports whether most lines are words.
func IsMostlyProse(d *reading.Draft, lines []Line) bool {
	markTitles(d, lines)
	titles := 0
	for _, l := range lines {
		if l.isTitle && !l.IsHex() {
			titles++
		}
	}
	return 2*titles > len(lines)
}

// IsProse reports whether the line holds a word.
func (l Line) IsProse() bool {
	if l.HoldsOnly("SFHG \t") {
		return false // a row of FrozenLake
	}
	var word []byte // the different letters of the word so far
	foreign := 0
	for _, b := range l.Text {
		if b < 'A' || !IsLetter(b) {
			word, foreign = word[:0], 0
			continue
		}
		if slices.Contains(word, b) {
			continue
		}
		word = append(word, b)
		if !Among(b, EndMarks+"XOW") {
			foreign++
		}
		if foreign >= 2 || foreign == 1 && len(word) >= 3 {
			return true
		}
	}
	return false
}

// IsRuler reports whether the line numbers the columns, as "0 1 2 3 4" or "0123456789012" does.
func (l Line) IsRuler() bool {
	text := bytes.TrimLeft(Head(l.Text, 60), " \t,;\"[")
	if len(text) < 5 || !Among(text[0], "01") {
		return false
	}
	next := text[0]
	for _, b := range text {
		switch {
		case next > '9':
			return true
		case b == next:
			next++
		case !Among(b, " \t,;\"|[]"):
			return false
		}
	}
	return next-text[0] >= 5
}

// sampleTiles cuts the beginning of the line into tiles at a separator, or into characters if that is 0.
func (l Line) sampleTiles(separator byte) (tiles []string) {
	const most = 256
	for text := l.Body(); len(text) > 0 && len(tiles) < most; {
		var tile []byte
		if separator == 0 {
			tile, text = text[:1], text[1:]
		} else {
			tile, text, _ = bytes.Cut(text, []byte{separator})
		}
		tile = bytes.Trim(tile, " \"")
		if len(tile) > 0 || separator != ' ' {
			tiles = append(tiles, string(Head(tile, 32)))
		}
	}
	return tiles
}

// resembles reports whether l has as many tiles as a row of few kinds of tile, and mostly of those kinds.
func (l Line) resembles(row Line) bool {
	for _, separator := range [...]byte{'\t', ';', ',', ' ', 0} {
		couldBeSplit := separator == 0 && len(l.Text) == len(row.Text) || separator != 0 && l.Count(separator) > 0
		if !couldBeSplit {
			continue
		}
		tiles, kinds := l.sampleTiles(separator), row.sampleTiles(separator)
		if len(tiles) < 3 || len(tiles) != len(kinds) {
			continue
		}
		slices.Sort(kinds)
		kinds = slices.Compact(kinds)
		if row.isTitle && (len(kinds) > 6 || 2*len(kinds) > len(tiles)+1) {
			continue
		}
		tiles = slices.DeleteFunc(tiles, func(tile string) bool { return tile == "" })
		alike, foreign := 0, 0
		for _, tile := range tiles {
			if slices.Contains(kinds, tile) {
				alike++
			} else if (len(tile) > 1 || !Among(tile[0], "SGE01#.")) && UsualTile(tile) == 0 {
				foreign++
			}
		}
		isOfItsKind := alike > 0 || foreign == 0 && separator != 0
		if isOfItsKind && 3*foreign <= len(tiles) {
			return true
		}
	}
	return false
}

// CouldBeARow reports whether the line is mostly walls and floor.
func (l Line) CouldBeARow() bool {
	tiles, others := 0, 0
	for _, b := range Head(l.Text, 256) {
		switch {
		case IsWallMark(b) || Among(b, "0.+|"):
			tiles++
		case !Among(b, " \t,;-\"'[]{}"):
			others++
		}
	}
	return tiles >= 3 && 3*tiles > 2*others
}

// LeaveOut records that lines are not part of the maze.
func (t *Text) LeaveOut(lines ...Line) { t.leftOut = append(t.leftOut, lines...) }

// Keep leaves out all the lines but those from one index up to another, which it returns.
func (t *Text) Keep(from, to int) []Line {
	t.LeaveOut(t.Lines[:from]...)
	t.LeaveOut(t.Lines[to:]...)
	return t.Lines[from:to]
}

// ReportLeftOut names the lines that were left out. To leave out one that could be a row is a guess.
func (t *Text) ReportLeftOut() {
	lines, d := t.leftOut, t.Draft
	if len(lines) == 0 {
		return
	}
	slices.SortFunc(lines, func(a, b Line) int { return int(a.Number - b.Number) })
	doubtful := slices.IndexFunc(lines, Line.CouldBeARow)
	shown := lines[max(0, doubtful)]
	excerpt := words.Quote(t.Alphabet.spell(shown.Body(), 61))
	d.LeftOut = fmt.Sprintf("Line %d was left out: %s.", shown.Number, excerpt)
	if len(lines) > 1 {
		d.LeftOut = fmt.Sprintf("Lines %s were left out. Line %d is %s.", spansOf(lines), shown.Number, excerpt)
	}
	if doubtful >= 0 {
		d.Guess(d.LeftOut)
	} else {
		d.Note(d.LeftOut)
	}
}

// spansOf returns the numbers of some lines, as in "1, 3 and 5 to 9". A span may pass over one blank line.
func spansOf(lines []Line) string {
	follows := func(l, earlier Line) bool { return l.Number <= earlier.Number+1+min(l.Blank, 1) }
	var spans []string
	for i := 0; i < len(lines); i++ {
		first := lines[i].Number
		for i+1 < len(lines) && follows(lines[i+1], lines[i]) {
			i++
		}
		span := fmt.Sprint(first)
		if last := lines[i].Number; last != first {
			span += fmt.Sprintf(" to %d", last)
		}
		spans = append(spans, span)
	}
	if len(spans) > 6 {
		spans = append(spans[:5], "more")
	}
	if last := len(spans) - 1; last > 0 {
		return strings.Join(spans[:last], ", ") + " and " + spans[last]
	}
	return spans[0]
}
