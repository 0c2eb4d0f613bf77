package playback

// In milliseconds: the steps between two stops are each given time to be seen, unless that would keep a class waiting.
const slowestStride, quickestStride, longestPassage = 350, 40, 3000

// Strides returns the steps to show on the way from one step to a later one, short of that, and how long each stays.
func Strides(from, to int) (steps []int, milliseconds float64) {
	strides := min(to-from, longestPassage/quickestStride)
	for i := 1; i < strides; i++ {
		steps = append(steps, from+i*(to-from)/strides)
	}
	return steps, float64(min(longestPassage/max(strides, 1), slowestStride))
}
