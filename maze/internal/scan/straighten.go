package scan

import "math"

// A view is a projective map that makes a tilted or photographed grid upright:
//
//	u = (x − slope[0]·y) / w,  v = (y − slope[1]·x) / w,  w = 1 + taper[1]·x + taper[0]·y
//
// with x and y measured from the centre. The zero value changes nothing.
type view struct {
	centre Point
	// Index 0 describes the upright walls, and 1 the level ones.
	slope, taper [2]float64
}

func (v *view) straight(p Point) Point {
	x, y := p.X-v.centre.X, p.Y-v.centre.Y
	w := 1 + v.taper[1]*x + v.taper[0]*y
	return Point{(x - v.slope[0]*y) / w, (y - v.slope[1]*x) / w}
}

// pixel is the inverse of straight.
func (v *view) pixel(p Point) Point {
	a, b := 1-p.X*v.taper[1], -v.slope[0]-p.X*v.taper[0]
	c, d := -v.slope[1]-p.Y*v.taper[1], 1-p.Y*v.taper[0]
	determinant := a*d - b*c
	return Point{v.centre.X + (p.X*d-b*p.Y)/determinant, v.centre.Y + (a*p.Y-c*p.X)/determinant}
}

// The sides of a wall. side/2 is the axis across it.
const leftSide, rightSide, topSide, bottomSide = 0, 1, 2, 3

// edges visits each place where some walls meet the floor, to a fraction of a pixel.
func (s *scanner) edges(k *inking, cs *components, members []*component, visit func(side int, at Point)) {
	// out is how far past the middle of a wall pixel the ink falls to the threshold.
	out := func(x, y, dx, dy int) float64 {
		in, next := float64(k.at(x, y)), 0.0
		if uint(x+dx) < uint(k.w) && uint(y+dy) < uint(k.h) {
			next = float64(k.at(x+dx, y+dy))
		}
		return (in - float64(k.threshold) + 0.5) / (in - next)
	}
	s.each(cs, members, func(r run) {
		y, left, last := int(r.y), int(r.left), int(r.right)-1
		middle := float64(y) + 0.5
		visit(leftSide, Point{float64(left) + 0.5 - out(left, y, -1, 0), middle})
		visit(rightSide, Point{float64(last) + 0.5 + out(last, y, 1, 0), middle})
		for x := left; x <= last; x++ {
			if y == 0 || k.pixels[(y-1)*k.stride+x] < k.threshold {
				visit(topSide, Point{float64(x) + 0.5, middle - out(x, y, 0, -1)})
			}
			if y == k.h-1 || k.pixels[(y+1)*k.stride+x] < k.threshold {
				visit(bottomSide, Point{float64(x) + 0.5, middle + out(x, y, 0, 1)})
			}
		}
		s.did(4 * (last - left + 4))
	})
}

// The most tilt that is looked for, about 15°, and the most that perspective may narrow half a maze.
const steepest, mostTaper = 0.27, 0.2

// straighten finds the view in which the edges of the walls line up best.
func (s *scanner) straighten(k *inking, g *group, perspective bool) view {
	wanted := 2500 - bonus(perspective, 1300) // that search has many more steps
	v := view{centre: Point{float64(g.Left+g.Right) / 2, float64(g.Top+g.Bottom) / 2}}
	var points [2][]Point
	chance, random := uint32(min(1, 4*wanted/float64(outlineOf(g.members)))*(1<<16)), uint32(1)
	s.edges(k, g.components, g.members, func(side int, at Point) {
		// Every so-manyth point would fall in step with the grid.
		random = random*1664525 + 1013904223
		if random>>16 >= chance {
			return
		}
		x, y := at.X-v.centre.X, at.Y-v.centre.Y
		if side == leftSide {
			points[0] = append(points[0], Point{x, y})
		} else if side == topSide {
			points[1] = append(points[1], Point{y, x})
		}
	})
	for axis := range points {
		v.slope[axis], v.taper[axis] = s.align(points[axis], float64(g.longer())/2, g.passage+g.wall, perspective)
	}
	return v
}

// align finds the slope and taper at which points, all within radius of 0,0, pile up most sharply across X.
func (s *scanner) align(points []Point, radius, pitch float64, perspective bool) (slope, taper float64) {
	var piles []int32
	sharpness := func(slope, taper, blur float64) (sum float64) {
		s.did(2 * len(points))
		n := int(8*radius/blur) + 4
		piles = append(piles[:0], make([]int32, n)...)
		for _, p := range points {
			if at := int(((p.X-slope*p.Y)/(1+taper*p.Y)+2*radius)*2/blur + 0.5); uint(at) < uint(n) {
				piles[at]++
			}
		}
		for i := 2; i < n; i++ {
			pile := float64(piles[i-2] + 2*piles[i-1] + piles[i])
			sum += pile * pile
		}
		return sum
	}
	search := func(blur, step float64, slopes, tapers int) {
		best, fromSlope, fromTaper := sharpness(slope, taper, blur), slope, taper
		for i := -slopes; i <= slopes; i++ {
			for j := -tapers; j <= tapers; j++ {
				a, b := fromSlope+float64(i)*step/radius, fromTaper+float64(j)*step/radius/radius
				if sharp := sharpness(a, b, blur); sharp > best && math.Abs(b)*radius < 1.5*mostTaper {
					best, slope, taper = sharp, a, b
				}
			}
		}
	}
	blur, tapers := max(1.2, pitch/5), 0
	if perspective {
		blur = max(blur, radius/80)
		tapers = int(mostTaper*radius/blur) + 1
	}
	search(blur, blur, int(steepest*radius/blur)+1, tapers)
	for step := blur / 2; step > 0.1; step /= 2 {
		search(max(1, 2*step), step, 2, min(tapers, 2))
	}
	if !perspective && sharpness(0, 0, 1) > 0.98*sharpness(slope, 0, 1) {
		return 0, 0
	}
	return slope, taper
}
