package mazefile

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"clew/maze/words"
)

// markTitles tells the lines of words from the rows of a maze, which may be made of letters too.
func (r *reader) markTitles() {
	lines := r.lines
	for i, l := range lines {
		lines[i].title = r.isProse(l.text) || isRuler(l.text)
	}
	rescue := func(i, neighbour int) {
		if lines[i].title && !isRuler(lines[i].text) && r.resembles(lines[i], lines[neighbour]) {
			lines[i].title = false
		}
	}
	for i := 1; i < len(lines); i++ {
		rescue(i, i-1)
	}
	for i := len(lines) - 2; i >= 0; i-- {
		rescue(i, i+1)
	}
}

func (r *reader) isMostlyProse() bool {
	r.markTitles()
	titles := 0
	for _, l := range r.lines {
		if l.title && !isHexRow(l.text) {
			titles++
		}
	}
	return 2*titles > len(r.lines)
}

// isProse reports whether text holds a word.
func (r *reader) isProse(text []byte) bool {
	r.did(len(text))
	if len(bytes.Trim(text, "SFHG \t")) == 0 {
		return false // a row of FrozenLake
	}
	var word []byte // the different letters of the word so far
	foreign := 0
	for _, b := range text {
		if b < 'A' || !r.isLetter(b) {
			word, foreign = word[:0], 0
			continue
		}
		if slices.Contains(word, b) {
			continue
		}
		word = append(word, b)
		if !among(b, startMarks+goalMarks+"XOW") {
			foreign++
		}
		if foreign >= 2 || foreign == 1 && len(word) >= 3 {
			return true
		}
	}
	return false
}

func (r *reader) isLetter(code byte) bool {
	if code < paletteCode {
		return code < boxCode && isLetter(rune(code))
	}
	return isLetter(r.char(code))
}

func isLetter(c rune) bool {
	return c|0x20 >= 'a' && c|0x20 <= 'z' || c >= 0xc0 && c < 0x2000 && c != '×' || c >= 0x3040 && c < 0xd800
}

// isRuler reports whether a line numbers the columns, as "0 1 2 3 4" or "0123456789012" does.
func isRuler(text []byte) bool {
	text = bytes.TrimLeft(text[:min(len(text), 60)], " \t,;\"[")
	if len(text) < 5 || text[0] != '0' && text[0] != '1' {
		return false
	}
	next := text[0]
	for _, b := range text {
		switch {
		case next > '9':
			return true
		case b == next:
			next++
		case !among(b, " \t,;\"|[]"):
			return false
		}
	}
	return next-text[0] >= 5
}

// sampleTiles cuts the beginning of a line into tiles at a separator, or into characters if that is 0.
func sampleTiles(text []byte, separator byte) (tiles []string) {
	const most = 256
	for text = text[indentOf(text):]; len(text) > 0 && len(tiles) < most; {
		var tile []byte
		if separator == 0 {
			tile, text = text[:1], text[1:]
		} else {
			tile, text, _ = bytes.Cut(text, []byte{separator})
		}
		tile = bytes.Trim(tile, " \"")
		if len(tile) > 0 || separator != ' ' {
			tiles = append(tiles, string(tile[:min(len(tile), 32)]))
		}
	}
	return tiles
}

// resembles reports whether l has as many tiles as a row of few kinds of tile, and mostly of those kinds.
func (r *reader) resembles(l, row line) bool {
	r.did(len(l.text) + 1024)
	for _, separator := range [...]byte{'\t', ';', ',', ' ', 0} {
		couldBeSplit := separator == 0 && len(l.text) == len(row.text) || separator != 0 && bytes.IndexByte(l.text, separator) >= 0
		if !couldBeSplit {
			continue
		}
		tiles, kinds := sampleTiles(l.text, separator), sampleTiles(row.text, separator)
		if len(tiles) < 3 || len(tiles) != len(kinds) {
			continue
		}
		slices.Sort(kinds)
		kinds = slices.Compact(kinds)
		if row.title && (len(kinds) > 6 || 2*len(kinds) > len(tiles)+1) {
			continue
		}
		all, alike, foreign := 0, 0, 0
		for _, tile := range tiles {
			switch {
			case tile == "":
				continue
			case slices.Contains(kinds, tile):
				alike++
			case !slices.Contains([]string{"S", "G", "E", "0", "1", "#", "."}, tile) && usualTile(tile) == 0:
				foreign++
			}
			all++
		}
		isOfItsKind := alike > 0 || foreign == 0 && separator != 0
		if isOfItsKind && 3*foreign <= all {
			return true
		}
	}
	return false
}

// skip records that lines were not part of the maze.
func (r *reader) skip(lines []line) { r.leftOut = append(r.leftOut, lines...) }

// reportLeftOut names the lines that were skipped. Skipping one that could be a row is a guess.
func (r *reader) reportLeftOut() {
	lines := r.leftOut
	if len(lines) == 0 {
		return
	}
	slices.SortFunc(lines, func(a, b line) int { return int(a.number - b.number) })
	var spans []string
	for i := 0; i < len(lines); i++ {
		first := lines[i].number
		for i+1 < len(lines) && lines[i+1].follows(lines[i]) {
			i++
		}
		span := fmt.Sprint(first)
		if last := lines[i].number; last != first {
			span += fmt.Sprintf(" to %d", last)
		}
		spans = append(spans, span)
	}
	if len(spans) > 6 {
		spans = append(spans[:5], "more")
	}
	if last := len(spans) - 1; last > 0 {
		spans = []string{strings.Join(spans[:last], ", "), spans[last]}
	}
	doubtful := slices.IndexFunc(lines, r.couldBeARow)
	shown := lines[max(0, doubtful)]
	said := "Line " + spans[0] + " was left out: " + r.excerpt(shown) + "."
	if len(lines) > 1 {
		said = fmt.Sprintf("Lines %s were left out. Line %d is %s.", strings.Join(spans, " and "), shown.number, r.excerpt(shown))
	}
	r.result.LeftOut = said
	if doubtful >= 0 {
		r.guess(said)
	} else {
		r.note(said)
	}
}

// couldBeARow reports whether a line is mostly walls and floor.
func (r *reader) couldBeARow(l line) bool {
	tiles, others := 0, 0
	for _, b := range l.text[:min(len(l.text), 256)] {
		switch {
		case r.isWallMark(b) || among(b, "0.+|"):
			tiles++
		case !among(b, " \t,;-\"'[]{}"):
			others++
		}
	}
	return tiles >= 3 && 3*tiles > 2*others
}

func (r *reader) excerpt(l line) string {
	var text []rune
	for _, b := range l.text[indentOf(l.text):] {
		text = append(text, r.char(b))
		if len(text) > 60 {
			break
		}
	}
	return words.Quote(string(text))
}

// follows reports whether at most one blank line lies between l and an earlier line.
func (l line) follows(earlier line) bool {
	return l.number <= earlier.number+1 || l.blank > 0 && l.number == earlier.number+2
}
