package mazefile

import (
	"bytes"
	"fmt"
	"slices"

	"clew/maze"
)

// A lattice is where a drawing's posts stand: in every across-th column from
// left, on every down-th of its lines.
type lattice struct {
	lines              []line
	post               byte // '+', 'o', or 0 for box-drawing characters
	left, across, down int
	w, h               int
}

func isLevelWall(b byte) bool {
	return b == '-' || b == '=' || b == '_' || arms(b)&(armLeft|armRight) != 0
}
func isUprightWall(b byte) bool { return b == '|' || arms(b)&(armUp|armDown) != 0 }

// isRule reports whether a line is a row of posts and the walls between them.
func (r *reader) isRule(l line, post byte) bool {
	posts, others := 0, 0
	for i, b := range l.text {
		switch {
		case b == post || post == 0 && arms(b)&(armLeft|armRight) != 0:
			posts++
		case b == '|' && post != 0 && posts == 0:
			return false
		case !couldBeInRule(b, post):
			others++
			if others > 2 || r.isWallMark(b) {
				r.did(i)
				return false
			}
		}
	}
	r.did(len(l.text))
	return posts >= 2 && posts > others
}

// isUnderline tells a title's underline from a top wall with nothing hanging from it.
func (r *reader) isUnderline(i int) bool {
	if i+1 == len(r.lines) || slices.ContainsFunc(r.lines[i].text, isUprightWall) {
		return false
	}
	next := r.lines[i+1]
	return next.blank == 0 || len(next.text) != len(r.lines[i].text) || r.isProse(next.text)
}

