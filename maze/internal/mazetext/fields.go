package mazetext

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"clew/maze"
	"clew/maze/internal/reading"
)

// CutIntoTiles rewrites a body's rows so that each tile is one byte, from column 0.
func (t *Text) CutIntoTiles(b *Body) (err error) {
	t.dropRowNumbers(b.Rows)
	Outdent(b.Rows)
	var count [256]int
	for _, l := range b.Rows {
		t.Draft.Did(len(l.Text))
		for _, c := range l.Text {
			count[c]++
		}
	}
	if count['|'] >= len(b.Rows) && b.Rows[0].isTable() {
		b.Rows, err = t.splitTable(withoutRules(b.Rows), '|')
	} else if separator := separatorOf(b.Rows, &count); separator != 0 {
		b.Rows, err = t.splitTable(b.Rows, separator)
	} else {
		b.Rows = withOpenRows(t.Draft, b.Rows)
		b.Rows = t.narrowTiles(b, &count)
	}
	return err
}

// isTable reports whether the line has a "|" between its tiles, as Markdown does.
func (l Line) isTable() bool {
	tiles := l.sampleTiles('|')
	isLong := func(tile string) bool { return len(tile) > 1 }
	return len(tiles) > 3 && !slices.ContainsFunc(tiles, isLong) && slices.Max(tiles) != ""
}

// withoutRules removes the lines that a table has between its rows, and at the left of them.
func withoutRules(rows []Line) []Line {
	kept := rows[:0]
	for _, l := range rows {
		l.Text = bytes.TrimPrefix(l.Text, []byte("|"))
		if len(kept) == 0 || !l.Has("--") {
			kept = append(kept, l)
		}
	}
	return kept
}

// separatorOf returns what stands between the tiles, or 0 if each character is one.
func separatorOf(rows []Line, count *[256]int) (separator byte) {
	for _, c := range []byte(",\t;") { // a decimal comma is never commoner than the separator by more than one a row
		if count[c] >= len(rows) && count[c]+len(rows) >= count[separator] {
			separator = c
		}
	}
	digits := count['0'] + count['1']
	ofDigits := count['0'] > 0 && count['1'] > 0 && count['#'] == 0
	isMostlySpaced := ofDigits && count[separator]*2 < digits && count[' ']*2 >= digits
	switch {
	case separator == 0 && rows[0].Has("][") && !rows[0].Has("[]"): // as in "[#][ ][#]"
		return ']'
	case separator != 0 && !isMostlySpaced:
		return separator
	case ofDigits && count[' ']*3 >= digits && count[' '] >= len(rows):
		return ' '
	}
	// Longer entries, such as "1.000e+00" or "True", are told by there being as many in each row.
	width, long := len(rows[0].sampleTiles(' ')), false
	for _, l := range Head(rows, 50) {
		tiles := l.sampleTiles(' ')
		if len(tiles) != width {
			return 0
		}
		for _, tile := range tiles {
			number := IsDigit(tile[0]) && strings.Trim(tile, "01") != ""
			long = long || len(tile) > 1 && (number || UsualTile(tile) != 0)
		}
	}
	if side := min(width, len(rows)); long && (side > 2 || side == 2 && count['#'] == 0) {
		return ' '
	}
	return 0
}

// splitTable makes one byte of each field, in the rows' own memory. An empty field is floor.
func (t *Text) splitTable(rows []Line, separator byte) ([]Line, error) {
	emptyIsFloor, cells := false, 0
	for i, l := range rows {
		tiles := l.Text[:0]
		for rest := l.Text; len(rest) > 0; {
			end := bytes.IndexByte(rest, separator)
			if end < 0 {
				end = len(rest)
			}
			field := rest[:end]
			rest = rest[min(end+1, len(rest)):]
			t.Draft.Did(end)
			if len(field) != 1 || Among(field[0], "[]{}") {
				field = bytes.Trim(field, " \t\"'[]{}(),;")
			}
			tile, ok := t.Alphabet.Tile(field)
			if !ok {
				return nil, l.Fault(TooManyKinds)
			}
			if len(field) > 0 || separator != ' ' {
				tiles = append(tiles, tile)
			}
		}
		rows[i].Text = bytes.TrimRight(tiles, " ")
		cells += len(rows[i].Text)
		if cells > maze.MaxCells {
			return nil, reading.ErrTooManyCells
		}
		emptyIsFloor = emptyIsFloor || rows[i].Has(" ")
	}
	if cells == 0 {
		return nil, rows[0].Fault("there are only separators here, and no maze")
	}
	if !emptyIsFloor {
		rows = slices.DeleteFunc(rows, isEmpty)
	}
	for isEmpty(rows[0]) {
		rows = rows[1:]
	}
	for isEmpty(rows[len(rows)-1]) {
		rows = rows[:len(rows)-1]
	}
	return rows, nil
}

func isEmpty(l Line) bool { return len(l.Text) == 0 }

// withOpenRows puts back the blank lines that are rows of floor: those as wide as the maze.
func withOpenRows(d *reading.Draft, rows []Line) []Line {
	if !slices.ContainsFunc(rows[1:], func(l Line) bool { return l.Blank > 0 }) {
		return rows
	}
	w, spacing, told := Widest(rows), LineSpacing(rows), false
	kept := append(make([]Line, 0, len(rows)), rows[0])
	for i, l := range rows[1:] {
		switch between := (l.Number-rows[i].Number)/spacing - 1; {
		case between > 0 && int(l.Blank) > w:
			for n := range min(between, MostTitles) {
				kept = append(kept, Line{Number: rows[i].Number + (n+1)*spacing})
			}
		case between > 0 && !told:
			told = true
			d.Guess(fmt.Sprintf("A blank line inside the maze, before line %d, was left out.", l.Number))
		}
		kept = append(kept, l)
	}
	return kept
}
