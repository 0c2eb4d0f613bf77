package shape

import (
	"math"
	"slices"
	"sync"

	"clew/maze"
)

// sphere is hexagons and twelve pentagons: a cell on every point of an icosahedron
// whose edges are cut into n. It unfolds into five strips of four triangles, each
// with axes i (down and left) and j (down and right):
//
//	    0,0         the north pole
//	n,0     0,n
//	    n,n     0,2n
//	        n,2n    the south pole
//
// A strip owns its points with i from 1 to n and j below 2n. The north pole is the
// first cell and the south pole the last; both lie flat in the middle strip.
//
// Lying flat, a pentagon is a hexagon with one blank side, where a cut ends. On
// the solid that side has no length.
type sphere struct {
	n int
	// directions holds each cell's centre on a ball of radius 1.
	directions func() []Vector
}

const (
	sphereStrips = 5
	poleStrip    = 2
)

// sphereSteps is the change in i and j through each side of a hexagon.
var sphereSteps = [6][2]int{{-1, 0}, {-1, 1}, {0, 1}, {1, 0}, {1, -1}, {0, -1}}

func countSphere(size Size) int { return 10*size.W*size.W + 2 }

func tileSphere(size Size) (Tiling, error) {
	if size.W > 109 {
		return nil, errTooLargeToDraw(", so a sphere goes up to 109")
	}
	s := &sphere{n: size.W}
	s.directions = sync.OnceValue(s.findDirections)
	return s, nil
}

func (s *sphere) Cells() int { return 10*s.n*s.n + 2 }

func (s *sphere) Ends() (start, goal maze.Cell) { return 0, maze.Cell(s.Cells() - 1) }

func (s *sphere) place(c maze.Cell) (strip, i, j int) {
	switch int(c) {
	case 0:
		return poleStrip, 0, 0
	case s.Cells() - 1:
		return poleStrip, s.n, 2 * s.n
	}
	line := int(c-1) / (2 * s.n)
	return line / s.n, line%s.n + 1, int(c-1) % (2 * s.n)
}

// at returns the cell at a point of a strip, or one step outside it.
func (s *sphere) at(strip, i, j int) maze.Cell {
	n := s.n
	switch {
	case i == 0 && j == 0:
		return 0
	case i == n && j == 2*n:
		return maze.Cell(s.Cells() - 1)
	case i == 0 && j <= n:
		strip, i, j = strip+1, j, 0
	case i == 0 || j == 2*n:
		strip, i, j = strip+1, n, i+j-n
	case i > n && j < n:
		strip, i, j = strip-1, 1, n+j
	case i > n:
		strip, i, j = strip-1, j-n+1, 2*n-1
	case j < 0:
		strip, i, j = strip-1, 1, i-1
	}
	strip = (strip + sphereStrips) % sphereStrips
	return maze.Cell(1 + (strip*n+i-1)*2*n + j)
}

// lacksSide reports whether a cell is one of the pentagons, and side the one that it does not have.
func (s *sphere) lacksSide(i, j, side int) bool {
	switch side {
	case 0:
		return i == 0
	case 2:
		return j == 2*s.n
	case 3:
		return i == s.n && j == s.n
	case 5:
		return i == s.n && j == 0
	}
	return false
}

func (s *sphere) around(c maze.Cell) (cells [6]maze.Cell) {
	strip, i, j := s.place(c)
	for side, step := range sphereSteps {
		switch {
		case s.lacksSide(i, j, side):
			cells[side] = maze.NoCell
		case i == 0:
			cells[side] = s.at(5-side, 1, 0)
		case j == 2*s.n:
			cells[side] = s.at((side+3)%6, s.n, j-1)
		default:
			cells[side] = s.at(strip, i+step[0], j+step[1])
		}
	}
	return cells
}

func (s *sphere) Neighbours(c maze.Cell, buf []maze.Cell) []maze.Cell {
	cells := s.around(c)
	return append(buf, cells[:]...)
}

func (s *sphere) flat(strip, i, j int) Point {
	return Point{float64(2*strip*s.n+j-i+s.n+1) / 2, hexRadius + hexRowPitch*float64(i+j)}
}

func (s *sphere) Centre(c maze.Cell) Point { return s.flat(s.place(c)) }

func (s *sphere) corner(c maze.Cell, side int) Point {
	const r = hexRadius
	centre, to := s.Centre(c), [...]Point{{0, -r}, {0.5, -r / 2}, {0.5, r / 2}, {0, r}, {-0.5, r / 2}, {-0.5, -r / 2}}[side%6]
	return Point{centre.X + to.X, centre.Y + to.Y}
}

func (s *sphere) Outline(c maze.Cell, buf []Corner) []Corner {
	for side := range 6 {
		buf = append(buf, Corner{Point: s.corner(c, side)})
	}
	return buf
}

func (s *sphere) Extent() Point {
	return Point{5.5 * float64(s.n), 2*hexRadius + hexRowPitch*float64(3*s.n)}
}

