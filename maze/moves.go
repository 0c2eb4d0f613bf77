package maze

import (
	"slices"
	"strconv"
	"strings"
)

// This file builds the graphs on which a search has diagonal moves, or tries its neighbours in another order.

const clockwise = "nesw"

// Columns returns the width of a graph that is one floor of squares, some of which
// may be absent, so that the cell at x,y is y*columns + x. For any other it returns 0.
func (g *Graph) Columns() int { return g.columns }

// IsDiagonal reports whether e is a diagonal that [Maze.WithSearch] has added.
func (g *Graph) IsDiagonal(e Edge) bool { return int(e) >= g.Edges()-2*len(g.corners) }

// Ground returns the graph as it would be with no wall tiles. Unless g has some, that is g.
func (g *Graph) Ground(pace Pace) *Graph {
	if g.ground == nil {
		return g
	}
	return NewGraph(*g.ground, pace)
}

// HasTiles reports whether the absent cells are walls in the way, rather than outside the maze.
func (g *Graph) HasTiles() bool { return g.ground != nil }

// withMoves remembers its last answer, since a search is run again whenever an end is dragged.
func (g *Graph) withMoves(diagonal bool, order string, pace Pace) *Graph {
	if g.columns == 0 {
		panic("diagonals and an order of neighbours need one floor of squares")
	}
	name := order + strconv.FormatBool(diagonal)
	if last := g.lastMoves.Load(); last != nil && last.moves == name {
		return last
	}
	moved := &Graph{heads: g.heads, absent: g.absent, present: g.present, columns: g.columns, ground: g.ground, moves: name}
	squares := g.squares(pace)
	if diagonal {
		moved.addDiagonals(squares, pace)
	}
	moved.linkInOrder(squares, order, pace)
	g.lastMoves.Store(moved)
	return moved
}

// A square holds a cell's links to the east, south and south-east, or NoLink.
// The diagonal that crosses that last one is the next edge.
type square struct{ east, south, down Link }

var noSquare = square{NoLink, NoLink, NoLink}

// Walls lie at random, so the loops below use arithmetic in place of branches that could not be predicted.

// missing returns NoLink if l is negative, else 0.
func missing(l Link) Link { return l >> 31 }

func (g *Graph) squares(pace Pace) []square {
	squares, heads := slices.Repeat([]square{noSquare}, g.Cells()), g.heads
	for l := Link(0); int(l) < len(heads); l += 2 {
		pace.At(int(l.Edge()))
		from := heads[l+1]
		notSouth := missing(Link(heads[l]-from) - Link(g.columns))
		own := &squares[from]
		own.east &= l | ^notSouth
		own.south &= l | notSouth
	}
	return squares
}

// addDiagonals crosses each block of four cells with two edges.
func (g *Graph) addDiagonals(squares []square, pace Pace) {
	w, straight, blocks := Cell(g.columns), len(g.heads), 0
	corners := make([][4]Edge, g.Edges()/2+1)
	heads := make([]Cell, straight+4*len(corners))
	copy(heads, g.heads)
	for c := range Cell(len(squares)) - w - 1 {
		pace.At(int(c))
		own, right, below, down := &squares[c], &squares[c+1], &squares[c+w], straight+4*blocks
		// A block that lacks a side is written but not counted.
		corners[blocks] = [4]Edge{own.east.Edge(), own.south.Edge(), right.south.Edge(), below.east.Edge()}
		*(*[4]Cell)(heads[down:]) = [4]Cell{c + w + 1, c, c + 1, c + w}
		broken := missing(own.east | own.south | right.south)
		own.down = Link(down) | broken
		blocks += 1 + int(broken)
	}
	g.heads, g.corners = heads[:straight+4*blocks], corners[:blocks]
}

func (g *Graph) linkInOrder(squares []square, order string, pace Pace) {
	var turn [4]int
	for i, letter := range order {
		turn[i] = strings.IndexRune(clockwise, letter)
	}
	firstLink, links, n := make([]int32, len(squares)+1), make([]Link, len(g.heads)+1), 0
	// A row's last cell has no links to the east, so the next row's first needs no special case.
	left, aboveLeft := &noSquare, &noSquare
	// ways holds each side's link, clockwise from north, and the diagonal after it.
	var ways [4][2]Link
	for c := range squares {
		pace.At(c)
		own, above := &squares[c], &noSquare
		if c >= g.columns {
			above = &squares[c-g.columns]
		}
		ways[0][0], ways[0][1] = above.south.Back(), (above.down+2)|missing(above.down)
		ways[1][0], ways[1][1] = own.east, own.down
		ways[2][0], ways[2][1] = own.south, (left.down+2).Back()|missing(left.down)
		ways[3][0], ways[3][1] = left.east.Back(), aboveLeft.down.Back()
		n = putPair(links, n, &ways[turn[0]&3])
		n = putPair(links, n, &ways[turn[1]&3])
		n = putPair(links, n, &ways[turn[2]&3])
		n = putPair(links, n, &ways[turn[3]&3])
		firstLink[c+1], left, aboveLeft = int32(n), own, above
	}
	g.firstLink, g.links = firstLink, links[:n]
}

// putPair puts two links after the first n, and returns the new number. A missing link is written but not counted.
func putPair(links []Link, n int, pair *[2]Link) int {
	links[n] = pair[0]
	n += 1 + int(missing(pair[0]))
	links[n] = pair[1]
	return n + 1 + int(missing(pair[1]))
}
