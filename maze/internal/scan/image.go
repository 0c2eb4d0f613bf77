package scan

import "clew/maze"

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

// A colour has one of twelve hues in its high four bits, and its strength in the low four. Grey is 0.
type colour = byte

const (
	hues = 12
	// vivid is the least strength that is a colour, and not tinted paper or a JPEG's noise.
	vivid = 4
)

func hueOf(c colour) int      { return int(c >> 4) }
func strengthOf(c colour) int { return int(c & 15) }
func isGreen(hue int) bool    { return hue >= 3 && hue <= 5 }
func similar(a, b int) bool   { return (a-b+hues+1)%hues <= 2 }

func colourOf(red, green, blue int) colour {
	high := max(red, green, blue)
	spread := high - min(red, green, blue)
	if spread < 16 {
		return 0
	}
	turn := 8*spread + 2*(red-green)
	if high == red {
		turn = 12*spread + 2*(green-blue)
	} else if high == green {
		turn = 4*spread + 2*(blue-red)
	}
	return colour((turn+spread/2)/spread%hues<<4 | spread>>4)
}

// An Image is a picture's brightness and colours, or a part of them.
type Image struct {
	light plane
	// colours is empty in a grey picture. In a large one it has only every 2^coarse-th pixel each way.
	colours plane
	coarse  int
	// A pixel of this image is scale pixels of the whole picture, and the first is at left, top.
	left, top, scale int
}

// Decode reads a picture as seen against white, or against black if it is pale ink on nothing. rows returns
// one or more whole rows from top on, as red, green, blue and alpha. The result is nil if they run out.
func Decode(w, h int, rows func(top int) []byte, pace maze.Pace) *Image {
	m := &Image{light: newPlane(w, h), scale: 1}
	for (w>>m.coarse)*(h>>m.coarse) > maze.MaxCells {
		m.coarse++
	}
	work := &effort{pace: pace}
	clear, ok := m.fill(rows, 255, work)
	if ok && clear > w*h/4 {
		if shades := m.light.histogram(work); shades[:200].total() < (w*h-clear)/8 {
			m.colours = plane{}
			_, ok = m.fill(rows, 0, work)
		}
	}
	if !ok {
		return nil
	}
	return m
}

// fill sets the pixels, over a shade of background, and returns how many are clear.
func (m *Image) fill(rows func(top int) []byte, background int, work *effort) (clear int, ok bool) {
	w, h, skipped := m.light.w, m.light.h, 1<<m.coarse-1
	var rgba []byte
	for y := range h {
		if len(rgba) < 4*w {
			rgba = rows(y)
			if len(rgba) < 4*w {
				return 0, false
			}
		}
		work.did(w)
		light := m.light.row(y)
		for x := range light {
			pixel := rgba[4*x : 4*x+4 : 4*x+4]
			red, green, blue := int(pixel[0]), int(pixel[1]), int(pixel[2])
			if alpha := int(pixel[3]); alpha < 255 {
				behind := background * (255 - alpha)
				red, green, blue = (red*alpha+behind)/255, (green*alpha+behind)/255, (blue*alpha+behind)/255
				clear += 1 - min(alpha, 1)
			}
			// Strong colours count as lighter than they look, so that a red route is far from a black wall.
			light[x] = byte(((2*red+5*green+blue)>>3 + max(red, green, blue)) >> 1)
			if (x|y)&skipped != 0 || red == green && green == blue {
				continue
			}
			if c := colourOf(red, green, blue); c != 0 {
				if m.colours.w == 0 {
					m.colours = newPlane((w+skipped)>>m.coarse, (h+skipped)>>m.coarse)
				}
				m.colours.pixels[y>>m.coarse*m.colours.stride+x>>m.coarse] = c
			}
		}
		rgba = rgba[4*w:]
	}
	return clear, true
}

// Size is in pixels.
func (m *Image) Size() (w, h int) { return m.light.w, m.light.h }

func (m *Image) hasColour() bool { return m.colours.w > 0 }

// colourAt is grey outside the image.
func (m *Image) colourAt(x, y int) colour {
	if !m.hasColour() || uint(x) >= uint(m.light.w) || uint(y) >= uint(m.light.h) {
		return 0
	}
	x, y = (m.left+x*m.scale+m.scale/2)>>m.coarse, (m.top+y*m.scale+m.scale/2)>>m.coarse
	return m.colours.pixels[y*m.colours.stride+x]
}

// lumaAt returns a pixel's colour, and its brightness without the lift that Decode gives to colours.
func (m *Image) lumaAt(x, y int) (int, colour) {
	// For each hue, in sixteenths of the colour's spread: how far its brightest channel is above its luma.
	above := [hues]int{12, 7, 2, 4, 6, 5, 4, 9, 14, 12, 10, 11}
	c := m.colourAt(x, y)
	return int(m.light.at(x, y)) - strengthOf(c)*above[hueOf(c)]/2, c
}

// crop returns a part of an image that has not been reduced, sharing its pixels.
func (m *Image) crop(b Box) *Image {
	part := *m
	part.light = plane{b.width(), b.height(), m.light.stride, m.light.pixels[b.Top*m.light.stride+b.Left:]}
	part.left, part.top = m.left+b.Left, m.top+b.Top
	return &part
}

// reduce averages each square of pixels, scale on a side.
func (m *Image) reduce(scale int, work *effort) *Image {
	if scale == 1 {
		return m
	}
	small := *m
	small.light, small.scale = newPlane(m.light.w/scale, m.light.h/scale), scale
	sums := make([]int32, small.light.w)
	for y := range small.light.h {
		work.did(m.light.w * scale)
		clear(sums)
		for line := range scale {
			row := m.light.row(y*scale + line)
			for x := range sums {
				for _, v := range row[x*scale:][:scale] {
					sums[x] += int32(v)
				}
			}
		}
		for x, sum := range sums {
			small.light.pixels[y*small.light.w+x] = byte(sum / int32(scale*scale))
		}
	}
	return &small
}

// An effort counts work, and calls a Pace after each stretch of it.
type effort struct {
	pace maze.Pace
	// done is the work since the last pause, and spent all that came before it.
	done  int
	spent int64
}

func (e *effort) did(work int) {
	e.done += work + 8
	if e.done >= 1<<14 {
		e.done, e.spent = 0, e.spent+int64(e.done)
		if e.pace != nil {
			e.pace()
		}
	}
}
