package scan

import (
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
	// faintThreshold holds fine walls together.
	faintThreshold = 20
)

// findGrid returns nil if the picture has no grid.
func (s *scanner) findGrid() (*Tiles, error) {
	w, h := s.image.Size()
	tone := s.tone()
	var plain upright
	if s.Threshold == 0 && (tone.flat || !tone.isPhoto() && w*h <= maze.MaxCells) {
		plain = s.readPlain(tone)
	}
	if plain.Tiles == nil && plain.narrow && tone.flat {
		return nil, ErrTooLarge
	}
	if plain.Tiles == nil {
		return s.search(tone), nil
	}
	_, closed := plain.doors()
	isPixelMap := plain.Kind == Pixels && (tone.flat || closed >= 0.75)
	if plain.narrow && (plain.hasDoors() || isPixelMap || !plain.clear && closed >= 0.75) {
		return plain.Tiles, nil
	}
	grid := s.search(tone)
	isWhole := plain.regular || tone.flat && max(plain.W, plain.H) <= 64
	isBlank := !slices.Contains(plain.Wall, false) || !slices.Contains(plain.Wall, true)
	// A small find in a clean picture of tiles is only a part of its map.
	isLarge := grid != nil && (!plain.narrow || grid.area() > 0.3*plain.area())
	gridIsBetter := isLarge && (grid.hasDoors() || grid.Light || !plain.narrow)
	if gridIsBetter && plain.hasDoors() {
		gridIsBetter = grid.hasDoors() && grid.Light == plain.Light
	}
	couldHideWalls := !plain.narrow && s.image.hasColour()
	if !isWhole || isBlank || gridIsBetter || couldHideWalls {
		return grid, nil
	}
	return plain.Tiles, nil
}

// search looks for a grid in a reduced copy of the picture, and in finer ones while its passages are too narrow to see.
func (s *scanner) search(shades tone) (grid *Tiles) {
	w, h := s.image.Size()
	scale := 1
	for (w/scale)*(h/scale) > workingPixels {
		scale++
	}
	for ; scale > 0 && min(w, h)/scale >= 8 && (w/scale)*(h/scale) <= finestPixels; scale /= 2 {
		m, widest := s.image.reduce(scale, &s.effort), 0.0
		ink := newPlane(m.Size())
		for _, look := range s.stylesOf(m) {
			found, passage := s.wholeGridIn(s.ink(m, look, ink), shades)
			if found != nil && found.sure {
				return found
			}
			if grid == nil || found != nil && found.clear && !grid.clear {
				grid = found
			}
			widest = max(widest, passage)
		}
		if widest >= finestPassage || shades.isPhoto() {
			break
		}
	}
	return grid
}

// wholeGridIn is gridIn with a second look at faint ink. Beside something darker, such as a title,
// fine walls fall into pieces, and a piece can pass for a whole maze.
func (s *scanner) wholeGridIn(k *inking, shades tone) (grid *Tiles, passage float64) {
	grid, passage = s.gridIn(k)
	if s.Threshold > 0 || shades.isPhoto() || grid != nil && !grid.thin {
		return grid, passage
	}
	k.threshold = level(k.full, faintThreshold)
	faint, _ := s.gridIn(k)
	if faint != nil && (grid == nil || len(faint.Wall) > len(grid.Wall)) {
		return faint, passage
	}
	return grid, passage
}

// gridIn returns the first grid among the likeliest groups of walls, if any is one, and the width of the likeliest passages.
func (s *scanner) gridIn(k *inking) (grid *Tiles, passage float64) {
	if k.full < leastInk {
		return nil, 0
	}
	cs := s.label(k.plane, k.threshold)
	seeds := cs.seeds(6)
	var tried []*component
	for _, seed := range seeds {
		isInGrid := grid != nil && slices.Contains(tried, seed)
		if isInGrid || seed.promise() < seeds[0].promise()/12 {
			continue
		}
		g := s.gather(cs, seed, k.h)
		if tried == nil {
			passage = g.passage
		}
		tried = append(tried, g.members...)
		switch t := s.readGrid(k, g); {
		case t == nil:
		case grid == nil:
			grid, t.Threshold = t, s.threshold(usualThreshold)
		case t.area() > grid.area()/4:
			grid.guess("The picture holds more than one maze. Tap inside another to choose it.")
			return grid, passage
		}
	}
	return grid, passage
}
