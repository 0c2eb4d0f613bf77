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
	s.copyShades(spare, m.light, look.light)
	if look.uneven {
		reach := min(max(4, int(s.wall)/blockSide(spare)+1), blocksAcross/10)
		s.againstNearFloor(spare, reach, reach)
	} else {
		s.againstOneFloor(k)
	}
	if m.hasColour() && look.hue != everyHue {
		s.removeColours(k)
	}
	k.full = s.fullInk(k.plane)
	return k
}

// copyShades copies a plane so that its walls are dark.
func (s *scanner) copyShades(to, from plane, lightWalls bool) {
	flip := byte(0)
	if lightWalls {
		flip = 255
	}
	for y := range to.h {
		s.did(to.w)
		row := to.row(y)
		for x, v := range from.row(y) {
			row[x] = v ^ flip
		}
	}
}

// fullInk returns the ink of a clear wall.
func (s *scanner) fullInk(ink plane) int {
	counts := ink.histogram(&s.effort)
	clear(counts[:max(counts.split(), leastInk)])
	return counts.quantile(0.75)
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

// The floor's shade is measured in blocks, about so many across a picture.
const blocksAcross = 200

func blockSide(p plane) int { return max(2, max(p.w, p.h)/blocksAcross) }

// againstNearFloor turns brightness into ink under uneven light. The floor's shade is a morphological closing: it grows
// by some blocks, which fills in the walls, and shrinks again, which keeps the edges of shadows and of the page.
func (s *scanner) againstNearFloor(p plane, grow, shrink int) {
	side := blockSide(p)
	paper := newPlane((p.w+side-1)/side, (p.h+side-1)/side)
	for y := range p.h {
		s.did(p.w)
		row, blocks := p.row(y), paper.row(y/side)
		before := int(row[0])
		for x := range blocks {
			most := 0
			// Pairs of pixels, so that one bright speck does not set the shade.
			for _, v := range row[x*side : min((x+1)*side, p.w)] {
				most, before = max(most, int(v)+before), int(v)
			}
			blocks[x] = max(blocks[x], byte(most/2))
		}
	}
	paper = s.spread(s.spread(s.spread(s.spread(paper, grow, 0), grow, 0), shrink, 255), shrink, 255)
	// Dim light weakens ink and floor alike, but dividing by very little would turn noise into walls.
	var gains [256]int
	for shade := range gains {
		gains[shade] = 255 << 8 / max(shade, 96)
	}
	shades := make([]int, paper.w+1)
	for y := range p.h {
		s.did(2 * p.w)
		down := max(0, (2*y+1)<<7/side-128) // in 256ths of a block, from the middle of the first
		above, below := paper.row(down>>8), paper.row(min(down>>8+1, paper.h-1))
		for x := range shades {
			left, right := max(x-1, 0), min(x, paper.w-1)
			shades[x] = ((int(above[left])+int(above[right]))*(256-down&255) + (int(below[left])+int(below[right]))*(down&255)) / 2
		}
		row := p.row(y)
		for x := range paper.w {
			shade, slope := shades[x], (shades[x+1]-shades[x])/side
			block := row[x*side : min((x+1)*side, p.w)]
			for i, v := range block {
				block[i] = byte(max(shade>>8-int(v), 0) * gains[byte(shade>>8)] >> 8)
				shade += slope
			}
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
