package maze

import (
	"slices"
	"strings"
)

// This file builds the graphs on which a search has diagonal moves, or tries its neighbours in another order.

const clockwise = "nesw"

// Columns returns the width of a graph that is one floor of squares, some of which
// may be absent, so that the cell at x,y is y*columns + x. For any other it returns 0.
func (g *Graph) Columns() int { return g.columns }

// IsDiagonal reports whether e is a diagonal that [Maze.WithSearch] has added.
func (g *Graph) IsDiagonal(e Edge) bool { return int(e) >= g.straightEdges() }

func (g *Graph) straightEdges() int { return g.Edges() - g.diagonals }

// Ground returns the graph as it would be with no wall tiles. Unless g has some, that is g.
func (g *Graph) Ground(pace Pace) *Graph {
	if g.ground == nil {
		return g
	}
	return NewGraph(*g.ground, pace)
}

// HasTiles reports whether the absent cells are walls in the way, rather than outside the maze.
func (g *Graph) HasTiles() bool { return g.ground != nil }

// headingsInOrder returns the headings of a search, in the order that it tries them.
func headingsInOrder(order string, diagonal bool) (tried []Heading) {
	for _, letter := range order {
		straight := Heading(2 * strings.IndexRune(clockwise, letter))
		tried = append(tried, straight)
		if diagonal {
			tried = append(tried, straight.Turn(1))
		}
	}
	return tried
}

// withMoves remembers its last answer, since a search is run again whenever an end is dragged.
// touching is the headings that each cell would have with no walls, or nil if the caller does not know them.
func (g *Graph) withMoves(tried []Heading, touching []Headings, pace Pace) *Graph {
	if last := g.lastMoves.Load(); last != nil && slices.Equal(last.tried, tried) {
		return last
	}
	moved := &Graph{heads: g.heads, absent: g.absent, present: g.present, columns: g.columns, ground: g.ground, tried: tried}
	if touching == nil {
		touching = g.headings(slices.Repeat([]bool{true}, g.Edges()), pace)
	}
	if tried[1].IsDiagonal() {
		moved.addDiagonals(touching, pace)
	}
	moved.linkInOrder(touching, pace)
	g.lastMoves.Store(moved)
	return moved
}

// addDiagonals crosses each block of four cells with two edges: from its top left corner, then from its bottom left.
func (g *Graph) addDiagonals(touching []Headings, pace Pace) {
	for _, set := range touching {
		g.diagonals += 2 * set.count(SouthEast)
	}
	w, next := Cell(g.columns), len(g.heads)
	heads := make([]Cell, next+2*g.diagonals+4)
	copy(heads, g.heads)
	for c := range Cell(len(touching)) {
		pace.At(int(c))
		// A block that lacks a cell is written but not counted.
		block := (*[4]Cell)(heads[next:])
		block[0], block[1], block[2], block[3] = c+w+1, c, c+1, c+w
		next += 4 * touching[c].count(SouthEast)
	}
	g.heads = heads[:next]
}

// A square holds the links that a cell would have to the east, south and south-east.
type square struct{ east, south, down Link }

// linkInOrder lists each cell's links. It counts off the edges as they were numbered: cell by cell, east before south.
func (g *Graph) linkInOrder(touching []Headings, pace Pace) {
	var tried [8]Heading
	copy(tried[:], g.tried)
	firstLink, links, placed := make([]int32, len(touching)+1), make([]Link, len(g.heads)+8), 0
	row := make([]square, g.columns)
	straight, down := Link(0), Edge(g.straightEdges()).Link()
	var left, aboveLeft square
	var by [8]Link
	for c := 0; c < len(touching); {
		for x, above := range row {
			pace.At(c)
			set := touching[c]
			own := square{straight, straight + Link(2*set.count(East)), down}
			straight, down = own.south+Link(2*set.count(South)), down+Link(4*set.count(SouthEast))
			by[North], by[NorthEast] = above.south.Back(), above.down+2
			by[East], by[SouthEast] = own.east, own.down
			by[South], by[SouthWest] = own.south, (left.down + 2).Back()
			by[West], by[NorthWest] = left.east.Back(), aboveLeft.down.Back()

			// A link that the cell lacks is written but not counted.
			out := (*[8]Link)(links[placed:])
			put := func(n int, h Heading) int {
				out[n&7] = by[h&7]
				return n + set.count(h)
			}
			n := put(put(put(put(0, tried[0]), tried[1]), tried[2]), tried[3])
			if len(g.tried) == 8 {
				n = put(put(put(put(n, tried[4]), tried[5]), tried[6]), tried[7])
			}
			c, placed = c+1, placed+n
			firstLink[c] = int32(placed)
			row[x], left, aboveLeft = own, own, above
		}
	}
	g.firstLink, g.links = firstLink, links[:placed]
}
