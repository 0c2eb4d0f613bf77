package scan

import (
	"slices"
)

// A run is a stretch of wall pixels in one row, up to but not including right.
type run struct{ y, left, right, next int32 }

// A component is a set of wall pixels that touch, even at a corner.
type component struct {
	Box
	// first begins the list of its runs, which goes down the picture.
	first int32
	// outline is the length of its edge, and holes how many pieces of floor it encloses.
	outline, holes int32
}

// winding is how much longer the outline is than that of a plain frame or a letter.
func (c *component) winding() int { return int(c.outline) - 5*(c.width()+c.height()) }

// Components are the pieces of wall in a plane.
type components struct {
	runs []run
	all  []component
}

// A picture with more runs or pieces is noise, and would take too much memory.
const mostRuns, mostComponents = 1 << 21, 1 << 17

// label finds the components of the pixels from threshold up, by union-find on runs.
func (s *scanner) label(p plane, threshold byte) *components {
	count := 0
	for y := range p.h {
		s.did(p.w)
		before := byte(0)
		for _, v := range p.row(y) {
			if v >= threshold && before < threshold {
				count++
			}
			before = v
		}
	}
	if count > mostRuns {
		return &components{}
	}
	runs, parent := make([]run, 0, count), make([]int32, 0, count)
	// Until the lists are made, a run's next is how many of its pixels have wall above them.
	var loops []int32
	root := func(i int32) int32 {
		for parent[i] != i {
			parent[i] = parent[parent[i]]
			i = parent[i]
		}
		return i
	}
	above := 0
	for y := range p.h {
		s.did(2 * p.w)
		row, rowBegins := p.row(y), len(runs)
		for x := 0; x < len(row); x++ {
			if row[x] < threshold {
				continue
			}
			r, i := run{y: int32(y), left: int32(x)}, int32(len(runs))
			for x < len(row) && row[x] >= threshold {
				x++
			}
			r.right, parent = int32(x), append(parent, i)
			for above < rowBegins && runs[above].right < r.left {
				above++
			}
			for j := above; j < rowBegins && runs[j].left <= r.right; j++ {
				r.next += min(r.right, runs[j].right) - max(r.left, runs[j].left)
				if a, b := root(i), root(int32(j)); a == b {
					loops = append(loops, i)
				} else {
					parent[max(a, b)] = min(a, b)
				}
			}
			runs = append(runs, r)
		}
		above = rowBegins
	}

	// A parent comes before its children, so one pass turns parents into the numbers of components.
	found := &components{runs: runs}
	for i, r := range runs {
		s.did(0)
		box := Box{int(r.left), int(r.y), int(r.right), int(r.y) + 1}
		switch {
		case parent[i] != int32(i):
			parent[i] = parent[parent[i]]
		case len(found.all) < mostComponents:
			parent[i] = int32(len(found.all))
			found.all = append(found.all, component{Box: box, first: -1})
		default:
			return &components{}
		}
		c := &found.all[parent[i]]
		c.Box = c.union(box)
		c.outline += 2 + 2*(r.right-r.left-r.next)
	}
	for i := len(runs) - 1; i >= 0; i-- {
		s.did(0)
		c := &found.all[parent[i]]
		runs[i].next, c.first = c.first, int32(i)
	}
	for _, i := range loops {
		found.all[parent[i]].holes++
	}
	return found
}

// seeds returns the components that are most likely to be a maze's walls, best first.
func (cs *components) seeds(most int) (best []*component) {
	for i := range cs.all {
		c := &cs.all[i]
		if min(c.width(), c.height()) < 8 || int(c.outline) < 9*(c.width()+c.height())/4 {
			continue
		}
		at := len(best)
		for at > 0 && best[at-1].promise() < c.promise() {
			at--
		}
		best = slices.Insert(best, at, c)
		best = best[:min(len(best), most)]
	}
	return best
}

// promise is high for a large and winding component, and low for a frame.
func (c *component) promise() int {
	if c.isFrame() {
		return 0
	}
	return int(c.outline) - 2*(c.width()+c.height())
}

// isFrame reports whether a component is a closed line and little else.
func (c *component) isFrame() bool { return c.holes > 0 && c.winding() < -(c.width()+c.height())/2 }

func outlineOf(members []*component) (length int) {
	for _, c := range members {
		length += int(c.outline)
	}
	return length
}

// each calls visit for each run of some components.
func (s *scanner) each(cs *components, members []*component, visit func(r run)) {
	for _, c := range members {
		for i := c.first; i >= 0; i = cs.runs[i].next {
			r := cs.runs[i]
			s.did(int(r.right - r.left))
			visit(r)
		}
	}
}

// widths estimates how wide the passages and the walls of a component are, from how rows and columns cross it.
func (s *scanner) widths(cs *components, c *component) (passage, wall float64) {
	gaps, walls := make(histogram, c.longer()+1), make(histogram, c.width()+1)
	before, lowest := run{y: -1}, make([]int32, c.width())
	s.each(cs, []*component{c}, func(r run) {
		walls.add(int(r.right - r.left))
		if r.y == before.y && r.left-before.right > 1 {
			gaps.add(int(r.left - before.right))
		}
		for x := int(r.left) - c.Left; x < int(r.right)-c.Left; x++ {
			if lowest[x] > 0 && r.y-lowest[x] > 1 {
				gaps.add(int(r.y - lowest[x]))
			}
			lowest[x] = r.y + 1
		}
		before = r
	})
	return float64(max(gaps.quantile(0.25), 2)), float64(max(walls.quantile(0.3), 1))
}
