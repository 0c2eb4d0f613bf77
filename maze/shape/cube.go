package shape

import (
	"math"

	"clew/maze"
)

// cube is six faces of n×n cells, numbered face by face and unfolded as a cross:
//
//	  0
//	1 2 3 4
//	  5
type cube struct{ n int }

// A heading is a direction in whole numbers, since it decides which cells touch.
type heading [3]int

func (a heading) dot(b heading) int { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }

func (a heading) vector() Vector { return Vector{float64(a[0]), float64(a[1]), float64(a[2])} }

var cubeFaces = [6]struct {
	column, row      int
	out, right, down heading
	// beyond is the face past each side: north, east, south and west.
	beyond [4]int
}{
	{1, 0, heading{0, 1, 0}, heading{1, 0, 0}, heading{0, 0, 1}, [4]int{4, 3, 2, 1}},
	{0, 1, heading{-1, 0, 0}, heading{0, 0, 1}, heading{0, -1, 0}, [4]int{0, 2, 5, 4}},
	{1, 1, heading{0, 0, 1}, heading{1, 0, 0}, heading{0, -1, 0}, [4]int{0, 3, 5, 1}},
	{2, 1, heading{1, 0, 0}, heading{0, 0, -1}, heading{0, -1, 0}, [4]int{0, 4, 5, 2}},
	{3, 1, heading{0, 0, -1}, heading{-1, 0, 0}, heading{0, -1, 0}, [4]int{0, 1, 5, 3}},
	{1, 2, heading{0, -1, 0}, heading{1, 0, 0}, heading{0, 0, -1}, [4]int{2, 3, 4, 1}},
}

func countCube(size Size) int { return 6 * size.W * size.W }

func tileCube(size Size) (Tiling, error) {
	if size.W > 141 {
		return nil, errTooLargeToDraw(", so a cube goes up to 141")
	}
	return cube{size.W}, nil
}

func (q cube) Cells() int { return 6 * q.n * q.n }

func (q cube) place(c maze.Cell) (face, x, y int) {
	row := int(c) / q.n
	return row / q.n, int(c) % q.n, row % q.n
}

func (q cube) at(face, x, y int) maze.Cell { return maze.Cell((face*q.n+y)*q.n + x) }

func (q cube) Neighbours(c maze.Cell, buf []maze.Cell) []maze.Cell {
	face, x, y := q.place(c)
	for side, to := range [4][2]int{{x, y - 1}, {x + 1, y}, {x, y + 1}, {x - 1, y}} {
		if uint(to[0]) < uint(q.n) && uint(to[1]) < uint(q.n) {
			buf = append(buf, q.at(face, to[0], to[1]))
			continue
		}
		// In half cells from the cube's middle, the neighbour's centre is one step
		// in from this face's plane; its own face's axes then give its x and y.
		from, next := &cubeFaces[face], cubeFaces[face].beyond[side]
		along := func(a heading) int {
			halves := (q.n-1)*from.out.dot(a) + (2*x+1-q.n)*from.right.dot(a) + (2*y+1-q.n)*from.down.dot(a)
			return (halves + q.n - 1) / 2
		}
		buf = append(buf, q.at(next, along(cubeFaces[next].right), along(cubeFaces[next].down)))
	}
	return buf
}

// net is the plain grid that the cross is cut from.
func (q cube) net() square { return square{grid{4 * q.n, 3 * q.n}} }

func (q cube) inNet(c maze.Cell) maze.Cell {
	face, x, y := q.place(c)
	return q.net().at(cubeFaces[face].column*q.n+x, cubeFaces[face].row*q.n+y)
}

func (q cube) Outline(c maze.Cell, buf []Corner) []Corner { return q.net().Outline(q.inNet(c), buf) }

func (q cube) Centre(c maze.Cell) Point { return q.net().Centre(q.inNet(c)) }

func (q cube) Extent() Point { return q.net().Extent() }

