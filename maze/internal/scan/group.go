package scan

// A group is the components that make up one maze. The route between two doors cuts
// the walls in two, and every loop leaves an island.
type group struct {
	*components
	Box
	hull    *hull
	members []*component
	// passage and wall are rough widths.
	passage, wall float64
}

// gather returns a seed with the components that belong to it, and without letters, arrows and frames.
func (s *scanner) gather(cs *components, seed *component, rows int) *group {
	g := &group{components: cs, Box: seed.Box, hull: newHull(rows)}
	g.passage, g.wall = s.widths(cs, seed)
	s.take(g, seed)
	s.grow(g, func(c *component) bool { return s.belongs(g, c) })
	return g
}

func (s *scanner) take(g *group, members ...*component) {
	for _, c := range members {
		g.members, g.Box = append(g.members, c), g.union(c.Box)
	}
	s.each(g.components, members, g.hull.add)
	g.hull.fill()
}

// grow takes in the components that pass a test, and then those that pass it now.
func (s *scanner) grow(g *group, belongs func(c *component) bool) {
	const mostRounds = 6
	isMember := map[*component]bool{}
	for round, joining := 0, g.members; joining != nil && round < mostRounds; round++ {
		for _, c := range joining {
			isMember[c] = true
		}
		joining = nil
		for i := range g.all {
			s.did(0)
			if c := &g.all[i]; float64(c.longer()) >= g.passage && !isMember[c] && belongs(c) {
				joining = append(joining, c)
			}
		}
		s.take(g, joining...)
	}
}

// belongs reports whether a component is an island in a group, or more of its walls.
func (s *scanner) belongs(g *group, c *component) bool {
	pitch := g.passage + g.wall
	if !c.near(g.Box, int(1.5*pitch)) {
		return false
	}
	inside, close := s.shareNear(g, c, 1+g.passage/4), s.shareNear(g, c, 1.5*pitch)
	isLong := float64(c.longer()) > min(2.5*pitch, float64(g.longer())/2)
	encloses := c.Left < g.Left && c.Top < g.Top && c.Right > g.Right && c.Bottom > g.Bottom
	switch {
	case inside == 1:
		return true
	case !isLong || close == 0 || encloses && c.isFrame():
		return false
	case encloses:
		return close > 0.5
	}
	// The other half of a maze is as wide or as tall as this one, or reaches into it. A plain line is
	// the rest of the border only if it keeps close, which an arrow does not.
	common := c.within(g.Box)
	isAlongside := share(common.width(), max(c.width(), g.width())) > 0.7 || share(common.height(), max(c.height(), g.height())) > 0.7
	isHalf := isAlongside && float64(min(c.width(), c.height())) > pitch
	reachesIn := float64(c.outline) > 12*pitch && (inside > 0.02 && c.winding() > -c.longer() || close > 0.33)
	return isHalf || reachesIn || close > 0.9
}

// shareNear returns how much of a component is within some margin of a group's hull.
func (s *scanner) shareNear(g *group, c *component, margin float64) float64 {
	all, near := 0, 0
	s.each(g.components, []*component{c}, func(r run) {
		for x := r.left; x < r.right; x += 1 + int32(g.wall) {
			all++
			if g.hull.isNear(x, r.y, int32(margin)) {
				near++
			}
		}
	})
	return share(near, all)
}
