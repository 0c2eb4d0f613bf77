package mazefile

import (
	"bytes"
	"slices"
)

// A bracket is one that is open, and what it holds so far.
type bracket struct {
	at                 token
	values, semicolons int32
	rows               []sourceRow
	// statements is set if it is a block of code, whose rows need not belong together.
	statements, assigns bool
}

// findGrids returns the arrays and strings that could be mazes.
func (r *reader) findGrids() []sourceGrid {
	s := &scanner{lines: r.lines, openedOn: -1}
	var grids, flat []sourceGrid
	width := r.statedWidth()
	open := []bracket{{statements: true}}
	closeOne := func(y int) {
		b := open[len(open)-1]
		open = open[:len(open)-1]
		outer := &open[len(open)-1]
		n := int32(len(b.rows))
		hasFewWords := n > 0 && b.values > 2*n && b.rows[0].text != nil
		if hasFewWords && !b.statements {
			b.values, b.rows = b.values+n, nil // a word among the numbers, such as "n/a"
		}
		switch {
		case len(b.rows) == 1: // as in list("###")
			outer.rows = append(outer.rows, b.rows[0])
		case len(b.rows) > 1:
			grids = append(grids, b.grids()...)
		case b.values == 1 && b.at.text[0] == '(': // as in np.int64(1)
			outer.values++
		case b.values > 1 && !b.assigns:
			row := sourceRow{y: int32(b.at.y), x: int32(b.at.x), lastY: int32(y), width: b.values}
			hasShape := b.statements || y > b.at.y+1 || width > 0
			if b.values >= 9 && hasShape {
				flat = append(flat, sourceGrid{rows: []sourceRow{row}, flat: true, width: width})
			}
			// A few values in round brackets are more likely a colour or a call, unless they are in a list.
			isColourOrCall := outer.statements && b.at.text[0] == '(' && b.values < 5
			if !b.statements && !isColourOrCall {
				outer.rows = append(outer.rows, row)
			}
		}
	}
	for t, previous := s.next(), atEnd; t.kind != atEnd; previous, t = t.kind, s.next() {
		r.did(len(t.text))
		switch inner := &open[len(open)-1]; t.kind {
		case opening:
			if len(open) > 64 {
				return nil
			}
			open = append(open, bracket{at: t})
		case closing:
			if len(open) > 1 {
				closeOne(t.y)
			}
		case value:
			inner.values++
		case comma:
			if previous == comma || previous == opening {
				inner.values++
			}
		case semicolon:
			// OCaml and F# have one after each value.
			inner.semicolons++
			inner.statements = inner.statements || inner.values != inner.semicolons || inner.at.text[0] != '['
		case equals:
			inner.statements, inner.assigns = true, true
		case quoted:
			for text := range bytes.SplitSeq(t.text, []byte(`\n`)) {
				text = bytes.TrimSuffix(text, []byte(`\r`))
				if len(text) > 0 {
					inner.rows = append(inner.rows, sourceRow{text: text, y: int32(t.y), lastY: int32(t.y), width: int32(len(text))})
				}
			}
		case block:
			grids = append(grids, sourceGrid{rows: []sourceRow{{y: int32(t.y), lastY: int32(s.y)}}, lines: s.blockLines(t)})
		}
	}
	unclosed := len(open) > 1 && len(open[len(open)-1].rows)+len(open[len(open)-2].rows) > 1
	for len(open) > 1 {
		closeOne(len(r.lines) - 1)
	}
	grids = append(grids, open[0].grids()...)
	slices.SortStableFunc(grids, func(a, b sourceGrid) int { return int(a.rows[0].y - b.rows[0].y) })

	// Two columns are usually a list of places or directions, unless nothing but titles comes first.
	firstRow := slices.IndexFunc(r.lines, r.couldBeARow)
	for _, least := range [...]int{3, 2} {
		for _, some := range [...][]sourceGrid{grids, flat} {
			some = slices.DeleteFunc(slices.Clone(some), func(g sourceGrid) bool {
				return least == 2 && (g.rows[0].y > 3 || firstRow >= 0 && firstRow < int(g.rows[0].y)) || !r.couldBeAGrid(g, least)
			})
			if len(some) > 0 {
				if unclosed {
					r.guess("A bracket is never closed, so the maze may have been cut short.")
				}
				return some
			}
		}
	}
	return nil
}

// grids returns a bracket's rows: all together if it is a list, else in runs of one width.
func (b bracket) grids() (grids []sourceGrid) {
	for from, i := 0, 1; i <= len(b.rows); i++ {
		if i < len(b.rows) {
			row, above := b.rows[i], b.rows[i-1]
			near := row.y-above.lastY <= 1 && (row.width == above.width || row.width > 3 && above.width > 3 && max(row.width-above.width, above.width-row.width) == 1)
			if (row.text == nil) == (above.text == nil) && (near || !b.statements) {
				continue
			}
		}
		if i-from > 1 {
			grids = append(grids, sourceGrid{rows: b.rows[from:i]})
		}
		from = i
	}
	return grids
}

// couldBeAGrid reports whether there are some rows and columns, of a few kinds of tile.
func (r *reader) couldBeAGrid(g sourceGrid, least int) bool {
	if g.lines != nil || g.rows[0].text != nil {
		probe := &reader{palette: r.palette, lines: slices.Clone(g.lines[:min(len(g.lines), 50)])}
		for _, row := range g.rows[:min(len(g.rows), 50)] {
			if row.text != nil {
				probe.lines = append(probe.lines, line{text: row.text})
			}
		}
		hex := !slices.ContainsFunc(probe.lines[:min(len(probe.lines), 3)], func(l line) bool { return !isHexRow(l.text) })
		// The entries of a table may be quoted one by one, and are no rows.
		table := len(g.rows) > 1 && g.rows[0].y == g.rows[1].y && g.rows[len(g.rows)-1].y != g.rows[0].y && r.lines[g.rows[0].y].at(0) == '"'
		return len(probe.lines) >= least && widest(probe.lines) >= 3 && !table && (hex || !probe.isMostlyProse())
	}
	var rows []line
	probe := &reader{palette: slices.Clone(r.palette), lines: r.lines, pace: r.pace}
	for _, row := range g.rows[:min(len(g.rows), 20)] {
		var err error
		rows, err = probe.appendValues(rows, row, g)
		if err != nil {
			return err.(*Error).Cause != tooManyKinds
		}
	}
	var seen [256]bool
	kinds, cells, narrow := 0, 0, 0
	for _, l := range rows {
		if g.flat && len(l.text) != len(rows[0].text) {
			return false
		}
		if len(l.text) < least {
			narrow++
		}
		for _, tile := range l.text {
			cells++
			if !seen[tile] {
				seen[tile], kinds = true, kinds+1
			}
		}
	}
	if len(rows) < least || 2*narrow >= len(rows) {
		return false
	}
	// A list of colours, say, is as tall but has three or four numbers to a row.
	kindsRepeat := 2*kinds <= cells && widest(rows) > 3
	hasFewCharacters := kinds <= 6 && len(probe.words) == 0
	if kinds <= 4 || kindsRepeat || hasFewCharacters {
		return true
	}
	tiles, err := probe.newTileGrid(rows, widest(rows))
	return err == nil && probe.numberedWalls(tiles) != nil
}
