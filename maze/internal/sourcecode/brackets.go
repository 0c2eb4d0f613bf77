package sourcecode

import (
	"bytes"
	"slices"

	"clew/maze/internal/mazegrid"
	"clew/maze/internal/mazetext"
)

// A bracket is one that is open, and what it holds so far.
type bracket struct {
	at                 token
	values, semicolons int32
	rows               []row
	// statements is set if it is a block of code, whose rows need not belong together.
	statements, assigns bool
}

// findGrids returns the arrays and strings that could be mazes.
func findGrids(text *mazetext.Text) []grid {
	s := &scanner{lines: text.Lines, openedOn: -1}
	var grids, flat []grid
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
			r := row{y: int32(b.at.y), x: int32(b.at.x), lastY: int32(y), width: b.values}
			hasShape := b.statements || y > b.at.y+1
			if b.values >= 9 && hasShape {
				flat = append(flat, grid{rows: []row{r}, flat: true})
			}
			// A few values in round brackets are more likely a colour or a call, unless they are in a list.
			isColourOrCall := outer.statements && b.at.text[0] == '(' && b.values < 5
			if !b.statements && !isColourOrCall {
				outer.rows = append(outer.rows, r)
			}
		}
	}
	for t, previous := s.next(), atEnd; t.kind != atEnd; previous, t = t.kind, s.next() {
		text.Draft.Did(len(t.text))
		switch inner := &open[len(open)-1]; {
		case len(open) > 64:
			return nil
		case t.kind == opening:
			open = append(open, bracket{at: t})
		case t.kind == closing && len(open) > 1:
			closeOne(t.y)
		case t.kind == block:
			grids = append(grids, grid{rows: []row{{y: int32(t.y), lastY: int32(s.y)}}, lines: s.blockLines(t)})
		default:
			inner.add(t, previous)
		}
	}
	unclosed := len(open) > 1 && len(open[len(open)-1].rows)+len(open[len(open)-2].rows) > 1
	for len(open) > 1 {
		closeOne(len(text.Lines) - 1)
	}
	grids = append(grids, open[0].grids()...)
	slices.SortStableFunc(grids, func(a, b grid) int { return int(a.rows[0].y - b.rows[0].y) })
	grids = likeliest(text, grids, flat)
	if grids != nil && unclosed {
		text.Draft.Guess("A bracket is never closed, so the maze may have been cut short.")
	}
	return grids
}

// add counts a token that stands directly inside b.
func (b *bracket) add(t token, previous tokenKind) {
	switch t.kind {
	case value:
		b.values++
	case comma:
		if previous == comma || previous == opening {
			b.values++
		}
	case semicolon:
		b.semicolons++ // OCaml and F# have one after each value
		b.statements = b.statements || b.values != b.semicolons || b.at.text[0] != '['
	case equals:
		b.statements, b.assigns = true, true
	case quoted:
		for text := range bytes.SplitSeq(t.text, []byte(`\n`)) {
			if text := bytes.TrimSuffix(text, []byte(`\r`)); len(text) > 0 {
				b.rows = append(b.rows, row{text: text, y: int32(t.y), lastY: int32(t.y), width: int32(len(text))})
			}
		}
	}
}

// grids returns a bracket's rows: all together if it is a list, else in runs of one width.
func (b bracket) grids() (grids []grid) {
	belongs := func(r, above row) bool {
		isNearlyAsWide := min(r.width, above.width) > 3 && max(r.width-above.width, above.width-r.width) == 1
		isNear := r.y-above.lastY <= 1 && (r.width == above.width || isNearlyAsWide)
		return (r.text == nil) == (above.text == nil) && (isNear || !b.statements)
	}
	for from, i := 0, 1; i <= len(b.rows); i++ {
		if i < len(b.rows) && belongs(b.rows[i], b.rows[i-1]) {
			continue
		}
		if i-from > 1 {
			grids = append(grids, grid{rows: b.rows[from:i]})
		}
		from = i
	}
	return grids
}

// likeliest returns the nested grids that could be mazes, or failing that the flat ones.
func likeliest(t *mazetext.Text, nested, flat []grid) []grid {
	firstRow := slices.IndexFunc(t.Lines, mazetext.Line.CouldBeARow)
	for _, least := range [...]int{3, 2} {
		for _, some := range [...][]grid{nested, flat} {
			some = slices.DeleteFunc(slices.Clone(some), func(g grid) bool {
				// Two columns are usually a list of places or directions, unless nothing but titles comes first.
				comesLate := g.rows[0].y > 3 || firstRow >= 0 && firstRow < int(g.rows[0].y)
				return least == 2 && comesLate || !g.couldBeAMaze(t, least)
			})
			if len(some) > 0 {
				return some
			}
		}
	}
	return nil
}

// couldBeAMaze reports whether there are some rows and columns, of a few kinds of tile.
func (g grid) couldBeAMaze(t *mazetext.Text, least int) bool {
	first, last := g.rows[0], g.rows[len(g.rows)-1]
	g.rows, g.lines = mazetext.Head(g.rows, 50), mazetext.Head(g.lines, 50)
	if lines := g.strings(t); lines != nil {
		isHex := !slices.ContainsFunc(mazetext.Head(lines, 3), func(l mazetext.Line) bool { return !l.IsHex() })
		// The entries of a table may be quoted one by one, and are no rows.
		isTable := len(g.rows) > 1 && first.y == g.rows[1].y && last.y != first.y && t.Lines[first.y].At(0) == '"'
		return len(lines) >= least && mazetext.Widest(lines) >= 3 && !isTable && (isHex || !mazetext.IsMostlyProse(t.Draft, lines))
	}
	if first.width == 0 {
		return false // a long string that is blank
	}
	g.rows = mazetext.Head(g.rows, 20)
	alphabet := t.Alphabet.Trial()
	rows, fault := g.values(t, alphabet)
	if fault != nil {
		return fault.Cause != mazetext.TooManyKinds
	}
	var seen [256]bool
	kinds, cells, narrow := 0, 0, 0
	for _, l := range rows {
		if g.flat && len(l.Text) != len(rows[0].Text) {
			return false
		}
		if len(l.Text) < least {
			narrow++
		}
		cells += len(l.Text)
		for _, tile := range l.Text {
			if !seen[tile] {
				seen[tile], kinds = true, kinds+1
			}
		}
	}
	if len(rows) < least || 2*narrow >= len(rows) {
		return false
	}
	// A list of colours, say, is as tall but has three or four numbers to a row.
	kindsRepeat := 2*kinds <= cells && mazetext.Widest(rows) > 3
	hasFewCharacters := kinds <= 6 && !alphabet.HasWords()
	return kinds <= 4 || kindsRepeat || hasFewCharacters || mazegrid.NumberedRooms(t.Draft, alphabet, rows) != nil
}
