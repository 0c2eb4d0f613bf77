package scan

import "math"

func abs(n int) int       { return max(n, -n) }
func floor(x float64) int { return int(math.Floor(x)) }
func round(x float64) int { return floor(x + 0.5) }

// share returns part / whole, or 0 of nothing.
func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

// A histogram counts small whole numbers.
type histogram []int

// add counts a value that is too large as the largest.
func (h histogram) add(value int) { h[min(max(value, 0), len(h)-1)]++ }

func (h histogram) total() (n int) {
	for _, count := range h {
		n += count
	}
	return n
}

// quantile returns the value below which some share of the others lie.
func (h histogram) quantile(below float64) int {
	left := int(below * float64(h.total()))
	for value, count := range h {
		left -= count
		if left < 0 {
			return value
		}
	}
	return 0
}

// split returns the least value of the upper of two classes, by Otsu's method.
func (h histogram) split() (best int) {
	var all, sum, lower, lowerSum, most float64
	for value, count := range h {
		all, sum = all+float64(count), sum+float64(value)*float64(count)
	}
	for value, count := range h {
		if lower > 0 && lower < all {
			apart := (sum-lowerSum)/(all-lower) - lowerSum/lower
			if variance := lower * (all - lower) * apart * apart; variance > most {
				best, most = value, variance
			}
		}
		lower, lowerSum = lower+float64(count), lowerSum+float64(value)*float64(count)
	}
	return best
}

func (p *plane) histogram(work *effort) histogram {
	var counts [256]int
	for y := range p.h {
		work.did(p.w)
		for _, v := range p.row(y) {
			counts[v]++
		}
	}
	return counts[:]
}
