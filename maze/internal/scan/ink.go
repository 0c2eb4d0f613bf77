package scan

import "slices"

// A style is one idea of what the walls look like.
type style struct {
	// light walls stand on a dark floor.
	light bool
	// uneven measures each pixel against the floor near it, as a photo needs.
	uneven bool
	// hue is the one colour that is wall as well as grey, or noHue, or everyHue.
	hue int
}

const noHue, everyHue = -1, -2

// An inking says how much each pixel looks like wall, from 0 to 255.
type inking struct {
	style
	plane
	image *Image
	// full is the ink of a clear wall, and a pixel is wall from threshold up.
	full      int
	threshold byte
}

// leastInk is the faintest wall that is told from noise.
const leastInk = 24

// ink measures an image in a style, and reuses the pixels of spare.
func (s *scanner) ink(m *Image, look style, spare plane) *inking {
	if spare.w != m.light.w || spare.h != m.light.h {
		spare = newPlane(m.light.w, m.light.h)
	}
	k := &inking{style: look, plane: spare, image: m}
	flip := byte(0)
	if look.light {
		flip = 255
	}
	for y := range k.h {
		s.did(k.w)
		row := k.row(y)
		for x, v := range m.light.row(y) {
			row[x] = v ^ flip
		}
	}
	if look.uneven {
		s.againstNearFloor(k)
	} else {
		s.againstOneFloor(k)
	}
	if m.hasColour() && look.hue != everyHue {
		s.removeColours(k)
	}
	counts := k.histogram(&s.effort)
	clear(counts[:max(counts.split(), leastInk)])
	k.full = counts.quantile(0.75)
	return k
}

// againstOneFloor turns brightness into ink, where the floor has the same shade everywhere.
func (s *scanner) againstOneFloor(k *inking) {
	counts := k.histogram(&s.effort)
	clear(counts[:counts.split()])
	paper := counts.quantile(0.6)
	for y := range k.h {
		s.did(k.w)
		row := k.row(y)
		for x, v := range row {
			row[x] = byte(max(paper-int(v), 0))
		}
	}
}

// againstNearFloor turns brightness into ink under uneven light. The floor's shade is a
// morphological closing, which fills in the walls but keeps the edges of shadows and of the page.
func (s *scanner) againstNearFloor(k *inking) {
	const blocksAcross = 200
	side := max(2, max(k.w, k.h)/blocksAcross)
	reach := min(max(4, int(s.wall)/side+1), blocksAcross/10)
	paper := newPlane((k.w+side-1)/side, (k.h+side-1)/side)
	for y := range k.h {
		s.did(k.w)
		row, blocks := k.row(y), paper.row(y/side)
		for x := range blocks {
			// Pairs of pixels, so that one bright speck does not set the shade.
			for i := x * side; i < min((x+1)*side, k.w); i++ {
				blocks[x] = max(blocks[x], byte((int(row[i])+int(row[max(i-1, 0)]))/2))
			}
		}
	}
	paper = s.spread(s.spread(s.spread(s.spread(paper, reach, 0), reach, 0), reach, 255), reach, 255)
	shades := make([]int, paper.w+1)
	for y := range k.h {
		s.did(2 * k.w)
		for x := range shades {
			shades[x] = int(paper.between(Point{float64(x), (float64(y) + 0.5) / float64(side)}))
		}
		row := k.row(y)
		for x, v := range row {
			block := x / side
			shade := shades[block] + (shades[block+1]-shades[block])*(x-block*side)/side
			// Dim light weakens ink and floor alike, but dividing by very little would turn noise into walls.
			row[x] = byte(max(shade-int(v), 0) * 255 / max(shade, 96))
		}
	}
}

// spread gives each pixel the greatest value within reach along its row, or the least
// if flip is 255, and returns the result transposed.
func (s *scanner) spread(p plane, reach int, flip byte) plane {
	turned := newPlane(p.h, p.w)
	for y := range p.h {
		s.did(p.w * reach)
		row := p.row(y)
		for x := range row {
			most := byte(0)
			for _, v := range row[max(x-reach, 0):min(x+reach+1, p.w)] {
				most = max(most, v^flip)
			}
			turned.pixels[x*p.h+y] = most ^ flip
		}
	}
	return turned
}

// removeColours takes out the ink that is due to coloured marks. A pixel where a mark
// meets a wall is a mixture, so it loses only as much as its colour accounts for.
func (s *scanner) removeColours(k *inking) {
	var inks, strengths [hues]float64
	for y := range k.h {
		s.did(k.w)
		for x, v := range k.row(y) {
			if c := k.image.colourAt(x, y); strengthOf(c) >= vivid {
				// The purest pixels count most.
				strength := float64(strengthOf(c))
				weight := strength * strength * strength
				inks[hueOf(c)] += weight * float64(v)
				strengths[hueOf(c)] += weight * strength
			}
		}
	}
	var due [256]byte
	for hue := range hues {
		before, after := (hue+hues-1)%hues, (hue+1)%hues
		strength := strengths[before] + 4*strengths[hue] + strengths[after]
		if strength == 0 || k.hue >= 0 && similar(hue, k.hue) {
			continue
		}
		for level := 2; level < 16; level++ {
			due[hue<<4|level] = byte(min(255, float64(level)*(inks[before]+4*inks[hue]+inks[after])/strength))
		}
	}
	for y := range k.h {
		s.did(k.w)
		row := k.row(y)
		for x, v := range row {
			if v > 0 {
				row[x] = v - min(v, due[k.image.colourAt(x, y)])
			}
		}
	}
}

// wallHues lists the values of style.hue that are worth trying.
func (s *scanner) wallHues(m *Image) []int {
	if !m.hasColour() {
		return []int{noHue}
	}
	// Walls are lines, so their colour is the one that most often lies beside a change of brightness.
	var beside [hues]int
	changes := 0
	for y := 0; y < m.light.h; y += 2 {
		s.did(m.light.w)
		row := m.light.row(y)
		for x := 2; x < len(row); x++ {
			if step := int(row[x]) - int(row[x-2]); max(step, -step) >= leastInk {
				changes++
				if c := m.colourAt(x, y); strengthOf(c) >= 2 {
					beside[hueOf(c)]++
				}
			}
		}
	}
	most, all := slices.Max(beside[:]), histogram(beside[:]).total()
	switch hue := slices.Index(beside[:], most); {
	case all < changes/40:
		return []int{noHue}
	case most > changes/4:
		return []int{hue, noHue, everyHue}
	default:
		return []int{noHue, hue, everyHue}
	}
}
