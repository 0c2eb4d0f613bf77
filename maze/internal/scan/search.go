package scan

import (
	"math"
	"slices"

	"clew/maze"
)

const (
	// workingPixels is as many as the first attempt looks at. A larger picture is reduced.
	workingPixels = 2_500_000
	// finestPixels is as many as any attempt looks at, for a maze too fine to be reduced.
	finestPixels = 17_000_000
	// finestPassage is the width in pixels below which a closer look may find more.
	finestPassage = 6
	// After this much work, counted in pixels visited, no further style is tried: asking is quicker.
	patience = 30_000_000
)

// A tone sums up the shades of a picture.
type tone struct {
	middle byte
	// flat is set if there are only a few shades, and greys is the share of pixels near the middle.
	flat  bool
	greys float64
}

func (s *scanner) tone() tone {
	shades := s.image.light.histogram(&s.effort)
	low, high, kinds := shades.quantile(0), 0, 0
	for shade, n := range shades {
		if n > 0 {
			high, kinds = shade, kinds+1
		}
	}
	greys := shades[low+(high-low)/4 : high-(high-low)/4].total()
	return tone{byte((low + high + 1) / 2), kinds <= 16, share(greys, shades.total())}
}

// readAsPixels makes each pixel a tile. It returns nil if none of them is floor.
func (s *scanner) readAsPixels() (*Tiles, error) {
	t := s.readPixels(s.newBitmap(s.image, s.tone().middle, s.Walls == Light))
	if t == nil {
		return nil, ErrTooLarge
	}
	if !slices.Contains(t.Wall, false) {
		return nil, nil
	}
	return t, nil
}

// findAnyGrid returns nil if the picture has no grid.
func (s *scanner) findAnyGrid() (*Tiles, error) {
	w, h := s.image.Size()
	tone := s.tone()
	var plain upright
	if s.Threshold == 0 && (tone.flat || tone.greys <= 0.4 && w*h <= maze.MaxCells) {
		plain = s.readPlain(tone.middle)
	}
	if plain.narrow && plain.Tiles == nil && tone.flat {
		return nil, ErrTooLarge
	}
	if plain.narrow && plain.Tiles != nil {
		_, closed := plain.doors()
		isPixelMap := plain.Kind == Pixels && (tone.flat || closed >= 0.75)
		if plain.hasDoors() || isPixelMap {
			return plain.Tiles, nil
		}
	}
	s.search()
	isWhole := plain.Tiles != nil && (plain.regular || tone.flat && max(plain.W, plain.H) <= 64)
	if !isWhole || !slices.Contains(plain.Wall, false) || !slices.Contains(plain.Wall, true) {
		return s.grid, nil
	}
	// A small find in a clean picture of tiles is only a part of its map.
	isConvincing := s.grid != nil && s.grid.area() > 0.3*plain.area() && (s.grid.hasDoors() || s.grid.Light)
	if isConvincing || s.grid != nil && !plain.narrow {
		return s.grid, nil
	}
	return plain.Tiles, nil
}

// readPlain reads the picture as upright tiles. Its walls are dark, unless only light ones make a border with doors.
func (s *scanner) readPlain(threshold byte) upright {
	u := s.readUpright(s.newBitmap(s.image, threshold, s.Walls == Light))
	isNarrowMaze := u.Tiles != nil && u.narrow
	if s.Walls != EitherShade || !isNarrowMaze || u.hasDoors() {
		return u
	}
	// A closed border one tile thick may look like a dark margin.
	_, closed := u.doors()
	light := s.readUpright(s.newBitmap(s.image, threshold, true))
	lightHasDoors := light.Tiles != nil && light.narrow && light.hasDoors()
	if lightHasDoors && (closed < 1 || light.margin != 1) {
		return light
	}
	return u
}

// search looks for a grid in a reduced copy of the picture, and in finer ones while its passages are too narrow to see.
func (s *scanner) search() {
	w, h := s.image.Size()
	scale := 1
	for (w/scale)*(h/scale) > workingPixels {
		scale++
	}
	for min(w, h)/scale >= 8 && (w/scale)*(h/scale) <= finestPixels {
		s.searchIn(s.image.reduce(scale, &s.effort))
		isSure := s.grid != nil && s.grid.sure
		if isSure || scale == 1 || s.passage >= finestPassage {
			return
		}
		scale /= 2
	}
}

// searchIn tries the styles of wall, likeliest first.
func (s *scanner) searchIn(m *Image) {
	// There is more floor than wall in most pictures.
	shades := m.light.histogram(&s.effort)
	lightFirst := shades[:shades.split()].total() > shades.total()*11/20
	var styles []style
	for _, hue := range s.wallHues(m) {
		for _, light := range [2]bool{lightFirst, !lightFirst} {
			if s.Walls == EitherShade || light == (s.Walls == Light) {
				styles = append(styles, style{light, false, hue}, style{light, true, hue})
			}
		}
	}
	var spare plane
	stopAt := s.spent + patience
	s.passage = 0
	for i, look := range styles {
		isSure := s.grid != nil && s.grid.sure
		if isSure || i >= 2 && s.spent > stopAt {
			return
		}
		k := s.ink(m, look, spare)
		spare = k.plane
		s.try(k)
	}
}

// try reads the likeliest groups of walls as grids, and keeps the best.
func (s *scanner) try(k *inking) {
	if k.full < leastInk {
		return
	}
	threshold := usualThreshold
	if s.Threshold > 0 {
		threshold = min(s.Threshold, 99)
	}
	k.threshold = byte(max(k.full*threshold/100, leastInk/2))
	cs := s.label(k.plane, k.threshold)
	var done []*component
	var boxes []Box
	var found *Tiles
	seeds := cs.seeds(6)
	for _, seed := range seeds {
		if slices.Contains(done, seed) || seed.promise() < seeds[0].promise()/12 {
			continue
		}
		g := s.gather(cs, seed)
		if slices.Contains(boxes, g.Box) {
			continue
		}
		boxes = append(boxes, g.Box)
		if len(boxes) == 1 {
			s.wall, s.passage = g.wall, max(s.passage, g.passage)
		}
		t := s.findGrid(k, g)
		// A corner of a maze that has no grid may look like a small one that has.
		if t == nil || len(t.Wall) < 200 && (len(boxes) > 1 && found == nil || !t.clear) {
			continue
		}
		if t.sure {
			done = append(done, g.members...)
		}
		if t.sure && found != nil && found.sure {
			if t.area() > found.area()/4 && len(t.Wall) > 60 {
				found.guess("The picture holds more than one maze. Tap inside another to choose it.")
				return
			}
			continue
		}
		t.Light = t.Light != k.light
		t.Threshold, t.wallHue = threshold, k.hue
		// Of two finds, the larger is more likely to be what the picture is of.
		t.score += math.Log(float64(len(t.Wall))) / 4
		if s.grid == nil || t.score > s.grid.score {
			s.grid, found = t, t
		}
	}
}
