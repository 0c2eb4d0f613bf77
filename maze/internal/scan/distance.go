package scan

// Distances are in fifths of a pixel, so that a diagonal step of 7 is close to √2.
const unit, diagonal = 5, 7

// distances returns how far each pixel is from the nearest one that is set, by Borgefors's two passes.
func distances(set []bool, w int, work *effort) []uint16 {
	const far = 60_000
	d := make([]uint16, len(set))
	for i, on := range set {
		if !on {
			d[i] = far
		}
	}
	// A pass brings a row up to date from the one before it, and then along itself both ways.
	pass := func(first, before int) {
		work.did(4 * w)
		row, other := d[first:first+w], d[before:before+w]
		for x, v := range other {
			row[x] = min(row[x], v+unit, other[max(x-1, 0)]+diagonal, other[min(x+1, w-1)]+diagonal)
			if x > 0 {
				row[x] = min(row[x], row[x-1]+unit)
			}
		}
		for x := w - 2; x >= 0; x-- {
			row[x] = min(row[x], row[x+1]+unit)
		}
	}
	for first := 0; first < len(d); first += w {
		pass(first, max(first-w, 0))
	}
	for first := len(d) - 2*w; first >= 0; first -= w {
		pass(first, first+w)
	}
	return d
}
