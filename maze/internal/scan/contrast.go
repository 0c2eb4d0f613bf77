package scan

// contrast returns how far each pixel stands out from the floor near it, in whichever of red, green and blue it does so most.
// So walls of every colour are alike, and uneven light is nothing. The result is shared, and must not be changed.
func (s *scanner) contrast(p *photo, light bool) plane {
	if kept := s.image.memo.contrast.Load(); kept != nil && kept.crop == s.Crop && kept.light == light {
		return kept.plane
	}
	ink, spare := newPlane(p.w, p.h), newPlane(p.w, p.h)
	for _, channel := range p.channels {
		s.copyShades(spare, channel, light)
		s.againstNearFloor(spare)
		for i, v := range spare.pixels {
			ink.pixels[i] = max(ink.pixels[i], v)
		}
	}
	s.image.memo.contrast.Store(&keptContrast{s.Crop, light, ink})
	return ink
}

// againstNearFloor turns brightness into ink under uneven light. The floor's shade is a morphological closing: it grows
// by some blocks, which fills in the walls, and shrinks again, which keeps the edges of shadows and of the page.
func (s *scanner) againstNearFloor(p plane) {
	// Shrinking back by less leaves a band along any sharp edge, which shuts off a wall too thick to be filled in.
	const blocksAcross, grow, shrink = 200, 4, 3
	side := max(2, max(p.w, p.h)/blocksAcross)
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
