package solid

import (
	"math"

	"clew/maze"
	"clew/maze/mesh"
)

// A Guide carries the screen's "up" along a walk, so that a key keeps its meaning
// over a cube's edge and through the Möbius twist, and aims a camera to match.
type Guide struct {
	mesh *mesh.Mesh
	// latest is after every move; shown is where the picture has got to.
	latest, shown stance
}

// A stance is how the walker stands after some moves.
type stance struct {
	moves int
	cell  maze.Cell
	face  float64 // 1 on the side that the surface calls up, -1 on the other
	north vector  // the top of the screen; always towards the middle of a side
}

// NewGuide returns the guide of a walk that begins at start.
func NewGuide(m *mesh.Mesh, start maze.Cell) *Guide {
	first := m.Wedge(start, 0)
	if m.Twins[first] == mesh.Blank {
		first++
	}
	at := stance{cell: start, face: 1, north: heading(m, first)}
	return &Guide{m, at, at}
}

// heading returns the direction along the surface from a cell's centre to w's side.
func heading(m *mesh.Mesh, w mesh.Wedge) vector {
	at, _ := m.Point(w, 1e-4, 1e-4)
	return at.Plus(-1, m.Centres[m.Cell(w)]).Unit()
}

func normal(m *mesh.Mesh, s stance) vector { return m.Ups[s.cell].Unit().Times(s.face) }

// step returns the stance after taking l.
func step(m *mesh.Mesh, s stance, l maze.Link) stance {
	exit := m.Exit(l)
	entry := m.Twins[exit]
	next := stance{moves: s.moves + 1, cell: m.Cell(entry), face: s.face}
	if m.Twisted[exit] {
		next.face = -s.face
	}
	// North keeps its angle to the way of travel, then settles on the nearest side.
	before, after := heading(m, exit), heading(m, entry).Times(-1)
	north := after.Times(s.north.Dot(before)).Plus(s.north.Dot(normal(m, s).Cross(before)), normal(m, next).Cross(after))
	for side := range m.Sides {
		if w := m.Wedge(next.cell, side); m.Twins[w] != mesh.Blank && heading(m, w).Dot(north) > next.north.Dot(north) {
			next.north = heading(m, w)
		}
	}
	return next
}

func catchUp(m *mesh.Mesh, s *stance, walk []maze.Link) {
	for s.moves < len(walk) {
		*s = step(m, *s, walk[s.moves])
	}
}

// Bearing returns the direction on screen, y downward, of a way out of the walk's last cell.
func (g *Guide) Bearing(walk []maze.Link, l maze.Link) (dx, dy float64) {
	m := g.mesh
	catchUp(m, &g.latest, walk)
	way := heading(m, m.Exit(l))
	return way.Dot(g.latest.north.Cross(normal(m, g.latest))), -way.Dot(g.latest.north)
}

// Stance returns the direction of the walker's head at the end of the walk, and that of the top of the screen.
func (g *Guide) Stance(walk []maze.Link) (head, north vector) {
	catchUp(g.mesh, &g.latest, walk)
	return normal(g.mesh, g.latest), g.latest.north
}

// Aim puts the walker in the middle of the camera's window, after done moves of
// the walk and part of the way along the next. done may only grow.
func (g *Guide) Aim(c *Camera, walk []maze.Link, done int, along float64) {
	const (
		cellsToEdge = 5.5  // of the window
		tilt        = 0.28 // radians, to show the walls' faces
	)
	m := g.mesh
	catchUp(m, &g.shown, walk[:done])
	at, normal, north := m.Centres[g.shown.cell], m.Ups[g.shown.cell].Times(g.shown.face), g.shown.north
	if done < len(walk) {
		next := step(m, g.shown, walk[done])
		w, face, out := m.Exit(walk[done]), g.shown.face, along
		if along > 0.5 {
			w, face, out = m.Twins[w], next.face, 1-along
		}
		at, normal = m.Point(w, out, out)
		normal, north = normal.Times(face), north.Times(1-along).Plus(along, next.north)
	}
	c.aim(normal, north)
	c.orbit(c.right, tilt)
	var near float64
	c.panX, c.panY, near = c.project(at)
	c.zoom = max(0.8, m.Radius/cellsToEdge/normal.Length()) * (eyeDistance - near) / (eyeDistance - 1)
	c.torch = 1 / c.zoom
	if m.Holed { // the far side of the ring may be overhead
		c.ceiling = near + max(1, math.Sqrt(at.X*at.X+at.Z*at.Z))/m.Radius
	}
}
