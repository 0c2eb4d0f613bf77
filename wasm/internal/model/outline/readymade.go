package outline

import (
	"slices"
	"strconv"
	"strings"

	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/shape"
)

// A ReadyMade outline is a polygon.
type ReadyMade struct {
	Title string
	// corners are "x,y" with y downward. If the first is at x=0, they are the right half of a figure whose halves match.
	corners string
	tall    int
}

// ReadyMades are in the order they are offered.
var ReadyMades = [...]ReadyMade{
	{"Heart", "0,20 7,7 15,0 35,0 44,6 49,14 50,27 48,40 41,53 28,69 14,82 0,94", 15},
	{"Star", "0,0 5,2 17,29 49,33 51,41 29,61 36,92 29,96 0,79", 17},
	{"Cat", "0,20 14,21 26,9 39,0 44,2 46,20 44,36 49,48 50,61 45,75 34,86 18,93 0,95", 14},
	{"Fish", "1,8 9,8 31,27 42,14 56,4 72,0 88,3 102,12 113,25 118,36 113,47 102,60 88,69 72,72 56,68 42,58 31,45 9,64 1,64 9,36", 12},
	{"Butterfly", "0,20 7,20 18,8 34,1 50,0 57,8 56,24 48,38 34,47 44,56 48,69 43,82 31,87 18,82 7,67 0,67", 16},
	{"Rocket", "0,0 7,4 16,15 22,30 24,47 24,68 37,81 40,95 40,110 24,98 14,96 12,106 0,108", 19},
	{"Castle", "0,22 7,22 7,34 20,34 20,0 31,0 31,11 40,11 40,0 51,0 51,88 12,88 12,68 7,60 0,58", 16},
	{"Tree", "0,0 3,0 29,30 13,30 39,60 22,60 49,90 10,90 10,105 0,105", 21},
	{"Dinosaur", "1,50 16,56 28,50 40,39 56,35 72,38 81,36 84,24 85,10 92,1 105,0 117,5 120,15 112,20 102,21 102,40 97,56 88,67 88,90 73,90 71,73 54,73 52,90 37,90 35,71 20,70 8,63", 21},
}

// Figure returns the outline's shape.
func (r ReadyMade) Figure() *Figure {
	var polygon []shape.Point
	for corner := range strings.FieldsSeq(r.corners) {
		across, down, _ := strings.Cut(corner, ",")
		x, _ := strconv.Atoi(across)
		y, _ := strconv.Atoi(down)
		polygon = append(polygon, shape.Point{X: float64(x), Y: float64(y)})
	}
	if polygon[0].X == 0 {
		for _, p := range slices.Backward(polygon) {
			polygon = append(polygon, shape.Point{X: -p.X, Y: p.Y})
		}
	}
	f := &Figure{Tall: r.tall, box: shape.Rect{Min: polygon[0], Max: polygon[0]}}
	for _, p := range polygon {
		f.box.Min = shape.Point{X: min(f.box.Min.X, p.X), Y: min(f.box.Min.Y, p.Y)}
		f.box.Max = shape.Point{X: max(f.box.Max.X, p.X), Y: max(f.box.Max.Y, p.Y)}
	}
	// A point is inside if a ray from it crosses an odd number of sides.
	f.inside = func(x, y float64) (inside bool) {
		a := polygon[len(polygon)-1]
		for _, b := range polygon {
			if (a.Y > y) != (b.Y > y) && x < a.X+(y-a.Y)*(b.X-a.X)/(b.Y-a.Y) {
				inside = !inside
			}
			a = b
		}
		return inside
	}
	return f
}

// Recognise returns the ready-made outline that s has, or nil. A link holds only its cells.
func Recognise(s settings.Settings) *ReadyMade {
	const mostCells = 1 << 16 // more than a page holds
	of, size := s.Shape(), s.Size()
	if !s.Has(settings.Mask) || s.Spec().CheckSize() != nil || of.Cells(size) > mostCells {
		return nil
	}
	for i, r := range ReadyMades {
		if absent, err := r.Figure().Cells(of, size, nil); err == nil && mazefile.PackMask(of, size, absent, nil) == s.Get(settings.Mask) {
			return &ReadyMades[i]
		}
	}
	return nil
}
