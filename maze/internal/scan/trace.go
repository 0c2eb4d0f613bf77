package scan

import (
	"math"
	"slices"

	"clew/maze"
)

// A tracing is a maze with no grid, laid over with small tiles.
type tracing struct {
	*Tiles
	// clearance is each tile's distance from the nearest drawn wall, and usual is that down the middle of a passage.
	clearance []uint16
	usual     int
	outside   []bool
	centre    Point
	doors     []int
	// mazelike is set if it has even passages, mostly joined, inside a border.
	mazelike bool
	// roomy is set if it is mostly floor, and so cannot be the walls of a maze taken for its passages.
	roomy bool
}

const (
	// tilesAcross a passage are enough to find its middle, and few enough to fit a small maze in a link.
	tilesAcross = 6
	// outsideReach is the radius, in passages, of the disc that is rolled round a maze to find its outside.
	outsideReach = 6
)

// trace lays tiles over the walls round a group. It returns nil if they leave no floor.
func (s *scanner) trace(k *inking, g *group) *tracing {
	side := max(1, int(g.passage/tilesAcross))
	// A tile is wall if any of its pixels is, which also joins strokes that almost meet.
	coarse := newPlane((k.w+side-1)/side, (k.h+side-1)/side)
	if len(coarse.pixels) > maze.MaxCells {
		return nil
	}
	for _, r := range g.runs {
		s.did(int(r.right - r.left))
		row := coarse.row(int(r.y) / side)
		for x := int(r.left) / side; x <= int(r.right-1)/side; x++ {
			row[x] = 1
		}
	}
	pieces, first := s.label(coarse, 1), g.runs[g.members[0].first]
	seed := s.componentAt(pieces, int(first.left)/side, int(first.y)/side)
	if seed == nil {
		return nil
	}
	walls := s.gather(pieces, seed)
	passage := g.passage / float64(side)
	reach := min(int(outsideReach*passage), walls.longer())
	pad := reach + 2
	w, h := walls.width()+2*pad, walls.height()+2*pad
	if w*h > maze.MaxCells {
		return nil
	}
	evenly := func(first, n int) []band {
		bands := make([]band, n)
		for i := range bands {
			bands[i] = band{middle: (float64(first+i) + 0.5) * float64(side), width: float64(side)}
		}
		return bands
	}
	t := &tracing{Tiles: newTiles(Traced, k.image, evenly(walls.Left-pad, w), evenly(walls.Top-pad, h))}
	t.pitch = passage + g.wall/float64(side)
	// What is smaller than a passage is a letter, a dot or dirt.
	large := slices.DeleteFunc(slices.Clone(walls.members), func(c *component) bool { return c != seed && float64(c.longer()) < 0.9*passage+1 })
	s.each(pieces, large, func(r run) {
		for x := int(r.left); x < int(r.right); x++ {
			t.Wall[(int(r.y)-walls.Top+pad)*w+x-walls.Left+pad] = true
		}
	})
	t.clearance = distances(t.Wall, w, &s.effort)
	s.findOutside(t, reach)
	evenness, inside := s.measurePassages(t)
	if t.usual == 0 {
		return nil
	}

	// Gaps far narrower than a passage are flaws in the drawing, unless the maze falls apart without them.
	narrowest := t.usual * 3 / 10
	joined, floor := s.layFloor(t, narrowest)
	if doors := len(t.doors); narrowest >= unit && (joined < 0.95 || doors < 2) {
		if without, _ := s.layFloor(t, 0); without > joined+0.04 || doors < 2 && len(t.doors) == 2 {
			t.guess("Some gaps are much narrower than the passages, and were taken to be open.")
			joined = without
		} else {
			s.layFloor(t, narrowest)
		}
	}
	s.mergeDoors(t)
	if !slices.Contains(t.Wall, false) {
		return nil
	}
	// The length of the passages, in widths.
	length := float64(floor) / math.Pow(2*float64(t.usual)/unit, 2)
	holes := share(int(g.members[0].holes), int(length))
	usual := len(t.doors) == 1 || len(t.doors) == 2
	t.mazelike = length >= 12 && joined >= 0.45 && evenness >= 0.7-bonus(usual && joined > 0.95 && length >= 80, 0.25) && len(t.doors) <= 6 && share(floor, inside) > 0.2 && t.usual > unit &&
		s.detour(t) >= 1.15 && (holes < 0.5 || len(t.doors) > 0 && joined > 0.9)
	t.score = 2*joined + evenness + share(floor, inside) + bonus(usual, 1) - 0.2*float64(max(len(t.doors)-2, 0)) + math.Log(length+1)/4
	t.sure = t.mazelike && usual && joined > 0.95 && evenness > 0.55 && share(floor, inside) > 0.4
	t.roomy = share(floor, inside) > 0.48
	t.cutTo(Box{pad - 1, pad - 1, w - pad + 1, h - pad + 1})
	return t
}

