package mesh

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"clew/maze"
	"clew/maze/shape"
)

// The printed solid's measures. All but the first are in cells.
const (
	cellMillimetres = 8
	printedWall     = 0.2 // thickness
	printedHeight   = 0.4
	printedShell    = 0.25 // of the cylinder and the Möbius band
	// dimpleDepth sinks the start, and raises each goal, into a point that a finger can find.
	dimpleDepth = 0.2
)

// CheckSTL refuses a maze whose file could pass 200 MB.
func CheckSTL(layout *shape.Layout) error {
	if layout.Graph.Cells() > 60_000 {
		return errors.New("an STL file can have at most 60,000 cells")
	}
	return nil
}

// WriteSTL writes the maze as one watertight solid in binary STL, with Z up. Each
// part of the file comes with the length of the whole.
//
// The surface is a relief. Along its side each wedge has a strip, which is raised
// if a wall stands there, and at each end half a post, raised if any wall meets
// that corner; the rest is floor.
//
//	 ________________
//	\_\___strip____/_/ ← half a post
//	  \   floor    /
func (m *Mesh) WriteSTL(state *maze.State, start maze.Cell, goals []maze.Cell, write func(part []byte, total int), pace maze.Pace) {
	r := relief{Mesh: m, state: state, start: start, goals: goals, raised: make([]bool, len(m.Posts))}
	r.cuts = max(1, min(int(m.Bend()*8+0.5), int(math.Sqrt(20_000/float64(m.Cells()))), 12))
	for w := range Wedge(len(m.Posts)) {
		if m.IsWall(w, state) {
			r.raised[m.Posts[w]], r.raised[m.Posts[m.next(w)]] = true, true
		}
	}
	for r.w = 0; int(r.w) < len(r.Twins); r.w++ { // a dry run: the file begins with its count
		pace.At(int(r.w))
		r.carve()
	}
	r.part = make([]byte, 80)
	copy(r.part, "Clew maze, in millimetres")
	r.part = binary.LittleEndian.AppendUint32(r.part, uint32(r.triangles))
	for r.w = 0; int(r.w) < len(r.Twins); r.w++ {
		r.carve()
		if len(r.part) > 1<<16 || int(r.w) == len(r.Twins)-1 {
			write(r.part, 84+50*r.triangles)
			r.part = r.part[:0]
			if pace != nil {
				pace()
			}
		}
	}
}

type relief struct {
	*Mesh
	state  *maze.State
	start  maze.Cell
	goals  []maze.Cell
	raised []bool // by post
	cuts   int    // how finely a wedge is cut, to follow a curve

	part      []byte // nil while counting
	triangles int

	w    Wedge
	face float64 // 1 on the front of the surface, -1 on the back
}

// A spot is a point of the wedge in hand: along its side from 0 to 1, out from the
// centre from 0 to 1, and at a height above the surface.
type spot struct{ along, out, height float64 }

// carve adds the wedge in hand: its front, and any back and rim.
func (r *relief) carve() {
	if r.Twins[r.w] == Blank {
		return
	}
	r.face = 1
	if r.Backing == Closed {
		r.carveFace(0, printedHeight)
		return
	}
	const floor, top = printedShell / 2, printedShell/2 + printedHeight
	back := floor
	if r.Backing == TwoSided {
		back = top
	}
	r.carveFace(floor, top)
	for i := -1; i <= r.cuts && r.Twins[r.w] == Rim; i++ {
		r.riser(r.outer(i+1), r.outer(i), -back, top)
	}
	r.face = -1
	r.carveFace(floor, back)
}

// outer returns the i-th point along the wedge's side. The strip runs from 0 to
// r.cuts, and the corners are one before and one after.
func (r *relief) outer(i int) spot {
	switch {
	case i < 0:
		return spot{0, 1, 0}
	case i > r.cuts:
		return spot{1, 1, 0}
	}
	return spot{printedWall/2 + (1-printedWall)*float64(i)/float64(r.cuts), 1, 0}
}

// inner returns the i-th point of a row of the floor. The last row borders the strip.
func (r *relief) inner(row, i int) spot {
	return spot{float64(i) / float64(max(row, 1)), (1 - printedWall) * float64(row) / float64(r.cuts), 0}
}

