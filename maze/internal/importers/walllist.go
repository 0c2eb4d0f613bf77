package importers

import (
	"fmt"
	"slices"

	"clew/maze/internal/mazegrid"
	"clew/maze/internal/mazetext"
)

const notAnEntry = "each line should be six numbers, X Y N E S W, with 1 for a wall and 0 for none"

// wallList claims the lines "X Y N E S W" of the mms simulator, whose origin is the bottom left.
func wallList(t *mazetext.Text) (read func() error) {
	lines, buffer := t.Lines, make([]int, 0, 8)
	from, to, hasOrigin := len(lines), 0, false
	var entries, repeats, w, h int
	var seen [2][2]int // the cells that a row of a 0/1 grid could name
	for i, l := range lines {
		t.Draft.Did(min(len(l.Text), 64))
		v := entryOf(l, buffer)
		if v == nil {
			continue
		}
		from, to, entries = min(from, i), i+1, entries+1
		w, h, hasOrigin = max(w, v[0]+1), max(h, v[1]+1), hasOrigin || v[0] == 0
		if v[0] < 2 && v[1] < 2 {
			repeats += seen[v[0]][v[1]]
			seen[v[0]][v[1]] = 1
		}
	}
	hasTooFew := entries < 2 || entries*2 <= len(lines) && entries < 6
	if hasTooFew || !hasOrigin || repeats*4 > entries || from > 0 && lines[from-1].IsRuler() {
		return nil
	}
	p, err := mazegrid.NewRooms(t.Draft, w, h)
	if err != nil {
		return refuse(err)
	}
	err = placeWalls(t, p, lines[from:to])
	if max(w, h) <= 2 && (err != nil || !isSound(p)) {
		return nil // more likely a 0/1 grid six tiles wide
	}
	if err != nil {
		return refuse(err)
	}
	if to < len(lines) && !lines[to].IsProse() && mazetext.IsDigit(lines[to].First()) {
		return refuse(lines[to].Fault(notAnEntry))
	}
	return func() error {
		t.Keep(from, to)
		return p.ReadAsMouse("micromouse wall list")
	}
}

func isSound(p *mazegrid.Rooms) bool {
	agreed, closed := p.Fit()
	return agreed == 100 && closed == 100
}

// entryOf returns a line's six numbers, in a buffer, or nil.
func entryOf(l mazetext.Line, buffer []int) []int {
	if len(l.Text) < 64 && len(l.Text) > 10 {
		if v, only := mazetext.Numbers(buffer, l.Text); only && len(v) == 6 && slices.Max(v[2:]) <= 1 {
			return v
		}
	}
	return nil
}

func placeWalls(t *mazetext.Text, p *mazegrid.Rooms, lines []mazetext.Line) error {
	given, buffer := make([]bool, len(p.Walls)), make([]int, 0, 8)
	for _, l := range lines {
		t.Draft.Did(len(l.Text))
		v := entryOf(l, buffer)
		if v == nil {
			return l.Fault(notAnEntry)
		}
		c := p.Cell(v[0], p.H-1-v[1])
		if given[c] {
			return l.Fault(fmt.Sprintf("cell %d %d is given twice", v[0], v[1]))
		}
		given[c] = true
		for side, wall := range v[2:] {
			p.Walls[c] |= byte(wall) << side
		}
	}
	if c := slices.Index(given, false); c >= 0 {
		return lines[len(lines)-1].Fault(fmt.Sprintf("the list ends without cell %d %d of a %s maze", c%p.W, p.H-1-c/p.W, p.Grid))
	}
	return nil
}