func (q cube) Locate(p Point) maze.Cell {
	for face := range cubeFaces {
		x, y := floor(p.X)-cubeFaces[face].column*q.n, floor(p.Y)-cubeFaces[face].row*q.n
		if uint(x) < uint(q.n) && uint(y) < uint(q.n) {
			return q.at(face, x, y)
		}
	}
	return maze.NoCell
}

func (q cube) Within(r Rect, visit func(first, last maze.Cell)) {
	for face := range cubeFaces {
		x, y, base := float64(cubeFaces[face].column*q.n), float64(cubeFaces[face].row*q.n), q.at(face, 0, 0)
		grid{q.n, q.n}.visitBox(r.Min.X-x, r.Min.Y-y, r.Max.X-x, r.Max.Y-y,
			func(first, last maze.Cell) { visit(base+first, base+last) })
	}
}

// Ends are the middle of the front and the point opposite it.
func (q cube) Ends() (start, goal maze.Cell) {
	middle := q.n / 2
	return q.at(2, middle, middle), q.at(4, middle, q.n-1-middle)
}

func (q cube) Seams() []Seam {
	// Each cut is two banks, as x0, y0, x1, y1 in faces. The first runs clockwise.
	cuts := [...][2][4]float64{
		{{1, 1, 1, 0}, {1, 1, 0, 1}}, {{1, 0, 2, 0}, {4, 1, 3, 1}}, {{2, 0, 2, 1}, {3, 1, 2, 1}},
		{{4, 1, 4, 2}, {0, 1, 0, 2}},
		{{2, 2, 2, 3}, {2, 2, 3, 2}}, {{2, 3, 1, 3}, {3, 2, 4, 2}}, {{1, 3, 1, 2}, {0, 2, 1, 2}},
	}
	var seams []Seam
	n := float64(q.n)
	for pair, cut := range cuts {
		for i, line := range cut {
			seams = append(seams, bank(pair, i == 0, Point{line[0] * n, line[1] * n}, Point{line[2] * n, line[3] * n}))
		}
	}
	return seams
}

// Wrap rounds the cube's edges like a die's, so that walls and thread bend over them.
func (q cube) Wrap(c maze.Cell, side int, a, b float64) (at, up Vector) {
	face, x, y := q.place(c)
	half := float64(q.n) / 2
	rounding := min(0.8, half/4)
	flat := half - rounding
	p := squarePoint(Point{float64(x) + 0.5 - half, float64(y) + 0.5 - half}, side, a, b)
	core := Point{max(-flat, min(p.X, flat)), max(-flat, min(p.Y, flat))}
	lean := func(past float64) float64 { return math.Tan(past / rounding * math.Pi / 4) }
	out, right, down := cubeFaces[face].out.vector(), cubeFaces[face].right.vector(), cubeFaces[face].down.vector()
	up = out.Plus(lean(p.X-core.X), right).Plus(lean(p.Y-core.Y), down).Unit()
	return out.Times(flat).Plus(core.X, right).Plus(core.Y, down).Plus(rounding, up), up
}

// SquareEdged returns a cube's surface with flat faces and square edges, and any other as it is.
// Its up still leans near an edge, so that whatever stands there meets its neighbour on the next face.
func SquareEdged(s Surface) Surface {
	if q, isCube := s.(cube); isCube {
		return squareEdgedCube{q}
	}
	return s
}

type squareEdgedCube struct{ cube }

func (q squareEdgedCube) Wrap(c maze.Cell, side int, a, b float64) (at, up Vector) {
	_, up = q.cube.Wrap(c, side, a, b)
	face, x, y := q.place(c)
	half, axes := float64(q.n)/2, &cubeFaces[face]
	p := squarePoint(Point{float64(x) + 0.5 - half, float64(y) + 0.5 - half}, side, a, b)
	return axes.out.vector().Times(half).Plus(p.X, axes.right.vector()).Plus(p.Y, axes.down.vector()), up
}
