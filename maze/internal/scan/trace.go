package scan

import "slices"

// A ground is a photo whose ink has been measured.
type ground struct {
	*photo
	light bool
	ink   plane
	// full is the ink of a clear wall.
	full    int
	outside []bool
	taps    []int
}

// A tracing is the walls of a ground at one threshold, and the way between two of its pixels.
type tracing struct {
	*ground
	threshold int
	wall      []bool
	// clearance is each pixel's distance from the nearest wall, and usual is that down the middle of a passage.
	clearance []uint16
	usual     int
	// ends is nil until there are some. reached is what the search from the first has seen.
	ends    []int
	reached []bool
	// narrowest is the least clearance on the widest way between the ends, or 0 if there is none.
	narrowest int
}

func (t *tracing) hasRoute() bool { return t.narrowest > 0 }

func (s *scanner) crossesFaintLine(t *tracing) bool {
	return t.hasRoute() && s.Threshold == 0 && t.threshold >= usualThreshold
}

// thresholds are tried from the faintest walls up. A line is crossed only if there is no other way.
var thresholds = []int{20, 30, usualThreshold, 56}

// borderThreshold finds the walls that say where the maze is.
const borderThreshold = 25

// trace finds the floor between two places in the whole picture.
func (s *scanner) trace(places [2]Point) *Tiles {
	g := s.groundAt(places)
	walls := s.label(g.ink, g.level(borderThreshold))
	found := s.groupBetween(walls, [2]Point{g.middleOf(g.taps[0]), g.middleOf(g.taps[1])}, g.h)
	s.keepWithin(g, found)
	grounds := []*ground{g}
	if found != nil && !found.hull.isBorder(g) {
		// The walls between the taps may be only islands, in a larger maze.
		wider := *g
		s.grow(found, func(c *component) bool { return c.longer() > g.longer()/10 })
		s.keepWithin(&wider, found)
		grounds = append(grounds, &wider)
	}
	t := s.faintestWithRoute(grounds)
	// A letter that touches the walls is taken for one of them.
	if !t.hasRoute() && s.clearUnderTaps(t) {
		s.connect(t, [2]int(g.taps))
	}
	return s.tilesOf(t)
}

// faintestWithRoute returns the first tracing that leaves a route, or one at the usual threshold if none does.
// It goes farther afield before it crosses any but the faintest lines.
func (s *scanner) faintestWithRoute(grounds []*ground) (stuck *tracing) {
	stages := [][]int{thresholds[:2], thresholds[2:]}
	if s.Threshold > 0 {
		stages = [][]int{{s.threshold(0)}}
	}
	for _, stage := range stages {
		for _, g := range grounds {
			for _, threshold := range stage {
				t := s.tracingAt(g, threshold)
				s.connect(t, [2]int(g.taps))
				if t.hasRoute() {
					return s.unpinched(t)
				}
				if threshold <= usualThreshold || s.Threshold > 0 {
					stuck = t
				}
			}
			if len(s.sills(stuck)) == 0 {
				break // the start is walled in, so a wider ground is no use
			}
		}
	}
	return stuck
}

// unpinched returns the tracing at the next threshold if that shows that the way only squeezed through a smudge.
func (s *scanner) unpinched(t *tracing) *tracing {
	next := slices.Index(thresholds, t.threshold) + 1
	if s.Threshold > 0 || t.threshold >= usualThreshold || 3*t.narrowest >= t.usual {
		return t
	}
	higher := s.tracingAt(t.ground, thresholds[next])
	s.connect(higher, [2]int(t.taps))
	if higher.narrowest >= 2*t.narrowest+unit {
		return higher
	}
	return t
}

// groundAt measures the ink against the floor at two taps, and takes away any marks under them, and any route between them.
func (s *scanner) groundAt(places [2]Point) *ground {
	p := s.photo()
	taps := []int{p.pixelAt(places[0]), p.pixelAt(places[1])}
	// A tap may miss the floor, so the picture as a whole has a vote too.
	lighter := 0.9 * p.lighterThanMost(p.h/2*p.w+p.w/2, p.longer()/3)
	var marks []int
	var floor rgb
	for _, tap := range taps {
		sample := s.sampleAt(p, tap)
		marks, floor = append(marks, sample.mark...), sample.floor
		lighter += p.lighter(without(p.around(tap, p.longer()/6), sample.mark), sample.floor)
	}
	g := s.newGround(p, lighter)
	g.taps = taps
	for _, pixel := range append(marks, s.drawnRoute(g, floor)...) {
		g.ink.pixels[pixel] = 0
	}
	return g
}