// readThin reads walls drawn between posts.
func (r *reader) readThin() (bool, error) {
	for _, post := range [...]byte{'+', 0, 'o'} {
		isRule := func(l line) bool { return r.isRule(l, post) }
		from := slices.IndexFunc(r.lines[:min(len(r.lines), 40)], isRule)
		if from < 0 {
			continue
		}
		for post == 0 && r.isUnderline(from) {
			next := slices.IndexFunc(r.lines[from+1:], isRule)
			if next < 0 {
				break
			}
			from += 1 + next
		}
		to := len(r.lines)
		for !isRule(r.lines[to-1]) {
			to--
		}
		drawn := r.lines[from:to]
		hasUprights := slices.ContainsFunc(r.lines[from+1:min(to+1, len(r.lines))], func(l line) bool { return slices.ContainsFunc(l.text, isUprightWall) })
		isOneOpenRow := len(drawn) >= 2 && len(drawn) <= 3 && bytes.Contains(drawn[0].text, []byte{'-', post})
		if !hasUprights && !isOneOpenRow {
			continue
		}
		goesOnBelow := to < len(r.lines) && slices.ContainsFunc(r.lines[to].text, isUprightWall) && !r.isProse(r.lines[to].text)
		if goesOnBelow || len(drawn) < 2 {
			return true, r.lines[to].fault("the maze stops here, without its bottom wall")
		}
		if from > 0 && isUprightWall(r.lines[from-1].at(indentOf(drawn[0].text))) {
			return true, r.lines[max(0, from-2)].fault("the maze should begin with its top wall, such as “+--+--+”")
		}
		if r.fillFrame(drawn, post) {
			return false, nil
		}
		r.skip(r.lines[:from])
		r.skip(r.lines[to:])
		return true, r.readLattice(&lattice{lines: drawn, post: post})
	}
	return false, nil
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// measureColumns finds the columns of the posts.
func (r *reader) measureColumns(t *lattice) {
	first, right, stubs := -1, 0, 0
	var spacing [16]int
	for _, l := range t.lines {
		rule, previous := r.isRule(l, t.post), -1
		for x, b := range l.text {
			if !isUprightWall(b) && (b != t.post || !rule) {
				isLooseEnd := isLevelWall(b) && (l.at(x-1) == ' ' || l.at(x+1) == ' ')
				if rule && first >= 0 && isLooseEnd {
					stubs = gcd(stubs, x-first)
				}
				continue
			}
			if first < 0 {
				first, t.left = x, x
			}
			if t.across == 0 || (x-first)%t.across != 0 {
				t.across = gcd(t.across, x-first)
			}
			if rule && previous >= 0 && x-previous < len(spacing) {
				spacing[x-previous]++
			}
			t.left, right, previous = min(t.left, x), max(right, x), x
		}
	}
	usual := slices.Index(spacing[:], slices.Max(spacing[:]))
	if finer := gcd(t.across, stubs); t.post == 0 && finer > 1 {
		t.across = finer // the loose end of a wall is a post too
	}
	isRareSpacing := t.post != 0 && spacing[t.across%len(spacing)]*8 < spacing[usual]
	switch {
	case t.across > 4 && (t.post == 0 || usual != t.across):
		// Long walls with no posts along them: take the widest usual cell that fits.
		for _, across := range [...]int{4, 3, 2} {
			if t.across%across == 0 {
				t.across = across
				break
			}
		}
	case usual > 1 && (t.across == 1 || isRareSpacing):
		// Something is out of line. Go by the top wall, so that the fault is found where it is.
		t.left, t.across, right = first, usual, len(t.lines[0].text)-1
	}
	t.across = max(t.across, 1)
	t.w = (right - t.left) / t.across
}

// measureRows finds the lines of the posts.
func (r *reader) measureRows(t *lattice) error {
	var lines []line
	var spacing [8]int
	previous := 0
	// Compact box drawing has no lines for the cells at all.
	compact := t.post == 0 && !slices.ContainsFunc(t.lines, func(l line) bool { return !r.isRule(l, 0) })
	for i, l := range t.lines {
		rule := r.isRule(l, t.post)
		// In box drawing, a row of posts with no level wall looks like a row of cells.
		cellsDue := rule && previous == len(lines)-1 || t.post == 0 && len(lines)%2 == 1 && (rule || int(l.blank) > t.left+t.w*t.across)
		if cellsDue && !compact && l.blank > 0 {
			lines = append(lines, line{number: l.number - 1}) // a row with a door at each end and no walls
		}
		if rule && i > 0 {
			spacing[min(len(lines)-previous, len(spacing)-1)]++
			t.down, previous = gcd(t.down, len(lines)), len(lines)
		}
		lines = append(lines, l)
	}
	couldBeHalved := t.down > 2 && t.down%2 == 0
	switch usual := slices.Index(spacing[:], slices.Max(spacing[:])); {
	case t.down == 1 && (t.post != 0 || usual > 1):
		t.down = max(usual, 2)
	case couldBeHalved && (t.post == 0 || t.down > 4):
		t.down = 2
	}
	t.lines, t.h = lines, (len(lines)-1)/t.down
	for i, l := range lines {
		if i%t.down == 0 {
			continue
		}
		isWall := r.isRule(l, t.post) && slices.ContainsFunc(l.text, isLevelWall)
		if isWall || i == len(lines)-1 {
			return l.fault("a row of cells should be here: a line above is missing or doubled")
		}
	}
	if t.w < 1 {
		return lines[0].fault("the walls enclose no cells")
	}
	return nil
}

func (r *reader) readLattice(t *lattice) error {
	r.measureColumns(t)
	if err := r.measureRows(t); err != nil {
		return err
	}
	p, err := newRooms(t.w, t.h)
	if err != nil {
		return err
	}
	p.mouse = t.post == 'o'
	for i := range t.lines {
		if err := r.checkLine(t, i); err != nil {
			return err
		}
	}
	r.markRooms(p, func(visit func(maze.Cell, byte)) {
		for i, l := range t.lines {
			r.did(len(l.text))
			for x := 1; i%t.down != 0 && x < min(t.w*t.across, len(l.text)-t.left); x++ {
				if b := l.text[t.left+x]; b != ' ' && x%t.across != 0 {
					visit(maze.Cell(i/t.down*t.w+x/t.across), b)
				}
			}
		}
	})
	for c := range maze.Cell(len(p.walls)) {
		r.pace.At(int(c))
		x, y := int(c)%t.w, int(c)/t.w
		for side, onBorder := range [...]bool{y == 0, x == t.w-1, y == t.h-1, x == 0} {
			if !onBorder && (side == north || side == west) {
				continue
			}
			if wall, sign := t.side(x, y, side); wall {
				p.walls[c] |= 1 << side
			} else if onBorder {
				p.door(c, side, sign)
			}
		}
	}
	return r.finishRooms(p)
}

// checkLine refuses walls that are not between posts, and strangers where walls belong.
func (r *reader) checkLine(t *lattice, i int) error {
	l, rule := t.lines[i], i%t.down == 0
	r.did(len(l.text))
	for x, b := range l.text {
		column := x - t.left
		if b == ' ' || b == '\t' {
			continue
		}
		inside := column >= 0 && column <= t.w*t.across
		atPost := inside && column%t.across == 0
		isPost := rule && b == t.post && inside
		isInRoom := !rule && !atPost
		switch {
		case !atPost && (isUprightWall(b) || isPost):
			return l.fault(fmt.Sprintf("the %s in column %d is out of line with the posts of the top wall", r.quote(b), x+1))
		case !inside || isInRoom || r.Lenient:
		case !isWallOrPost(b, t.post) && !among(b, startMarks+goalMarks+routeMarks+".*"):
			err := l.fault(fmt.Sprintf("column %d has %s where a wall or a gap should be", x+1, r.quote(b)))
			err.Stray = true
			return err
		}
	}
	isOuterRule := rule && (i == 0 || i == len(t.lines)-1)
	if isOuterRule && t.post != 0 && len(l.text) <= t.left+t.w*t.across-t.across {
		return l.fault("this wall is shorter than the maze is wide")
	}
	return nil
}

// side reports whether a side of the cell at x,y is a wall, and if not, what is written there.
func (t *lattice) side(x, y, side int) (wall bool, sign byte) {
	column, row := t.left+x*t.across, y*t.down
	if side == east {
		column += t.across
	} else if side == south {
		row += t.down
	}
	sign = ' '
	if side == north || side == south {
		l := t.lines[row]
		wall = t.across == 1 && arms(l.at(column))&armRight != 0
		for i := 1; i < t.across; i++ {
			if b := l.at(column + i); isLevelWall(b) {
				wall = true
			} else if b != ' ' {
				sign = b
			}
		}
		return wall && !among(sign, startMarks+goalMarks+"^v"), sign
	}
	wall = t.down == 1 && arms(t.lines[row].at(column))&armDown != 0
	for _, l := range t.lines[row+1 : row+t.down] {
		if b := l.at(column); isUprightWall(b) {
			wall = true
		} else if b != ' ' {
			sign = b
		}
	}
	return wall, sign
}

func isWallOrPost(b, post byte) bool { return b == post || isLevelWall(b) || isUprightWall(b) }

// couldBeInRule reports whether a character may stand between posts: a wall, a gap, or a route through one.
func couldBeInRule(b, post byte) bool {
	isGap := among(b, " \t.*<>^v") || post == '+' && among(b, "xo")
	return isGap || isLevelWall(b) || isUprightWall(b)
}
