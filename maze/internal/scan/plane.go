package scan

// A Point is a place in a picture, in pixels. Pixel 0,0 runs from 0 to 1 each way.
type Point struct{ X, Y float64 }

// A Box is the pixels from Left, Top up to but not including Right, Bottom.
type Box struct{ Left, Top, Right, Bottom int }

func (b Box) width() int  { return b.Right - b.Left }
func (b Box) height() int { return b.Bottom - b.Top }
func (b Box) longer() int { return max(b.width(), b.height()) }

func (b Box) union(c Box) Box {
	return Box{min(b.Left, c.Left), min(b.Top, c.Top), max(b.Right, c.Right), max(b.Bottom, c.Bottom)}
}

// within returns the part of a box that is inside another.
func (b Box) within(c Box) Box {
	return Box{max(b.Left, c.Left), max(b.Top, c.Top), min(b.Right, c.Right), min(b.Bottom, c.Bottom)}
}

// near reports whether two boxes are within reach of each other.
func (b Box) near(c Box, reach int) bool {
	return b.Left-reach < c.Right && c.Left-reach < b.Right && b.Top-reach < c.Bottom && c.Top-reach < b.Bottom
}

// A plane holds a byte for each pixel.
type plane struct {
	w, h, stride int
	pixels       []byte
}

func newPlane(w, h int) plane { return plane{w, h, w, make([]byte, w*h)} }

func (p plane) row(y int) []byte { return p.pixels[y*p.stride:][:p.w] }

// part shares the pixels in a box.
func (p plane) part(b Box) plane {
	return plane{b.width(), b.height(), p.stride, p.pixels[b.Top*p.stride+b.Left:]}
}

// at gives the nearest pixel for one outside the plane.
func (p *plane) at(x, y int) byte {
	return p.pixels[min(max(y, 0), p.h-1)*p.stride+min(max(x, 0), p.w-1)]
}

// between interpolates the four pixels round a point.
func (p *plane) between(at Point) float64 {
	x, y := floor(at.X-0.5), floor(at.Y-0.5)
	right, down := at.X-0.5-float64(x), at.Y-0.5-float64(y)
	return (float64(p.at(x, y))*(1-right)+float64(p.at(x+1, y))*right)*(1-down) +
		(float64(p.at(x, y+1))*(1-right)+float64(p.at(x+1, y+1))*right)*down
}
