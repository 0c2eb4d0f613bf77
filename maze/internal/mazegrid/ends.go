package mazegrid

import (
	"slices"

	"clew/maze"
	"clew/maze/internal/mazetext"
	"clew/maze/internal/reading"
)

// ends are a start and goals, and what to tell the user about them.
type ends struct {
	start maze.Cell
	goals []maze.Cell
	// hasStart and hasGoal are set for those that the file marks. isFixed is set where its form leaves no doubt.
	hasStart, hasGoal, isFixed bool
	note, guess                string
}

func between(start, goal maze.Cell) ends { return ends{start: start, goals: []maze.Cell{goal}} }

func (e ends) noting(text string) ends {
	e.note = text
	return e
}

func (e ends) guessing(text string) ends {
	e.guess = text
	return e
}

func (e ends) set(d *reading.Draft) {
	d.Maze.Start, d.Maze.Goals = e.start, e.goals
	if e.note != "" {
		d.Note(e.note)
	}
	if e.guess != "" {
		d.Guess(e.guess)
	}
}

// marked keeps the ends that a file marks, and takes a missing one from the first of its candidates that is not an end already.
func marked(d *reading.Draft, starts, goals, couldStart, couldFinish []maze.Cell) ends {
	firstBut := func(candidates, taken []maze.Cell) maze.Cell {
		return candidates[max(0, slices.IndexFunc(candidates, func(c maze.Cell) bool { return !slices.Contains(taken, c) }))]
	}
	e := ends{goals: goals, hasStart: len(starts) > 0, hasGoal: len(goals) > 0}
	if !e.hasStart {
		e.start = firstBut(slices.Concat(couldStart, couldFinish), goals)
		return e.guessing("No start is marked, so it was put at " + d.Layout.Name(e.start) + ".")
	}
	e.start = starts[0]
	if starts[len(starts)-1] != e.start {
		d.Guess("More than one start is marked. The first was taken.")
	}
	if !e.hasGoal {
		e.goals = []maze.Cell{firstBut(couldFinish, starts[:1])}
		return e.guessing("No goal is marked, so it was put at " + d.Layout.Name(e.goals[0]) + ".")
	}
	return e
}

// findEnds keeps the ends that are marked, and finds the others by a rule.
func (g *tileGrid) findEnds(rule EndRule) ends {
	cellsOf := func(end reading.Role, most int) (cells []maze.Cell) {
		for _, tile := range g.inRole(end) {
			cells = append(cells, g.find(tile, most)...)
		}
		slices.Sort(cells)
		return cells
	}
	starts, goals, gaps := cellsOf(reading.Start, 2), cellsOf(reading.Goal, len(g.tiles)), g.gaps()
	first, last := g.draft.Maze.Graph.First(), maze.Cell(len(g.tiles)-1)
	for !g.isOpen(last) {
		last--
	}
	switch {
	case starts != nil || goals != nil:
		var doors []maze.Cell
		for _, gap := range gaps {
			doors = append(doors, gap[0])
		}
		return marked(g.draft, starts, goals, append(slices.Clip(doors), first), append(doors, last, first))
	case rule == AcrossThePiece:
		return g.acrossThePiece(first, last)
	case rule == CornerToCorner && first == 0 && int(last) == len(g.tiles)-1:
		return ends{start: first, goals: []maze.Cell{last}, isFixed: true, note: "The route runs from the top left to the bottom right."}
	case len(gaps) == 2:
		return between(gaps[0][0], gaps[1][1]).noting("The ends are the two gaps in the border.")
	}
	return between(first, last).guessing("No ends are marked, so the route runs from the first floor tile to the last.")
}

func (g *tileGrid) acrossThePiece(first, last maze.Cell) ends {
	found, largest := between(first, last), 0
	for piece := range g.pieces(func(tile byte) bool { return g.role[tile] != reading.Wall && g.role[tile] != reading.Water }) {
		if piece[0] == first && slices.Contains(piece, last) {
			break
		}
		if len(piece) > largest {
			found, largest = between(piece[0], slices.Max(piece)), len(piece)
		}
	}
	if largest == 0 {
		return found.guessing("A map has no ends, so the route runs from the first floor tile to the last.")
	}
	return found.guessing("A map has no ends, so the route runs from the first tile of its largest piece of floor to the last.")
}

// gaps returns the first and last cell of each gap in the border, in reading
// order, or nil if there is too little wall to call it a border.
func (g *tileGrid) gaps() (gaps [][2]maze.Cell) {
	ring := g.ring
	first := slices.IndexFunc(ring, func(c maze.Cell) bool { return !g.isOpen(c) })
	open, inGap := 0, false
	for i := 0; i < len(ring) && first >= 0; i++ {
		c := ring[(first+i)%len(ring)]
		if g.isOpen(c) {
			open++
			if !inGap {
				gaps = append(gaps, [2]maze.Cell{c, c})
			}
			gap := &gaps[len(gaps)-1]
			gap[0], gap[1] = min(gap[0], c), max(gap[1], c)
		}
		inGap = g.isOpen(c)
	}
	if len(gaps) > 2 || open > max(2, len(ring)/4) {
		return nil
	}
	slices.SortFunc(gaps, func(a, b [2]maze.Cell) int { return int(a[0] - b[0]) })
	return gaps
}

// endsAt returns the start and goal that four numbers name, or nil unless both are floor.
func (g *tileGrid) endsAt(values []int, order reading.Order) (cells []maze.Cell) {
	for pair := range slices.Chunk(values, 2) {
		c := g.Place(pair[0], pair[1], order)
		if c == maze.NoCell || !g.isOpen(c) {
			return nil
		}
		cells = append(cells, c)
	}
	return cells
}

// headerEnds takes the ends from the header, in the order that fits the grid. A program puts rows first.
func (g *tileGrid) headerEnds(b *mazetext.Body, inSource bool) (_ ends, fits bool) {
	d, inWords := g.draft, [...]string{reading.XY: "x, y", reading.RowColumn: "row, column"}
	across, down := g.endsAt(b.Ends, reading.XY), g.endsAt(b.Ends, reading.RowColumn)
	if across == nil && down == nil {
		return ends{}, false
	}
	order, settled := reading.XY, len(b.Size) == 2 && g.W != g.H
	rowsComeFirst := settled && b.Size[0] == g.H || inSource
	if across == nil || down != nil && rowsComeFirst {
		order = reading.RowColumn
	}
	if across != nil && down != nil && !slices.Equal(across, down) {
		if d.Choices.Order != reading.AnyOrder {
			order = d.Choices.Order
		} else if !settled {
			d.Guess("The file's ends could be x, y or row, column: the grid fits both. They were read as " + inWords[order] + ".")
		}
		d.Order = order
	}
	cells := g.endsAt(b.Ends, order)
	return between(cells[0], cells[1]).noting("The file gives the ends, as " + inWords[order] + "."), true
}
