package playback

import (
	"slices"
	"strconv"
)

// Rates are the speeds on offer, in steps a second, slowest first.
var Rates = []int{1, 2, 5, 10, 30, 100, 300, 1000, 10_000, 100_000}

// NextSpeed returns the speed setting just above or below a rate.
func NextSpeed(rate float64, faster bool) string {
	if faster {
		for _, offered := range Rates {
			if float64(offered) > rate {
				return strconv.Itoa(offered)
			}
		}
		return "max"
	}
	for _, offered := range slices.Backward(Rates) {
		if float64(offered) < rate {
			return strconv.Itoa(offered)
		}
	}
	return strconv.Itoa(Rates[0])
}