func (s *scanner) newGround(p *photo, lighter float64) *ground {
	g := &ground{photo: p, light: s.Walls == Light || s.Walls == EitherShade && lighter > 0}
	g.ink = s.contrast(p, g.light)
	g.ink.pixels = slices.Clone(g.ink.pixels)
	g.full = s.fullInk(g.ink)
	return g
}

// level returns the ink from which a pixel is wall.
func (g *ground) level(threshold int) byte { return level(g.full, threshold) }

// keepWithin shuts off what lies outside the hull of some walls, apart from a way in for a tap that is at or before a door.
func (s *scanner) keepWithin(g *ground, walls *group) {
	g.outside = make([]bool, g.w*g.h)
	if walls == nil {
		return
	}
	h := walls.hull
	for y := range g.h {
		s.did(g.w)
		left, right := int(h.left[y]), int(h.right[y])
		for x := range g.w {
			g.outside[y*g.w+x] = x < left || x >= right
		}
	}
	for _, tap := range g.taps {
		if g.outside[tap] {
			door := h.nearest(g.middleOf(tap))
			radius := float64(g.longer())/30 + apart(door, g.middleOf(tap))/3
			way := []Point{g.placeOf(tap), g.whole(door)}
			s.paint(g.photo, g.outside, Stroke{Radius: radius * float64(g.scale), Points: way}, false)
		}
	}
	for _, stroke := range s.Strokes {
		if !stroke.Wall {
			s.paint(g.photo, g.outside, stroke, false)
		}
	}
}

// tracingAt finds the walls at a threshold. Specks are not among them, nor is a letter or a sticker under a tap.
func (s *scanner) tracingAt(g *ground, threshold int) *tracing {
	t := &tracing{ground: g, threshold: threshold, wall: make([]bool, g.w*g.h)}
	cs := s.label(g.ink, g.level(threshold))
	for i := range cs.all {
		c := &cs.all[i]
		isTapped := slices.ContainsFunc(g.taps, func(tap int) bool {
			return c.near(Box{tap % g.w, tap / g.w, tap%g.w + 1, tap/g.w + 1}, 0)
		})
		if s.isSpeck(g, cs, c) || isTapped && c.longer() < g.longer()/12 {
			continue
		}
		s.each(cs, []*component{c}, func(r run) {
			for x := r.left; x < r.right; x++ {
				t.wall[int(r.y)*g.w+int(x)] = true
			}
		})
	}
	for _, stroke := range s.Strokes {
		s.paint(g.photo, t.wall, stroke, stroke.Wall)
	}
	t.clearance = distances(t.wall, g.w, &s.effort)
	t.usual = max(s.ridges(t).quantile(0.4), unit)
	return t
}

// isSpeck reports whether a component is tiny, or else small and faint.
func (s *scanner) isSpeck(g *ground, cs *components, c *component) bool {
	if c.longer() > g.longer()/40 {
		return false
	}
	strongest := byte(0)
	s.each(cs, []*component{c}, func(r run) { strongest = max(strongest, slices.Max(g.ink.row(int(r.y))[r.left:r.right])) })
	return c.longer() <= g.longer()/400 || strongest < g.level(usualThreshold)
}

// clearUnderTaps opens a small disc at each tap that is on a wall, and reports whether there was one.
func (s *scanner) clearUnderTaps(t *tracing) (cleared bool) {
	for _, tap := range t.taps {
		if int(t.clearance[tap]) <= t.usual/5 && s.Strokes == nil {
			radius := 0.6 * float64(t.usual*t.scale) / unit
			s.paint(t.photo, t.wall, Stroke{Radius: radius, Points: []Point{t.placeOf(tap)}}, false)
			cleared = true
		}
	}
	if cleared {
		t.clearance = distances(t.wall, t.w, &s.effort)
	}
	return cleared
}

// ridges counts the clearances down the middle of the passages, each by the floor that it stands for.
func (s *scanner) ridges(t *tracing) histogram {
	counts, c := make(histogram, 200*unit), t.clearance
	for y := 1; y < t.h-1; y++ {
		s.did(t.w)
		for i := y*t.w + 1; i < (y+1)*t.w-1; i++ {
			if d := c[i]; d > 0 && !t.outside[i] && d >= c[i-1] && d >= c[i+1] && d >= c[i-t.w] && d >= c[i+t.w] {
				counts[min(int(d), len(counts)-1)] += int(d)
			}
		}
	}
	return counts
}
