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

// StrokePath returns a stroke as an SVG path, in which a lone point is a dot.
func StrokePath(stroke mazefile.Stroke) string {
	if stroke.Points == nil {
		return ""
	}
	return LinePath(stroke.Points, nil) + "h0"
}
