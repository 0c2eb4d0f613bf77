package mazefile

import (
	"bytes"
	"fmt"
	"slices"

	"clew/maze/words"
)

// pick returns which of a file's mazes to read, and says that there are others.
func (r *reader) pick(mazes int, firstLine func(i int) int32) (int, error) {
	if r.Maze < 0 || r.Maze >= max(mazes, 1) {
		return 0, fmt.Errorf("there is no maze %d: the file holds %s", r.Maze+1, words.Count(max(mazes, 1), "maze", "mazes"))
	}
	if mazes > 1 {
		r.result.Mazes = mazes
		r.guess(fmt.Sprintf("The file holds %s mazes. This is number %d, from line %d.", words.Number(mazes), r.Maze+1, firstLine(r.Maze)))
	}
	return r.Maze, nil
}

// A stretch is the lines or the columns from one index up to another, and the ends that are marked there.
type stretch struct{ from, to, marks int }

// chooseMaze leaves in r.lines just one of the file's mazes, with its title and header.
func (r *reader) chooseMaze() error {
	if r.result.Mazes > 0 {
		return nil // one of a program's strings has been chosen
	}
	lines, found := r.lines, r.findMazes()
	if len(found) == 1 {
		rows := lines[found[0].from:found[0].to]
		if beside := r.sideBySide(rows); beside != nil {
			chosen, err := r.pick(len(beside), func(int) int32 { return rows[0].number })
			copy(rows, columnsOf(rows, beside[chosen].from, beside[chosen].to))
			return err
		}
	}
	chosen, err := r.pick(len(found), func(i int) int32 { return lines[found[i].from].number })
	if err != nil || len(found) < 2 {
		return err
	}
	// What stands between two mazes goes with the second, unless it follows the first and a blank line follows it.
	begin := func(i int) int {
		if i == 0 {
			return 0
		}
		if i == len(found) {
			return len(lines)
		}
		at := found[i-1].to
		if blank := slices.IndexFunc(lines[at:found[i].from+1], func(l line) bool { return l.blank > 0 }); blank > 0 {
			return at + blank
		}
		return at
	}
	r.lines = lines[begin(chosen):begin(chosen+1)]
	return nil
}

// findMazes cuts the file at blank lines, titles, headers and double walls, and joins what belongs together.
func (r *reader) findMazes() (found []stretch) {
	lines, gap := r.lines, lineSpacing(r.lines)
	for i := 0; i < len(lines); {
		if r.standsBetween(i) {
			i++
			continue
		}
		next := stretch{from: i}
		goesOn := func(i int) bool {
			return !r.standsBetween(i) && lines[i].number-lines[i-1].number <= gap && !r.isBackToBack(next.from, i)
		}
		i++
		for i < len(lines) && goesOn(i) {
			i++
		}
		next.to, next.marks = i, r.marksIn(lines[next.from:i])
		if last := len(found) - 1; last >= 0 && r.isOneMaze(found[last], next) {
			found[last].to, found[last].marks = next.to, found[last].marks|next.marks
		} else {
			found = append(found, next)
		}
	}
	return slices.DeleteFunc(found, func(s stretch) bool { return !couldBeAMaze(lines[s.from:s.to], s.marks) })
}

// lineSpacing returns 2 if there is a blank line after nearly every row, else 1.
func lineSpacing(lines []line) int32 {
	pairs, spaced := 0, 0
	for i := 1; i < len(lines); i++ {
		if !lines[i].title && !lines[i-1].title {
			pairs++
			if lines[i].blank > 0 {
				spaced++
			}
		}
	}
	if spaced > 1 && 3*spaced > 2*pairs {
		return 2
	}
	return 1
}

// standsBetween reports whether a line is a title, a header or a ruled line.
func (r *reader) standsBetween(i int) bool {
	l, model := r.lines[i], r.lines[i]
	r.did(0)
	for _, near := range r.lines[max(0, i-3):min(len(r.lines), i+4)] {
		if !near.title && len(near.text) > len(model.text) {
			model = near
		}
	}
	text := l.text[indentOf(l.text):]
	isLike := func(j int) bool { return j >= 0 && j < len(r.lines) && len(r.lines[j].text) == len(l.text) }
	return l.title || len(text) < 20 && len(l.text) < len(model.text) && headerNumbers(l, model) != nil ||
		len(text) > 2 && among(text[0], "=-`") && len(bytes.Trim(text, string(text[:1]))) == 0 && (text[0] != '-' || !isLike(i-1) && !isLike(i+1))
}

func couldBeAMaze(rows []line, marks int) bool {
	if len(rows) < 2 || len(rows) == 2 && marks != hasStart|hasGoal {
		return false
	}
	// A list of places has two numbers to a line.
	values, only := numbers(rows[0].text, nil)
	return widest(rows) > 2 && !(only && len(values) == 2 && bytes.ContainsAny(rows[0].text, "(,") && marks == 0)
}

const hasStart, hasGoal = 1, 2

