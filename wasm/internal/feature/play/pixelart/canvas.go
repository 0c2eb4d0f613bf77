// Package pixelart draws a game as pixels: the torch-lit dungeon of a flat maze,
// and the hero and chest that stand on a solid. The picture is small, 16
// pixels to a tile, and the browser enlarges it.
//
// A frame is painted in full colour, and then lit.
package pixelart

import (
	"math"
	"unsafe"
)

// TileSize is the width of a tile, in pixels of the art.
const TileSize = 16

// A colour is 0xAARRGGBB. While the dungeon is being painted, AA is not opacity but
// how brightly the pixel shines by itself.
type colour uint32

const (
	shining colour = 0xff << 24
	// solid is too faint a shine to see. It marks a wall, at which the torch's rays stop.
	solid colour = 1 << 24
)

func (c colour) channels() (r, g, b int) {
	return int(c >> 16 & 0xff), int(c >> 8 & 0xff), int(c & 0xff)
}

func rgb(r, g, b int) colour { return colour(min(r, 255)<<16 | min(g, 255)<<8 | min(b, 255)) }

// shade returns c at a percentage of its brightness.
func (c colour) shade(percent int) colour {
	r, g, b := c.channels()
	return c&shining | rgb(r*percent/100, g*percent/100, b*percent/100)
}

// A Canvas is a picture being made.
type Canvas struct {
	Width, Height int
	pixels        []colour
}

// Resize sets the size and clears the picture.
func (c *Canvas) Resize(width, height int) {
	if width != c.Width || height != c.Height {
		c.Width, c.Height = width, height
		c.pixels = make([]colour, width*height)
	}
	clear(c.pixels)
}

// BGRA returns the picture's own memory, four bytes to a pixel. JavaScript reorders
// them for the canvas, which takes a pass over every pixel out of the slower wasm.
func (c *Canvas) BGRA() []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(c.pixels))), 4*len(c.pixels))
}

func (c *Canvas) flood(with colour) {
	c.pixels[0] = with
	for done := 1; done < len(c.pixels); done *= 2 {
		copy(c.pixels[done:], c.pixels[:done])
	}
}

func (c *Canvas) holds(x, y int) bool { return uint(x) < uint(c.Width) && uint(y) < uint(c.Height) }

func (c *Canvas) plot(x, y int, with colour) {
	if c.holds(x, y) {
		c.pixels[y*c.Width+x] = with
	}
}

func (c *Canvas) fill(x, y, width, height int, with colour) {
	for row := y; row < y+height; row++ {
		for column := x; column < x+width; column++ {
			c.plot(column, row, with)
		}
	}
}

func (c *Canvas) darken(x, y, width, height, percent int) {
	for row := y; row < y+height; row++ {
		for column := x; column < x+width; column++ {
			if c.holds(column, row) {
				c.pixels[row*c.Width+column] = c.pixels[row*c.Width+column].shade(percent)
			}
		}
	}
}

// paste copies another picture, with its top left at x,y.
func (c *Canvas) paste(from *Canvas, x, y int) {
	left, right := max(x, 0), min(x+from.Width, c.Width)
	for row := max(y, 0); row < min(y+from.Height, c.Height) && left < right; row++ {
		copy(c.pixels[row*c.Width+left:row*c.Width+right], from.pixels[(row-y)*from.Width+left-x:])
	}
}

// stamp draws a sprite with its top left at x,y.
func (c *Canvas) stamp(s sprite, x, y int, shine colour) {
	left := x
	for _, letter := range []byte(s[1:]) {
		if letter == '\n' {
			x, y = left, y+1
			continue
		}
		if letter != '.' {
			c.plot(x, y, inks[letter]|shine)
		}
		x++
	}
}

// halo tints the picture round a point, except where it is night.
func (c *Canvas) halo(x, y, radius int, light colour, strength float64) {
	lr, lg, lb := light.channels()
	for dy := -radius; dy < radius; dy++ {
		for dx := -radius; dx < radius; dx++ {
			near := 1 - float64(dx*dx+dy*dy+dx+dy)/float64(radius*radius)
			if near <= 0 || !c.holds(x+dx, y+dy) {
				continue
			}
			pixel := &c.pixels[(y+dy)*c.Width+x+dx]
			r, g, b := pixel.channels()
			if *pixel&^shining != night {
				share := int(near * near * strength * float64(min(6*g, 384)))
				*pixel = shining | rgb(r+(lr-r)*share>>8, g+(lg-g)*share>>8, b+(lb-b)*share>>8)
			}
		}
	}
}

// scatter returns well-mixed bits for a place, so that its decoration never changes.
func scatter(x, y, salt int) int {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca6b ^ uint32(salt)*0xc2b2ae35
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return int(h^h>>15) & 0xffffff
}

func round(v float64) int { return int(math.Floor(v + 0.5)) }

func clamp(v float64) float64 { return max(0, min(1, v)) }
