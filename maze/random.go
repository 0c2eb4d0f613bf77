package maze

import "hash/fnv"

// Random is a seeded source of choices (SplitMix64). It is written out here
// because old links depend on its exact sequence, and because the generators of
// math/rand/v2 need 128-bit products, which are slow in WebAssembly.
type Random struct{ state uint64 }

// NewRandom returns the source for one purpose of one seed. Purposes are
// independent: adding mud does not move a wall.
func NewRandom(seed, purpose string) *Random {
	hash := fnv.New64a()
	hash.Write([]byte(purpose + "\x00" + seed))
	return &Random{hash.Sum64()}
}

// State returns SplitMix64's state, from which a program in another language can carry on the sequence.
func (r *Random) State() uint64 { return r.state }

// Below returns a number from 0 to n-1. n must be from 1 to 2³².
func (r *Random) Below(n int) int {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return int((z >> 32) * uint64(n) >> 32)
}

// Shuffle puts items in random order.
func Shuffle[T any](r *Random, items []T, pace Pace) {
	for i := len(items) - 1; i > 0; i-- {
		pace.At(i)
		j := r.Below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
