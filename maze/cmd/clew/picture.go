package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	_ "image/gif"
	_ "image/jpeg"
	_ "image/png"
	"slices"

	"clew/maze/mazefile"
)

var errPictureKind = errors.New("the command reads only PNG, JPEG and GIF pictures: save this one as a PNG")

// mostPixels is the limit of mazefile.Admit, which cannot find the size in every JPEG's header.
const mostPixels = 64_000_000

// isForeignPicture knows TIFF, PDF, HEIC and AVIF, which mazefile would take for broken text.
func isForeignPicture(data []byte) bool {
	begins := func(magic string) bool { return bytes.HasPrefix(data, []byte(magic)) }
	return slices.ContainsFunc([]string{"II*\x00", "MM\x00*", "%PDF-"}, begins) ||
		len(data) > 8 && data[0] == 0 && string(data[4:8]) == "ftyp"
}

func decodePicture(data []byte) (mazefile.Picture, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err == image.ErrFormat {
		return mazefile.Picture{}, errPictureKind
	}
	if int64(config.Width)*int64(config.Height) > mostPixels {
		return mazefile.Picture{}, errors.New("the picture is too large: it can be at most 64 megapixels")
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return mazefile.Picture{}, fmt.Errorf("the picture is damaged, or of a kind that the command cannot read (%w)", err)
	}
	// A GIF's first frame need not cover the whole picture, and the rest is clear.
	p := mazefile.Picture{W: config.Width, H: config.Height, Pixels: bytes.Repeat([]byte{255}, config.Width*config.Height)}
	frame := decoded.Bounds().Intersect(image.Rect(0, 0, p.W, p.H))
	// Every standard image has RGBA64At, which unlike At allocates nothing.
	colours := decoded.(image.RGBA64Image)
	for y := frame.Min.Y; y < frame.Max.Y; y++ {
		for x := frame.Min.X; x < frame.Max.X; x++ {
			p.Pixels[y*p.W+x] = brightness(colours.RGBA64At(x, y))
		}
	}
	return p, nil
}

// brightness is against white, and must match site/src/glue/files.js. Strong colours
// count as lighter than they look, so that a route drawn in red is not taken for a wall.
func brightness(c color.RGBA64) byte {
	if c.A == 0 {
		return 255
	}
	// Go's colours are multiplied by their alpha, and a canvas gives them plain.
	plain := func(channel uint16) uint32 { return uint32(channel) * 0xffff / uint32(c.A) >> 8 }
	red, green, blue, alpha := plain(c.R), plain(c.G), plain(c.B), uint32(c.A>>8)
	seen := ((2*red+5*green+blue)>>3 + max(red, green, blue)) >> 1
	return byte((255*255 - (255-seen)*alpha) / 255)
}
