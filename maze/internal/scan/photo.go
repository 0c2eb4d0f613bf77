package scan

import (
	"math"
	"slices"
)

// An rgb is a colour in full.
type rgb [3]int

// from returns the greatest difference in any channel.
func (c rgb) from(d rgb) int { return max(abs(c[0]-d[0]), abs(c[1]-d[1]), abs(c[2]-d[2])) }

// alike is the most by which two colours differ if they look like the same thing.
const alike = 36

// A photo is the reduced copy of a picture that is traced. Its pixels are numbered row by row.
type photo struct {
	channels [3]plane
	w, h     int
	// A pixel is scale pixels of the whole picture, and the first is at left, top.
	left, top, scale int
}

// photo returns the part that is read.
func (s *scanner) photo() *photo {
	whole, m := s.image.small, s.image
	p := &photo{scale: whole.scale}
	b := Box{m.left / p.scale, m.top / p.scale, (m.left+m.light.w-1)/p.scale + 1, (m.top+m.light.h-1)/p.scale + 1}
	p.w, p.h, p.left, p.top = b.width(), b.height(), b.Left*p.scale, b.Top*p.scale
	for i, channel := range whole.channels {
		p.channels[i] = channel.part(b)
	}
	return p
}

func (p *photo) longer() int { return max(p.w, p.h) }

func (p *photo) colour(pixel int) (c rgb) {
	at := pixel/p.w*p.channels[0].stride + pixel%p.w
	return rgb{int(p.channels[0].pixels[at]), int(p.channels[1].pixels[at]), int(p.channels[2].pixels[at])}
}

// local turns a place in the whole picture into one in the photo.
func (p *photo) local(at Point) Point {
	return Point{(at.X - float64(p.left)) / float64(p.scale), (at.Y - float64(p.top)) / float64(p.scale)}
}

// pixelAt returns the pixel that is nearest to a place in the whole picture.
func (p *photo) pixelAt(at Point) int {
	at = p.local(at)
	return floor(min(max(at.Y, 0), float64(p.h-1)))*p.w + floor(min(max(at.X, 0), float64(p.w-1)))
}

func (p *photo) middleOf(pixel int) Point {
	return Point{float64(pixel%p.w) + 0.5, float64(pixel/p.w) + 0.5}
}

// whole is the inverse of local.
func (p *photo) whole(at Point) Point {
	return Point{float64(p.left) + at.X*float64(p.scale), float64(p.top) + at.Y*float64(p.scale)}
}

func (p *photo) placeOf(pixel int) Point { return p.whole(p.middleOf(pixel)) }

// around returns some of the pixels within reach of one, evenly spread.
func (p *photo) around(pixel, reach int) (pixels []int) {
	x, y, step := pixel%p.w, pixel/p.w, 1+reach/60
	for row := max(y-reach, 0); row <= min(y+reach, p.h-1); row += step {
		for column := max(x-reach, 0); column <= min(x+reach, p.w-1); column += step {
			pixels = append(pixels, row*p.w+column)
		}
	}
	return pixels
}

func (p *photo) median(pixels []int) (c rgb) {
	var counts [3][256]int
	for _, pixel := range pixels {
		for channel, value := range p.colour(pixel) {
			counts[channel][value]++
		}
	}
	for channel := range c {
		c[channel] = histogram(counts[channel][:]).quantile(0.5)
	}
	return c
}

// patch returns the pixels of one kind that are joined to those under a tap, or nil if they run on too far to be a mark.
func (s *scanner) patch(p *photo, tap int, belongs func(rgb) bool) (patch []int) {
	reach, seen := p.longer()/7, make([]bool, p.w*p.h)
	add := func(pixel int) {
		if !seen[pixel] && belongs(p.colour(pixel)) {
			patch = append(patch, pixel)
		}
		seen[pixel] = true
	}
	for _, pixel := range p.around(tap, p.longer()/300) {
		add(pixel)
	}
	for i := 0; i < len(patch); i++ {
		s.did(30)
		x, y := patch[i]%p.w, patch[i]/p.w
		isAtEdge := x == 0 || y == 0 || x == p.w-1 || y == p.h-1
		if isAtEdge || max(abs(x-tap%p.w), abs(y-tap/p.w)) > reach {
			return nil
		}
		for _, step := range [4]int{-1, 1, -p.w, p.w} {
			add(patch[i] + step)
		}
	}
	return patch
}

// A sample is what a tap says about the picture.
type sample struct {
	floor rgb
	// mark is the pixels of a ball or a dot under the tap.
	mark []int
}

// sampleAt takes the colour under a tap for floor, unless it is only a patch, or a line, in the floor round it.
func (s *scanner) sampleAt(p *photo, tap int) sample {
	own := p.median(p.around(tap, 1+p.longer()/250))
	isOwn := func(c rgb) bool { return c.from(own) <= alike }
	near, same := p.around(tap, p.longer()/8), 0
	for _, pixel := range near {
		if isOwn(p.colour(pixel)) {
			same++
		}
	}
	patch := s.patch(p, tap, isOwn)
	if patch == nil && same > len(near)/12 {
		return sample{floor: own}
	}
	floor := p.median(without(near, patch))
	core := s.patch(p, tap, func(c rgb) bool { return blend(c, floor, own) > 0.6 })
	return sample{floor, s.withFringe(p, core, floor, own)}
}

// withFringe adds to a mark the pixels round it in which its own colour blends into the floor's.
func (s *scanner) withFringe(p *photo, core []int, floor, own rgb) []int {
	mark := slices.Clone(core)
	for _, pixel := range core {
		s.did(200)
		for _, fringe := range p.around(pixel, min(1+len(core)/64, 2)) {
			if c := p.colour(fringe); c.from(own) > alike && blend(c, floor, own) > 0 {
				mark = append(mark, fringe)
			}
		}
	}
	return mark
}

// blend returns how much of a mark's colour is in a mixture of it and the floor's, or 0 if c is no such mixture.
func blend(c, floor, mark rgb) float64 {
	along, length := 0, 1
	for i := range c {
		along += (c[i] - floor[i]) * (mark[i] - floor[i])
		length += (mark[i] - floor[i]) * (mark[i] - floor[i])
	}
	along = min(max(along, 0), length)
	var mixed rgb
	for i := range c {
		mixed[i] = floor[i] + (mark[i]-floor[i])*along/length
	}
	if c.from(mixed) > alike*4/3 {
		return 0
	}
	return share(along, length)
}

// without returns some pixels less others, which it sorts.
func without(pixels, others []int) []int {
	slices.Sort(others)
	return slices.DeleteFunc(pixels, func(pixel int) bool {
		_, found := slices.BinarySearch(others, pixel)
		return found
	})
}

// lighter says whether the pixels that stand out from a floor are lighter than it, up to 1, or darker, down to −1.
func (p *photo) lighter(pixels []int, floor rgb) float64 {
	sum, all := 0.0, 1.0
	for _, pixel := range pixels {
		for channel, value := range p.colour(pixel) {
			// Cubes, so that lines count for more than a change of light.
			by := float64(value - floor[channel])
			sum, all = sum+by*by*by, all+math.Abs(by*by*by)
		}
	}
	return sum / all
}

// lighterThanMost is lighter for the pixels within reach of one, if most of them are floor.
func (p *photo) lighterThanMost(pixel, reach int) float64 {
	pixels := p.around(pixel, reach)
	return p.lighter(pixels, p.median(pixels))
}
