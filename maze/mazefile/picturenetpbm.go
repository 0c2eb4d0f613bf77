package mazefile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strconv"

	"clew/maze"
)

// A netpbm is a PBM or PGM picture. P1 and P4 have a bit for each pixel, and P2 and P5 a shade. The first two are written as text.
type netpbm struct {
	kind        byte
	w, h, white int
	rest        []byte
}

func parseNetpbm(file []byte) (p netpbm, ok bool) {
	if len(file) < 3 || file[0] != 'P' || !bytes.Contains([]byte("1245"), file[1:2]) || file[2] > ' ' {
		return p, false
	}
	p = netpbm{kind: file[1], rest: file[2:], white: 1}
	p.w, p.h = p.number(9), p.number(9)
	if p.kind == '2' || p.kind == '5' {
		p.white = p.number(9)
	}
	if file[2] == '\r' {
		p.rest = bytes.TrimPrefix(p.rest, []byte("\r"))
	}
	p.rest = p.rest[min(1, len(p.rest)):]
	return p, min(p.w, p.h, p.white) > 0 && p.white <= 0xffff
}

// number takes a number of up to some digits, after any spaces and comments, or returns -1.
func (p *netpbm) number(mostDigits int) int {
	const spaces = " \t\r\n"
	p.rest = bytes.TrimLeft(p.rest, spaces)
	for bytes.HasPrefix(p.rest, []byte("#")) {
		_, after, _ := bytes.Cut(p.rest, []byte("\n"))
		p.rest = bytes.TrimLeft(after, spaces)
	}
	head := p.rest[:min(len(p.rest), mostDigits)]
	digits := head[:len(head)-len(bytes.TrimLeft(head, "0123456789"))]
	n, err := strconv.Atoi(string(digits))
	if err != nil {
		return -1
	}
	p.rest = p.rest[len(digits):]
	return n
}

// shade takes the pixel at x,y, from 0 for black, or returns -1 if the file has no more. Text must be taken in order.
func (p *netpbm) shade(x, y int) int {
	at, packed := y*p.w+x, y*((p.w+7)/8)+x/8
	switch {
	case p.kind == '2':
		return p.number(9)
	case p.kind == '1':
		return [...]int{-1, 1, 0}[min(p.number(1), 1)+1]
	case p.kind == '4' && packed < len(p.rest):
		return int(^p.rest[packed] >> (7 - x%8) & 1)
	case p.kind == '5' && p.white < 256 && at < len(p.rest):
		return int(p.rest[at])
	case p.kind == '5' && 2*at+1 < len(p.rest):
		return int(binary.BigEndian.Uint16(p.rest[2*at:]))
	}
	return -1
}

// IsNetpbm reports whether a file begins like a PGM or PBM picture, which needs [NetpbmAsBMP] before it can be decoded.
func IsNetpbm(head []byte) bool {
	_, ok := parseNetpbm(head)
	return ok
}

// NetpbmAsBMP converts such a picture, once it has passed [CheckLimits].
func NetpbmAsBMP(file []byte, pace maze.Pace) ([]byte, error) {
	const infoAt, paletteAt, pixelsAt = 14, 54, 54 + 4*256
	p, _ := parseNetpbm(file)
	errDamaged := errors.New("the picture is damaged or cut short")
	if p.w*p.h > 8*len(p.rest) {
		return nil, errDamaged
	}
	stride := (p.w + 3) &^ 3
	bmp := append(make([]byte, 0, pixelsAt+stride*p.h), "BM"...)
	const onePlaneOfBytes = 8<<16 | 1
	for _, field := range [...]int{cap(bmp), 0, pixelsAt, paletteAt - infoAt, p.w, p.h, onePlaneOfBytes} {
		bmp = binary.LittleEndian.AppendUint32(bmp, uint32(field))
	}
	bmp = bmp[:cap(bmp)]
	var isUsed [256]bool
	for i := range p.w * p.h {
		pace.At(i)
		x, y := i%p.w, i/p.w
		shade := p.shade(x, y)
		if shade < 0 {
			return nil, errDamaged
		}
		grey := byte(min(shade, p.white) * 255 / p.white)
		bmp[pixelsAt+(p.h-1-y)*stride+x], isUsed[grey] = grey, true
	}
	for grey, shown := range paletteOf(isUsed) {
		copy(bmp[paletteAt+4*grey:], []byte{shown, shown, shown})
	}
	return bmp, nil
}

// paletteOf makes the lightest grey white, since programs that write only 0 and 1 often give 255 as white all the same.
// Ground that a robot has not seen is black, like a wall.
func paletteOf(isUsed [256]bool) (palette [256]byte) {
	lightest, kinds := 1, 0
	for grey := range isUsed {
		if isUsed[grey] {
			lightest, kinds = max(lightest, grey), kinds+1
		}
	}
	for grey := range lightest + 1 {
		palette[grey] = byte(grey * 255 / lightest)
	}
	const unseenInROS, floorInROS = 205, 254
	if isUsed[floorInROS] && kinds <= 4 {
		palette[unseenInROS] = 0
	}
	return palette
}
