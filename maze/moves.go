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
func (g *Graph) IsDiagonal(e Edge) bool { return int(e) >= g.Edges()-len(g.corners) }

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
	// ways holds each cell's links by compass point, clockwise from north.
	ways := slices.Repeat([][8]Link{{NoLink, NoLink, NoLink, NoLink, NoLink, NoLink, NoLink, NoLink}}, g.Cells())
	const northEast, east, southEast, south, southWest, northWest = 1, 2, 3, 4, 5, 7
	w := Cell(g.columns)
	for e := range Edge(g.Edges()) {
		pace.At(int(e))
		l, way := e.Link(), east
		if g.To(l)-g.From(l) == w {
			way = south
		}
		ways[g.From(l)][way], ways[g.To(l)][way^4] = l, l.Back()
	}
	moved := &Graph{heads: g.heads, absent: g.absent, present: g.present, columns: g.columns, ground: g.ground, moves: name}
	if diagonal {
		moved.heads = append(make([]Cell, 0, 2*len(g.heads)), g.heads...)
		moved.corners = make([][4]Edge, 0, g.Edges())
	}
	for c := Cell(0); diagonal && int(c) < g.Cells(); c++ {
		pace.At(int(c))
		if ways[c][east] == NoLink || ways[c][south] == NoLink || ways[c+1][south] == NoLink {
			continue
		}
		round := [4]Edge{ways[c][east].Edge(), ways[c][south].Edge(), ways[c+1][south].Edge(), ways[c+w][east].Edge()}
		down, up := Link(len(moved.heads)), Link(len(moved.heads)+2)
		moved.heads, moved.corners = append(moved.heads, c+w+1, c, c+1, c+w), append(moved.corners, round, round)
		ways[c][southEast], ways[c+w+1][northWest] = down, down.Back()
		ways[c+w][northEast], ways[c+1][southWest] = up, up.Back()
	}
	var points []int
	for _, letter := range order {
		point := 2 * strings.IndexRune(clockwise, letter)
		points = append(points, point, point+1)
	}
	moved.firstLink, moved.links = make([]int32, g.Cells()+1), make([]Link, 0, len(moved.heads))
	for c := range ways {
		pace.At(c)
		for _, point := range points {
			if l := ways[c][point]; l != NoLink {
				moved.links = append(moved.links, l)
			}
		}
		moved.firstLink[c+1] = int32(len(moved.links))
	}
	g.lastMoves.Store(moved)
	return moved
}
