package mazefile

import (
	"bytes"
	"fmt"
	"slices"

	"clew/maze"
)

// readUnderscores reads the compact form in which a cell is its own floor:
//
//	 _____
//	|  _| |
//	|_____|
func (r *reader) readUnderscores() (bool, error) {
	drawn := func(l line) bool {
		r.did(len(l.text))
		return len(bytes.Trim(l.text, "_| .\t")) == 0
	}
	from := slices.IndexFunc(r.lines[:min(len(r.lines), 40)], func(l line) bool { return drawn(l) && bytes.Count(l.text, []byte("_")) > 1 })
	if from < 0 || from+1 == len(r.lines) || bytes.IndexByte(r.lines[from+1].text, '|') < 0 {
		return false, nil
	}
	to, left := from+1, 1<<30
	for ; to < len(r.lines) && (drawn(r.lines[to]) || bytes.IndexByte(r.lines[to].text, '|') >= 0); to++ {
		if !drawn(r.lines[to]) {
			return true, r.lines[to].fault("a maze of “_” and “|” can hold nothing else")
		}
		left = min(left, indentOf(r.lines[to].text))
	}
	lines := r.lines[from:to]
	p, err := newRooms(max(1, (widest(lines[1:])-left)/2), len(lines)-1)
	if err != nil {
		return true, err
	}
	for c := range maze.Cell(len(p.walls)) {
		r.pace.At(int(c))
		x, y := left+int(c)%p.w*2+1, int(c)/p.w+1
		if lines[y].at(x) == '|' {
			return true, lines[y].fault(fmt.Sprintf("the “|” in column %d is inside a cell", x+1))
		}
		for side, b := range [...]byte{lines[y-1].at(x), lines[y].at(x + 1), lines[y].at(x), lines[y].at(x - 1)} {
			if b == "_|_|"[side] {
				p.walls[c] |= 1 << side
			} else if p.beyond(c, side) == maze.NoCell {
				p.door(c, side, ' ')
			}
		}
	}
	r.skip(r.lines[:from])
	r.skip(r.lines[to:])
	return true, r.finishRooms(p)
}
