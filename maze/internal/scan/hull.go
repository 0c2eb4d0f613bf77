package scan

import (
	"math"
	"slices"
)

// A hull is the convex shape round some walls. Each of its corners is a wall, so nothing within it can walk round them.
type hull struct {
	// Each row runs from left up to but not including right. It is empty if they are the wrong way round.
	left, right []int32
}

func newHull(rows int) *hull {
	return &hull{slices.Repeat([]int32{math.MaxInt32}, rows), slices.Repeat([]int32{math.MinInt32 + 1}, rows)}
}

// add takes in a run. The hull is convex again after fill.
func (h *hull) add(r run) {
	h.left[r.y], h.right[r.y] = min(h.left[r.y], r.left), max(h.right[r.y], r.right)
}

// fill is Andrew's monotone chain, down each side.
func (h *hull) fill() {
	var rows []int
	for y := range h.left {
		if h.left[y] < h.right[y] {
			rows = append(rows, y)
		}
	}
	for inward, side := range map[int][]int32{1: h.left, -1: h.right} {
		between := func(above, y, below int) float64 {
			return float64(side[above]) + float64(side[below]-side[above])*share(y-above, below-above)
		}
		var corners []int
		for _, y := range rows {
			for n := len(corners); n >= 2; n-- {
				if float64(inward)*(float64(side[corners[n-1]])-between(corners[n-2], corners[n-1], y)) < 0 {
					break
				}
				corners = corners[:n-1]
			}
			corners = append(corners, y)
		}
		for i := 1; i < len(corners); i++ {
			for y := corners[i-1] + 1; y < corners[i]; y++ {
				side[y] = int32(round(between(corners[i-1], y, corners[i])))
			}
		}
	}
}

// touches reports whether a run comes within about some margin of the hull.
func (h *hull) touches(r run, margin int32) bool {
	for _, y := range [3]int32{r.y, r.y - margin, r.y + margin} {
		if uint(y) < uint(len(h.left)) && h.left[y] < r.right+margin && r.left-margin < h.right[y] {
			return true
		}
	}
	return false
}

// nearest returns the place in the hull that is nearest to another.
func (h *hull) nearest(to Point) Point {
	best, least := to, math.Inf(1)
	for y, left := range h.left {
		at := Point{min(max(to.X, float64(left)), float64(h.right[y])), float64(y) + 0.5}
		if left < h.right[y] && apart(at, to) < least {
			best, least = at, apart(at, to)
		}
	}
	return best
}

// hullOf returns the hull of some components.
func (s *scanner) hullOf(cs *components, members []*component, rows int) *hull {
	h := newHull(rows)
	s.each(cs, members, h.add)
	h.fill()
	return h
}

// hullBetween returns the hull of the maze that lies between two taps, or nil if there seems to be none.
// It is that of the walls in the way from one to the other, and of whatever reaches in among those.
func (s *scanner) hullBetween(cs *components, taps [2]Point, rows int) *hull {
	crossed := s.crossedBy(cs, taps)
	if crossed == nil {
		crossed = cs.seeds(1)
	}
	if crossed == nil {
		return nil
	}
	g := s.gather(cs, slices.MaxFunc(crossed, func(a, b *component) int { return a.promise() - b.promise() }))
	h := s.hullOf(cs, append(crossed, g.members...), rows)
	taken := make([]bool, len(cs.all))
	const mostRounds = 6
	for round := range mostRounds {
		var joining []*component
		for i := range cs.all {
			c := &cs.all[i]
			// A caption may lead on to the frame of the page, which would let a route round the outside.
			isFrame := round > 0 && g.Box.within(c.Box) == g.Box
			if taken[i] || float64(c.longer()) < g.passage || isFrame {
				continue
			}
			// Lines that are drawn by hand do not quite meet.
			s.each(cs, []*component{c}, func(r run) { taken[i] = taken[i] || h.touches(r, int32(g.passage/3)) })
			if taken[i] {
				joining = append(joining, c)
			}
		}
		s.each(cs, joining, h.add)
		h.fill()
	}
	return h
}

// widened takes into a hull every component that is longer than some length.
func (s *scanner) widened(h *hull, cs *components, length int) *hull {
	for i := range cs.all {
		if c := &cs.all[i]; c.longer() > length {
			s.each(cs, []*component{c}, h.add)
		}
	}
	h.fill()
	return h
}

// isBorder reports whether a hull is roomy and has walls down most of its sides, unlike that of a few islands.
func (h *hull) isBorder(g *ground) bool {
	sides, walled, area, reach := 0, 0, 0, 2+g.longer()/100
	for y := range h.left {
		if h.left[y] >= h.right[y] {
			continue
		}
		row := g.ink.row(y)[h.left[y]:h.right[y]]
		for _, side := range [2][]byte{row[:min(reach, len(row))], row[max(len(row)-reach, 0):]} {
			sides++
			if slices.Max(side) >= g.level(borderThreshold) {
				walled++
			}
		}
		area += len(row)
	}
	return share(walled, sides) > 0.6 && area > sides*g.longer()/20
}

// crossedBy returns the components that a straight line between two places runs into.
func (s *scanner) crossedBy(cs *components, ends [2]Point) (crossed []*component) {
	a, b := ends[0], ends[1]
	if a.Y > b.Y {
		a, b = b, a
	}
	across := func(y float64) float64 { return a.X + (b.X-a.X)*min(max((y-a.Y)/max(b.Y-a.Y, 1e-9), 0), 1) }
	for i := range cs.all {
		isCrossed := false
		s.each(cs, []*component{&cs.all[i]}, func(r run) {
			if top := float64(r.y); top <= b.Y && top+1 >= a.Y {
				from, to := across(top), across(top+1)
				isCrossed = isCrossed || min(from, to) <= float64(r.right) && max(from, to) >= float64(r.left)
			}
		})
		if isCrossed {
			crossed = append(crossed, &cs.all[i])
		}
	}
	return crossed
}
