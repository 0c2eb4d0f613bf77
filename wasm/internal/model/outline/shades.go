package outline

import "slices"

// A Picture is the brightness of each pixel, row by row.
type Picture struct {
	W, H   int
	Pixels []byte
}

// PictureOf takes a byte each for red, green, blue and alpha. In a picture with
// see-through parts, the shape is whatever is solid.
func PictureOf(w, h int, rgba []byte) Picture {
	p := Picture{W: w, H: h, Pixels: make([]byte, w*h)}
	seeThrough := 0
	for i := range p.Pixels {
		pixel := rgba[4*i:]
		red, green, blue := int(pixel[0]), int(pixel[1]), int(pixel[2])
		p.Pixels[i] = byte((2*red + 5*green + blue) / 8)
		if pixel[3] < 128 {
			seeThrough++
		}
	}
	if 200*seeThrough < w*h {
		return p
	}
	return solidParts(w, h, rgba)
}

// solidParts has a light border, which says what the background is however much of the edge the shape touches.
func solidParts(w, h int, rgba []byte) Picture {
	p := Picture{W: w + 2, H: h + 2}
	p.Pixels = slices.Repeat([]byte{255}, p.W*p.H)
	for y := range h {
		for x := range w {
			alpha := rgba[4*(y*w+x)+3]
			p.Pixels[(y+1)*p.W+x+1] = 255 - alpha
		}
	}
	return p
}
