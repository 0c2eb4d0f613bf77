package scan

import "math"

// An outline is a convex polygon round some walls, kept as how far they reach in each of 32 directions.
type outline struct {
	directions [32]Point
	reach      [32]float64
}

func newOutline() *outline {
	o := &outline{}
	for i := range o.directions {
		o.directions[i].Y, o.directions[i].X = math.Sincos(2 * math.Pi * float64(i) / float64(len(o.directions)))
		o.reach[i] = math.Inf(-1)
	}
	return o
}

func (o *outline) add(x, y int32) {
	for i, d := range &o.directions {
		if along := d.X*float64(x) + d.Y*float64(y); along > o.reach[i] {
			o.reach[i] = along
		}
	}
}

// beyond returns how far outside a pixel is. It is negative inside.
func (o *outline) beyond(x, y int32) float64 {
	most := math.Inf(-1)
	for i, d := range &o.directions {
		if out := d.X*float64(x) + d.Y*float64(y) - o.reach[i]; out > most {
			most = out
		}
	}
	return most
}

// A group is the components that make up one maze. The route between two doors cuts
// the walls in two, and every loop leaves an island.
type group struct {
	*components
	Box
	// members begins with the seed.
	members []*component
	// passage and wall are rough widths.
	passage, wall float64
}

// gather returns a seed with the components that belong to it, and without captions, arrows and frames.
func (s *scanner) gather(cs *components, seed *component) *group {
	g := &group{components: cs, Box: seed.Box}
	g.passage, g.wall = s.widths(g, []*component{seed})
	pitch, hull, taken := g.passage+g.wall, newOutline(), make([]bool, len(cs.all))
	take := func(c *component) {
		g.members, g.Box = append(g.members, c), g.union(c.Box)
		before := run{y: -1}
		s.each(cs, []*component{c}, func(r run) {
			if r.y != before.y {
				hull.add(r.left, r.y)
				if before.y >= 0 {
					hull.add(before.right-1, before.y)
				}
			}
			before = r
		})
		hull.add(before.right-1, before.y)
	}
	take(seed)
	belongs := func(c *component) bool {
		var all, inside, close int
		nearest, turn, every := math.Inf(1), 0, 1+int(c.outline)/1000
		s.each(cs, []*component{c}, func(r run) {
			for x := r.left; x < r.right; x += 1 + int32(g.wall) {
				turn++
				if (turn-1)%every != 0 {
					continue
				}
				s.did(32)
				out := hull.beyond(x, r.y)
				all, nearest = all+1, min(nearest, out)
				if out < 1+g.passage/4 {
					inside++
				}
				if out < 1.5*pitch {
					close++
				}
			}
		})
		encloses := c.Left < g.Left && c.Top < g.Top && c.Right > g.Right && c.Bottom > g.Bottom
		switch long := float64(c.longer()) > min(2.5*pitch, float64(seed.longer())/2); {
		case inside == all:
			return true
		case !long || encloses && c.isFrame():
			return false
		case encloses:
			return close > all/2
		case nearest > 1.25*pitch:
			return false
		}
		// The other half of a maze is as wide or as tall as this one, or reaches into it. A plain line is
		// the rest of the border only if it keeps close, which an arrow does not.
		alongside := share(min(c.Right, g.Right)-max(c.Left, g.Left), max(c.width(), g.width())) > 0.7 ||
			share(min(c.Bottom, g.Bottom)-max(c.Top, g.Top), max(c.height(), g.height())) > 0.7
		return alongside && float64(min(c.width(), c.height())) > pitch || close > all*9/10 ||
			float64(c.outline) > 12*pitch && (inside > all/50 && c.winding() > -c.longer() || close > all/3)
	}
	const mostRounds = 6
	for round, grew := 0, true; grew && round < mostRounds; round++ {
		before := hull.reach
		for i := range cs.all {
			s.did(0)
			c := &cs.all[i]
			isFree := c != seed && !taken[i]
			if isFree && c.near(g.Box, int(1.5*pitch)) && belongs(c) {
				taken[i] = true
				take(c)
			}
		}
		grew = before != hull.reach
	}
	return g
}
