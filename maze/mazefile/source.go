package mazefile

import (
	"bytes"
	"slices"
)

// A sourceRow is a row of a maze in a program: a string, or values in brackets.
type sourceRow struct {
	// text is the string's. Values are read again from y and x, once their array is chosen.
	text  []byte
	y, x  int32
	lastY int32
	// width is the number of values or characters.
	width int32
}

// A sourceGrid is rows that belong together.
type sourceGrid struct {
	rows []sourceRow
	// lines are set for a string of several lines.
	lines []line
	// flat is set for one list, which is cut into rows at line breaks or semicolons, or failing that at width.
	flat  bool
	width int
}

// takeFromSource looks for a maze in a program's arrays and strings. An array of values is
// returned as a body. Strings take the place of r.lines, since they may be in any form.
func (r *reader) takeFromSource() (*body, error) {
	if !slices.ContainsFunc(r.lines, func(l line) bool {
		r.did(len(l.text))
		return bytes.ContainsAny(l.text[:min(len(l.text), 4096)], "[{(\"'`")
	}) {
		return nil, nil
	}
	if slices.ContainsFunc(r.lines[:min(len(r.lines), 5)], func(l line) bool { return bytes.HasPrefix(l.text[indentOf(l.text):], []byte("[,1]")) }) {
		return nil, nil // R prints its brackets round the numbers of rows and columns
	}
	grids := r.findGrids()
	if len(grids) == 0 {
		return nil, nil
	}
	chosen, err := r.pick(len(grids), func(i int) int32 { return r.lines[grids[i].rows[0].y].number })
	if err != nil {
		return nil, err
	}
	grid, all := grids[chosen], r.lines
	first, last := grid.rows[0].y, grid.rows[len(grid.rows)-1].lastY
	r.inSource = true
	for y, l := range all {
		inOther := func(g sourceGrid) bool { return int32(y) >= g.rows[0].y && int32(y) <= g.rows[len(g.rows)-1].lastY }
		isOutside := int32(y) < first || int32(y) > last
		if !isOutside || len(bytes.Trim(l.text, " \t[]{}(),;\"'`")) == 0 {
			continue
		}
		if len(grids) > 50 || !slices.ContainsFunc(grids, inOther) {
			r.leftOut = append(r.leftOut, l)
		}
	}
	if grid.lines == nil && grid.rows[0].text != nil {
		for _, row := range grid.rows {
			grid.lines = append(grid.lines, line{text: row.text, number: all[row.y].number})
		}
		grid.lines = asLines(grid.lines)
		if grid.lines == nil {
			return nil, all[first].fault("these strings are blank, and hold no maze")
		}
	}
	if grid.lines != nil {
		r.lines = grid.lines
		return nil, nil
	}
	b := &body{}
	b.findLabelledEnds(slices.Concat(r.leftOut, all[last:last+1]))
	for _, row := range grid.rows {
		b.rows, err = r.appendValues(b.rows, row, grid)
		if err != nil {
			return nil, err
		}
	}
	return b, nil
}

// asLines returns strings as the lines of a file. Their spaces are floor, even at the edge.
func asLines(rows []line) []line {
	open := slices.ContainsFunc(rows, func(l line) bool { return len(bytes.TrimSpace(l.text)) == 0 }) ||
		!slices.ContainsFunc(rows, func(l line) bool { return l.at(0) != ' ' }) ||
		!slices.ContainsFunc(rows, func(l line) bool { return l.at(len(l.text)-1) != ' ' })
	drawn := slices.ContainsFunc(rows, func(l line) bool { return slices.ContainsFunc(l.text, isUprightWall) })
	var lines []line
	blank := int32(0)
	for _, l := range rows {
		if open && !drawn && !bytes.Contains(rows[0].text, []byte(" # #")) {
			l.text = bytes.ReplaceAll(l.text, []byte(" "), []byte("_"))
		}
		if kept := bytes.TrimRight(l.text, " \t"); len(kept) > 0 {
			lines, blank = append(lines, line{text: kept, number: l.number, blank: blank}), 0
		} else {
			blank = int32(len(l.text)) + 1
		}
	}
	return lines
}

// appendValues reads the tiles of a row, which if it is flat makes several.
func (r *reader) appendValues(rows []line, row sourceRow, g sourceGrid) ([]line, error) {
	flat := g.flat
	s := &scanner{lines: r.lines, y: int(row.y), x: int(row.x)}
	begin := func(y int) line { return line{number: r.lines[y].number} }
	l, depth, previous := begin(s.y), 0, token{}
	if !flat {
		l.text = make([]byte, 0, row.width)
	}
	for t := s.next(); t.kind != atEnd; previous, t = t, s.next() {
		r.did(0)
		if flat && (t.kind == semicolon || t.y != previous.y) {
			if len(l.text) > 0 {
				rows = append(rows, l)
			}
			l = begin(t.y)
		}
		switch {
		case t.kind == opening:
			depth++
		case t.kind == value && string(t.text) == "...":
			return nil, r.lines[t.y].fault("“...” stands for rows or columns that were not printed; in NumPy, save the array with savetxt")
		case t.kind == value || t.kind == quoted:
			tile, ok := r.tileFor(t.text)
			if !ok {
				return nil, l.fault(tooManyKinds)
			}
			l.text = append(l.text, tile)
		case followsBareSpace(t, previous):
			l.text = append(l.text, ' ')
		}
		if t.kind == closing {
			depth--
			if depth == 0 {
				break
			}
		}
	}
	switch {
	case flat && rows == nil && g.width > 0:
		for text := range slices.Chunk(l.text, g.width) {
			rows = append(rows, line{text: text, number: l.number})
		}
	case len(l.text) > 0:
		rows = append(rows, l)
	}
	return rows, nil
}

// statedWidth returns the number after the first "width" in a file, or 0.
func (r *reader) statedWidth() int {
	for _, l := range r.lines[:min(len(r.lines), 100)] {
		if _, rest, found := bytes.Cut(l.text, []byte("width")); found {
			rest = bytes.TrimLeft(rest, " \t\"':=")
			if values, _ := numbers(rest, nil); len(rest) > 0 && isDigit(rest[0]) {
				return values[0]
			}
		}
	}
	return 0
}

// followsBareSpace reports whether an entry that is only a space lies between two tokens. Java prints one bare, as in [#,  , #].
func followsBareSpace(t, previous token) bool {
	if t.kind == comma {
		return previous.kind == comma || previous.kind == opening
	}
	isTwoSpacesOn := t.y == previous.y && t.x == previous.x+3
	return t.kind == closing && previous.kind == comma && isTwoSpacesOn
}