func (s *sphere) Locate(p Point) maze.Cell {
	found := maze.NoCell
	s.Within(Rect{p, p}, func(first, last maze.Cell) {
		for c := first; c <= last; c++ {
			centre := s.Centre(c)
			dx, dy := math.Abs(p.X-centre.X), math.Abs(p.Y-centre.Y)
			if dx <= 0.5 && dy <= hexRadius*(1-dx) {
				found = c
			}
		}
	})
	return found
}

func (s *sphere) Within(r Rect, visit func(first, last maze.Cell)) {
	north, south := s.Ends()
	visit(north, north)
	top, bottom := floor(r.Min.Y/hexRowPitch)-1, floor(r.Max.Y/hexRowPitch)
	for strip := range sphereStrips {
		x := s.flat(strip, 0, 0).X
		left, right := floor(2*(r.Min.X-x))-1, floor(2*(r.Max.X-x))+1
		for i := max(1, (top-right)/2); i <= min(s.n, (bottom-left)/2); i++ {
			first, last := max(0, top-i, left+i), min(2*s.n-1, bottom-i, right+i)
			if first <= last {
				visit(s.at(strip, i, first), s.at(strip, i, last))
			}
		}
	}
	visit(south, south)
}

func (s *sphere) Seams() []Seam {
	var seams []Seam
	var near, far []Point
	// follow adds a side to the cut in hand, which runs clockwise round the net.
	follow := func(c maze.Cell, side int) {
		beyond := s.around(c)[side]
		if beyond == maze.NoCell {
			return
		}
		others := s.around(beyond)
		back := slices.Index(others[:], c)
		from, twin := s.corner(c, side), s.corner(beyond, back+1)
		if math.Abs(from.X-twin.X)+math.Abs(from.Y-twin.Y) < 0.1 && back == (side+3)%6 {
			return // joined even when flat
		}
		if near == nil {
			near, far = []Point{from}, []Point{twin}
		}
		near, far = append(near, s.corner(c, side+1)), append(far, s.corner(beyond, back))
	}
	finish := func() {
		if pair := len(seams) / 2; near != nil {
			seams = append(seams, bank(pair, true, near...), bank(pair, false, far...))
		}
		near, far = nil, nil
	}
	n := s.n
	for strip := range sphereStrips {
		for j := 1; j < n; j++ {
			follow(s.at(strip, 1, j-1), 1)
			follow(s.at(strip, 1, j), 0)
		}
		finish()
	}
	follow(s.at(sphereStrips-1, 1, n-1), 1)
	for j := n; j < 2*n; j++ {
		follow(s.at(sphereStrips-1, 1, j), 0)
		follow(s.at(sphereStrips-1, 1, j), 1)
	}
	finish()
	for strip := range sphereStrips {
		for i := 1; i < n; i++ {
			follow(s.at(strip, i, 2*n-1), 2)
			follow(s.at(strip, i+1, 2*n-1), 1)
		}
		finish()
	}
	north, south := s.Ends()
	for _, pole := range [...]maze.Cell{north, south} {
		for side := range 6 {
			follow(pole, side)
			finish()
		}
	}
	return seams
}

func (s *sphere) findDirections() []Vector {
	// ring returns a corner of the icosahedron, by tenths of a turn round its axis.
	ring := func(tenths int, y float64) Vector {
		sin, cos := math.Sincos(float64(tenths) * math.Pi / 5)
		return Vector{2 * sin, y, 2 * cos}.Unit()
	}
	// Sines as weights keep cells nearly equal; plain fractions would crowd the corners.
	weights := make([]float64, s.n+1)
	for i := range weights {
		weights[i] = math.Sin(1.3 * float64(i) / float64(s.n))
	}
	var zigzag [sphereStrips][6]Vector // each strip's corners, from north to south
	for strip := range zigzag {
		at := 2 * strip
		zigzag[strip] = [6]Vector{{Y: 1}, ring(at, 1), ring(at+2, 1), ring(at+1, -1), ring(at+3, -1), {Y: -1}}
	}
	directions := make([]Vector, s.Cells())
	for c := range directions {
		strip, i, j := s.place(maze.Cell(c))
		corners := zigzag[strip][:]
		if j > s.n {
			corners, j = corners[2:], j-s.n
		}
		apex := corners[0].Times(weights[max(0, s.n-i-j)])
		if i+j > s.n {
			apex, i, j = corners[3].Times(weights[i+j-s.n]), s.n-j, s.n-i
		}
		directions[c] = apex.Plus(weights[i], corners[1]).Plus(weights[j], corners[2]).Unit()
	}
	return directions
}

func (s *sphere) Wrap(c maze.Cell, side int, a, b float64) (at, up Vector) {
	directions, cells := s.directions(), s.around(c)
	// corner is the point between c and the two cells that meet where a side begins.
	corner := func(side int) Vector {
		before, after := cells[(side+5)%6], cells[side%6]
		if before == maze.NoCell {
			before = cells[(side+4)%6]
		}
		if after == maze.NoCell {
			after = cells[(side+1)%6]
		}
		return directions[c].Plus(1, directions[before]).Plus(1, directions[after]).Unit()
	}
	up = directions[c].Times(1-a-b).Plus(a, corner(side)).Plus(b, corner(side+1)).Unit()
	return up.Times(math.Sqrt(float64(s.Cells()) * hexRowPitch / (4 * math.Pi))), up
}
