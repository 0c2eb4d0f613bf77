package scan

// A side is the row or column of tiles along one side of a box, and those that follow it inward.
type side struct {
	first, along, inward, length, depth int
	// bound is the side of the box, and moves by step for each band that is left out.
	bound *int
	step  int
}

func (t *Tiles) side(b *Box, which int) side {
	corner := b.Top*t.W + b.Left
	return [4]side{
		leftSide:   {corner, t.W, 1, b.height(), b.width(), &b.Left, 1},
		rightSide:  {corner + b.width() - 1, t.W, -1, b.height(), b.width(), &b.Right, -1},
		topSide:    {corner, 1, t.W, b.width(), b.height(), &b.Top, 1},
		bottomSide: {corner + (b.height()-1)*t.W, 1, -t.W, b.width(), b.height(), &b.Bottom, -1},
	}[which]
}

// walled returns the share of wall in a band, some way in from a side. Posts and corners do not count.
func (t *Tiles) walled(s side, in int) float64 {
	walls, all := 0, 0
	for i := 1; i < s.length-1; i++ {
		tile := s.first + i*s.along + in*s.inward
		if t.columns[tile%t.W].line && t.rows[tile/t.W].line {
			continue
		}
		all++
		if t.Wall[tile] {
			walls++
		}
	}
	return share(walls, all)
}

// trim cuts away what lies outside the border but happens to keep to the grid:
// a frame, a rule, an arrow that touches a wall, or a margin in the walls' colour.
func (t *Tiles) trim() {
	b := Box{0, 0, t.W, t.H}
	for changed := true; changed; {
		changed = false
		for which := range 4 {
			s := t.side(&b, which)
			if n := t.outsideBands(s); n > 0 && s.length >= 5 {
				*s.bound += n * s.step
				changed = true
			}
		}
	}
	t.cut(b)
}

// outsideBands returns how many bands at one side are not part of the maze.
func (t *Tiles) outsideBands(s side) int {
	const deepest = 12
	if s.depth < 7 || s.length < 5 {
		return 0
	}
	outer := t.walled(s, 0)
	// A margin's bands are all alike, even where a door is cut through them.
	alike := func(in int) bool {
		for i := range s.length {
			if tile := s.first + i*s.along; t.Wall[tile] != t.Wall[tile+in*s.inward] {
				return false
			}
		}
		return true
	}
	if outer > 0.6 && alike(1) {
		return 1
	}
	if outer > 0.6 && t.walled(s, 1) > 0 {
		return 0
	}
	// Past a frame there is nothing until the border, which has at most a few doors.
	enough := 0.7
	if outer > 0.6 {
		enough = max(0.8, 1-6.5/float64(s.length))
	}
	for in := 1; in < min(deepest, s.depth-4); in++ {
		switch walled := t.walled(s, in); {
		case walled >= enough && (outer <= 0.6 || t.isDetached(s, in)):
			return in
		case walled > 0.34:
			return 0
		}
	}
	return 0
}

// isDetached reports whether the line at a side is not the wall of a long corridor,
// which would end where the band beyond it does.
func (t *Tiles) isDetached(s side, border int) bool {
	for _, end := range [2][2]int{{0, 1}, {s.length - 1, -1}} {
		tile := s.first + end[0]*s.along
		if !t.Wall[tile+s.inward] {
			if t.Wall[tile+border*s.inward] {
				return false // the corridor ends in a door
			}
			continue
		}
		// Inside a frame, the passage turns the corner and runs the length of the next side too.
		for in := 1; in < s.depth-1; in++ {
			if t.Wall[tile+end[1]*s.along+in*s.inward] {
				return false
			}
		}
	}
	return border > 1
}

// closeClippedSides puts back a border that fell just off the edge of the picture, as it does from many a canvas.
func (t *Tiles) closeClippedSides(k *inking) {
	clipped := false
	for which := range 4 {
		s := t.side(&Box{0, 0, t.W, t.H}, which)
		p := t.within(s.first+s.length/2*s.along, 0, 0)
		if min(p.X, p.Y, float64(k.w)-p.X, float64(k.h)-p.Y) < 1.5 && t.walled(s, 0) < 0.1 {
			for i := range s.length {
				t.Wall[s.first+i*s.along] = true
			}
			clipped = true
		}
	}
	if clipped {
		t.guess("The border is cut off at the edge of the picture, and was taken to be closed there.")
	}
}
