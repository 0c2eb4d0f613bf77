package scan

import (
	"fmt"

	"clew/maze"
)

// readGrid reads a group as a grid of rooms or tiles inside a border. It returns nil if it is not one.
func (s *scanner) readGrid(k *inking, g *group) *Tiles {
	v := s.straighten(k, g)
	p := s.profile(k, g, &v)
	across, fitsAcross := s.fitLattice(p[leftSide], p[rightSide], g)
	down, fitsDown := s.fitLattice(p[topSide], p[bottomSide], g)
	areAlike := across.isTiles() == down.isTiles() && max(across.pitch, down.pitch) < 2.6*min(across.pitch, down.pitch)
	if !fitsAcross || !fitsDown || !areAlike {
		return nil
	}
	columns, rows := across.bands(p[leftSide], p[rightSide]), down.bands(p[topSide], p[bottomSide])
	if min(len(columns), len(rows)) < 5 || len(columns)*len(rows) > maze.MaxCells {
		return nil
	}
	t := newTiles(Grid, k.image, columns, rows)
	t.view, t.Light, t.thin = v, k.light, across.isThin() && down.isThin()
	if across.isHairline() && down.isHairline() {
		if ruled := s.readRuled(t, k); ruled != nil {
			return ruled
		}
	}
	s.sampleWalls(t, k)
	stray, hasColouredWall := s.strayShare(t, g), s.hasColouredWall(t, k)
	t.trim()
	if hasColouredWall || !s.isMaze(t, k.image) {
		return nil
	}
	// Tracing does better where the picture keeps to the grid only roughly.
	if stray > 0.02 || stray > 0.005 && !(t.sure && t.hasDoors()) {
		return nil
	}
	if t.thin {
		t.note(fmt.Sprintf("A grid of %s rooms was found, about %d pixels apart. Each room and each wall is one tile.",
			dimensions(t.W/2, t.H/2), round(across.pitch*t.scale)))
	} else {
		t.note(fmt.Sprintf("Each tile is about %d pixels wide.", round((t.columns[t.W-1].middle-t.columns[0].middle)*t.scale/float64(t.W-1))))
	}
	return t
}

// fewestTiles are those of 4×4 rooms. Any few lines keep roughly to some smaller grid.
const fewestTiles = 81

// isMaze reports whether some tiles have a border round walls and passages.
func (s *scanner) isMaze(t *Tiles, m *Image) bool {
	doors, closed := t.doors()
	connected, walls := s.connected(t), t.innerWalls()
	mostDoors := 8
	if !t.thin {
		mostDoors = 2 // more are where the thin walls of a maze that was read inside out meet its border
	}
	isEnclosed := min(t.W, t.H) >= 5 && closed >= 0.75 && len(doors) <= mostDoors
	// Almost anything holds a few lines that look like a tiny maze, and so does a large maze whose faint walls fall into pieces.
	w, h := m.Size()
	part := t.area() / (float64(w*h) * t.scale * t.scale)
	isSpeck := part < 0.125 && (len(t.Wall) < fewestTiles || len(t.Wall) < 200 && len(doors) != 2)
	isFragment := len(t.Wall) < 100 && (connected < 1 && part < 0.4 || len(doors) > 2)
	t.sure = t.clear && connected > 0.95 && (t.hasDoors() || len(doors) == 0 && t.thin)
	return isEnclosed && !isSpeck && !isFragment && connected >= 0.3 && walls >= 0.05 && walls <= 0.75
}

// innerWalls returns the share of wall inside the border, not counting the posts where lines cross.
func (t *Tiles) innerWalls() float64 {
	walls := 0
	for y := 1; y < t.H-1; y++ {
		for tile := y*t.W + 1; tile < (y+1)*t.W-1; tile++ {
			if t.Wall[tile] && !t.isPost(tile) {
				walls++
			}
		}
	}
	return share(walls, (t.W-2)*(t.H-2))
}

// strayShare returns how much of the walls' ink lies well inside tiles that were read as floor.
func (s *scanner) strayShare(t *Tiles, g *group) float64 {
	all, stray := 0, 0
	s.each(g.components, g.members, func(r run) {
		for x := r.left; x < r.right; x += 2 {
			p := t.view.straight(Point{float64(x) + 0.5, float64(r.y) + 0.5})
			i, j := bandAt(t.columns, p.X), bandAt(t.rows, p.Y)
			all++
			if !t.Wall[j*t.W+i] && t.columns[i].holds(p.X) && t.rows[j].holds(p.Y) {
				stray++
			}
		}
		s.did(8 * int(r.right-r.left))
	})
	return share(stray, all)
}
