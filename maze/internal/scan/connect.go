package scan

func (t *tracing) isOpen(pixel int) bool { return !t.wall[pixel] && !t.outside[pixel] }

// connect puts the ends on the floor near two pixels, and finds the widest way between them.
func (s *scanner) connect(t *tracing, near [2]int) {
	start, goal := t.toMiddle(s.floorNear(t, near[0])), t.toMiddle(s.floorNear(t, near[1]))
	t.ends, t.reached, t.narrowest = []int{start, goal}, make([]bool, len(t.wall)), 0

	// This is Dijkstra's algorithm for the widest path, with a bucket for each width.
	widest := min(t.usual, int(t.clearance[start]))
	buckets := make([][]int32, widest+1)
	buckets[widest], t.reached[start] = []int32{int32(start)}, true
	for width := widest; width > 0; width-- {
		for len(buckets[width]) > 0 {
			s.did(8)
			last := len(buckets[width]) - 1
			pixel := int(buckets[width][last])
			buckets[width] = buckets[width][:last]
			if pixel == goal {
				t.narrowest = width
				return
			}
			for _, next := range beside(pixel, t.w, len(t.wall)) {
				if !t.reached[next] && t.isOpen(next) {
					t.reached[next] = true
					fits := min(width, int(t.clearance[next]))
					buckets[fits] = append(buckets[fits], int32(next))
				}
			}
		}
	}
}

// floorNear returns the nearest floor to a pixel, passing over pockets such as the inside of a letter.
func (s *scanner) floorNear(t *tracing, pixel int) int {
	room := 3 * t.usual * t.usual / (unit * unit)
	seen, flooded := make([]bool, len(t.wall)), make([]bool, len(t.wall))
	seen[pixel] = true
	for queue := []int{pixel}; len(queue) > 0; queue = queue[1:] {
		s.did(8)
		if here := queue[0]; t.isOpen(here) && !flooded[here] {
			size := 0
			s.flood(t.w, here, flooded, func(to int) bool {
				if size <= room && t.isOpen(to) {
					size++
					return true
				}
				return false
			})
			if size > room {
				return here
			}
		}
		for _, next := range beside(queue[0], t.w, len(seen)) {
			if !seen[next] {
				seen[next], queue = true, append(queue, next)
			}
		}
	}
	return pixel
}

// toMiddle moves a pixel away from the walls, as far as the middle of its passage.
func (t *tracing) toMiddle(pixel int) int {
	for int(t.clearance[pixel]) < t.usual*3/4 {
		best := pixel
		for _, next := range beside(pixel, t.w, len(t.wall)) {
			if t.isOpen(next) && t.clearance[next] > t.clearance[best] {
				best = next
			}
		}
		if best == pixel {
			break
		}
		pixel = best
	}
	return pixel
}
