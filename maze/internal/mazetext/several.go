package mazetext

import (
	"bytes"
	"slices"
)

// A stretch is the lines or the columns from one index up to another, and the ends that are marked there.
type stretch struct{ from, to, marks int }

const hasStart, hasGoal = 1, 2

// ChooseMaze leaves among the lines just one of the file's mazes, with its title and header.
func (t *Text) ChooseMaze() error {
	lines, d := t.Lines, t.Draft
	markTitles(d, lines)
	if d.Mazes > 0 {
		return nil // one of a program's strings has been chosen
	}
	found := t.findMazes()
	if len(found) == 1 {
		rows := lines[found[0].from:found[0].to]
		if beside := t.sideBySide(rows); beside != nil {
			chosen, err := d.Pick(len(beside), func(int) int32 { return rows[0].Number })
			copy(rows, columnsOf(rows, beside[chosen].from, beside[chosen].to))
			return err
		}
	}
	chosen, err := d.Pick(len(found), func(i int) int32 { return lines[found[i].from].Number })
	if err != nil || len(found) < 2 {
		return err
	}
	// What stands between two mazes goes with the second, unless it follows the first and a blank line follows it.
	begin := func(i int) int {
		switch i {
		case 0:
			return 0
		case len(found):
			return len(lines)
		}
		at := found[i-1].to
		return at + max(0, slices.IndexFunc(lines[at:found[i].from+1], func(l Line) bool { return l.Blank > 0 }))
	}
	t.Lines = lines[begin(chosen):begin(chosen+1)]
	return nil
}

// findMazes cuts the file at blank lines, titles, headers and double walls, and joins what belongs together.
func (t *Text) findMazes() (found []stretch) {
	lines, gap := t.Lines, LineSpacing(t.Lines)
	for i := 0; i < len(lines); {
		next := stretch{from: i}
		goesOn := func() bool {
			return i == next.from || lines[i].Number-lines[i-1].Number <= gap && !isBackToBack(lines[next.from:], i-next.from)
		}
		for ; i < len(lines) && !standsBetween(lines, i) && goesOn(); i++ {
			t.Draft.Did(3 * len(lines[i].Text))
			next.to, next.marks = i+1, next.marks|lines[i].marks()
		}
		switch last := len(found) - 1; {
		case i == next.from:
			t.Draft.Did(0)
			i++
		case last >= 0 && isOneMaze(lines, found[last], next, gap):
			found[last].to, found[last].marks = next.to, found[last].marks|next.marks
		default:
			found = append(found, next)
		}
	}
	return slices.DeleteFunc(found, func(s stretch) bool { return !couldBeAMaze(lines[s.from:s.to], s.marks) })
}

// LineSpacing returns 2 if there is a blank line after nearly every row, else 1.
func LineSpacing(lines []Line) int32 {
	var pairs, spaced int32
	for i := 1; i < len(lines); i++ {
		if !lines[i].isTitle && !lines[i-1].isTitle {
			pairs, spaced = pairs+1, spaced+min(lines[i].Blank, 1)
		}
	}
	if spaced > 1 && 3*spaced > 2*pairs {
		return 2
	}
	return 1
}

// standsBetween reports whether a line is a title, a header or a ruled line.
func standsBetween(lines []Line, i int) bool {
	l, model := lines[i], lines[i]
	for _, near := range lines[max(0, i-3):min(len(lines), i+4)] {
		if !near.isTitle && len(near.Text) > len(model.Text) {
			model = near
		}
	}
	text := l.Body()
	isLike := func(j int) bool { return j >= 0 && j < len(lines) && len(lines[j].Text) == len(l.Text) }
	isHeader := len(text) < 20 && len(l.Text) < len(model.Text) && l.headerNumbers(model) != nil
	isRuled := len(text) > 2 && Among(text[0], "=-`") && holdsOnly(text, string(text[:1]))
	isRowOfDashes := l.First() == '-' && (isLike(i-1) || isLike(i+1))
	return l.isTitle || isHeader || isRuled && !isRowOfDashes
}

