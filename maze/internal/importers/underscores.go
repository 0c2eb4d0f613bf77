package importers

import (
	"fmt"
	"slices"

	"clew/maze"
	"clew/maze/internal/mazegrid"
	"clew/maze/internal/mazetext"
)

const underscoreMarks = "_| .\t"

// underscores claims the compact form in which a cell is its own floor:
//
//	 _____
//	|  _| |
//	|_____|
func underscores(t *mazetext.Text) (read func() error) {
	isTop := func(l mazetext.Line) bool { return l.HoldsOnly(underscoreMarks) && l.Count('_') > 1 }
	from := slices.IndexFunc(mazetext.Head(t.Lines, 40), isTop)
	if from < 0 || from+1 == len(t.Lines) || !t.Lines[from+1].Has("|") {
		return nil
	}
	to, left := from+1, t.Lines[from+1].Indent()
	for ; to < len(t.Lines) && t.Lines[to].HoldsOnly(underscoreMarks); to++ {
		t.Draft.Did(len(t.Lines[to].Text))
		left = min(left, t.Lines[to].Indent())
	}
	if to < len(t.Lines) && t.Lines[to].Has("|") {
		return refuse(t.Lines[to].Fault("a maze of “_” and “|” can hold nothing else"))
	}
	return func() error { return readUnderscores(t, t.Keep(from, to), left) }
}

func readUnderscores(t *mazetext.Text, lines []mazetext.Line, left int) error {
	p, err := mazegrid.NewRooms(t.Draft, max(1, (mazetext.Widest(lines[1:])-left)/2), len(lines)-1)
	if err != nil {
		return err
	}
	for c := range maze.Cell(len(p.Walls)) {
		t.Draft.Pace.At(int(c))
		x, y := left+int(c)%p.W*2+1, int(c)/p.W+1
		if lines[y].At(x) == '|' {
			return lines[y].Fault(fmt.Sprintf("the “|” in column %d is inside a cell", x+1))
		}
		for side, b := range [...]byte{lines[y-1].At(x), lines[y].At(x + 1), lines[y].At(x), lines[y].At(x - 1)} {
			if b == "_|_|"[side] {
				p.Walls[c] |= 1 << side
			} else if p.Beyond(c, side) == maze.NoCell {
				p.Door(c, side, ' ')
			}
		}
	}
	return p.Read()
}
