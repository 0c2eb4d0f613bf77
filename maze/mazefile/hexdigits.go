package mazefile

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
)

// A hexMaze is the rows of one maze of hex digits, and the lines that follow them.
type hexMaze struct{ rows, ends, steps []line }

// readHexDigits reads a digit to a room, perhaps followed by the entry, the exit and a route.
func (r *reader) readHexDigits() (bool, error) {
	mazes, leftOut := r.findHexMazes()
	if len(mazes) == 0 {
		return false, nil
	}
	chosen := mazes[min(max(r.Maze, 0), len(mazes)-1)]
	rows, model := chosen.rows, chosen.rows[0]
	if len(rows) > 2 && len(rows[1].text) == len(rows[2].text) {
		model = rows[1]
	}
	p, err := newRooms(len(digitsOf(model.text)), len(rows))
	if err != nil || p.w < 1 {
		return false, nil
	}
	var fault error
	letters := false
	for y, l := range rows {
		r.did(p.w)
		text := digitsOf(l.text)
		if len(text) != p.w && fault == nil {
			fault = l.fault(fmt.Sprintf("this row has %d digits, but line %d has %d", len(text), model.number, p.w))
		}
		for x, b := range text[:min(len(text), p.w)] {
			v, ok := hexValue(b)
			if !ok && fault == nil {
				fault = l.fault(fmt.Sprintf("digit %d is %s, which is not 0 to 9 or A to F", x+1, r.quote(b)))
			}
			p.walls[y*p.w+x], letters = v&allWalls, letters || ok && v > 9
		}
	}
	isSurelyHex := fault != nil && chosen.ends != nil && bytes.Count(rows[0].text, []byte("1")) <= p.w-3
	if !letters || !isSurelyHex && !r.areWalls(p, chosen.ends != nil) {
		return false, nil
	}
	if r.result.Mazes == 0 {
		_, err = r.pick(len(mazes), func(i int) int32 { return mazes[i].rows[0].number })
	}
	if err != nil || fault != nil {
		return true, cmp.Or(err, fault)
	}
	r.skip(leftOut)
	var ends []int
	for _, l := range chosen.ends {
		ends = append(ends, placeIn(l.text)...)
	}
	if chosen.steps != nil {
		r.steps = chosen.steps[0]
	}
	err = r.finishWallBits(p, ends)
	r.result.Form = "hex digits"
	return true, err
}

// placeIn returns the x and y of a line such as "3,4", "(3, 4)" or "ENTRY=3,4".
func placeIn(text []byte) []int {
	text = withoutComment(text)
	if at := bytes.IndexAny(text, ":="); at >= 0 {
		text = text[at+1:]
	}
	if values, only := numbers(bytes.Trim(text, " \t[]"), nil); only && len(values) == 2 {
		return values
	}
	return nil
}

func (r *reader) findHexMazes() (mazes []hexMaze, leftOut []line) {
	lines, spacing := r.lines, lineSpacing(r.lines)
	for i := 0; i < len(lines); {
		r.did(len(lines[i].text))
		from, width := i, len(lines[i].text)
		// A row with a wrong character is still a row, if it is as long as the others.
		isRow := func(l line) bool {
			r.did(len(l.text))
			return isHexRow(l.text) && (len(l.text) == width || width > 3 && stepsIn(l.text) == nil && 2*len(l.text) > width) ||
				len(l.text) == width && width > 4 && i+1 < len(lines) && isHexRow(lines[i+1].text) && placeIn(l.text) == nil
		}
		if !isHexRow(lines[i].text) {
			leftOut, i = append(leftOut, lines[i]), i+1
			if len(leftOut) > mostTitles {
				return nil, nil
			}
			continue
		}
		for i++; i < len(lines) && lines[i].number-lines[i-1].number <= spacing && isRow(lines[i]); i++ {
		}
		m := hexMaze{rows: lines[from:i]}
		if i+1 < len(lines) && placeIn(lines[i].text) != nil && placeIn(lines[i+1].text) != nil {
			m.ends, i = lines[i:i+2], i+2
			if i < len(lines) && isMeantAsSteps(withoutComment(lines[i].text)) {
				m.steps, i = []line{{text: withoutComment(lines[i].text), number: lines[i].number}}, i+1
			}
		}
		if len(m.rows) > 1 || m.ends != nil {
			mazes = append(mazes, m)
		} else {
			leftOut = append(leftOut, m.rows...)
		}
	}
	return mazes, leftOut
}

func withoutComment(text []byte) []byte {
	text, _, _ = bytes.Cut(text, []byte("#"))
	return text
}

func hexValue(b byte) (v byte, ok bool) {
	if letter := b | 0x20; letter >= 'a' && letter <= 'f' {
		return letter - 'a' + 10, true
	}
	return b - '0', isDigit(b)
}

func isHexRow(text []byte) bool {
	return !slices.ContainsFunc(digitsOf(text), func(b byte) bool {
		_, ok := hexValue(b)
		return !ok
	})
}

// digitsOf returns a row without its indentation, and without the spaces or commas of "B 9 5".
func digitsOf(text []byte) []byte {
	text = text[indentOf(text):]
	if len(text) < 5 || !among(text[1], " ,") || bytes.Count(text, text[1:2]) != len(text)/2 {
		return text
	}
	return bytes.ReplaceAll(text, text[1:2], nil)
}

// isMeantAsSteps reports whether a line is a route, perhaps with a few wrong letters.
func isMeantAsSteps(text []byte) bool {
	letters := 0
	for _, b := range []byte("NESW") {
		letters += bytes.Count(text, []byte{b})
	}
	return len(stepsIn(text)) > 0 || letters > 2 && 3*letters > 2*len(bytes.TrimSpace(text))
}