func (s spot) at(height float64) spot { return spot{s.along, s.out, height} }

func (r *relief) carveFace(floor, top float64) {
	n, c := r.cuts, r.Cell(r.w)
	peak := 0.0
	if top > floor && c == r.start {
		peak = -dimpleDepth
		if r.Backing != Closed {
			peak = -printedShell / 3
		}
	} else if top > floor && slices.Contains(r.goals, c) {
		peak = dimpleDepth
	}
	ground := func(row, i int) spot { return r.inner(row, i).at(floor + peak*float64(n-row)/float64(n)) }
	for row := range n {
		for i := 0; i <= row; i++ {
			r.triangle(ground(row, i), ground(row+1, i), ground(row+1, i+1))
			if i < row {
				r.triangle(ground(row, i), ground(row+1, i+1), ground(row, i+1))
			}
		}
	}
	height := func(raised bool) float64 {
		if raised {
			return top
		}
		return floor
	}
	strip := height(r.IsWall(r.w, r.state))
	for i := range n {
		r.quad(r.inner(n, i).at(strip), r.outer(i).at(strip), r.outer(i+1).at(strip), r.inner(n, i+1).at(strip))
		r.riser(r.inner(n, i), r.inner(n, i+1), floor, strip)
	}
	first, last := height(r.raised[r.Posts[r.w]]), height(r.raised[r.Posts[r.next(r.w)]])
	r.triangle(r.inner(n, 0).at(first), r.outer(-1).at(first), r.outer(0).at(first))
	r.riser(r.inner(n, 0), r.outer(0), strip, first)
	r.triangle(r.inner(n, n).at(last), r.outer(n).at(last), r.outer(n+1).at(last))
	r.riser(r.outer(n), r.inner(n, n), strip, last)
}

// riser joins two heights along a line, with the higher ground on its left.
func (r *relief) riser(from, to spot, low, high float64) {
	if high > low {
		r.quad(from.at(low), from.at(high), to.at(high), to.at(low))
	}
}

func (r *relief) quad(a, b, c, d spot) {
	r.triangle(a, b, c)
	r.triangle(a, c, d)
}

// triangle adds three spots that run clockwise, as seen from outside the front.
func (r *relief) triangle(first, second, third spot) {
	if r.part == nil {
		r.triangles++
		return
	}
	a, b, c := r.place(first), r.place(third), r.place(second)
	if r.face < 0 {
		b, c = c, b
	}
	for _, v := range [...]shape.Vector{b.Plus(-1, a).Cross(c.Plus(-1, a)).Unit(), a, b, c} {
		r.part = appendFloats(r.part, v.X, -v.Z, v.Y)
	}
	r.part = append(r.part, 0, 0)
}

// place returns a spot in millimetres. STL joins triangles only where their
// corners are equal to the last bit, so a point that wedges share is always worked
// out in the same one of them.
func (r *relief) place(s spot) shape.Vector {
	w, height := r.w, s.height*r.face
	if s.out == 0 {
		w, s.along = r.Wedge(r.Cell(w), 0), 0
	} else if s.along == 1 {
		w, s.along = r.next(w), 0
	}
	if s.along == 0 && r.Twins[w] == Blank {
		w = r.next(w)
	}
	own, along, twin := w, s.along, r.Twins[w]
	switch {
	case s.out < 1:
	case s.along == 0:
		w = r.Posts[w]
	case twin >= 0 && twin < w:
		i := int(math.Round((s.along - printedWall/2) / (1 - printedWall) * float64(r.cuts)))
		if !r.Twisted[w] {
			i = r.cuts - i
		}
		w, s.along = twin, r.outer(i).along
	}
	at, up := r.Point(w, s.out*(1-s.along), s.out*s.along)
	if r.Backing == TwoSided && w != own {
		if _, mine := r.Point(own, 1-along, along); mine.Dot(up) < 0 {
			height = -height
		}
	}
	return at.Plus(height, up).Times(cellMillimetres)
}

func appendFloats(buf []byte, values ...float64) []byte {
	for _, v := range values {
		buf = binary.LittleEndian.AppendUint32(buf, math.Float32bits(float32(v)))
	}
	return buf
}
