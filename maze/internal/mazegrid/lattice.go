package mazegrid

import (
	"fmt"
	"slices"

	"clew/maze"
	"clew/maze/internal/mazetext"
	"clew/maze/internal/reading"
)

// BoxPost stands for the posts of box-drawing characters, which are wherever walls meet.
const BoxPost = 0

func isWallOrPost(b, post byte) bool {
	return b == post || mazetext.IsLevelWall(b) || mazetext.IsUprightWall(b)
}

// A lattice is where a drawing's posts stand: in every across-th column from left, on every down-th of its lines.
type lattice struct {
	text               *mazetext.Text
	lines              []mazetext.Line
	post               byte
	left, across, down int
	w, h               int
}

func (t *lattice) isRule(l mazetext.Line) bool {
	t.text.Draft.Did(len(l.Text))
	return l.IsRule(t.post)
}

// measureColumns finds the columns of the posts.
func (t *lattice) measureColumns() {
	first, right, stubs := -1, 0, 0
	var spacing [16]int
	for _, l := range t.lines {
		rule, previous := t.isRule(l), -1
		for x, b := range l.Text {
			if !mazetext.IsUprightWall(b) && (b != t.post || !rule) {
				isLooseEnd := mazetext.IsLevelWall(b) && (l.At(x-1) == ' ' || l.At(x+1) == ' ')
				if rule && first >= 0 && isLooseEnd {
					stubs = mazetext.GCD(stubs, x-first)
				}
				continue
			}
			if first < 0 {
				first, t.left = x, x
			}
			if t.across == 0 || (x-first)%t.across != 0 {
				t.across = mazetext.GCD(t.across, x-first)
			}
			if rule && previous >= 0 && x-previous < len(spacing) {
				spacing[x-previous]++
			}
			t.left, right, previous = min(t.left, x), max(right, x), x
		}
	}
	usual := slices.Index(spacing[:], slices.Max(spacing[:]))
	if finer := mazetext.GCD(t.across, stubs); t.post == BoxPost && finer > 1 {
		t.across = finer // the loose end of a wall is a post too
	}
	isRareSpacing := t.post != BoxPost && spacing[t.across%len(spacing)]*8 < spacing[usual]
	switch {
	case t.across > 4 && (t.post == BoxPost || usual != t.across):
		// Long walls with no posts along them: take the widest usual cell that fits.
		for _, across := range [...]int{4, 3, 2} {
			if t.across%across == 0 {
				t.across = across
				break
			}
		}
	case usual > 1 && (t.across == 1 || isRareSpacing):
		// Something is out of line. Go by the top wall, so that the fault is found where it is.
		t.left, t.across, right = first, usual, len(t.lines[0].Text)-1
	}
	t.across = max(t.across, 1)
	t.w = (right - t.left) / t.across
}

// measureRows finds the lines of the posts.
func (t *lattice) measureRows() error {
	var lines []mazetext.Line
	var spacing [8]int
	previous := 0
	// Compact box drawing has no lines for the cells at all.
	compact := t.post == BoxPost && !slices.ContainsFunc(t.lines, func(l mazetext.Line) bool { return !t.isRule(l) })
	for i, l := range t.lines {
		rule := t.isRule(l)
		// In box drawing, a row of posts with no level wall looks like a row of cells.
		cellsDue := rule && previous == len(lines)-1 || t.post == BoxPost && len(lines)%2 == 1 && (rule || int(l.Blank) > t.left+t.w*t.across)
		if cellsDue && !compact && l.Blank > 0 {
			lines = append(lines, mazetext.Line{Number: l.Number - 1}) // a row with a door at each end and no walls
		}
		if rule && i > 0 {
			spacing[min(len(lines)-previous, len(spacing)-1)]++
			t.down, previous = mazetext.GCD(t.down, len(lines)), len(lines)
		}
		lines = append(lines, l)
	}
	couldBeHalved := t.down > 2 && t.down%2 == 0
	switch usual := slices.Index(spacing[:], slices.Max(spacing[:])); {
	case t.down == 1 && (t.post != BoxPost || usual > 1):
		t.down = max(usual, 2)
	case couldBeHalved && (t.post == BoxPost || t.down > 4):
		t.down = 2
	}
	t.lines, t.h = lines, (len(lines)-1)/t.down
	for i, l := range lines {
		if i%t.down == 0 {
			continue
		}
		isWall := t.isRule(l) && slices.ContainsFunc(l.Text, mazetext.IsLevelWall)
		if isWall || i == len(lines)-1 {
			return l.Fault("a row of cells should be here: a line above is missing or doubled")
		}
	}
	if t.w < 1 {
		return lines[0].Fault("the walls enclose no cells")
	}
	return nil
}

