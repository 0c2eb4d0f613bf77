package solve

import "clew/maze"

// This file gives the solvers that need one floor of squares a sense of direction.

// A heading is a set of compass points: one for a straight move, and two for a diagonal.
type heading uint8

const (
	north heading = 1 << iota
	east
	south
	west

	level   = east | west
	upright = north | south
)

func (h heading) right() heading { return (h<<1 | h>>3) & (level | upright) }
func (h heading) back() heading  { return (h<<2 | h>>2) & (level | upright) }
func (h heading) left() heading  { return (h<<3 | h>>1) & (level | upright) }

func (h heading) isDiagonal() bool { return h&level != 0 && h&upright != 0 }

// A compass knows where each heading leads, and which are open.
type compass struct {
	columns maze.Cell
	// sides holds each cell's open sides.
	sides []heading
	// offset holds what a move on each heading adds to a cell's id.
	offset [16]maze.Cell
}

func newCompass(r *maze.Run) *compass {
	g, columns := r.Graph, maze.Cell(r.Graph.Columns())
	sides := make([]heading, g.Cells())
	for e := maze.Edge(0); !g.IsDiagonal(e); e++ { // the straight edges come first
		r.Pace.At(int(e))
		if !r.IsOpen(e) {
			continue
		}
		from, to, way := g.From(e.Link()), g.To(e.Link()), east
		if to-from == columns {
			way = south
		}
		sides[from] |= way
		sides[to] |= way.back()
	}
	return &compass{columns, sides, [16]maze.Cell{
		north: -columns, east: 1, south: columns, west: -1,
		north | east: 1 - columns, south | east: columns + 1, south | west: columns - 1, north | west: -columns - 1,
	}}
}

// isOpen reports whether a move can be made. A diagonal needs both ways round its corner.
func (k *compass) isOpen(c maze.Cell, h heading) bool {
	return k.sides[c]&h == h && k.sides[c+k.offset[h]]&h.back() == h.back()
}

// toward returns the heading from a to b, and the columns and rows between them.
func (k *compass) toward(a, b maze.Cell) (h heading, dx, dy maze.Cell) {
	dx, dy = b%k.columns-a%k.columns, b/k.columns-a/k.columns
	if dx > 0 {
		h = east
	} else if dx < 0 {
		h, dx = west, -dx
	}
	if dy > 0 {
		h |= south
	} else if dy < 0 {
		h, dy = h|north, -dy
	}
	return h, dx, dy
}
