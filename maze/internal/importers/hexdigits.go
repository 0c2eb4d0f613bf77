package importers

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"clew/maze/internal/mazegrid"
	"clew/maze/internal/mazetext"
)

// A hexMaze is the rows of one maze of hex digits, and the entry, exit and route that may follow them.
type hexMaze struct {
	rows  []mazetext.Line
	ends  []int
	route mazetext.Line
}

// hexDigits claims rows with a digit for the walls of each room.
func hexDigits(t *mazetext.Text) (read func() error) {
	d := t.Draft
	mazes, leftOut := findHexMazes(t)
	if len(mazes) == 0 {
		return nil
	}
	m := mazes[min(max(d.Choices.Maze, 0), len(mazes)-1)]
	model := m.rows[0]
	p, err := mazegrid.NewRooms(d, len(model.HexDigits()), len(m.rows))
	if err != nil || p.W < 1 {
		return nil
	}
	var fault error
	hasLetters := false
	for y, l := range m.rows {
		d.Did(p.W)
		digits := l.HexDigits()
		if len(digits) != p.W && fault == nil {
			fault = l.Fault(fmt.Sprintf("this row has %d digits, but line %d has %d", len(digits), model.Number, p.W))
		}
		for x, b := range mazetext.Head(digits, p.W) {
			v := strings.IndexByte("0123456789abcdef", b|0x20)
			if v < 0 && fault == nil {
				fault = l.Fault(fmt.Sprintf("digit %d is %s, which is not 0 to 9 or A to F", x+1, t.Alphabet.Quote(b)))
			}
			p.Walls[y*p.W+x], hasLetters = byte(v)&mazegrid.AllWalls, hasLetters || v > 9
		}
	}
	isSurelyHex := fault != nil && m.ends != nil && m.rows[0].Count('1') <= p.W-3
	if !hasLetters || !isSurelyHex && !p.AreWalls(m.ends != nil) {
		return nil
	}
	return func() error {
		if d.Mazes == 0 { // or else one of a program's strings has been chosen
			_, err = d.Pick(len(mazes), func(i int) int32 { return mazes[i].rows[0].Number })
		}
		if err != nil || fault != nil {
			return cmp.Or(err, fault)
		}
		t.LeaveOut(leftOut...)
		if m.route.Text != nil {
			t.SetRoute(m.route)
		}
		return p.ReadWithEnds("hex digits", m.ends)
	}
}

func findHexMazes(t *mazetext.Text) (mazes []hexMaze, leftOut []mazetext.Line) {
	lines, spacing := t.Lines, mazetext.LineSpacing(t.Lines)
	for len(lines) > 0 && len(leftOut) <= mazetext.MostTitles {
		n, width := 1, len(lines[0].Text)
		goesOn := func(l mazetext.Line) bool {
			t.Draft.Did(len(l.Text))
			isNearlyAsWide := width > 3 && l.Steps() == nil && 2*len(l.Text) > width
			// A row with a wrong character is still a row, if it is as long as the others.
			isDamaged := len(l.Text) == width && width > 4 && n+1 < len(lines) && lines[n+1].IsHex() && placeIn(l) == nil
			return l.Number-lines[n-1].Number <= spacing && (isDamaged || l.IsHex() && (len(l.Text) == width || isNearlyAsWide))
		}
		isHex := lines[0].IsHex()
		for isHex && n < len(lines) && goesOn(lines[n]) {
			n++
		}
		m := hexMaze{rows: lines[:n]}
		lines = lines[n:]
		if isHex && len(lines) > 1 && placeIn(lines[0]) != nil && placeIn(lines[1]) != nil {
			m.ends, lines = append(placeIn(lines[0]), placeIn(lines[1])...), lines[2:]
			if len(lines) > 0 && isMeantAsRoute(withoutComment(lines[0])) {
				m.route, lines = withoutComment(lines[0]), lines[1:]
			}
		}
		if n > 1 || m.ends != nil {
			mazes = append(mazes, m)
		} else {
			leftOut = append(leftOut, m.rows...)
		}
	}
	if len(lines) > 0 {
		return nil, nil
	}
	return mazes, leftOut
}

// placeIn returns the x and y of a line such as "3,4", "(3, 4)" or "ENTRY=3,4".
func placeIn(l mazetext.Line) []int {
	text := bytes.Trim(mazetext.AfterLabel(withoutComment(l).Text), " \t[]")
	if values, only := mazetext.Numbers(nil, text); only && len(values) == 2 {
		return values
	}
	return nil
}

func withoutComment(l mazetext.Line) mazetext.Line {
	l.Text, _, _ = bytes.Cut(l.Text, []byte("#"))
	return l
}

// isMeantAsRoute reports whether a line is a route, perhaps with a few wrong letters.
func isMeantAsRoute(l mazetext.Line) bool {
	letters := l.Count('N') + l.Count('E') + l.Count('S') + l.Count('W')
	return len(l.Steps()) > 0 || letters > 2 && 3*letters > 2*len(bytes.TrimSpace(l.Text))
}
