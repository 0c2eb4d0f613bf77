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

func (g *Graph) squares(pace Pace) []square {
	squares := slices.Repeat([]square{noSquare}, g.Cells())
	for l := Link(0); int(l) < len(g.heads); l += 2 {
		pace.At(int(l.Edge()))
		if from := g.From(l); int(g.To(l)-from) == g.columns {
			squares[from].south = l
		} else {
			squares[from].east = l
		}
	}
	return squares
}

// addDiagonals crosses each block of four cells with two edges.
func (g *Graph) addDiagonals(squares []square, pace Pace) {
	w, corners := Cell(g.columns), make([][4]Edge, 0, g.Edges()/2)
	heads := append(make([]Cell, 0, 2*len(g.heads)), g.heads...)
	for c := range Cell(len(squares)) {
		pace.At(int(c))
		if own := &squares[c]; own.east != NoLink && own.south != NoLink && squares[c+1].south != NoLink {
			own.down, heads = Link(len(heads)), append(heads, c+w+1, c, c+1, c+w)
			corners = append(corners, [4]Edge{own.east.Edge(), own.south.Edge(), squares[c+1].south.Edge(), squares[c+w].east.Edge()})
		}
	}
	g.heads, g.corners = heads, corners
}

func (g *Graph) linkInOrder(squares []square, order string, pace Pace) {
	var points [8]int
	for i, letter := range order {
		points[2*i] = 2 * strings.IndexRune(clockwise, letter)
		points[2*i+1] = points[2*i] + 1
	}
	firstLink, links, n := make([]int32, len(squares)+1), make([]Link, len(g.heads)+1), 0
	// A row's last cell has no links to the east, so the next row's first needs no special case.
	left, aboveLeft := &noSquare, &noSquare
	for c := range squares {
		pace.At(c)
		own, above := &squares[c], &noSquare
		if c >= g.columns {
			above = &squares[c-g.columns]
		}
		// Clockwise from north. A missing link stays negative, and is written but not counted.
		ways := [8]Link{
			above.south.Back(), (above.down + 2) | above.down>>31, own.east, own.down,
			own.south, (left.down + 2).Back() | left.down>>31, left.east.Back(), aboveLeft.down.Back(),
		}
		for _, point := range &points {
			links[n] = ways[point&7]
			n += 1 + int(ways[point&7]>>31)
		}
		firstLink[c+1], left, aboveLeft = int32(n), own, above
	}
	g.firstLink, g.links = firstLink, links[:n]
}
