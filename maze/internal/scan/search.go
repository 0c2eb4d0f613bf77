package scan

import (
	"math"
	"slices"
)

// search tries ever finer copies of the picture, until one shows a maze clearly.
func (s *scanner) search() {
	w, h := s.image.Size()
	scale := 1
	for (w/scale)*(h/scale) > workingPixels {
		scale++
	}
	if min(w, h)/scale < 8 {
		return
	}
	s.searchAt(scale, true)
	for scale > 1 && !s.isSettled() {
		scale = max(1, scale/2)
		if (w/scale)*(h/scale) > finestPixels {
			return
		}
		s.searchAt(scale, false)
	}
}

// isSettled reports whether a finer look is unlikely to find more.
func (s *scanner) isSettled() bool {
	const enough = 7 // pixels from one passage to the next
	if t := s.grid; t != nil {
		return t.sure || t.columns[2].middle-t.columns[0].middle > 2*enough
	}
	t := s.traced
	return t != nil && t.mazelike && t.pitch*t.columns[0].width > enough
}

// searchAt tries the styles of wall on a reduced copy: all of them, or only the likeliest.
func (s *scanner) searchAt(scale int, thorough bool) {
	m := s.image.reduce(scale, &s.effort)
	hues := s.wallHues(m)
	if !thorough {
		hues = hues[:1]
	}
	// There is more floor than wall in most pictures.
	shades := m.light.histogram(&s.effort)
	lightFirst := shades[:shades.split()].total() > shades.total()*11/20
	var spare plane
	stopAt := s.spent + patience + patiencePerPixel*int64(min(m.light.w*m.light.h, workingPixels))
	for _, hue := range hues {
		for _, light := range [2]bool{lightFirst, !lightFirst} {
			if s.Walls != EitherShade && light != (s.Walls == Light) {
				continue
			}
			for _, uneven := range [2]bool{false, true} {
				// The plainest styles are always tried.
				isPlainest := hue == hues[0] && !uneven && thorough
				if s.spent > stopAt && !isPlainest {
					break
				}
				k := s.ink(m, style{light, uneven, hue}, spare)
				spare = k.plane
				thresholds := []int{usualThreshold}
				if s.Threshold > 0 {
					thresholds[0] = min(s.Threshold, 99)
				} else if uneven && thorough {
					thresholds = append(thresholds, faintThreshold)
				}
				for _, threshold := range thresholds {
					if threshold == faintThreshold && s.Threshold == 0 && s.isTraced() {
						break
					}
					s.try(k, threshold)
					if s.grid != nil && s.grid.sure {
						return
					}
				}
			}
			if s.isTraced() && (s.traced.roomy || light != lightFirst) {
				return
			}
		}
	}
}

// try reads the likeliest groups of walls at one threshold, and keeps the best readings.
func (s *scanner) try(k *inking, threshold int) {
	if k.full < leastInk {
		return
	}
	k.threshold = byte(max(k.full*threshold/100, leastInk/2))
	cs := s.label(k.plane, k.threshold)
	var done []*component
	var boxes []Box
	var found *Tiles
	seeds := cs.seeds(6)
	for _, seed := range seeds {
		if slices.Contains(done, seed) || seed.promise() < seeds[0].promise()/12 || s.dwarfs(k, seed) {
			continue
		}
		g := s.gather(cs, seed)
		if slices.Contains(boxes, g.Box) {
			continue
		}
		boxes = append(boxes, g.Box)
		if len(boxes) == 1 {
			s.wall = g.wall
		}
		t := s.findGrid(k, g)
		isSure := t != nil && t.sure
		wasSure := found != nil && found.sure
		if isSure {
			done = append(done, g.members...)
		}
		if !isSure && !wasSure && len(boxes) <= 3 {
			s.keepTracing(s.trace(k, g), k, threshold)
		}
		if isSure && wasSure {
			if t.area() > found.area()/4 && len(t.Wall) > 60 {
				found.guess("The picture holds more than one maze. Crop it to choose another.")
				return
			}
			continue
		}
		if t != nil {
			t.Light = t.Light != k.light
			t.Threshold, t.wallHue = threshold, k.hue
			// Of two finds, the larger is more likely to be what the picture is of.
			t.score += math.Log(float64(len(t.Wall))) / 4
			if s.grid == nil || t.score > s.grid.score {
				s.grid, found = t, t
			}
		}
	}
}

// dwarfs reports whether a maze has been traced that is far larger than a component.
func (s *scanner) dwarfs(k *inking, c *component) bool {
	scale := k.image.scale
	return s.traced != nil && s.traced.sure && s.traced.area() > 8*float64(c.width()*c.height()*scale*scale)
}

func (s *scanner) keepTracing(t *tracing, k *inking, threshold int) {
	if t == nil {
		return
	}
	t.Light, t.Threshold, t.wallHue = k.light, threshold, k.hue
	best := s.traced
	if best == nil || t.isBetterThan(best) {
		s.traced = t
	}
}

func (t *tracing) isBetterThan(other *tracing) bool {
	if t.mazelike != other.mazelike {
		return t.mazelike
	}
	return t.score > other.score+0.1
}
