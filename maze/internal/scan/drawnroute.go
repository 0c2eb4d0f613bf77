package scan

import "slices"

// drawnRoute returns the pixels of a route that someone has drawn already. It is a line that comes
// near both taps, hardly branches, and has a hue that the walls round it do not.
func (s *scanner) drawnRoute(g *ground, floor rgb) []int {
	hueAt := func(pixel int) int {
		if g.ink.pixels[pixel] < g.level(borderThreshold) {
			return noHue
		}
		return hueAgainst(floor, g.colour(pixel), int(g.ink.pixels[pixel]))
	}
	isNearGoal, seen := make([]bool, g.w*g.h), make([]bool, g.w*g.h)
	for _, pixel := range g.around(g.taps[1], g.longer()/15) {
		isNearGoal[pixel] = true
	}
	for _, first := range g.around(g.taps[0], g.longer()/15) {
		hue := hueAt(first)
		if seen[first] || hue == noHue {
			continue
		}
		hasHue := func(pixel int) bool {
			other := hueAt(pixel)
			// The first pixel is at the line's edge, where its hue may be a little off.
			return other != noHue && (similar(other, hue+1) || similar(other, hue-1))
		}
		line, isDirect := s.followLine(g.photo, first, seen, hasHue, isNearGoal)
		if !isDirect {
			continue
		}
		ink, alike := 0, 0
		for _, pixel := range without(g.around(line[len(line)/2], g.longer()/4), line) {
			if g.ink.pixels[pixel] >= g.level(usualThreshold) {
				ink++
				if hasHue(pixel) {
					alike++
				}
			}
		}
		if 5*alike < ink {
			return s.withPaleEdges(g, line)
		}
	}
	return nil
}

// withPaleEdges adds to a line the pixels beside it that are too pale to show its hue, or to be a wall.
func (s *scanner) withPaleEdges(g *ground, line []int) []int {
	for _, pixel := range line {
		s.did(100)
		for _, edge := range g.around(pixel, 2) {
			if ink := g.ink.pixels[edge]; ink >= g.level(thresholds[0]) && ink < g.level(usualThreshold) {
				line = append(line, edge)
			}
		}
	}
	return line
}

// hueAgainst returns the hue that a colour would have on a white floor. It is noHue if the
// colour is weak for so much ink, as where a JPEG smears it over a wall.
func hueAgainst(floor, c rgb, ink int) int {
	for i := range c {
		c[i] = min(c[i]*255/max(floor[i], 1), 255)
	}
	if spread := slices.Max(c[:]) - slices.Min(c[:]); spread < max(32, ink/3) {
		return noHue
	}
	return hueOf(colourOf(c[0], c[1], c[2]))
}

// followLine returns the pixels that are joined to one, and whether they lead to a goal with few branches.
func (s *scanner) followLine(p *photo, first int, seen []bool, isOfLine func(pixel int) bool, isGoal []bool) (line []int, isDirect bool) {
	var steps []int
	add := func(pixel, after int) {
		if !seen[pixel] && isOfLine(pixel) {
			seen[pixel] = true
			line, steps = append(line, pixel), append(steps, after)
		}
	}
	add(first, 0)
	outline, length := 0, 0
	for i := 0; i < len(line); i++ {
		s.did(60)
		if isGoal[line[i]] && length == 0 {
			length = steps[i]
		}
		for _, next := range beside(line[i], p.w, len(seen)) {
			add(next, steps[i]+1)
			if !seen[next] {
				outline++
			}
		}
		// A pen skips, and its colour is lost where it grazes a wall.
		if i == len(line)-1 {
			for _, next := range p.around(line[i], p.longer()/15) {
				add(next, steps[i]+1)
			}
		}
	}
	// A plain line has two sides, so its outline is twice its length.
	return line, 2*outline < 7*length
}
