package scan

import "math"

// readRuled reads a grid as squared paper on which some squares are filled in.
// It returns nil for a maze of thin walls, a table or a chessboard.
func (s *scanner) readRuled(ruled *Tiles, k *inking) *Tiles {
	rooms := func(bands []band) (wide []band) {
		for _, b := range bands {
			if b.width > max(bands[0].width, bands[1].width)/2 {
				wide = append(wide, band{middle: b.middle, width: b.width})
			}
		}
		return wide
	}
	t := newTiles(Grid, k.image, rooms(ruled.columns), rooms(ruled.rows))
	t.view, t.Light, t.clear = ruled.view, k.light, true
	inks, counts := make([]int, len(t.Wall)), make(histogram, 256)
	for tile := range inks {
		s.did(100)
		inks[tile] = t.inkOf(tile, k)
		counts.add(inks[tile])
	}
	empty, full := counts.quantile(0.05), counts.quantile(0.95)
	fill := func(light bool) (walls Box) {
		t.Light, walls = light, Box{t.W, t.H, 0, 0}
		for tile, ink := range inks {
			s.did(8)
			t.Wall[tile] = (ink > (empty+full)/2) == (light == k.light) && !k.isMark(t.colourIn(tile, 0, 0, k.image))
			if t.Wall[tile] {
				walls = walls.union(Box{tile % t.W, tile / t.W, tile%t.W + 1, tile/t.W + 1})
			}
		}
		return walls
	}
	fill(k.light)
	if full-empty < 2*leastInk || !s.isRuled(t, k, inks) {
		return nil
	}
	// White lines between dark squares of wall run on into a white margin.
	if dark := fill(false); k.light && t.isWalledRound(dark) {
		t.cut(dark)
	} else {
		fill(k.light)
	}
	connected, inner := s.connected(t), t.innerWalls()
	isMap := min(t.W, t.H) >= 5 && connected >= 0.45 && inner >= 0.08 && inner <= 0.7
	if !isMap {
		return nil
	}
	_, closed := t.doors()
	t.sure = connected > 0.95 && (t.hasDoors() || closed == 1)
	t.note("The squares of the ruled grid are the tiles.")
	return t
}

// isWalledRound reports whether the tiles in a box have a border of their own.
func (t *Tiles) isWalledRound(b Box) bool {
	if min(b.width(), b.height()) < 5 {
		return false
	}
	part := *t
	part.cut(b)
	_, closed := part.doors()
	return closed >= 0.75
}

// isRuled reports whether the lines between squares of floor are all alike, so that none of them is a wall.
func (s *scanner) isRuled(t *Tiles, k *inking, inks []int) bool {
	lines := make(histogram, 256)
	for tile, wall := range t.Wall {
		beside := t.beside(tile)
		for _, next := range [2]int{beside[rightSide], beside[bottomSide]} {
			s.did(60)
			if wall || t.Wall[next] || next == tile {
				continue
			}
			a, b, most := t.within(tile, 0, 0), t.within(next, 0, 0), 0.0
			for part := 0.4; part < 0.61; part += 0.025 {
				most = max(most, math.Abs(k.between(Point{a.X + (b.X-a.X)*part, a.Y + (b.Y-a.Y)*part})-float64(inks[tile])))
			}
			lines.add(int(most))
		}
	}
	strong := lines.quantile(0.9)
	return strong < leastInk || lines.quantile(0.05) > strong/4
}
