package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	_ "image/gif"
	_ "image/jpeg"
	_ "image/png"

	_ "golang.org/x/image/bmp"
	_ "golang.org/x/image/webp"

	"clew/maze/mazefile"
)

var errPictureKind = errors.New("the command reads only PNG, JPEG, GIF, WebP, BMP, PGM and PBM pictures: save this one as a PNG")

// mostPixels is the limit of mazefile.CheckLimits, which cannot find the size in every JPEG's header.
const mostPixels = 64_000_000

// isPDF knows a file that mazefile would take for broken text.
func isPDF(data []byte) bool { return bytes.HasPrefix(data, []byte("%PDF-")) }

// An uprightPicture is a decoded file, the right way up.
type uprightPicture struct {
	// Every standard image has RGBA64At, which unlike At allocates nothing.
	stored image.RGBA64Image
	turn   turn
	size   image.Point
}

func decodePicture(data []byte) (_ *uprightPicture, err error) {
	if mazefile.IsNetpbm(data) {
		data, err = mazefile.NetpbmAsBMP(data, nil)
		if err != nil {
			return nil, err
		}
	}
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case mazefile.IsHEIC(data):
		return nil, mazefile.ErrHEIC
	case err == image.ErrFormat:
		return nil, errPictureKind
	case int64(config.Width)*int64(config.Height) > mostPixels:
		return nil, errors.New("the picture is too large: it can be at most 64 megapixels")
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the picture is damaged, or of a kind that the command cannot read (%w)", err)
	}
	p := &uprightPicture{decoded.(image.RGBA64Image), orientation(data), image.Pt(config.Width, config.Height)}
	if p.turn.transposed {
		p.size = image.Pt(config.Height, config.Width)
	}
	return p, nil
}

func (p *uprightPicture) ColorModel() color.Model { return color.RGBA64Model }
func (p *uprightPicture) Bounds() image.Rectangle { return image.Rectangle{Max: p.size} }
func (p *uprightPicture) At(x, y int) color.Color { return p.RGBA64At(x, y) }

func (p *uprightPicture) RGBA64At(x, y int) color.RGBA64 {
	// A GIF's first frame need not cover the whole picture, and the rest is clear.
	at := p.turn.source(x, y, p.size.X, p.size.Y)
	if !at.In(p.stored.Bounds()) {
		return color.RGBA64{}
	}
	return p.stored.RGBA64At(at.X, at.Y)
}

// read finds the maze in a picture.
func (p *uprightPicture) read(options mazefile.Options) (*mazefile.Reading, error) {
	row := make([]byte, 0, 4*p.size.X)
	colours, err := mazefile.NewColourPicture(p.size.X, p.size.Y, func(y int) []byte {
		row = row[:0]
		for x := range p.size.X {
			// Go's colours are multiplied by their alpha.
			c := p.RGBA64At(x, y)
			plain := func(channel uint16) byte { return byte(uint32(channel) * 0xffff / max(uint32(c.A), 1) >> 8) }
			row = append(row, plain(c.R), plain(c.G), plain(c.B), byte(c.A>>8))
		}
		return row
	}, nil)
	if err != nil {
		return nil, err
	}
	return colours.Read(options, nil)
}

// A turn says how a camera was held: what to do to the stored pixels to show them the right way up.
type turn struct{ flipX, flipY, transposed bool }

// source returns where a pixel of the upright picture, w by h, is stored.
func (t turn) source(x, y, w, h int) image.Point {
	if t.flipX {
		x = w - 1 - x
	}
	if t.flipY {
		y = h - 1 - y
	}
	if t.transposed {
		x, y = y, x
	}
	return image.Pt(x, y)
}

// orientation reads a JPEG's Exif orientation, which browsers obey and image/jpeg ignores.
func orientation(data []byte) turn {
	const exifSegment, imageData = 0xe1, 0xda
	if !bytes.HasPrefix(data, []byte("\xff\xd8")) {
		return turn{}
	}
	for rest := data[2:]; len(rest) >= 4 && rest[0] == 0xff && rest[1] != imageData; {
		end := min(max(2+int(binary.BigEndian.Uint16(rest[2:])), 4), len(rest))
		if tiff, ok := bytes.CutPrefix(rest[4:end], []byte("Exif\x00\x00")); ok && rest[1] == exifSegment {
			return orientationIn(tiff)
		}
		rest = rest[end:]
	}
	return turn{}
}

// orientationIn looks through the first directory of a TIFF structure, whose entries take 12 bytes each.
func orientationIn(tiff []byte) turn {
	const orientationTag = 0x112
	if len(tiff) < 8 {
		return turn{}
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := tiff[min(order.Uint32(tiff[4:]), uint32(len(tiff)-2)):]
	for n, entries := order.Uint16(directory), directory[2:]; n > 0 && len(entries) >= 12; n, entries = n-1, entries[12:] {
		if value := order.Uint16(entries[8:]); order.Uint16(entries) == orientationTag && value >= 1 && value <= 8 {
			return turn{flipX: value%4 >= 2, flipY: value%4 == 3 || value%4 == 0, transposed: value > 4}
		}
	}
	return turn{}
}