func (s *scanner) componentAt(cs *components, x, y int) (found *component) {
	for i := range cs.all {
		if c := &cs.all[i]; found == nil && c.near(Box{x, y, x + 1, y + 1}, 0) {
			s.each(cs, []*component{c}, func(r run) {
				if int(r.y) == y && int(r.left) <= x && x < int(r.right) {
					found = c
				}
			})
		}
	}
	return found
}

// findOutside marks whatever a large disc can cover as it rolls round the walls. It cannot get in at a door.
func (s *scanner) findOutside(t *tracing, radius int) {
	centres := make([]bool, len(t.Wall))
	s.flood(t.Tiles, 0, centres, nil, func(_, to int) bool { return int(t.clearance[to]) > radius*unit })
	// A tile further, so that no sliver of floor is left along the border, but never through a thin wall.
	d := distances(centres, t.W, &s.effort)
	t.outside = make([]bool, len(t.Wall))
	s.flood(t.Tiles, 0, t.outside, nil, func(_, to int) bool { return int(d[to]) <= (radius+1)*unit && !t.Wall[to] })
}

// measurePassages finds the usual clearance and the centre. It returns the share of the
// passages that have about that clearance, and how many tiles are not outside.
func (s *scanner) measurePassages(t *tracing) (evenness float64, inside int) {
	ridges := make(histogram, 100*unit)
	for tile, d := range t.clearance {
		s.did(0)
		if t.outside[tile] {
			continue
		}
		inside++
		t.centre = Point{t.centre.X + float64(tile%t.W), t.centre.Y + float64(tile/t.W)}
		highest := uint16(0)
		for _, step := range [4]int{1, t.W - 1, t.W, t.W + 1} {
			highest = max(highest, t.clearance[tile-step], t.clearance[tile+step])
		}
		if d > 0 && d+1 >= highest {
			ridges.add(int(d))
		}
	}
	t.centre = Point{t.centre.X / float64(max(inside, 1)), t.centre.Y / float64(max(inside, 1))}
	t.usual = ridges.quantile(0.5)
	return share(ridges[t.usual*3/5:min(t.usual*3/2+2, len(ridges))].total(), ridges.total()), inside
}

// detour returns how many times farther it is to walk from the remotest tile than it would be with no walls, on average.
func (s *scanner) detour(t *tracing) float64 {
	reached := s.flood(t.Tiles, s.centralRoom(t), slices.Clone(t.Wall), nil, nil)
	from := int(reached[len(reached)-1])
	steps, walked, direct := make([]int32, len(t.Wall)), 0.0, 1.0
	s.flood(t.Tiles, from, slices.Clone(t.Wall), reached[:0], func(a, b int) bool {
		steps[b] = steps[a] + 1
		walked += float64(steps[b])
		direct += float64(abs(b%t.W-from%t.W) + abs(b/t.W-from/t.W))
		return true
	})
	return walked / direct
}

// cutTo keeps only the tiles in a box, which must hold all the floor.
func (t *tracing) cutTo(b Box) {
	for i, door := range t.doors {
		t.doors[i] = (door/t.W-b.Top)*b.width() + door%t.W - b.Left
	}
	kept := t.clearance[:0]
	for y := b.Top; y < b.Bottom; y++ {
		kept = append(kept, t.clearance[y*t.W+b.Left:y*t.W+b.Right]...)
	}
	t.clearance, t.outside, t.centre = kept, nil, Point{t.centre.X - float64(b.Left), t.centre.Y - float64(b.Top)}
	t.cut(b)
}
