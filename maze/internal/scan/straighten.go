package scan

// A view makes a tilted grid upright, about its centre. The zero value changes nothing.
type view struct {
	centre Point
	// slope is that of the upright walls, and then of the level ones.
	slope [2]float64
}

func (v *view) straight(p Point) Point {
	x, y := p.X-v.centre.X, p.Y-v.centre.Y
	return Point{x - v.slope[0]*y, y - v.slope[1]*x}
}

// pixel is the inverse of straight.
func (v *view) pixel(p Point) Point {
	determinant := 1 - v.slope[0]*v.slope[1]
	return Point{v.centre.X + (p.X+v.slope[0]*p.Y)/determinant, v.centre.Y + (p.Y+v.slope[1]*p.X)/determinant}
}

// The sides of a wall. side/2 is the axis across it.
const leftSide, rightSide, topSide, bottomSide = 0, 1, 2, 3

// edges visits each place where a group's walls meet the floor, to a fraction of a pixel.
func (s *scanner) edges(k *inking, g *group, visit func(side int, at Point)) {
	// out is how far past the middle of a wall pixel the ink falls to the threshold.
	out := func(x, y, dx, dy int) float64 {
		in, next := float64(k.at(x, y)), 0.0
		if uint(x+dx) < uint(k.w) && uint(y+dy) < uint(k.h) {
			next = float64(k.at(x+dx, y+dy))
		}
		return (in - float64(k.threshold) + 0.5) / (in - next)
	}
	s.each(g.components, g.members, func(r run) {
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

// straighten finds the view in which the edges of the walls line up best.
func (s *scanner) straighten(k *inking, g *group) view {
	const wanted = 2500
	v := view{centre: Point{float64(g.Left+g.Right) / 2, float64(g.Top+g.Bottom) / 2}}
	var points [2][]Point
	chance, random := uint32(min(1, 4*wanted/float64(outlineOf(g.members)))*(1<<16)), uint32(1)
	s.edges(k, g, func(side int, at Point) {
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
		v.slope[axis] = s.align(points[axis], float64(g.longer())/2, g.passage+g.wall)
	}
	return v
}

// align finds the slope at which points, all within radius of 0,0, pile up most sharply across X.
func (s *scanner) align(points []Point, radius, pitch float64) (slope float64) {
	const steepest = 0.27 // about 15°
	sharpness := func(slope, blur float64) (sum float64) {
		s.did(2 * len(points))
		piles := make([]int32, int(8*radius/blur)+4)
		for _, p := range points {
			piles[int((p.X-slope*p.Y+2*radius)*2/blur+0.5)]++
		}
		for i := 2; i < len(piles); i++ {
			pile := float64(piles[i-2] + 2*piles[i-1] + piles[i])
			sum += pile * pile
		}
		return sum
	}
	search := func(blur, step float64, steps int) {
		best, from := sharpness(slope, blur), slope
		for i := -steps; i <= steps; i++ {
			next := min(max(from+float64(i)*step/radius, -steepest), steepest)
			if sharp := sharpness(next, blur); sharp > best {
				best, slope = sharp, next
			}
		}
	}
	blur := max(1.2, pitch/5)
	search(blur, blur, int(steepest*radius/blur)+1)
	for step := blur / 2; step > 0.1; step /= 2 {
		search(max(1, 2*step), step, 2)
	}
	if sharpness(0, 1) > 0.98*sharpness(slope, 1) {
		return 0
	}
	return slope
}
