package mazefile

import (
	"bytes"
	"encoding/binary"
)

// IsPicture reports whether a file begins like a PNG, GIF, BMP, WebP or JPEG that
// Clew has not stamped.
func IsPicture(head []byte) bool {
	_, _, ok := pictureSize(head)
	return ok && stampEnd(head) == 0
}

// IsDrawing reports whether a file begins like an SVG that Clew has not stamped.
// Once it has been drawn, it can be read as a picture.
func IsDrawing(head []byte) bool {
	// A declaration, comments and a document type may come first.
	isMarkup := bytes.HasPrefix(bytes.TrimLeft(head, " \t\r\n"), []byte("<"))
	return isMarkup && bytes.Contains(head[:min(len(head), 1<<14)], []byte("<svg")) && stampEnd(head) == 0
}

// pictureSize reads a picture's size from its header. It is 0×0 if the header is cut short.
func pictureSize(head []byte) (w, h int64, ok bool) {
	var b [32]byte
	copy(b[:], head)
	big, little := binary.BigEndian, binary.LittleEndian
	switch start := string(b[:]); {
	case start[:8] == pngMagic:
		return int64(big.Uint32(b[16:])), int64(big.Uint32(b[20:])), true
	case start[:6] == "GIF87a" || start[:6] == "GIF89a":
		return int64(little.Uint16(b[6:])), int64(little.Uint16(b[8:])), true
	case start[:2] == "BM" && start[14:18] == "\x0c\x00\x00\x00":
		return int64(little.Uint16(b[18:])), int64(little.Uint16(b[20:])), true
	case start[:2] == "BM" && start[15:18] == "\x00\x00\x00":
		h = int64(int32(little.Uint32(b[22:]))) // negative when the rows run downward
		return int64(little.Uint32(b[18:])), max(h, -h), true
	case start[8:16] == "WEBPVP8X":
		return int64(little.Uint32(b[24:])&0xffffff) + 1, int64(little.Uint32(b[27:])&0xffffff) + 1, true
	case start[8:16] == "WEBPVP8L":
		bits := int64(little.Uint32(b[21:]))
		return bits&0x3fff + 1, bits>>14&0x3fff + 1, true
	case start[8:16] == "WEBPVP8 ":
		return int64(little.Uint16(b[26:]) & 0x3fff), int64(little.Uint16(b[28:]) & 0x3fff), true
	case bytes.HasPrefix(head, []byte("\xff\xd8\xff")):
		for at := 2; at+9 < len(head) && head[at] == 0xff; at += 2 + int(big.Uint16(head[at+2:])) {
			if startsJPEGFrame(head[at+1]) {
				return int64(big.Uint16(head[at+7:])), int64(big.Uint16(head[at+5:])), true
			}
		}
		return 0, 0, true
	}
	return 0, 0, false
}

// startsJPEGFrame reports whether a marker is one of those that give the picture's size.
func startsJPEGFrame(marker byte) bool {
	return marker&0xf0 == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc
}
