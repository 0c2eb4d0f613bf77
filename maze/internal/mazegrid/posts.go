package mazegrid

import (
	"bytes"

	"clew/maze/internal/mazetext"
	"clew/maze/internal/reading"
)

// Posts are a lattice that is drawn with one wall tile, in every Across-th column and on every down-th line.
type Posts struct {
	Across, down, left int
	wall               byte
	rows               []mazetext.Line
}

// FindPosts reports whether all the walls of some rows lie on such a lattice. Its rooms are wider than
// they are tall, or three characters wide; other passages that are as wide as they are tall stay tiles.
func FindPosts(d *reading.Draft, rows []mazetext.Line) (Posts, bool) {
	p := Posts{left: rows[0].Indent(), wall: rows[0].First(), rows: rows}
	if !mazetext.IsWallMark(p.wall) || mazetext.IsDigit(p.wall) {
		return p, false
	}
	for p.Across = 6; p.Across >= 3; p.Across-- {
		for p.down = 4; p.down >= 2; p.down-- {
			if (p.down < p.Across || p.Across == 4) && p.fit(d) {
				return p, true
			}
		}
	}
	return p, false
}

func (p Posts) fit(d *reading.Draft) bool {
	right := len(p.rows[0].Text) - 1
	w, h := (right-p.left)/p.Across, (len(p.rows)-1)/p.down
	if (right-p.left)%p.Across != 0 || (len(p.rows)-1)%p.down != 0 || min(w, h) < 2 || w*h < 6 {
		return false
	}
	uprights, levels, spaces := 0, 0, 0
	for y, l := range p.rows {
		d.Did(len(l.Text))
		spaces += bytes.Count(l.Body(), []byte(" "))
		isRule, isInner := y%p.down == 0, y > 0 && y < len(p.rows)-1
		if l.Indent() < p.left || len(l.Text) > right+1 || isRule && (l.At(p.left) != p.wall || l.At(right) != p.wall) {
			return false
		}
		for x := p.left; x < right; x += p.Across {
			between := l.Text[min(x+1, len(l.Text)):min(x+p.Across, len(l.Text))]
			walls, hasPost := bytes.Count(between, []byte{p.wall}), l.At(x) == p.wall
			isLevelWall := isRule && walls == p.Across-1 && hasPost && l.At(x+p.Across) == p.wall
			switch {
			case walls > 0 && !isLevelWall:
				return false
			case isLevelWall && isInner:
				levels++
			case !isRule && hasPost != (p.rows[y-y%p.down+1].At(x) == p.wall):
				return false // an upright wall runs from post to post
			case y%p.down == 1 && hasPost && x > p.left:
				uprights++
			}
		}
	}
	// A maze has about an inner wall for each inner post, and open ground far fewer.
	return uprights > 0 && spaces > 0 && 2*(uprights+levels) >= max(4, (w-1)*(h-1))
}

// Read makes the maze, by drawing its walls as "+--+" does.
func (p Posts) Read(t *mazetext.Text) error {
	for y, l := range p.rows {
		t.Draft.Did(len(l.Text))
		for x, b := range l.Text {
			switch {
			case b != p.wall:
			case y%p.down != 0:
				l.Text[x] = '|'
			case (x-p.left)%p.Across != 0:
				l.Text[x] = '-'
			default:
				l.Text[x] = '+'
			}
		}
	}
	w := (len(p.rows[0].Text) - p.left) / p.Across
	drawn := lattice{text: t, lines: p.rows, post: '+', left: p.left, across: p.Across, down: p.down, w: w, h: len(p.rows) / p.down}
	return drawn.read()
}
