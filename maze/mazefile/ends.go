package mazefile

import (
	"slices"

	"clew/maze"
)

// endsAt returns the start and goal that four numbers name, counted from base,
// or nil unless both are floor.
func (g *tileGrid) endsAt(values []int, order Order, base int) (ends []maze.Cell) {
	for i := 0; i < len(values); i += 2 {
		x, y := values[i]-base, values[i+1]-base
		if order == RowColumn {
			x, y = y, x
		}
		if !isWithin(x, y, g.w, g.h) || !g.isOpen(maze.Cell(y*g.w+x)) {
			return nil
		}
		ends = append(ends, maze.Cell(y*g.w+x))
	}
	return ends
}

// headerEnds takes the ends from the header, in the order that fits the grid.
func (r *reader) headerEnds(g *tileGrid, b *body) error {
	for base := range 2 {
		across, down := g.endsAt(b.ends, XY, base), g.endsAt(b.ends, RowColumn, base)
		if across == nil && down == nil {
			continue
		}
		if base == 1 {
			r.guess("The file's ends fit the maze only when counted from 1.")
		}
		order, settled := XY, len(b.size) == 2 && g.w != g.h
		rowsComeFirst := settled && b.size[0] == g.h || r.inSource
		if across == nil || down != nil && rowsComeFirst {
			order = RowColumn
		}
		if across != nil && down != nil && !slices.Equal(across, down) {
			if r.Order != AnyOrder {
				order = r.Order
			} else if !settled {
				r.guess("The file's ends could be x, y or row, column: the grid fits both. They were read as " + order.inWords() + ".")
			}
			r.result.Order = order
		}
		ends := across
		if order == RowColumn {
			ends = down
		}
		r.note("The file gives the ends, as " + order.inWords() + ".")
		r.leftOut = slices.DeleteFunc(r.leftOut, func(l line) bool { return slices.Contains(b.labelled[:], l.number) })
		r.result.Maze.Start, r.result.Maze.Goals = ends[0], ends[1:]
		return nil
	}
	if r.Roles != nil {
		r.firstToLast(g)
		r.guess("With these walls the file's ends are not on the floor, so the route runs from the first floor tile to the last.")
		return nil
	}
	return b.endsAt.fault("the start or the goal is in a wall or outside the maze, whether read as x, y or as row, column")
}

// gaps returns the first and last cell of each gap in the border, in reading
// order, or nil if there is too little wall to call it a border.
func (g *tileGrid) gaps() (gaps [][2]maze.Cell) {
	ring := g.border()
	first := slices.IndexFunc(ring, func(c maze.Cell) bool { return !g.isOpen(c) })
	if first < 0 {
		return nil
	}
	open, inGap := 0, false
	for i := range ring {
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
	if len(gaps) == 2 && gaps[1][0] < gaps[0][0] {
		gaps[0], gaps[1] = gaps[1], gaps[0]
	}
	return gaps
}

func (r *reader) firstToLast(g *tileGrid) {
	last := maze.Cell(len(g.tiles) - 1)
	for !g.isOpen(last) {
		last--
	}
	r.result.Maze.Start, r.result.Maze.Goals = r.result.Maze.Graph.First(), []maze.Cell{last}
}

// tileEnds keeps the ends that are marked and finds the others: the gaps in the
// border, else the first and last floor tiles.
func (r *reader) tileEnds(g *tileGrid, start maze.Cell, goals []maze.Cell) {
	r.firstToLast(g)
	m, gaps := r.result.Maze, g.gaps()
	isAtAndDash := g.wall['@'] && g.count['-'] > 0
	switch {
	case start != maze.NoCell || goals != nil:
		var doors []maze.Cell
		for _, gap := range gaps {
			doors = append(doors, gap[0])
		}
		r.completeEnds(start, goals, append(doors, m.Start), append(doors, m.Goals[0], m.Start))
	case isAtAndDash && g.isOpen(0) && g.isOpen(maze.Cell(len(g.tiles)-1)):
		r.note("The route runs from the top left to the bottom right.")
	case len(gaps) == 2:
		m.Start, m.Goals[0] = gaps[0][0], gaps[1][1]
		r.note("The ends are the two gaps in the border.")
	default:
		r.guess("No ends are marked, so the route runs from the first floor tile to the last.")
	}
}

// completeEnds sets the ends that are marked, and takes a missing one from the
// first of its candidates that is not an end already.
func (r *reader) completeEnds(start maze.Cell, goals, starts, finishes []maze.Cell) {
	m := r.result.Maze
	m.Start, m.Goals = start, goals
	if start == maze.NoCell {
		starts = slices.Concat(starts, finishes)
		m.Start = starts[max(0, slices.IndexFunc(starts, func(c maze.Cell) bool { return !m.IsGoal(c) }))]
		r.guess("No start is marked, so it was put at " + r.result.Layout.Name(m.Start) + ".")
	}
	if goals == nil {
		m.Goals = []maze.Cell{finishes[max(0, slices.IndexFunc(finishes, func(c maze.Cell) bool { return c != start }))]}
		r.guess("No goal is marked, so it was put at " + r.result.Layout.Name(m.Goals[0]) + ".")
	}
}

func (o Order) inWords() string {
	if o == RowColumn {
		return "row, column"
	}
	return "x, y"
}
