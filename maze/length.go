package maze

import (
	"fmt"
	"strconv"
)

// A Length is a cost in fixed point, so that no floating point decides a step.
type Length int64

// Diagonal/Unit is 665857/470832, which is within 2·10⁻¹² of √2. Sums of the two are
// exact, so equal routes tie. Both are whole thousands, so a weight in thousandths is exact too.
const (
	// Unit is the cost of a straight move into a plain cell.
	Unit Length = 470_832_000
	// Diagonal is the cost of a diagonal one.
	Diagonal Length = 665_857_000
)

// Float returns l in moves.
func (l Length) Float() float64 { return float64(l) / float64(Unit) }

// Whole returns l, which must not be negative, in moves, rounded down.
func (l Length) Whole() int32 { return int32(uint64(l) / uint64(Unit)) } // in wasm, a signed division is a call

// Text writes l in moves, to some decimal places unless it is whole.
func (l Length) Text(places int) string {
	if l%Unit == 0 {
		return strconv.FormatInt(int64(l/Unit), 10)
	}
	rounded, scale := l.rounded(places)
	return fmt.Sprintf("%d.%0*d", rounded/scale, places, rounded%scale)
}

// LooksLike reports whether two lengths are the same to some decimal places.
func (l Length) LooksLike(other Length, places int) bool {
	a, _ := l.rounded(places)
	b, _ := other.rounded(places)
	return a == b
}

// rounded returns l in moves, times scale. It uses whole numbers, since a float64 would send a half either way.
func (l Length) rounded(places int) (rounded, scale Length) {
	scale = 1
	for range places {
		scale *= 10
	}
	return l/Unit*scale + (l%Unit*scale+Unit/2)/Unit, scale
}
