package mazegrid

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"clew/maze"
	"clew/maze/internal/mazetext"
	"clew/maze/internal/reading"
)

// AllWalls is a sealed room. As a number, a room adds 1 for a wall to the north, 2 east, 4 south and 8 west.
const AllWalls = 15

// A bitOrder gives the bit of each side, and is flipped where a bit is set for a passage.
type bitOrder struct {
	bits [4]byte
	flip byte
}

var usualBits = bitOrder{bits: [4]byte{0, 1, 2, 3}}

func (o bitOrder) wall(v byte, side int) byte { return (v ^ o.flip) >> o.bits[side] & 1 }

// Fit returns how many of 100 inner walls their rooms agree about, and how many of 100 outer walls stand.
func (p *Rooms) Fit() (agreed, closed int) { return p.fit(usualBits) }

// fit looks at up to about 64 rows and columns.
func (p *Rooms) fit(o bitOrder) (agreed, closed int) {
	inner, disputed, outer := 0, 0, 0
	for _, y := range sampleOf(p.H) {
		p.draft.Did(1024)
		for _, x := range sampleOf(p.W) {
			for side := range 4 {
				c := p.Cell(x, y)
				wall := o.wall(p.Walls[c], side)
				if n := p.Beyond(c, side); n == maze.NoCell {
					outer, closed = outer+1, closed+int(wall)
				} else {
					inner, disputed = inner+1, disputed+int(wall^o.wall(p.Walls[n], side^2))
				}
			}
		}
	}
	inner = max(inner, 1)
	return 100 * (inner - disputed) / inner, 100 * closed / outer
}

// sampleOf returns some numbers below n, with the first and the last.
func sampleOf(n int) (sample []int) {
	for i := 0; i < n-1; i += 1 + n/64 {
		sample = append(sample, i)
	}
	return append(sample, n-1)
}

// otherOrder returns another meaning of the bits under which the rooms agree about every wall.
func (p *Rooms) otherOrder() (bitOrder, bool) {
	for i := range 2 * 256 {
		o := bitOrder{[4]byte{byte(i) & 3, byte(i) >> 2 & 3, byte(i) >> 4 & 3, byte(i) >> 6}, byte(i>>8) * AllWalls}
		if 1<<o.bits[0]|1<<o.bits[1]|1<<o.bits[2]|1<<o.bits[3] == AllWalls {
			if agreed, closed := p.fit(o); agreed == 100 && closed >= 85 {
				return o, true
			}
		}
	}
	return bitOrder{}, false
}

// AreWalls reports whether the rooms' numbers are walls, and puts their bits in the usual order. If the file
// is otherwise sure to be of this form, it may be full of mistakes.
func (p *Rooms) AreWalls(sure bool) bool {
	kinds := 0
	for v := range byte(AllWalls + 1) {
		kinds += min(bytes.IndexByte(p.Walls, v)+1, 1)
	}
	agreed, closed := p.Fit()
	fitsWell := agreed >= 80 && closed >= 75
	if fitsWell && (sure || kinds >= 3) {
		return true
	}
	o, found := p.otherOrder()
	if !found || kinds < 6 {
		return sure && (kinds >= 5 || closed >= 75) || kinds >= 8 && (agreed >= 90 || closed >= 90)
	}
	for c, v := range p.Walls {
		p.draft.Pace.At(c)
		p.Walls[c] = o.wall(v, 0) | o.wall(v, 1)<<1 | o.wall(v, 2)<<2 | o.wall(v, 3)<<3
	}
	var parts []string
	for bit := range byte(4) {
		parts = append(parts, fmt.Sprintf("%d %s", 1<<bit, reading.SideNames[slices.Index(o.bits[:], bit)]))
	}
	p.otherBits = "The rooms fit together only if a number adds " + strings.Join(parts, ", ") + " for each " + [...]string{"wall", "passage"}[o.flip&1] +
		". The usual way is 1 north, 2 east, 4 south, 8 west for each wall."
	return true
}

// NumberedRooms returns the rooms of a table or an array whose numbers turn out to be walls, or nil.
func NumberedRooms(d *reading.Draft, alphabet *mazetext.Alphabet, rows []mazetext.Line) *Rooms {
	var values [256]byte
	var seen [256]bool
	for _, l := range rows {
		d.Did(len(l.Text))
		for _, tile := range l.Text {
			if seen[tile] {
				continue
			}
			name, base := alphabet.Name(tile), 10
			if digits, found := strings.CutPrefix(name, "0x"); found || len(name) == 1 {
				name, base = digits, 16
			}
			v, err := strconv.ParseUint(name, base, 4)
			if err != nil {
				return nil
			}
			values[tile], seen[tile] = byte(v), true
		}
	}
	isRagged := slices.ContainsFunc(rows, func(l mazetext.Line) bool { return len(l.Text) != len(rows[0].Text) })
	if isRagged || slices.Max(values[:]) < 8 {
		return nil
	}
	p, err := NewRooms(d, len(rows[0].Text), len(rows))
	if err != nil {
		return nil
	}
	for c := range p.Walls {
		p.Walls[c] = values[rows[c/p.W].Text[c%p.W]]
	}
	if !p.AreWalls(false) {
		return nil
	}
	return p
}
