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
		case isFrameRoundTiles(drawn, post):
			return refuse(drawn[0].Fault("these tiles have a frame round them; draw it with their own wall, such as “#”"))
		}
		return func() error { return mazegrid.ReadLattice(t, t.Keep(from, to), post) }
	}
	return nil
}

// isUnderline tells a title's underline from a top wall with nothing hanging from it.
func isUnderline(l, next mazetext.Line) bool {
	return !l.HasUprightWall() && (next.Blank == 0 || len(next.Text) != len(l.Text) || next.IsProse())
}

// isFrameRoundTiles reports whether the lines are only round the edge, and some wall tile is inside.
func isFrameRoundTiles(lines []mazetext.Line, post byte) bool {
	inner := lines[1 : len(lines)-1]
	hasPosts := slices.ContainsFunc(inner, func(l mazetext.Line) bool { return l.IsRule(post) })
	return len(inner) > 1 && !hasPosts && slices.ContainsFunc(inner, func(l mazetext.Line) bool { return slices.ContainsFunc(l.Text, mazetext.IsWallMark) })
}
