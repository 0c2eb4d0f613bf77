package scan

import "slices"

// A tone sums up the shades of a picture.
type tone struct {
	low, high int
	// flat is set if there are only a few shades, and greys is the share of pixels near the middle.
	flat  bool
	greys float64
}

func (t tone) isPhoto() bool { return t.greys > 0.4 }

func (s *scanner) tone() tone {
	shades := s.image.light.histogram(&s.effort)
	low, high, kinds := shades.quantile(0), 0, 0
	for shade, n := range shades {
		if n > 0 {
			high, kinds = shade, kinds+1
		}
	}
	greys := shades[low+(high-low)/4 : high-(high-low)/4].total()
	return tone{low, high, kinds <= 16, share(greys, shades.total())}
}

// A bitmap is an image seen as wall and floor.
type bitmap struct {
	*Image
	tone
	w, h      int
	middle    byte
	lightWall bool
	// mark says which colours are floor whatever their shade.
	mark [256]bool
}

func (b *bitmap) wall(x, y int) bool {
	return b.light.pixels[y*b.light.stride+x] < b.middle != b.lightWall && (b.colours.w == 0 || !b.mark[b.colourAt(x, y)])
}

// isPale reports whether a pixel is a grey that is neither wall nor floor.
func (b *bitmap) isPale(x, y int) bool {
	return abs(int(b.light.at(x, y))-int(b.middle)) < (b.high-b.low)*3/10 && strengthOf(b.colourAt(x, y)) < 2
}

// newBitmap takes vivid colours for marks, except the one that most of the walls have.
func (s *scanner) newBitmap(shades tone, lightWall bool) *bitmap {
	m := s.image
	b := &bitmap{Image: m, tone: shades, w: m.light.w, h: m.light.h, middle: byte((shades.low + shades.high + 1) / 2), lightWall: lightWall}
	var counts [1 + hues]int // the first counts the greys
	for y := 0; y < b.h && m.hasColour(); y++ {
		s.did(b.w)
		for x := range b.w {
			if b.wall(x, y) {
				counts[1+vividHue(m.colourAt(x, y))]++
			}
		}
	}
	walls := style{hue: slices.Index(counts[:], slices.Max(counts[:])) - 1}
	for c := range b.mark {
		b.mark[c] = walls.isMark(colour(c))
	}
	return b
}

// trimMargin cuts away floor that runs all the way round, and returns its least width.
func (s *scanner) trimMargin(b *bitmap) int {
	walls := Box{b.w, b.h, 0, 0}
	for y := range b.h {
		s.did(b.w)
		first, last := 0, b.w-1
		for first < b.w && !b.wall(first, y) {
			first++
		}
		if first == b.w {
			continue
		}
		for !b.wall(last, y) {
			last--
		}
		walls = walls.union(Box{first, y, last + 1, y + 1})
	}
	margin := min(walls.Left, walls.Top, b.w-walls.Right, b.h-walls.Bottom)
	if margin <= 0 || walls.Right == 0 {
		return 0
	}
	b.Image, b.w, b.h = b.crop(walls), walls.width(), walls.height()
	return margin
}