// ReadLattice makes the maze of thin walls that some lines draw, from its top wall to its bottom wall.
func ReadLattice(text *mazetext.Text, lines []mazetext.Line, post byte) error {
	t := &lattice{text: text, lines: lines, post: post}
	t.measureColumns()
	if err := t.measureRows(); err != nil {
		return err
	}
	return t.read()
}

func (t *lattice) read() error {
	p, err := NewRooms(t.text.Draft, t.w, t.h)
	if err != nil {
		return err
	}
	p.IsMouse = t.post == 'o'
	for i := range t.lines {
		if err := t.checkLine(i); err != nil {
			return err
		}
	}
	p.ReadMarks(t.text.Alphabet, t.marks)
	for c := range maze.Cell(len(p.Walls)) {
		t.text.Draft.Pace.At(int(c))
		x, y := int(c)%t.w, int(c)/t.w
		for side, onBorder := range [...]bool{y == 0, x == t.w-1, y == t.h-1, x == 0} {
			if !onBorder && (side == reading.North || side == reading.West) {
				continue
			}
			if wall, sign := t.side(x, y, side); wall {
				p.Walls[c] |= 1 << side
			} else if onBorder {
				p.Door(c, side, sign)
			}
		}
	}
	return p.Read()
}

// checkLine refuses walls that are not between posts, and strangers where walls belong.
func (t *lattice) checkLine(i int) error {
	l, rule := t.lines[i], i%t.down == 0
	t.text.Draft.Did(len(l.Text))
	for x, b := range l.Text {
		column := x - t.left
		if b == ' ' || b == '\t' {
			continue
		}
		inside := column >= 0 && column <= t.w*t.across
		atPost := inside && column%t.across == 0
		isPost := rule && b == t.post && inside
		isInRoom := !rule && !atPost
		switch {
		case !atPost && (mazetext.IsUprightWall(b) || isPost):
			return l.Fault(fmt.Sprintf("the %s in column %d is out of line with the posts of the top wall", t.text.Alphabet.Quote(b), x+1))
		case !inside || isInRoom || t.text.Draft.Choices.Lenient:
		case !isWallOrPost(b, t.post) && !mazetext.Among(b, mazetext.EndMarks+mazetext.RouteMarks+".*"):
			err := l.Fault(fmt.Sprintf("column %d has %s where a wall or a gap should be", x+1, t.text.Alphabet.Quote(b)))
			err.Stray = true
			return err
		}
	}
	isOuterRule := rule && (i == 0 || i == len(t.lines)-1)
	if isOuterRule && t.post != BoxPost && len(l.Text) <= t.left+t.w*t.across-t.across {
		return l.Fault("this wall is shorter than the maze is wide")
	}
	return nil
}

// side reports whether a side of the cell at x,y is a wall, and if not, what is written there.
func (t *lattice) side(x, y, side int) (wall bool, sign byte) {
	column, row := t.left+x*t.across, y*t.down
	if side == reading.East {
		column += t.across
	} else if side == reading.South {
		row += t.down
	}
	sign = ' '
	if side == reading.North || side == reading.South {
		l := t.lines[row]
		wall = t.across == 1 && mazetext.Arms(l.At(column))&mazetext.ArmRight != 0
		for i := 1; i < t.across; i++ {
			if b := l.At(column + i); mazetext.IsLevelWall(b) {
				wall = true
			} else if b != ' ' {
				sign = b
			}
		}
		return wall && !mazetext.Among(sign, mazetext.EndMarks+"^v"), sign
	}
	wall = t.down == 1 && mazetext.Arms(t.lines[row].At(column))&mazetext.ArmDown != 0
	for _, l := range t.lines[row+1 : row+t.down] {
		if b := l.At(column); mazetext.IsUprightWall(b) {
			wall = true
		} else if b != ' ' {
			sign = b
		}
	}
	return wall, sign
}

// marks yields each character that stands in a room.
func (t *lattice) marks(yield func(maze.Cell, byte) bool) {
	for i, l := range t.lines {
		t.text.Draft.Did(len(l.Text))
		for x := 1; i%t.down != 0 && x < min(t.w*t.across, len(l.Text)-t.left); x++ {
			if b := l.Text[t.left+x]; b != ' ' && x%t.across != 0 && !yield(maze.Cell(i/t.down*t.w+x/t.across), b) {
				return
			}
		}
	}
}