// marksIn says which ends some rows mark with a capital.
func (r *reader) marksIn(rows []line) (marks int) {
	for _, l := range rows {
		r.did(len(l.text))
		for _, b := range l.text {
			switch b {
			case 'S', 'A', 'P':
				marks |= hasStart
			case 'G', 'E', 'B':
				marks |= hasGoal
			}
		}
	}
	return marks
}

// isDrawnWall reports whether a line is a row of thin walls and their posts.
func (r *reader) isDrawnWall(l line) bool {
	return (r.isRule(l, '+') || r.isRule(l, 0) || r.isRule(l, 'o')) && (l.at(indentOf(l.text)) != 'o' || bytes.IndexByte(l.text, '-') >= 0)
}

// isAsSolid reports whether a row is nearly as much wall as a top or bottom wall, and not just posts.
func (r *reader) isAsSolid(l, wall line) bool {
	r.did(len(l.text))
	tile := []byte{wall.at(indentOf(wall.text))}
	solid, n := bytes.Count(wall.text, tile), bytes.Count(l.text, tile)
	return r.isWallMark(tile[0]) && len(l.text) == len(wall.text) && n > 2 && n >= solid-max(1, solid/6) && 2*bytes.Count(wall.text, []byte("0")) < solid
}

// isBackToBack reports whether a bottom wall is followed at once, at line i, by another maze's top wall.
func (r *reader) isBackToBack(from, i int) bool {
	lines, top := r.lines, r.lines[from]
	if i-from < 3 || i+2 >= len(lines) {
		return false
	}
	if post := top.at(indentOf(top.text)); post == '+' || post == 'o' {
		return lines[i].at(indentOf(top.text)) == post && lines[i-1].at(indentOf(top.text)) == post && bytes.IndexByte(lines[from+1].text, '|') >= 0
	}
	return r.isAsSolid(lines[i-1], top) && r.isOuterWall(lines[i]) && r.isOuterWall(top) && len(lines[i].text) >= len(lines[i+1].text) &&
		!r.isAsSolid(lines[from+1], top) && !r.isAsSolid(lines[i-2], top) && !r.isAsSolid(lines[i+1], lines[i])
}

// isOuterWall reports whether a line is a wall with at most two gaps. Its tiles may have separators.
func (r *reader) isOuterWall(l line) bool {
	r.did(len(l.text))
	text := l.text[indentOf(l.text):]
	if len(text) == 0 {
		return false
	}
	step := 1
	for step < min(len(text), 3) && among(text[step], ",;\t ") && bytes.Count(text, text[step:step+1]) >= (len(text)-1)/3 {
		step++
	}
	gaps, walls := 0, 1
	for x := step; x < len(text); x += step {
		if text[x] == text[0] {
			walls++
		} else if text[x-step] == text[0] {
			gaps++
		}
	}
	return r.isWallMark(text[0]) && walls > 3 && gaps <= 2 && 4*walls*step >= 3*len(text)
}

// isOneMaze reports whether two stretches are the top and bottom of one maze.
func (r *reader) isOneMaze(first, second stretch) bool {
	above, below := r.lines[first.from:first.to], r.lines[second.from:second.to]
	top, upper, lower, bottom := above[0], above[len(above)-1], below[0], below[len(below)-1]
	touching := first.to == second.from
	width := max(len(top.text), len(upper.text))
	if touching && (len(above) < 2 || len(below) < 2) {
		return true
	}
	sameWidth := width == max(len(lower.text), len(bottom.text))
	rowOfSpaces := touching && int(lower.blank) > width
	if r.isDrawnWall(top) {
		isBroken := func(l line) bool { return bytes.IndexByte(l.text[indentOf(l.text):], ' ') >= 0 }
		// A row with a door at each end and no walls is blank, but then those are the only doors.
		return !r.isDrawnWall(upper) || sameWidth && (!r.isDrawnWall(lower) ||
			touching && (rowOfSpaces && int(lower.blank) < width+4 || !isBroken(top) && !isBroken(bottom) && (isBroken(upper) || isBroken(lower))))
	}
	a, b := first.marks, second.marks
	fenced := r.isOuterWall(top) && r.isAsSolid(bottom, top)
	haveAnEndEach := a|b == hasStart|hasGoal && a != 0 && b != 0
	oneIsAScrap := touching && min(len(above), len(below)) < 3 && a&b == 0
	switch {
	case a&b&hasStart != 0:
		return false
	case lower.blank == 0 && touching: // back to back
		return a|b != 0 || !r.isAsSolid(bottom, lower) || !r.hasSides(above) || !r.hasSides(below)
	case !sameWidth && !rowOfSpaces:
		return false
	case haveAnEndEach || oneIsAScrap:
		return true
	case fenced:
		return !r.isAsSolid(upper, top) || !r.isAsSolid(lower, top) || rowOfSpaces && int(lower.blank) == width+1
	}
	return rowOfSpaces
}

// hasSides reports whether a wall runs down the left of some rows, with at most two gaps.
func (r *reader) hasSides(rows []line) bool {
	gaps, left := 0, indentOf(rows[0].text)
	for _, l := range rows {
		r.did(0)
		if l.at(left) != rows[0].at(left) {
			gaps++
		}
	}
	return gaps <= min(2, len(rows)/4)
}
