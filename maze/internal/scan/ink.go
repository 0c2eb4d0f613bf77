package scan

import "slices"

// A style is one idea of what the walls look like.
type style struct {
	// light walls stand on a dark floor.
	light bool
	// hue is the one colour that is wall as well as grey, or noHue.
	hue int
}

const noHue = -1

// isMark reports whether a colour is plainly not that of the walls.
func (look style) isMark(c colour) bool {
	return strengthOf(c) >= vivid && (look.hue == noHue || !similar(hueOf(c), look.hue))
}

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

// ink measures an image in a style, against a floor that has the same shade everywhere. It fills in a plane of that size.
func (s *scanner) ink(m *Image, look style, into plane) *inking {
	k := &inking{style: look, plane: into, image: m}
	s.copyShades(into, m.light, look.light)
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
	if m.hasColour() {
		s.removeColours(k)
	}
	k.full = s.fullInk(k.plane)
	k.threshold = level(k.full, s.threshold(usualThreshold))
	return k
}

// level returns the ink from which a pixel is wall.
func level(full, threshold int) byte { return byte(max(full*threshold/100, leastInk/2)) }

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

// stylesOf lists the styles that are worth trying, likeliest first.
func (s *scanner) stylesOf(m *Image) (styles []style) {
	// There is more floor than wall in most pictures.
	shades := m.light.histogram(&s.effort)
	lightFirst := shades[:shades.split()].total() > shades.total()*11/20
	for _, light := range [2]bool{lightFirst, !lightFirst} {
		if s.Walls == EitherShade || light == (s.Walls == Light) {
			styles = append(styles, style{light, s.lineHue(m, light)}, style{light, noHue})
		}
	}
	return slices.Compact(styles)
}

// lineHue returns the hue that most often lies on the walls' side of a change of brightness, or noHue if it is rare.
func (s *scanner) lineHue(m *Image, light bool) int {
	var beside [hues]int
	changes := 0
	for y := 0; y < m.light.h && m.hasColour(); y += 2 {
		s.did(m.light.w)
		row := m.light.row(y)
		for x := 2; x < len(row); x++ {
			if step := int(row[x]) - int(row[x-2]); abs(step) >= leastInk && step > 0 == light {
				changes++
				if c := m.colourAt(x, y); strengthOf(c) >= 2 {
					beside[hueOf(c)]++
				}
			}
		}
	}
	if most := slices.Max(beside[:]); most > changes/3 {
		return slices.Index(beside[:], most)
	}
	return noHue
}
