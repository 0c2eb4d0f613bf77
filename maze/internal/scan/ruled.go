package scan

import "math"

// readRuled reads a grid as squared paper on which some squares are filled in.
// It returns nil for a maze of thin walls, a table or a chessboard.
func (s *scanner) readRuled(ruled *Tiles, k *inking) (best *Tiles) {
	rooms := func(bands []band) (wide []band) {
		for _, b := range bands {
			if b.width > max(bands[0].width, bands[1].width)/2 {
				wide = append(wide, band{middle: b.middle, width: b.width})
			}
		}
		return wide
	}
	squares := newTiles(Grid, k.image, rooms(ruled.columns), rooms(ruled.rows))
	squares.view = ruled.view
	inks, colours, counts := make([]byte, len(squares.Wall)), make([]colour, len(squares.Wall)), make(histogram, 256)
	for tile := range inks {
		s.did(100)
		p := squares.within(tile, 0, 0)
		inks[tile], colours[tile] = squares.inkOf(tile, k, false), k.image.colourAt(floor(p.X), floor(p.Y))
		counts.add(int(inks[tile]))
	}
	empty, full := counts.quantile(0.05), counts.quantile(0.95)
	if full-empty < 2*leastInk {
		return nil
	}
	// The lines may have the shade of the walls or that of the floor.
	for _, inverse := range [2]bool{false, true} {
		t := *squares
		t.Wall, t.Light = make([]bool, len(inks)), inverse
		walls := Box{t.W, t.H, 0, 0}
		for tile, ink := range inks {
			isMark := strengthOf(colours[tile]) > vivid && (k.hue < 0 || !similar(hueOf(colours[tile]), k.hue))
			s.did(0)
			if int(ink) > (empty+full)/2 != inverse && !isMark {
				t.Wall[tile], walls = true, walls.union(Box{tile % t.W, tile / t.W, tile%t.W + 1, tile/t.W + 1})
			}
		}
		if walls.width() < max(5, t.W/2) || walls.height() < max(5, t.H/2) {
			continue
		}
		if !s.isRuled(&t, k, inks) {
			continue
		}
		if inverse {
			t.cut(walls) // the lines then run into the margin
		}
		connected, inner := s.connected(&t), t.innerWalls()
		doors, closed := t.doors()
		if connected < 0.45 || inner < 0.08 || inner > 0.7 {
			continue
		}
		t.score = 2*connected + bonus(t.hasDoors(), 1) + bonus(k.light == inverse, 0.5) - bonus(closed < 0.75, 0.3)
		t.sure = connected > 0.95 && (t.hasDoors() || closed == 1 && k.light == inverse)
		t.clear = t.sure
		t.score += 2 + bonus(t.sure, 1.5)
		t.note("The squares of the ruled grid are the tiles.")
		if closed < 0.75 || len(doors) > 2 {
			t.guess("The grid has no border, so which squares are wall is a guess.")
		}
		if best == nil || t.score > best.score {
			best = &t
		}
	}
	return best
}

// isRuled reports whether the lines between squares of floor are all alike, so that none of them is a wall.
func (s *scanner) isRuled(t *Tiles, k *inking, inks []byte) bool {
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
