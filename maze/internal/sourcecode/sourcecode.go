// Package sourcecode finds mazes among the arrays and strings of a program.
package sourcecode

import (
	"bytes"
	"slices"

	"clew/maze/internal/mazetext"
	"clew/maze/internal/reading"
)

// A row is one of a maze in a program: a string, or values in brackets.
type row struct {
	// text is the string's. Values are read again from y and x, once their array is chosen.
	text        []byte
	y, x, lastY int32
	// width is the number of values or characters.
	width int32
}

// A grid is rows that belong together.
type grid struct {
	rows []row
	// lines are set for a string of several lines.
	lines []mazetext.Line
	// flat is set for one list, which is cut into rows at line breaks or semicolons.
	flat bool
}

func (g grid) covers(y int) bool {
	return int32(y) >= g.rows[0].y && int32(y) <= g.rows[len(g.rows)-1].lastY
}

// strings returns the lines of a grid of strings, or nil for one of values.
func (g grid) strings(t *mazetext.Text) []mazetext.Line {
	lines := slices.Clone(g.lines)
	for _, r := range g.rows {
		if r.text != nil {
			lines = append(lines, mazetext.Line{Text: r.text, Number: t.Lines[r.y].Number})
		}
	}
	return lines
}

// Take looks for a maze in a program. An array of values is returned, with a byte for each tile.
// Strings take the place of the text's lines instead, since they may be in any form.
func Take(t *mazetext.Text) (*mazetext.Body, error) {
	couldOpenOne := func(l mazetext.Line) bool {
		t.Draft.Did(len(l.Text))
		return bytes.ContainsAny(mazetext.Head(l.Text, 4096), "[{(\"'`")
	}
	// R prints its brackets round the numbers of rows and columns.
	isFromR := func(l mazetext.Line) bool { return bytes.HasPrefix(l.Body(), []byte("[,1]")) }
	if !slices.ContainsFunc(t.Lines, couldOpenOne) || slices.ContainsFunc(mazetext.Head(t.Lines, 5), isFromR) {
		return nil, nil
	}
	grids := findGrids(t)
	if len(grids) == 0 {
		return nil, nil
	}
	chosen, err := t.Draft.Pick(len(grids), func(i int) int32 { return t.Lines[grids[i].rows[0].y].Number })
	if err != nil {
		return nil, err
	}
	g := grids[chosen]
	if len(grids) > 50 { // too many to ask of each line
		grids = []grid{g}
	}
	for y, l := range t.Lines {
		isInGrid := slices.ContainsFunc(grids, func(g grid) bool { return g.covers(y) })
		if !isInGrid && !l.HoldsOnly(" \t[]{}(),;\"'`") {
			t.LeaveOut(l)
		}
	}
	t.InSource = true
	if lines := g.strings(t); lines != nil {
		t.Lines = lines
		if g.lines == nil {
			t.Lines = asLines(lines)
		}
		if t.Lines == nil {
			return nil, lines[0].Fault("these strings are blank, and hold no maze")
		}
		return nil, nil
	}
	b := &mazetext.Body{}
	t.FindLabelledEnds(b, t.Lines[g.rows[len(g.rows)-1].lastY])
	var fault *reading.Error
	b.Rows, fault = g.values(t, t.Alphabet)
	if fault != nil {
		return nil, fault
	}
	return b, nil
}

// asLines returns strings as the lines of a file. Their spaces are floor, even at the edge.
func asLines(rows []mazetext.Line) (lines []mazetext.Line) {
	hasBlankRow, hasLeftSide, hasRightSide, isDrawn := false, false, false, false
	for _, l := range rows {
		hasBlankRow, isDrawn = hasBlankRow || len(l.Body()) == 0, isDrawn || l.HasUprightWall()
		hasLeftSide, hasRightSide = hasLeftSide || l.At(0) != ' ', hasRightSide || l.At(len(l.Text)-1) != ' '
	}
	isOpen := hasBlankRow || !hasLeftSide || !hasRightSide
	needsFloor := isOpen && !isDrawn && !rows[0].Has(" # #")
	blank := int32(0)
	for _, l := range rows {
		if needsFloor {
			l.Text = bytes.ReplaceAll(l.Text, []byte(" "), []byte("_"))
		}
		if kept := bytes.TrimRight(l.Text, " \t"); len(kept) > 0 {
			lines, blank = append(lines, mazetext.Line{Text: kept, Number: l.Number, Blank: blank}), 0
		} else {
			blank = int32(len(l.Text)) + 1
		}
	}
	return lines
}

// values reads the tiles of a grid of values.
func (g grid) values(t *mazetext.Text, alphabet *mazetext.Alphabet) (rows []mazetext.Line, fault *reading.Error) {
	var l mazetext.Line
	endRow := func() {
		if len(l.Text) > 0 {
			rows = append(rows, l)
		}
	}
	for _, r := range g.rows {
		s := &scanner{lines: t.Lines, y: int(r.y), x: int(r.x)}
		l = mazetext.Line{Number: t.Lines[r.y].Number}
		if !g.flat {
			l.Text = make([]byte, 0, r.width)
		}
		for depth, previous := 0, (token{y: -1}); ; {
			next := s.next()
			t.Draft.Did(0)
			if g.flat && next.kind != atEnd && (next.kind == semicolon || next.y != previous.y) {
				endRow()
				l = mazetext.Line{Number: t.Lines[next.y].Number}
			}
			switch {
			case next.kind == opening:
				depth++
			case next.kind == value && string(next.text) == "...":
				return nil, t.Lines[next.y].Fault("“...” stands for rows or columns that were not printed; in NumPy, save the array with savetxt")
			case next.kind == value || next.kind == quoted:
				tile, ok := alphabet.Tile(next.text)
				if !ok {
					return nil, l.Fault(mazetext.TooManyKinds)
				}
				l.Text = append(l.Text, tile)
			case followsBareSpace(next, previous):
				l.Text = append(l.Text, ' ')
			}
			if next.kind == closing {
				depth--
			}
			if depth == 0 || next.kind == atEnd {
				break
			}
			previous = next
		}
		endRow()
	}
	return rows, nil
}

// followsBareSpace reports whether an entry that is only a space lies between two tokens. Java prints one bare, as in [#,  , #].
func followsBareSpace(t, previous token) bool {
	if t.kind == comma {
		return previous.kind == comma || previous.kind == opening
	}
	isTwoSpacesOn := t.y == previous.y && t.x == previous.x+3
	return t.kind == closing && previous.kind == comma && isTwoSpacesOn
}
