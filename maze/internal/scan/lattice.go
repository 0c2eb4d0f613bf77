package scan

import (
	"math"
	"slices"
	"sort"
)

// A pile is the edges that lie within one pixel across an axis: their mean place, and how many they are.
type pile struct{ at, weight float64 }

// A profile has the piles of each side of the walls.
type profile [4][]pile

func (s *scanner) profile(k *inking, g *group, v *view) (p profile) {
	half := 2*g.longer() + 2
	for side := range p {
		p[side] = make([]pile, 2*half)
	}
	s.edges(k, g, func(side int, at Point) {
		at = v.straight(at)
		across := at.X
		if side >= topSide {
			across = at.Y
		}
		if i := int(across + float64(half)); uint(i) < uint(2*half) {
			p[side][i].at += across
			p[side][i].weight++
		}
	})
	for side, all := range p {
		p[side] = all[:0]
		for _, one := range all {
			if one.weight > 0 {
				p[side] = append(p[side], pile{one.at / one.weight, one.weight})
			}
		}
	}
	return p
}

// A lattice is evenly spaced lines of wall across one axis.
type lattice struct {
	// One line has its middle at origin. In a map of tiles, where any tile may be wall, thickness equals pitch.
	origin, pitch, thickness float64
	// The walls lie between low and high.
	low, high float64
	// fit is how well the walls keep to the pitch, from 0 to 1.
	fit float64
}

func (l *lattice) isTiles() bool { return l.thickness == l.pitch }
func (l *lattice) isThin() bool  { return l.thickness < 0.42*l.pitch }

// isHairline reports whether the lines, or the gaps between tiles, could be those of squared paper.
func (l *lattice) isHairline() bool {
	return math.Abs(l.thickness/l.pitch-0.5) > 0.25 && !l.isTiles() && l.fit > 0.8
}

// offset returns how far a place is past the nearest line.
func (l *lattice) offset(at float64) float64 {
	return at - l.origin - l.pitch*math.Floor((at-l.origin)/l.pitch+0.5)
}

// spectrum returns how well piles keep to each of n frequencies, from 0 to 1: the size of their Fourier transform.
func (s *scanner) spectrum(piles []pile, first, step float64, n int) []float64 {
	sums, total := make([]Point, n), 0.0
	for _, p := range piles {
		s.did(n)
		total += p.weight
		y, x := math.Sincos(2 * math.Pi * first * p.at)
		x, y = x*p.weight, y*p.weight
		sin, cos := math.Sincos(2 * math.Pi * step * p.at)
		for i := range sums {
			sums[i].X += x
			sums[i].Y += y
			x, y = x*cos-y*sin, x*sin+y*cos
		}
	}
	sizes := make([]float64, n)
	for i, sum := range sums {
		sizes[i] = math.Sqrt(sum.X*sum.X+sum.Y*sum.Y) / total
	}
	return sizes
}

// phase returns a place about which piles repeat at some pitch.
func phase(piles []pile, pitch float64) float64 {
	var x, y float64
	for _, p := range piles {
		sin, cos := math.Sincos(2 * math.Pi * p.at / pitch)
		x, y = x+cos*p.weight, y+sin*p.weight
	}
	return math.Atan2(y, x) * pitch / (2 * math.Pi)
}

// fitLattice finds the spacing of the walls from the piles of their near and far sides.
func (s *scanner) fitLattice(near, far []pile, g *group) (l lattice, ok bool) {
	if len(near) < 2 || len(far) < 2 {
		return l, false
	}
	l.low, l.high = near[0].at, far[len(far)-1].at
	length := l.high - l.low
	both := func(first, step float64, n int) []float64 {
		sizes := s.spectrum(near, first, step, n)
		for i, size := range s.spectrum(far, first, step, n) {
			sizes[i] = (sizes[i] + size) / 2
		}
		return sizes
	}
	first, step := max(1.6/length, 0.4/(g.passage+g.wall)), 1/(6*length)
	n := int((1/max(2.2, g.passage/3.3) - first) / step)
	if length < 8 || n < 3 {
		return l, false
	}
	// Whatever keeps to a pitch also keeps to half of it, so the first strong peak is the true one.
	sizes := both(first, step, n)
	enough := max(0.42, 0.7*slices.Max(sizes))
	peak := slices.IndexFunc(sizes, func(size float64) bool { return size >= enough })
	if peak < 0 {
		return l, false
	}
	for peak+1 < n && sizes[peak+1] > sizes[peak] {
		peak++
	}
	l.fit = sizes[peak]
	first, step = first+float64(peak-1)*step, step/16
	sizes = both(first, step, 33)
	l.pitch = 1 / (first + step*float64(slices.Index(sizes, slices.Max(sizes))))

	begins := phase(near, l.pitch)
	l.thickness = math.Mod(phase(far, l.pitch)-begins+2*l.pitch, l.pitch)
	inStep := min(l.thickness, l.pitch-l.thickness) < 0.25*l.pitch
	switch {
	case inStep && min(g.wall, g.passage) > 0.6*l.pitch:
		begins, l.thickness = begins+math.Remainder(l.thickness, l.pitch)/2, l.pitch
	case inStep && l.thickness > l.pitch/2 && g.wall < l.pitch/2:
		l.thickness = 0.5
	}
	l.origin = begins + l.thickness/2
	return l, !l.isTiles() || g.passage < 2.5*l.pitch
}

// A band is a row or a column of tiles.
type band struct {
	middle, width float64
	// line is set where walls run, between two bands of rooms.
	line bool
}

// holds reports whether a place is well inside the band.
func (b band) holds(at float64) bool { return math.Abs(at-b.middle) < b.width/2-max(1, b.width/4) }

// bandAt returns the band that a place is in, or else the nearest.
func bandAt(bands []band, at float64) int {
	return sort.Search(len(bands)-1, func(i int) bool { return at < bands[i].middle+bands[i].width/2 })
}

// bands cuts the stretch that has walls into lines and rooms.
func (l *lattice) bands(near, far []pile) (bands []band) {
	passage, slack := l.pitch-l.thickness, 0.0
	if l.isThin() {
		slack = passage / 2
	}
	// Each line moves to where its edges are, since paper and lenses bend a grid a little.
	from := floor((l.low-l.origin)/l.pitch) - 1
	shifts := make([]pile, int((l.high-l.low)/l.pitch)+5)
	for side, piles := range [2][]pile{near, far} {
		for _, p := range piles {
			middle := p.at + l.thickness*(0.5-float64(side))
			i, off := round((middle-l.origin)/l.pitch)-from, l.offset(middle)
			if math.Abs(off) < passage/4 && uint(i) < uint(len(shifts)) {
				shifts[i].at += off * p.weight
				shifts[i].weight += p.weight
			}
		}
	}
	place := func(i int) float64 {
		return l.origin + float64(from+i)*l.pitch + shifts[i].at/(shifts[i].weight+l.pitch)
	}
	for i := range len(shifts) - 1 {
		here, next := place(i), place(i+1)
		if here > l.low-slack && here < l.high+slack {
			bands = append(bands, band{here, l.thickness, !l.isTiles()})
		}
		room := (here + next) / 2
		isBetweenThinLines := l.isThin() && len(bands) > 0 && next < l.high+slack
		isWithinThickLines := !l.isThin() && !l.isTiles() && room > l.low && room < l.high
		if isBetweenThinLines || isWithinThickLines {
			bands = append(bands, band{room, next - here - l.thickness, false})
		}
	}
	return bands
}
