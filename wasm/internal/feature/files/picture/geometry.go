package picture

import (
	"math"
	"strconv"

	"clew/maze"
	"clew/maze/mazefile"
	"clew/maze/shape"
)

// Whole returns all of a picture.
func Whole(o *mazefile.Overlay) shape.Rect {
	return shape.Rect{Max: shape.Point{X: float64(o.W), Y: float64(o.H)}}
}

// Size returns a rectangle's width and height.
func Size(r shape.Rect) (w, h float64) { return r.Max.X - r.Min.X, r.Max.Y - r.Min.Y }

// Clamp returns the nearest place within a rectangle.
func Clamp(p shape.Point, r shape.Rect) shape.Point {
	return shape.Point{X: min(max(p.X, r.Min.X), r.Max.X), Y: min(max(p.Y, r.Min.Y), r.Max.Y)}
}

// Between returns the whole pixels between any two opposite corners.
func Between(corners [2]shape.Point) shape.Rect {
	a, b := corners[0], corners[1]
	return shape.Rect{
		Min: shape.Point{X: math.Round(min(a.X, b.X)), Y: math.Round(min(a.Y, b.Y))},
		Max: shape.Point{X: math.Round(max(a.X, b.X)), Y: math.Round(max(a.Y, b.Y))}}
}

// Nudge returns the floor tile that an arrow key leads to, which may lie beyond a wall. It is from if there is none.
func Nudge(o *mazefile.Overlay, from maze.Cell, step shape.Point) maze.Cell {
	origin, whole := o.Place(from), Whole(o)
	for n := 1.0; ; n += max(1, n/4) {
		aim := shape.Point{X: origin.X + n*step.X, Y: origin.Y + n*step.Y}
		to := o.Nearest(aim)
		if at := o.Place(to); (at.X-origin.X)*step.X+(at.Y-origin.Y)*step.Y > (step.X*step.X+step.Y*step.Y)/2 {
			return to
		}
		if Clamp(aim, whole) != aim {
			return from
		}
	}
}

func appendPoint(path []byte, command byte, p shape.Point) []byte {
	path = strconv.AppendFloat(append(path, command), math.Round(p.X*10)/10, 'f', -1, 64)
	return strconv.AppendFloat(append(path, ' '), math.Round(p.Y*10)/10, 'f', -1, 64)
}

// LinePath returns a line as an SVG path, without the points at which it runs straight on.
func LinePath(line []shape.Point, pace maze.Pace) string {
	var path []byte
	var last shape.Point
	for i, p := range line {
		pace.At(16*i + 15)
		if i == 0 {
			path, last = appendPoint(path, 'M', p), p
			continue
		}
		if i+1 < len(line) {
			if next := line[i+1]; math.Abs((p.X-last.X)*(next.Y-p.Y)-(p.Y-last.Y)*(next.X-p.X)) < 1e-3 {
				continue
			}
		}
		path, last = appendPoint(path, 'L', p), p
	}
	return string(path)
}

// mostRuns of floor can be drawn by a browser without a pause.
const mostRuns = 12_000

// FloorPath returns the floor as an SVG path, or "" if it is too fine to draw.
func FloorPath(o *mazefile.Overlay, pace maze.Pace) string {
	var path []byte
	runs := 0
	for corners := range o.Floor {
		runs++
		if runs > mostRuns {
			return ""
		}
		pace.At(64*runs - 1)
		for i, p := range corners {
			path = appendPoint(path, "MLLL"[i], p)
		}
	}
	return string(path)
}

// RouteWidth returns how wide to draw a route: about a third of a passage, in the picture's pixels.
func RouteWidth(o *mazefile.Overlay, l *shape.Layout) float64 {
	first, last := o.Place(0), o.Place(maze.Cell(l.Graph.Cells()-1))
	diagonal := math.Hypot(last.X-first.X, last.Y-first.Y)
	tile := diagonal / max(1, math.Hypot(float64(l.Size.W-1), float64(l.Size.H-1)))
	if o.Gridless {
		tile *= 3.5
	}
	return min(tile/2, max(diagonal/110, tile/6))
}
