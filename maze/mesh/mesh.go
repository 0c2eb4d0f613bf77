// Package mesh wraps a solid's maze round its object in space, and writes it as STL.
//
// Everything is built on wedges. A wedge is the triangle between a cell's centre
// and one of its sides, and the tiling says where each point of it lies.
package mesh

import (
	"clew/maze"
	"clew/maze/shape"
)

// A Backing says what is on the back of a surface.
type Backing int

const (
	// Closed surfaces have no back to be seen.
	Closed Backing = iota
	// Lined surfaces are open, and plain on the inside.
	Lined
	// TwoSided surfaces show the same maze from both sides.
	TwoSided
)

// A Wedge is named by cell*Sides + side.
type Wedge = int32

// What lies beyond a wedge that has no twin.
const (
	Rim   Wedge = -1
	Blank Wedge = -2 // nothing: this side has no length
)

// A Mesh is the cells of a solid, and how they meet.
type Mesh struct {
	Layout *shape.Layout
	// Sides is the number of wedges in every cell.
	Sides   int
	Backing Backing
	// Radius holds the whole solid, walls and all.
	Radius float64

	Holed bool // some of it faces its own axis, and so can be hidden by the rest
	// By cell, as Point gives them:
	Centres []shape.Vector
	Ups     []shape.Vector

	surface shape.Surface

	// By wedge:
	Twins   []Wedge     // the wedge on the other side of its side
	Edges   []maze.Edge // the edge that its side is, if it has a twin
	Twisted []bool      // it and its twin disagree about which way is up
	Posts   []Wedge     // the corner where its side begins, named by one wedge that begins there
}

// New returns the mesh of a solid's layout.
func New(layout *shape.Layout, pace maze.Pace) *Mesh {
	return build(layout, layout.Tiling.(shape.Surface), pace)
}

// NewSquareEdged is [New], but does not round a cube's edges.
func NewSquareEdged(layout *shape.Layout, pace maze.Pace) *Mesh {
	return build(layout, shape.SquareEdged(layout.Tiling.(shape.Surface)), pace)
}

func build(layout *shape.Layout, surface shape.Surface, pace maze.Pace) *Mesh {
	g := layout.Graph
	around := surface.Neighbours(0, nil)
	cells, wedges := g.Cells(), g.Cells()*len(around)
	m := &Mesh{
		Layout: layout, Sides: len(around), surface: surface,
		Centres: make([]shape.Vector, cells), Ups: make([]shape.Vector, cells),
		Twins: make([]Wedge, wedges), Edges: make([]maze.Edge, wedges),
		Twisted: make([]bool, wedges), Posts: make([]Wedge, wedges),
	}
	through := make([]Wedge, 2*g.Edges()) // by link: the wedge it leaves through
	for c := range maze.Cell(cells) {
		pace.At(int(c))
		at, up := surface.Wrap(c, 0, 0, 0)
		m.Centres[c], m.Ups[c] = at, up
		m.Holed = m.Holed || up.X*at.X+up.Z*at.Z < -1e-6
		around = surface.Neighbours(c, around[:0])
		for side, n := range around {
			w := m.Wedge(c, side)
			m.Twins[w], m.Posts[w] = Rim, w
			if n != maze.NoCell {
				l := g.Between(c, n)
				m.Edges[w], through[l] = l.Edge(), w
				if n < c {
					m.Twins[w], m.Twins[through[l.Back()]] = through[l.Back()], w
				}
			}
		}
	}
	for w := range Wedge(wedges) {
		pace.At(int(w))
		m.join(w)
	}
	for w := range Wedge(wedges) {
		pace.At(int(w))
		m.Posts[w] = m.post(w)
	}
	return m
}

// join merges the corners that w shares, and finds whether it is blank, a rim or twisted.
func (m *Mesh) join(w Wedge) {
	from, up := m.Point(w, 1, 0)
	m.Radius = max(m.Radius, from.Length()+0.5*up.Length(), m.Centres[m.Cell(w)].Length()+0.5*up.Length())
	switch twin := m.Twins[w]; {
	case twin == Rim:
		if to, _ := m.Point(w, 0, 1); to.Plus(-1, from).Length() < 1e-6 {
			m.Twins[w] = Blank
			m.Posts[m.post(w)] = m.post(m.next(w))
		} else {
			m.Backing = max(m.Backing, Lined)
		}
	case twin > w:
		start, end := m.next(twin), twin
		if other, _ := m.Point(twin, 1, 0); other.Plus(-1, from).Length() < 1e-6 {
			m.Twisted[w], m.Twisted[twin], m.Backing = true, true, TwoSided
			start, end = end, start
		}
		m.Posts[m.post(start)] = m.post(w)
		m.Posts[m.post(end)] = m.post(m.next(w))
	}
}

func (m *Mesh) post(w Wedge) Wedge {
	for m.Posts[w] != w {
		w = m.Posts[w]
	}
	return w
}

// Wedge returns the wedge on one side of c.
func (m *Mesh) Wedge(c maze.Cell, side int) Wedge { return Wedge(int(c)*m.Sides + side) }

// Cell returns the cell that w is part of.
func (m *Mesh) Cell(w Wedge) maze.Cell { return maze.Cell(w / Wedge(m.Sides)) }

// next returns the wedge that follows w round its cell.
func (m *Mesh) next(w Wedge) Wedge {
	if (w+1)%Wedge(m.Sides) == 0 {
		return w + 1 - Wedge(m.Sides)
	}
	return w + 1
}

// Exit returns the wedge that l leaves its cell through.
func (m *Mesh) Exit(l maze.Link) Wedge {
	w := m.Wedge(m.Layout.Graph.From(l), 0)
	for m.Twins[w] < 0 || m.Edges[w] != l.Edge() {
		w++
	}
	return w
}

// Point returns where a point of w lies, as [shape.Surface] does.
func (m *Mesh) Point(w Wedge, a, b float64) (at, up shape.Vector) {
	return m.surface.Wrap(m.Cell(w), int(w)%m.Sides, a, b)
}

// IsWall reports whether a wall stands on w's side.
func (m *Mesh) IsWall(w Wedge, state *maze.State) bool {
	if m.Twins[w] >= 0 {
		return !state.IsOpen(m.Edges[w])
	}
	return m.Twins[w] == Rim
}

// Cells returns the number of cells.
func (m *Mesh) Cells() int { return len(m.Centres) }

// Bend says how curved the walls are, at most: one drawn in n straight pieces strays
// Bend/8n² cells from its true line.
func (m *Mesh) Bend() (bend float64) {
	top := func(w Wedge, along float64) shape.Vector {
		at, up := m.Point(w, 1-along, along)
		return at.Plus(0.3, up)
	}
	for w := Wedge(0); int(w) < len(m.Twins); w += Wedge(1 + len(m.Twins)/2000*m.Sides) {
		bend = max(bend, 4*top(w, 0).Plus(-2, top(w, 0.5)).Plus(1, top(w, 1)).Length())
	}
	return bend
}
