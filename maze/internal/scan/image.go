package scan

import (
	"sync/atomic"

	"clew/maze"
)

// An Image is a picture's brightness and colours, or a part of them.
type Image struct {
	light plane
	// colours is empty in a grey picture. In a large one it has only every 2^coarse-th pixel each way.
	colours plane
	coarse  int
	// A pixel of this image is scale pixels of the whole picture, and the first is at left, top.
	left, top, scale int
	// small is the whole picture in full colour, reduced to at most tracedPixels.
	small *photo
	memo  *memo
}

const tracedPixels = 2_100_000

// A memo keeps the slow steps of the last reading, which a tap or a stroke does not change.
type memo struct {
	grid     atomic.Pointer[keptGrid]
	contrast atomic.Pointer[keptContrast]
}

type keptGrid struct {
	look Look
	grid *Tiles
	err  error
}

type keptContrast struct {
	crop  Box
	light bool
	plane
}

func newSmallCopy(w, h int) *photo {
	p := &photo{w: w, h: h, scale: 1}
	for p.w*p.h > tracedPixels {
		p.scale++
		p.w, p.h = (w+p.scale-1)/p.scale, (h+p.scale-1)/p.scale
	}
	for i := range p.channels {
		p.channels[i] = newPlane(p.w, p.h)
	}
	return p
}

// A total adds up the pixels that become one in the small copy.
type total struct{ red, green, blue, pixels uint32 }

func (p *photo) setRow(y int, totals []total) {
	red, green, blue := p.channels[0].row(y), p.channels[1].row(y), p.channels[2].row(y)
	for x, t := range totals {
		red[x], green[x], blue[x] = byte(t.red/t.pixels), byte(t.green/t.pixels), byte(t.blue/t.pixels)
	}
	clear(totals)
}

// Decode reads a picture as seen against white, or against black if it is pale ink on nothing. rows returns
// one or more whole rows from top on, as red, green, blue and alpha. The result is nil if they run out.
func Decode(w, h int, rows func(top int) []byte, pace maze.Pace) *Image {
	m := &Image{light: newPlane(w, h), scale: 1, small: newSmallCopy(w, h), memo: &memo{}}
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
	totals, shrink := make([]total, m.small.w), m.small.scale
	for y := range h {
		if len(rgba) < 4*w {
			rgba = rows(y)
			if len(rgba) < 4*w {
				return 0, false
			}
		}
		work.did(w)
		light, column, left := m.light.row(y), 0, shrink
		for x := range light {
			pixel := rgba[4*x : 4*x+4 : 4*x+4]
			red, green, blue := int(pixel[0]), int(pixel[1]), int(pixel[2])
			if alpha := int(pixel[3]); alpha < 255 {
				behind := background * (255 - alpha)
				red, green, blue = (red*alpha+behind)/255, (green*alpha+behind)/255, (blue*alpha+behind)/255
				clear += 1 - min(alpha, 1)
			}
			t := &totals[column]
			t.red, t.green, t.blue, t.pixels = t.red+uint32(red), t.green+uint32(green), t.blue+uint32(blue), t.pixels+1
			left--
			if left == 0 {
				column, left = column+1, shrink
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
		if (y+1)%shrink == 0 || y == h-1 {
			m.small.setRow(y/shrink, totals)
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

// crop returns a part of an image that has not been reduced, sharing its pixels.
func (m *Image) crop(b Box) *Image {
	part := *m
	part.light = m.light.part(b)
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
	// done is the work since the last pause.
	done int
}

func (e *effort) did(work int) {
	e.done += work + 8
	if e.done >= 1<<14 {
		e.done = 0
		if e.pace != nil {
			e.pace()
		}
	}
}
