package pixels

import (
	"math"

	"clew/maze/draw"
	"clew/maze/shape"
)

// tolerance is how far, in pixels, the straight lines that stand for a curve may stray from it.
const tolerance = 0.05

// A path is pieces made of straight lines. Curves are flattened as they are added.
type path struct {
	points []draw.Point
	starts []int // of each piece, in points
}

func (p *path) reset() { p.points, p.starts = p.points[:0], p.starts[:0] }

// pieces yields the points of each piece.
func (p *path) pieces(yield func([]draw.Point) bool) {
	for i, start := range p.starts {
		end := len(p.points)
		if i+1 < len(p.starts) {
			end = p.starts[i+1]
		}
		if !yield(p.points[start:end]) {
			return
		}
	}
}

// pen returns where the path has got to. As on a canvas, an empty path first moves to start.
func (p *path) pen(start draw.Point) draw.Point {
	if len(p.points) == 0 {
		p.Move(start)
	}
	return p.points[len(p.points)-1]
}

func (p *path) Move(to draw.Point) {
	p.starts = append(p.starts, len(p.points))
	p.points = append(p.points, to)
}

// Line drops a line of no length, which would have no direction to stroke along.
func (p *path) Line(to draw.Point) {
	if p.pen(to) != to {
		p.points = append(p.points, to)
	}
}

func (p *path) Quad(control, to draw.Point) {
	from := p.pen(control)
	bulge := distance(draw.Between(from, to, 0.5), control) / 2
	parts := math.Ceil(math.Sqrt(bulge / tolerance))
	for i := 1.0; i < parts; i++ {
		share := i / parts
		p.Line(draw.Between(draw.Between(from, control, share), draw.Between(control, to, share), share))
	}
	p.Line(to)
}

// Arc takes the shorter way round, as the SVG does.
func (p *path) Arc(to draw.Point, bend float64) {
	from := p.pen(to)
	if chord := distance(from, to); bend != 0 && chord > 0 {
		radius := max(math.Abs(bend), chord/2)
		// The centre is to the right of a clockwise arc's chord.
		aside := math.Copysign(math.Sqrt(radius*radius-chord*chord/4), bend) / chord
		middle := draw.Between(from, to, 0.5)
		centre := draw.Point{X: middle.X - (to.Y-from.Y)*aside, Y: middle.Y + (to.X-from.X)*aside}
		p.turn(centre, radius, math.Copysign(2*math.Asin(chord/2/radius), bend))
	}
	p.Line(to)
}

func (p *path) Close() {
	if len(p.starts) > 0 {
		p.Line(p.points[p.starts[len(p.starts)-1]])
	}
}

func (p *path) Circle(centre draw.Point, radius float64) {
	p.Move(draw.Point{X: centre.X + radius, Y: centre.Y})
	p.turn(centre, radius, 2*math.Pi)
	p.Close()
}

// turn swings the pen clockwise round a centre, and leaves the last line of the arc to the caller.
func (p *path) turn(centre draw.Point, radius, angle float64) {
	parts := math.Ceil(math.Abs(angle) * math.Sqrt(radius/(8*tolerance)))
	if parts < 2 {
		return
	}
	sin, cos := math.Sincos(angle / parts)
	pen := p.pen(centre)
	x, y := pen.X-centre.X, pen.Y-centre.Y
	for range int(parts) - 1 {
		x, y = x*cos-y*sin, x*sin+y*cos
		p.Line(draw.Point{X: centre.X + x, Y: centre.Y + y})
	}
}

func (p *path) polygon(corners ...draw.Point) {
	p.starts = append(p.starts, len(p.points))
	p.points = append(p.points, corners...)
}

func distance(a, b draw.Point) float64 {
	return math.Sqrt((b.X-a.X)*(b.X-a.X) + (b.Y-a.Y)*(b.Y-a.Y))
}

func boundsOf(points []draw.Point) (r shape.Rect) {
	if len(points) > 0 {
		r = shape.Rect{Min: points[0], Max: points[0]}
	}
	for _, p := range points {
		r.Min = draw.Point{X: min(r.Min.X, p.X), Y: min(r.Min.Y, p.Y)}
		r.Max = draw.Point{X: max(r.Max.X, p.X), Y: max(r.Max.Y, p.Y)}
	}
	return r
}