func couldBeAMaze(rows []Line, marks int) bool {
	values, only := Numbers(nil, rows[0].Text)
	isListOfPlaces := only && len(values) == 2 && bytes.ContainsAny(rows[0].Text, "(,") && marks == 0
	isTallEnough := len(rows) > 2 || len(rows) == 2 && marks == hasStart|hasGoal
	return isTallEnough && Widest(rows) > 2 && !isListOfPlaces
}

// marks says which ends the line marks with a capital.
func (l Line) marks() (marks int) {
	for _, b := range l.Text {
		switch b {
		case 'S', 'A', 'P':
			marks |= hasStart
		case 'G', 'E', 'B':
			marks |= hasGoal
		}
	}
	return marks
}

// isDrawnWall reports whether the line is a row of thin walls and their posts.
func (l Line) isDrawnWall() bool {
	return (l.IsRule('+') || l.IsRule(0) || l.IsRule('o')) && (l.First() != 'o' || l.Has("-"))
}

// isAsSolid reports whether a row is nearly as much wall as a top or bottom wall, and not just posts.
func (l Line) isAsSolid(wall Line) bool {
	solid, n := wall.Count(wall.First()), l.Count(wall.First())
	isWall := IsWallMark(wall.First()) && 2*wall.Count('0') < solid
	return isWall && len(l.Text) == len(wall.Text) && n > 2 && n >= solid-max(1, solid/6)
}

// isBackToBack reports whether the maze that begins some lines ends at line i, where another's top wall follows at once.
func isBackToBack(lines []Line, i int) bool {
	if i < 3 || i+2 >= len(lines) {
		return false
	}
	top, bottom, next := lines[0], lines[i-1], lines[i]
	if post := top.First(); post == '+' || post == 'o' {
		// With more gaps than a door, a row of cells is missing between them.
		isBorder := func(l Line) bool { return l.At(top.Indent()) == post && len(bytes.Fields(l.Text)) <= 2 }
		return isBorder(bottom) && isBorder(next) && lines[1].Has("|")
	}
	areOuterWalls := bottom.isAsSolid(top) && next.isAsSolid(top) && top.IsOuterWall()
	return areOuterWalls && !lines[1].isAsSolid(top) && !lines[i-2].isAsSolid(top) && !lines[i+1].isAsSolid(top)
}

// hasSide reports whether a wall runs down the left of some rows, with at most two gaps.
func hasSide(rows []Line) bool {
	gaps, left := 0, rows[0].Indent()
	for _, l := range rows {
		if l.At(left) != rows[0].At(left) {
			gaps++
		}
	}
	return gaps <= min(2, len(rows)/4)
}

// isOneMaze reports whether two stretches are the top and bottom of one maze, whose rows are gap lines apart.
func isOneMaze(lines []Line, first, second stretch, gap int32) bool {
	top, upper, lower, bottom := lines[first.from], lines[first.to-1], lines[second.from], lines[second.to-1]
	isAsWide := max(len(top.Text), len(upper.Text)) == max(len(lower.Text), len(bottom.Text))
	if first.marks&second.marks&hasStart != 0 {
		return false
	}
	if top.isDrawnWall() {
		// A row with a door at each end and no walls is blank, but then those are the only doors.
		isBroken := func(l Line) bool { return bytes.IndexByte(l.Body(), ' ') >= 0 }
		hasDoorsBetween := !isBroken(top) && !isBroken(bottom) && (isBroken(upper) || isBroken(lower))
		return !upper.isDrawnWall() || isAsWide && (!lower.isDrawnWall() || hasDoorsBetween)
	}
	areTouching := first.to == second.from && lower.Number-upper.Number <= gap
	if areTouching {
		areStarsFloor := top.First() == '*' && !slices.ContainsFunc(lines[first.from+1].Body(), IsFloorMark)
		haveBorders := hasSide(lines[first.from:first.to]) && hasSide(lines[second.from:second.to])
		return first.marks|second.marks != 0 || areStarsFloor || !haveBorders
	}
	isRowOfSpaces := first.to == second.from && int(lower.Blank) > max(len(top.Text), len(upper.Text))
	haveAnEndEach := first.marks != 0 && second.marks != 0 && first.marks != second.marks
	isUnfinished := top.IsOuterWall() && bottom.isAsSolid(top) && !(upper.isAsSolid(top) && lower.isAsSolid(top))
	return isRowOfSpaces || isAsWide && (haveAnEndEach || isUnfinished)
}
