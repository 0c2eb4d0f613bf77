package importers

import (
	"bytes"
	"errors"
	"strconv"

	"clew/maze/internal/mazegrid"
	"clew/maze/internal/mazetext"
	"clew/maze/internal/reading"
)

var netpbmTiles = mazegrid.Dialect{Form: "PGM or PBM picture", Wall: "#?", Floor: ".",
	Doubt: "? was read as wall. In a robot's map, that grey is ground that it has not seen."}

// ROS writes one grey where a robot has not looked, and another for floor.
const unseenGrey, seenGrey = 205, 254

// netpbm claims PBM and PGM pictures, in which each pixel is a tile and dark is wall.
// P1 and P4 have a bit for each pixel, and P2 and P5 a shade. The first two are written as text.
func netpbm(d *reading.Draft, file []byte) (read func() error) {
	if len(file) < 3 || file[0] != 'P' || !mazetext.Among(file[1], "1245") || file[2] > ' ' {
		return nil
	}
	p := &pixels{kind: file[1], rest: file[2:], white: 1}
	p.size = reading.Grid{W: p.number(9), H: p.number(9)}
	if p.kind == '2' || p.kind == '5' {
		p.white = p.number(9)
	}
	switch {
	case min(p.size.W, p.size.H, p.white) < 1 || len(p.rest) == 0 || p.white > 0xffff:
		return nil
	case p.size.IsTooLarge():
		return refuse(reading.ErrTooManyCells)
	}
	p.rest = p.rest[1:]
	return func() error { return p.read(d) }
}

type pixels struct {
	kind  byte
	size  reading.Grid
	white int
	rest  []byte
}

// number takes a number of up to some digits, after any spaces and comments, or returns -1.
func (p *pixels) number(mostDigits int) int {
	for p.rest = bytes.TrimLeft(p.rest, " \t\r\n"); bytes.HasPrefix(p.rest, []byte("#")); p.rest = bytes.TrimLeft(p.rest, " \t\r\n") {
		_, p.rest, _ = bytes.Cut(p.rest, []byte("\n"))
	}
	head := mazetext.Head(p.rest, mostDigits)
	digits := head[:len(head)-len(bytes.TrimLeft(head, "0123456789"))]
	n, err := strconv.Atoi(string(digits))
	if err != nil {
		return -1
	}
	p.rest = p.rest[len(digits):]
	return n
}

// shade takes the pixel at x,y, from 0 for black, or returns -1 if the file has no more. Text must be taken in order.
func (p *pixels) shade(x, y int) int {
	at, packed := y*p.size.W+x, y*((p.size.W+7)/8)+x/8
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
		return int(p.rest[2*at])<<8 | int(p.rest[2*at+1])
	}
	return -1
}

func (p *pixels) read(d *reading.Draft) error {
	// Programs that write only 0 and 1 often give 255 as white all the same, so the lightest pixel counts as white.
	trial, lightest, isRobotMap := *p, 0, false
	for c := range p.size.W * p.size.H {
		d.Pace.At(c)
		shade := trial.shade(c%p.size.W, c/p.size.W)
		if shade < 0 {
			return errors.New("the picture is damaged or cut short: its header says " + p.size.String() + " pixels")
		}
		lightest = max(lightest, shade)
		isRobotMap = isRobotMap || shade == seenGrey
	}
	rows := make([]mazetext.Line, p.size.H)
	for y := range rows {
		d.Did(p.size.W)
		rows[y].Text = bytes.Repeat([]byte{'.'}, p.size.W)
		for x := range p.size.W {
			if shade := p.shade(x, y); 2*shade <= lightest {
				rows[y].Text[x] = '#'
			} else if shade == unseenGrey && isRobotMap {
				rows[y].Text[x] = '?'
			}
		}
	}
	alphabet := &mazetext.Alphabet{Names: [256]string{'#': "dark", '.': "light", '?': "grey"}}
	return mazegrid.ReadDialect(d, alphabet, rows, netpbmTiles)
}
