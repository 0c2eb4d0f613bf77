package maze

// A plain grid is one floor of whole square rows, the commonest maze. Its edges are
// numbered as in any graph: each cell's edge to the east, then to the south, so 2w-1 to
// a row. Arithmetic can therefore stand in for tables that are too big for the cache.

// newGrid builds the graph that NewGraph's general method would.
func newGrid(rows Rows, pace Pace) *Graph {
	w, h := rows.Width, rows.Height
	cells, edges := w*h, 2*w*h-w-h
	firstLink, links, heads := make([]int32, cells+1), make([]Link, 2*edges), make([]Cell, 2*edges)
	down := make([]Link, w) // by column: the link into this row from the one above
	c, placed, next := Cell(0), 0, Link(0)
	for y := range h {
		east := NoLink
		for x := range down {
			pace.At(int(c))
			west := east.Back()
			if y > 0 {
				links[placed] = down[x].Back()
				placed++
			}
			if x < w-1 {
				east, links[placed] = next, next
				heads[next], heads[next+1] = c+1, c
				placed, next = placed+1, next+2
			}
			if y < h-1 {
				down[x], links[placed] = next, next
				heads[next], heads[next+1] = c+Cell(w), c
				placed, next = placed+1, next+2
			}
			if x > 0 {
				links[placed] = west
				placed++
			}
			c++
			firstLink[c] = int32(placed)
		}
	}
	return &Graph{firstLink: firstLink, links: links, heads: heads, present: cells, rows: rows, gridWidth: w, columns: w}
}

// eastward returns c's link to the east, if c is inside a plain grid, away from its rim.
func (g *Graph) eastward(c Cell) (link int, inside bool) {
	y := int(uint32(c) / uint32(max(g.gridWidth, 1)))
	x := int(c) - y*g.gridWidth
	margins := (x - 1) | (g.gridWidth - 2 - x) | (y - 1) | (g.rows.Height - 2 - y) // negative if any is, with no branch
	return 4*int(c) - 2*y, margins >= 0
}

// aroundEast returns the other three links of a cell inside a plain grid.
func aroundEast(east, width int) (north, south, west Link) {
	return Link(east + 5 - 4*width), Link(east + 2), Link(east - 3)
}

// linkOnGrid returns the link of a cell inside a plain grid to the cell whose id is some way on from its own.
func linkOnGrid(east, width, offset int) Link {
	switch north, south, west := aroundEast(east, width); offset {
	case -width:
		return north
	case 1:
		return Link(east)
	case width:
		return south
	case -1:
		return west
	}
	return NoLink
}

// squareNeighbours is a [Plan.Neighbours] for one floor of square rows.
func (r Rows) squareNeighbours(c Cell, buf []Cell) []Cell {
	x, y := int(c)%r.Width, int(c)/r.Width
	for _, n := range [...][2]int{{x, y - 1}, {x + 1, y}, {x, y + 1}, {x - 1, y}} {
		if r.Holds(n[0], n[1]) {
			buf = append(buf, Cell(n[1]*r.Width+n[0]))
		}
	}
	return buf
}

// endsOnGrid returns the cells that e's link leaves and reaches, if e is in a plain grid, and not in its last row or column.
func (g *Graph) endsOnGrid(e Edge) (from, to Cell, inside bool) {
	w := uint32(g.gridWidth)
	y, inRow := uint32(e)/(2*w-1), uint32(e)%(2*w-1)
	from = Cell(y*w + inRow/2)
	return from, from + Cell(1+inRow&1*(w-1)), (2*g.gridWidth-3-int(inRow))|(g.rows.Height-2-int(y)) >= 0
}

// appendDivides appends the cells that each edge's link leaves and reaches.
func (g *Graph) appendDivides(divides []Divide, edges []Edge) []Divide {
	for _, e := range edges {
		a, b, inside := g.endsOnGrid(e)
		if !inside {
			a, b = g.From(e.Link()), g.To(e.Link())
		}
		divides = append(divides, Divide{a, b, a, b})
	}
	return divides
}

// Holds reports whether x,y is within the rows.
func (r Rows) Holds(x, y int) bool { return uint(x) < uint(r.Width) && uint(y) < uint(r.Height) }
