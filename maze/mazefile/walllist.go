package mazefile

import (
	"fmt"
	"slices"

	"clew/maze"
)

// readWallList reads the lines "X Y N E S W" of the mms simulator, whose origin
// is the bottom left.
func (r *reader) readWallList() (bool, error) {
	buf := make([]int, 0, 8)
	entry := func(l line) []int {
		r.did(min(len(l.text), 64))
		if len(l.text) < 64 && len(l.text) > 10 {
			if v, only := numbers(l.text, buf); only && len(v) == 6 && slices.Max(v[2:]) <= 1 {
				return v
			}
		}
		return nil
	}
	from, to := -1, 0
	var entries, repeats, w, h int
	hasOrigin := false
	var seen [4]bool // the cells that a row of a 0/1 grid could name
	for i, l := range r.lines {
		v := entry(l)
		if v == nil {
			continue
		}
		if from < 0 {
			from = i
		}
		to = i + 1
		entries++
		w, h = max(w, v[0]+1), max(h, v[1]+1)
		hasOrigin = hasOrigin || v[0] == 0
		if v[0] < 2 && v[1] < 2 {
			if seen[2*v[0]+v[1]] {
				repeats++
			}
			seen[2*v[0]+v[1]] = true
		}
	}
	isUnderRuler := from > 0 && isRuler(r.lines[from-1].text)
	hasTooFew := entries < 2 || entries*2 <= len(r.lines) && entries < 6
	isUnlikely := hasTooFew || !hasOrigin || repeats*4 > entries
	if isUnlikely || isUnderRuler {
		return false, nil
	}
	p, oneSided, err := r.placeWalls(r.lines[from:to], entry, w, h)
	hasFault := err != nil || oneSided != 0 || p.entrances != nil
	if max(w, h) <= 2 && hasFault {
		return false, nil // more likely a 0/1 grid six tiles wide
	}
	if err != nil {
		return true, err
	}
	if to < len(r.lines) && !r.isProse(r.lines[to].text) && isDigit(r.lines[to].at(indentOf(r.lines[to].text))) {
		return true, r.lines[to].fault(notAnEntry)
	}
	r.skip(r.lines[:from])
	r.skip(r.lines[to:])
	if err := r.buildRooms(p); err != nil {
		return true, err
	}
	r.result.Form = "micromouse wall list"
	r.result.Maze.Start, r.result.Maze.Goals = p.bottomLeft(), p.centre()
	r.note("The route runs from the bottom left to the centre.")
	r.checkWalls(p)
	if oneSided != 0 {
		r.result.Checks[0].Text += fmt.Sprintf(" See line %d, which counts rows from the bottom.", oneSided)
	}
	return true, nil
}

const notAnEntry = "each line should be six numbers, X Y N E S W, with 1 for a wall and 0 for none"

// placeWalls also returns the first line that disagrees with a neighbour, or 0.
func (r *reader) placeWalls(lines []line, entry func(line) []int, w, h int) (p *rooms, oneSided int, err error) {
	p, err = newRooms(w, h)
	if err != nil {
		return nil, 0, err
	}
	given := make([]bool, w*h)
	for _, l := range lines {
		v := entry(l)
		if v == nil {
			return nil, 0, l.fault(notAnEntry)
		}
		c := maze.Cell((h-1-v[1])*w + v[0])
		if given[c] {
			return nil, 0, l.fault(fmt.Sprintf("cell %d %d is given twice", v[0], v[1]))
		}
		given[c] = true
		for side, wall := range v[2:] {
			p.walls[c] |= byte(wall) << side
			n := p.beyond(c, side)
			disagrees := n != maze.NoCell && given[n] && int(p.walls[n]>>(side^2)&1) != wall
			switch {
			case n == maze.NoCell && wall == 0:
				p.entrances = append(p.entrances, c)
			case disagrees && oneSided == 0:
				oneSided = int(l.number)
			}
		}
	}
	if c := slices.Index(given, false); c >= 0 {
		return nil, 0, lines[len(lines)-1].fault(fmt.Sprintf("the list ends without cell %d %d of a %s maze", c%w, h-1-c/w, dimensions(w, h)))
	}
	return p, oneSided, nil
}
