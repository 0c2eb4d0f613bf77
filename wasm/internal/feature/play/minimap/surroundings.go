package minimap

import (
	"clew/maze"
	"clew/maze/draw"
	"clew/maze/shape"
	"clew/wasm/internal/feature/play/dungeon"
)

// Surroundings draws the maze round the hero, who is always in the middle.
type Surroundings struct {
	game    *dungeon.Game
	painter draw.Painter
	picture *draw.Picture
	camera  draw.Camera
	floor   int
	// spooled counts the moves in the picture's thread, which follows the pose and not the game.
	spooled int
}

// NewSurroundings returns the view of a game.
func NewSurroundings(g *dungeon.Game) *Surroundings {
	s := &Surroundings{game: g}
	s.picture = explored(g, g.Maze.State(), &s.floor, 110)
	s.picture.State.StartThread(g.Maze.Start)
	return s
}

// Draw shows a pose, with cells this many pixels wide.
func (s *Surroundings) Draw(on Target, pose dungeon.Pose, scale float64) {
	state, walk := s.picture.State, s.game.Walk()
	for shown := len(walk) - pose.Behind; s.spooled < len(walk); s.spooled++ {
		// Thread is wound up as a move begins, and laid as it ends.
		if s.spooled > shown || s.spooled == shown && !dungeon.Rewinds(state, walk[shown]) {
			break
		}
		dungeon.Spool(state, walk[s.spooled])
	}
	here, hero := s.locate(pose)
	s.floor, s.camera = s.game.Layout.FloorOf(here), on.lookingAt(hero, scale)
	s.painter.Paint(on.Screen, s.picture, palette, s.camera, true, never, func(d *draw.Drawing, camera draw.Camera) {
		if pose.Link != maze.NoLink && (here == state.Tip() || !s.leaps(pose.Link)) {
			d.Move(camera.ToScreen(s.game.Layout.Centre(state.Tip())))
			d.Line(camera.ToScreen(hero))
			d.Stroke(palette.Accent, min(0.11*scale, 9*on.Ratio))
		}
	})
}

// leaps reports whether l goes through a portal or across a seam.
func (s *Surroundings) leaps(l maze.Link) bool {
	g := s.game
	if g.Maze.Graph.IsPortal(l.Edge()) {
		return true
	}
	out, in := s.doorway(l), s.doorway(l.Back())
	return g.Layout.Shape.Solid && (out.X-in.X)*(out.X-in.X)+(out.Y-in.Y)*(out.Y-in.Y) > 0.01
}

// doorway returns where l leaves its cell.
func (s *Surroundings) doorway(l maze.Link) shape.Point {
	centre := s.game.Layout.Centre(s.game.Maze.Graph.From(l))
	dx, dy := s.game.Bearing(l)
	return shape.Point{X: centre.X + dx, Y: centre.Y + dy}
}

// locate returns the cell that the hero is in, and their place.
func (s *Surroundings) locate(pose dungeon.Pose) (maze.Cell, shape.Point) {
	from, to := s.game.Layout.Centre(pose.From), s.game.Layout.Centre(pose.To)
	switch {
	case pose.Link == maze.NoLink || !s.leaps(pose.Link):
		return pose.From, draw.Between(from, to, pose.Along)
	case pose.Along < 0.5:
		return pose.From, draw.Between(from, s.doorway(pose.Link), 2*pose.Along)
	}
	return pose.To, draw.Between(s.doorway(pose.Link.Back()), to, 2*pose.Along-1)
}

// Place returns where c was last drawn, and whether it is on the floor in view.
func (s *Surroundings) Place(c maze.Cell) (at shape.Point, visible bool) {
	return s.camera.ToScreen(s.game.Layout.Centre(c)), s.game.Layout.FloorOf(c) == s.floor
}

// CellAt returns the cell last drawn at a pixel, or maze.NoCell.
func (s *Surroundings) CellAt(pixel shape.Point) maze.Cell {
	return cellOnFloor(s.game.Layout, s.floor, s.camera, pixel)
}

func cellOnFloor(l *shape.Layout, floor int, camera draw.Camera, pixel shape.Point) maze.Cell {
	if camera.Scale > 0 {
		if c := l.Locate(camera.ToPlane(pixel)); c != maze.NoCell && l.FloorOf(c) == floor {
			return c
		}
	}
	return maze.NoCell
}
