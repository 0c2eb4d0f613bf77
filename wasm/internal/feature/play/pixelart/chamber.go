package pixelart

import (
	"math"

	"clew/maze"
	"clew/maze/shape"
	"clew/wasm/internal/feature/play/dungeon"
)

// In pixels of the art.
const (
	// chamberSize is the width of a cell that is not square.
	chamberSize = 40
	// A wall stands halfWall to each side of its line, and the post at a corner is a little stouter.
	halfWall, halfPost = 6.5, 8
	// surround is how far beyond its sides a cell is drawn, and spill how far its torchlight goes.
	surround, spill = 13, 5
	// Paving is laid in rings: a threshold along the sides, a course of slabs, and a stone in the middle.
	threshold, course, slabLength = 3, 12, 10
)

// A chamber is one cell that is not square, measured pixel by pixel. It depends only
// on the cell's own sides, which whoever has seen the cell knows.
type chamber struct {
	left, top, width, height int
	spots                    []spot
	// lintels are the middles of the walls that face the viewer squarely.
	lintels [][2]int
}

// A spot is one pixel in or near a chamber.
type spot struct {
	// outside is how many pixels it lies beyond the cell, or 0.
	outside uint8
	// slab numbers its paving stone within the cell.
	slab uint8
	// walled is set within a wall, and open where there is floor unless another cell's wall is there.
	walled, open bool
}

// A stretch is a straight piece of one side, in pixels.
type stretch struct {
	x, y, dx, dy, length float64
	// before is the distance from the middle of the side to the start of the piece.
	before float64
	side   int
	open   bool
}

func toPixels(p shape.Point) (x, y float64) { return p.X * chamberSize, p.Y * chamberSize }

func stretchesOf(g *dungeon.Game, sides []shape.Side) (all []stretch) {
	for i, side := range sides {
		points := []shape.Point{side.From, side.To}
		if side.Bend != 0 {
			half := func(from, to shape.Point) shape.Point {
				return shape.Side{From: from, To: to, Bend: side.Bend}.Middle()
			}
			middle := side.Middle()
			points = []shape.Point{side.From, half(side.From, middle), middle, half(middle, side.To), side.To}
		}
		for n, to := range points[1:] {
			s := stretch{side: i, open: side.Link != maze.NoLink && g.Maze.Open[side.Link.Edge()]}
			s.x, s.y = toPixels(points[n])
			toX, toY := toPixels(to)
			s.length = math.Hypot(toX-s.x, toY-s.y)
			s.dx, s.dy = (toX-s.x)/s.length, (toY-s.y)/s.length
			s.before = s.length * (float64(n) - float64(len(points)-1)/2)
			all = append(all, s)
		}
	}
	return all
}

func measureChamber(g *dungeon.Game, c maze.Cell, sides []shape.Side) *chamber {
	stretches := stretchesOf(g, sides)
	left, top, right, bottom := math.MaxInt, math.MaxInt, 0, 0
	for _, s := range stretches {
		left, top, right, bottom = min(left, round(s.x)), min(top, round(s.y)), max(right, round(s.x)), max(bottom, round(s.y))
	}
	m := &chamber{left: left - surround, top: top - surround, width: right - left + 2*surround, height: bottom - top + 2*surround}
	m.spots = make([]spot, m.width*m.height)
	for i := range m.spots {
		x, y := float64(m.left+i%m.width)+0.5, float64(m.top+i/m.width)+0.5
		m.spots[i] = measureSpot(stretches, x, y, g.Layout.Locate(shape.Point{X: x / chamberSize, Y: y / chamberSize}) == c)
	}
	for _, side := range sides {
		dx, dy := side.To.X-side.From.X, side.To.Y-side.From.Y
		if dx > 6*math.Abs(dy) && (side.Link == maze.NoLink || !g.Maze.Open[side.Link.Edge()]) {
			x, y := toPixels(side.Middle())
			m.lintels = append(m.lintels, [2]int{round(x), round(y)})
		}
	}
	return m
}

func measureSpot(stretches []stretch, x, y float64, inside bool) (s spot) {
	var nearest *stretch
	least, along := math.MaxFloat64, 0.0
	for i := range stretches {
		piece := &stretches[i]
		dx, dy := x-piece.x, y-piece.y
		isCorner := i == 0 || stretches[i-1].side != piece.side
		s.walled = s.walled || isCorner && dx*dx+dy*dy < halfPost*halfPost
		// Not min and max, which are slow on floats for the sake of NaN.
		t := dx*piece.dx + dy*piece.dy
		if t < 0 {
			t = 0
		} else if t > piece.length {
			t = piece.length
		}
		dx, dy = dx-t*piece.dx, dy-t*piece.dy
		squared := dx*dx + dy*dy
		s.walled = s.walled || !piece.open && squared < halfWall*halfWall
		if squared < least-1e-6 || squared < least+1e-6 && !piece.open {
			nearest, least, along = piece, squared, piece.before+t
		}
	}
	depth := math.Sqrt(least)
	s.open = inside
	switch {
	case !inside:
		s.outside, s.open = uint8(depth)+1, nearest.open && depth < surround
		if depth < threshold {
			s.slab = 1 + uint8(math.Abs(along)/slabLength+0.5)
		}
	case depth < threshold:
		s.slab = 1 + uint8(math.Abs(along)/slabLength+0.5)
	case depth < course:
		s.slab = uint8(16 + nearest.side*8 + round(along/slabLength+3.5)&7)
	default:
		s.slab = middleSlab
	}
	return s
}

const firstCourseSlab, middleSlab = 16, 255
