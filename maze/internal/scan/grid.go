package scan

import (
	"fmt"
	"math"

	"clew/maze"
	"clew/maze/words"
)

// findGrid reads a group as a grid of rooms or tiles inside a border. It returns nil if it is not one.
func (s *scanner) findGrid(k *inking, g *group) *Tiles {
	best := s.readGrid(k, g, s.straighten(k, g, false))
	if best != nil && best.sure || g.passage < 5 {
		return best
	}
	slanted := s.readGrid(k, g, s.straighten(k, g, true))
	if best == nil || slanted != nil && slanted.score > best.score+0.05 {
		return slanted
	}
	return best
}

func (s *scanner) readGrid(k *inking, g *group, v view) *Tiles {
	// The seed is surely wall, so its grid tells the other walls from whatever else was drawn.
	members := g.members
	if seed := members[0]; len(members) > 1 && 2*seed.width() > g.width() && 2*seed.height() > g.height() {
		if _, across, down, ok := s.fitLattices(k, g, members[:1], &v); ok {
			members = s.onLines(g, &v, across, down)
			if 2*outlineOf(members) < outlineOf(g.members) {
				members = g.members
			}
		}
	}
	t := s.readGridOf(k, g, members, v)
	// The seed's grid may also drift too far to fit the other half of the maze.
	if len(members) < len(g.members) && (t == nil || 5*outlineOf(members) < 4*outlineOf(g.members)) {
		if all := s.readGridOf(k, g, g.members, v); t == nil || all != nil && all.area() > 1.15*t.area() {
			return all
		}
	}
	return t
}

func (s *scanner) readGridOf(k *inking, g *group, members []*component, v view) *Tiles {
	p, across, down, ok := s.fitLattices(k, g, members, &v)
	if !ok {
		return nil
	}
	columns, rows := across.bands(p[leftSide], p[rightSide]), down.bands(p[topSide], p[bottomSide])
	if min(len(columns), len(rows)) < 5 || len(columns)*len(rows) > maze.MaxCells {
		return nil
	}
	t := newTiles(Grid, k.image, columns, rows)
	t.view = v
	hairline := func(l lattice) bool { return math.Abs(l.thickness/l.pitch-0.5) > 0.25 && !l.isTiles() && l.fit > 0.8 }
	if hairline(across) && hairline(down) {
		if ruled := s.readRuled(t, k); ruled != nil {
			return ruled
		}
	}
	thin := across.isThin() && down.isThin()
	unsure := s.sampleWalls(t, k, thin)
	stray := s.strayShare(t, g, members)
	if thin {
		t.closeClippedSides(k)
	}
	before := len(t.Wall)
	t.trim()

	doors, closed := t.doors()
	connected, doubt := s.connected(t), share(unsure, len(t.Wall))
	usual := len(doors) == 1 || len(doors) == 2
	mostStray := 0.03
	perfect := connected == 1 && t.loops() == 0
	isFlawless := usual && perfect && unsure == 0
	if thin && isFlawless {
		mostStray = 0.25 // a route in pencil that touches the walls
	}
	isEnclosed := closed >= 0.75 && len(doors) <= 8
	isClear := doubt <= 0.015 && stray <= mostStray
	isMazelike := min(t.W, t.H) >= 5 && isEnclosed && connected >= 0.3
	if !isMazelike || !isClear {
		return nil
	}
	if walls := t.innerWalls(); walls < 0.05 || walls > 0.55+bonus(across.isTiles(), 0.2) {
		return nil
	}
	// Almost anything holds a few lines that look like a tiny maze.
	w, h := k.image.Size()
	area := g.width() * g.height()
	isBrokenPart := connected < 1 && area < w*h/2
	hasDoubts := stray > 0.005 || unsure > 0 || len(t.Guesses) > 0
	isConvincing := len(doors) == 2 || perfect && len(t.Wall) >= 81
	isSpeck := !isConvincing && area < w*h/8
	isSuspect := isBrokenPart || len(doors) > 2 || hasDoubts || isSpeck
	if len(t.Wall) < 100 && isSuspect {
		return nil
	}
	thick := !across.isTiles() && across.thickness > 0.6*across.pitch+0.8
	t.score = 2*connected - 40*doubt - 0.05*float64(min(unsure, 20)) - 4*stray - 0.3*float64(max(len(doors)-2, 0)) + bonus(usual, 1) + bonus(thin, 1) - bonus(thick, 1) - float64(len(t.Guesses))
	t.sure = unsure == 0 && stray < 0.005 && connected > 0.95 && !thick && (usual || len(doors) == 0 && (thin || len(t.Wall) == before)) &&
		len(t.Guesses) == 0 && (len(t.Wall) > 60 || g.width()*g.height() > w*h/2)
	t.score += bonus(t.sure, 1.5)
	t.clear = t.sure || thin && !hasDoubts && len(doors) <= 2
	// Tracing does better where the picture keeps to the grid only roughly.
	if stray > 0.005 && (!usual || !perfect || unsure > 0) {
		return nil
	}

	if thin || thick {
		t.note(fmt.Sprintf("A grid of %s rooms was found, about %d pixels apart. Each room and each wall is one tile.",
			dimensions(t.W/2, t.H/2), round(across.pitch*t.scale)))
	} else {
		t.note(fmt.Sprintf("Each tile is about %d pixels wide.", round((t.columns[t.W-1].middle-t.columns[0].middle)*t.scale/float64(t.W-1))))
	}
	if v.taper != [2]float64{} || math.Abs(v.slope[0]) > 0.004 {
		t.note("The picture was straightened.")
	}
	if unsure > 0 {
		t.guess(words.Count(unsure, "wall was", "walls were") + " hard to make out. Check the maze against the picture.")
	}
	if stray >= 0.005 {
		t.guess("Some lines do not keep to the grid, and were left out. Check the maze against the picture.")
	}
	return t
}

