package scan

import "math"

// Distances are in fifths of a tile, so that a diagonal step of 7 is close to √2.
const unit, diagonal = 5, 7

// distances returns how far each tile is from the nearest one that is set, up to about
// 10,000 tiles. It is Felzenszwalb and Huttenlocher's Euclidean distance transform.
func distances(set []bool, w int, work *effort) []uint16 {
	const far = 10_000
	// First the distance within each column, in tiles.
	d := make([]uint16, len(set))
	for i, on := range set {
		work.pace.At(i)
		if on {
			continue
		}
		d[i] = far
		if i >= w {
			d[i] = min(d[i-w]+1, far)
		}
	}
	for i := len(d) - w - 1; i >= 0; i-- {
		work.pace.At(i)
		d[i] = min(d[i], d[i+w]+1)
	}
	// Then along each row, where each column gives a parabola. Those in lowest are the lowest from some x on.
	type parabola struct{ x, height, from float64 }
	var lowest []parabola
	for first := 0; first < len(d); first += w {
		work.did(8 * w)
		row := d[first : first+w]
		lowest = lowest[:0]
		for x, down := range row {
			p := parabola{float64(x), float64(down) * float64(down), 0}
			for ; len(lowest) > 0; lowest, p.from = lowest[:len(lowest)-1], 0 {
				last := lowest[len(lowest)-1]
				p.from = (p.height - last.height + p.x*p.x - last.x*last.x) / (2 * (p.x - last.x))
				if p.from > last.from {
					break
				}
			}
			lowest = append(lowest, p)
		}
		at := 0
		for x := range row {
			for at+1 < len(lowest) && lowest[at+1].from <= float64(x) {
				at++
			}
			dx := float64(x) - lowest[at].x
			row[x] = uint16(unit*min(math.Sqrt(dx*dx+lowest[at].height), far) + 0.5)
		}
	}
	return d
}
