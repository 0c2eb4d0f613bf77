package scan

import "math"

// A Stroke of the brush paints wall or floor along a line, or at one point.
type Stroke struct {
	Wall   bool
	Radius float64
	Points []Point
}

// paint sets the pixels of a photo that lie under a stroke.
func (s *scanner) paint(p *photo, pixels []bool, stroke Stroke, value bool) {
	radius := max(stroke.Radius/float64(p.scale), 0.75)
	clamp := func(at float64, size int) int { return int(min(max(at, 0), float64(size))) }
	for i, point := range stroke.Points {
		a, b := p.local(stroke.Points[max(i-1, 0)]), p.local(point)
		dx, dy := b.X-a.X, b.Y-a.Y
		left, right := clamp(min(a.X, b.X)-radius, p.w), clamp(max(a.X, b.X)+radius+1, p.w)
		for y := clamp(min(a.Y, b.Y)-radius, p.h); y < clamp(max(a.Y, b.Y)+radius+1, p.h); y++ {
			s.did(8 * (right - left))
			for x := left; x < right; x++ {
				px, py := float64(x)+0.5-a.X, float64(y)+0.5-a.Y
				along := min(max((px*dx+py*dy)/max(dx*dx+dy*dy, 1e-9), 0), 1)
				if math.Hypot(px-along*dx, py-along*dy) <= radius {
					pixels[y*p.w+x] = value
				}
			}
		}
	}
}