func bonus(earned bool, points float64) float64 {
	if earned {
		return points
	}
	return 0
}

// innerWalls returns the share of wall inside the border, not counting the posts where lines cross.
func (t *Tiles) innerWalls() float64 {
	walls, all := 0, 0
	for y := 1; y < t.H-1; y++ {
		for x := 1; x < t.W-1; x++ {
			all++
			if t.Wall[y*t.W+x] && !(t.columns[x].line && t.rows[y].line) {
				walls++
			}
		}
	}
	return share(walls, all)
}

// strayShare returns how much of the walls' ink lies well inside tiles that were read as floor.
func (s *scanner) strayShare(t *Tiles, g *group, members []*component) float64 {
	// inner gives, for each half pixel, the band that it lies well inside, or None.
	inner := func(bands []band) func(at float64) int {
		low := bands[0].middle
		table := make([]int32, int(2*(bands[len(bands)-1].middle-low))+1)
		for i, b := range bands {
			reach := b.width/2 - max(1, b.width/4)
			for j := max(0, round(2*(b.middle-reach-low))); j < min(len(table), round(2*(b.middle+reach-low))); j++ {
				table[j] = int32(i + 1)
			}
		}
		return func(at float64) int {
			if j := floor(2 * (at - low)); uint(j) < uint(len(table)) {
				return int(table[j]) - 1
			}
			return None
		}
	}
	column, row := inner(t.columns), inner(t.rows)
	all, stray := 0, 0
	s.each(g.components, members, func(r run) {
		for x := r.left; x < r.right; x += 2 {
			p := t.view.straight(Point{float64(x) + 0.5, float64(r.y) + 0.5})
			all++
			i, j := column(p.X), row(p.Y)
			if i != None && j != None && !t.Wall[j*t.W+i] {
				stray++
			}
		}
		s.did(2 * int(r.right-r.left))
	})
	return share(stray, all)
}
