package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	_ "image/gif"
	_ "image/jpeg"
	_ "image/png"
	"slices"

	"clew/maze/mazefile"
)

var errPictureKind = errors.New("the command reads only PNG, JPEG and GIF pictures: save this one as a PNG")

// mostPixels is the limit of mazefile.CheckLimits, which cannot find the size in every JPEG's header.
const mostPixels = 64_000_000

// isForeignPicture knows TIFF, PDF, HEIC and AVIF, which mazefile would take for broken text.
func isForeignPicture(data []byte) bool {
	begins := func(magic string) bool { return bytes.HasPrefix(data, []byte(magic)) }
	return slices.ContainsFunc([]string{"II*\x00", "MM\x00*", "%PDF-"}, begins) ||
		len(data) > 8 && data[0] == 0 && string(data[4:8]) == "ftyp"
}

func decodePicture(data []byte) (*mazefile.ColourPicture, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err == image.ErrFormat {
		return nil, errPictureKind
	}
	if int64(config.Width)*int64(config.Height) > mostPixels {
		return nil, errors.New("the picture is too large: it can be at most 64 megapixels")
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the picture is damaged, or of a kind that the command cannot read (%w)", err)
	}
	turn, w, h := orientation(data), config.Width, config.Height
	if turn.transposed {
		w, h = h, w
	}
	// Every standard image has RGBA64At, which unlike At allocates nothing.
	colours, frame, row := decoded.(image.RGBA64Image), decoded.Bounds(), make([]byte, 0, 4*w)
	return mazefile.NewColourPicture(w, h, func(y int) []byte {
		row = row[:0]
		for x := range w {
			// A GIF's first frame need not cover the whole picture, and the rest is clear.
			at := turn.source(x, y, w, h)
			if !at.In(frame) {
				row = append(row, 0, 0, 0, 0)
				continue
			}
			// Go's colours are multiplied by their alpha.
			c := colours.RGBA64At(at.X, at.Y)
			plain := func(channel uint16) byte { return byte(uint32(channel) * 0xffff / max(uint32(c.A), 1) >> 8) }
			row = append(row, plain(c.R), plain(c.G), plain(c.B), byte(c.A>>8))
		}
		return row
	}, nil)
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
