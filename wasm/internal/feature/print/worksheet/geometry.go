package worksheet

import (
	"math"

	"clew/maze/shape"
)

type (
	point = shape.Point
	rect  = shape.Rect
)

func shifted(p point, dx, dy float64) point { return point{X: p.X + dx, Y: p.Y + dy} }

// along returns the point a distance from p in a direction of length 1.
func along(p, direction point, distance float64) point {
	return shifted(p, direction.X*distance, direction.Y*distance)
}

func distance(a, b point) float64 { return math.Hypot(b.X-a.X, b.Y-a.Y) }

// spanning returns the rectangle with two opposite corners.
func spanning(a, b point) rect {
	return rect{Min: point{X: min(a.X, b.X), Y: min(a.Y, b.Y)}, Max: point{X: max(a.X, b.X), Y: max(a.Y, b.Y)}}
}

func grown(r rect, by float64) rect {
	return rect{Min: shifted(r.Min, -by, -by), Max: shifted(r.Max, by, by)}
}

func around(p point, reach float64) rect { return grown(rect{Min: p, Max: p}, reach) }

func overlap(a, b rect) bool {
	return a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
}

func holds(outer, inner rect) bool {
	return outer.Min.X <= inner.Min.X && inner.Max.X <= outer.Max.X && outer.Min.Y <= inner.Min.Y && inner.Max.Y <= outer.Max.Y
}
