package importers

import (
	"slices"

	"clew/maze/internal/mazegrid"
	"clew/maze/internal/mazetext"
)

// thinWalls claims walls that are drawn between posts of "+" or "o", or with box-drawing characters.
func thinWalls(t *mazetext.Text) (read func() error) {
	lines := t.Lines
	for _, post := range [...]byte{'+', mazegrid.BoxPost, 'o'} {
		isRule := func(l mazetext.Line) bool {
			t.Draft.Did(len(l.Text))
			return l.IsRule(post)
		}
		from := slices.IndexFunc(mazetext.Head(lines, 40), isRule)
		if from < 0 {
			continue
		}
		to := len(lines)
		for !isRule(lines[to-1]) {
			to--
		}
		for post == mazegrid.BoxPost && from < to-1 && isUnderline(lines[from], lines[from+1]) {
			from += 1 + slices.IndexFunc(lines[from+1:], isRule)
		}
		drawn := lines[from:to]
		hasUprights := slices.ContainsFunc(lines[from+1:min(to+1, len(lines))], mazetext.Line.HasUprightWall)
		isOneOpenRow := len(drawn) >= 2 && len(drawn) <= 3 && drawn[0].Has(string([]byte{'-', post}))
		goesOnBelow := to < len(lines) && lines[to].HasUprightWall() && !lines[to].IsProse()
		switch {
		case !hasUprights && !isOneOpenRow:
			continue
		case goesOnBelow || len(drawn) < 2:
			return refuse(lines[to].Fault("the maze stops here, without its bottom wall"))
		case from > 0 && mazetext.IsUprightWall(lines[from-1].At(drawn[0].Indent())):
			return refuse(lines[max(0, from-2)].Fault("the maze should begin with its top wall, such as “+--+--+”"))
		}
		if wall := wallInFrame(t, drawn, post); wall != 0 {
			return func() error { return readFramed(t, drawn, post, wall) }
		}
		return func() error { return mazegrid.ReadLattice(t, t.Keep(from, to), post) }
	}
	return nil
}

// isUnderline tells a title's underline from a top wall with nothing hanging from it.
func isUnderline(l, next mazetext.Line) bool {
	return !l.HasUprightWall() && (next.Blank == 0 || len(next.Text) != len(l.Text) || next.IsProse())
}

// wallInFrame returns the wall of the tiles inside lines that are drawn only round the edge, or 0:
//
//	+-----+
//	|S #  |
//	|    G|
//	+-----+
func wallInFrame(t *mazetext.Text, lines []mazetext.Line, post byte) (wall byte) {
	left, right := lines[0].Indent(), len(lines[0].Text)-1
	if len(lines) < 4 || right-left < 4 || lines[0].Count(post) > 2 {
		return 0
	}
	for _, l := range lines[1 : len(lines)-1] {
		t.Draft.Did(len(l.Text))
		for x := left + 1; x < right; x++ {
			if b := l.At(x); b == '|' || mazetext.Arms(b) != 0 || l.At(left) == post {
				return 0
			} else if wall == 0 && mazetext.IsWallMark(b) {
				wall = b
			}
		}
	}
	return wall
}

func readFramed(t *mazetext.Text, lines []mazetext.Line, post, wall byte) error {
	left, right := lines[0].Indent(), len(lines[0].Text)-1
	for y, l := range lines {
		for x, b := range l.Text {
			onFrame := y == 0 || y == len(lines)-1 || x == left || x == right
			if onFrame && mazegrid.IsWallOrPost(b, post) {
				l.Text[x] = wall
			}
		}
	}
	t.Draft.Note("The frame round the tiles was read as wall.")
	return tiles(t)()
}
