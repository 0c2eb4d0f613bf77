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

// isNear reports whether a pixel is within about some margin of the hull.
func (h *hull) isNear(x, y, margin int32) bool {
	for _, row := range [...]int32{y, y - margin/2, y + margin/2, y - margin, y + margin} {
		if uint(row) < uint(len(h.left)) && h.left[row] <= x+margin && x-margin < h.right[row] {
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

// groupBetween returns the maze that lies between two taps, or nil if there seems to be none.
// It is the walls in the way from one to the other, and whatever reaches in among those.
func (s *scanner) groupBetween(cs *components, taps [2]Point, rows int) *group {
	crossed := s.crossedBy(cs, taps)
	if crossed == nil {
		crossed = cs.seeds(1)
	}
	if crossed == nil {
		return nil
	}
	g := s.gather(cs, slices.MaxFunc(crossed, func(a, b *component) int { return a.promise() - b.promise() }), rows)
	core := g.Box
	s.take(g, crossed...)
	known := len(g.members)
	s.grow(g, func(c *component) bool {
		// A caption may lead on to the frame of the page, which would let a route round the outside.
		isFrame := len(g.members) > known && core.within(c.Box) == core
		// Lines that are drawn by hand do not quite meet.
		return !isFrame && s.shareNear(g, c, g.passage/3) > 0
	})
	return g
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
