package mazefile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// IsPicture reports whether a file begins like a picture that Clew has not stamped.
func IsPicture(head []byte) bool {
	_, _, ok := pictureSize(head)
	return ok && stampEnd(head) == 0
}

// ErrHEIC says what to do with a picture for which [IsHEIC] holds, where it cannot be decoded.
var ErrHEIC = errors.New("it is a HEIC photo, which cannot be read here. Save it as a JPEG, or take a screenshot of it, and open that")

// IsHEIC reports whether a file begins like the photos that an iPhone takes.
func IsHEIC(head []byte) bool {
	return hasBrand(head, "heic", "heix", "hevc", "mif1", "msf1") && !hasBrand(head, "avif", "avis")
}

// hasBrand looks among the kinds that an ISO media file says it is.
func hasBrand(head []byte, brands ...string) bool {
	if len(head) < 12 || string(head[4:8]) != "ftyp" || head[0] != 0 {
		return false
	}
	box := head[:min(int(head[3]), len(head))]
	return slices.ContainsFunc(brands, func(brand string) bool { return bytes.Contains(box, []byte(brand)) })
}

// hasNoPlainSize knows AVIF, HEIC, TIFF, JPEG XL and icons.
func hasNoPlainSize(head []byte) bool {
	begins := func(magic string) bool { return bytes.HasPrefix(head, []byte(magic)) }
	// A binary micromouse maze has 256 bytes, which may be any.
	return IsHEIC(head) || hasBrand(head, "avif", "avis") || slices.ContainsFunc([]string{"II*\x00", "MM\x00*", "\x00\x00\x00\x0cJXL "}, begins) ||
		len(head) > 256 && (begins("\xff\x0a") || begins("\x00\x00\x01\x00"))
}

// IsDrawing reports whether a file begins like an SVG that Clew has not stamped.
// Once it has been drawn, it can be read as a picture.
func IsDrawing(head []byte) bool {
	// A declaration, comments and a document type may come first.
	isMarkup := bytes.HasPrefix(bytes.TrimLeft(head, " \t\r\n"), []byte("<"))
	return isMarkup && bytes.Contains(head[:min(len(head), 1<<14)], []byte("<svg")) && stampEnd(head) == 0
}

// pictureSize reads a picture's size from its header. It is 0×0 if the header is cut short, or does not plainly say.
func pictureSize(head []byte) (w, h int64, ok bool) {
	if p, ok := parseNetpbm(head); ok {
		return int64(p.w), int64(p.h), true
	}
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
	return 0, 0, hasNoPlainSize(head)
}

// startsJPEGFrame reports whether a marker is one of those that give the picture's size.
func startsJPEGFrame(marker byte) bool {
	return marker&0xf0 == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc
}
