package draw

import (
	"math/bits"

	"clew/maze"
	"clew/maze/shape"
	"clew/maze/words"
)

// A Picture is what to draw: a layout in some state, and how to colour it.
type Picture struct {
	Layout *shape.Layout
	State  *maze.State
	// Maze gives the ends and the mud. It is nil until the maze is finished.
	Maze *maze.Maze

	Tint maze.Tint
	// SetColours, if not nil, come from [ChooseSetColours].
	SetColours []uint8
	// Carving shows untouched cells as rock, as they are to a generator.
	Carving bool
	// Plain leaves every cell uncoloured.
	Plain bool
	// Distances, if not nil, shade the cells in place of their marks; -1 is unreached.
	Distances []int32
	Farthest  int32

	// Focus is where the algorithm is, and FocusWall the wall it is looking at.
	Focus     maze.Cell
	FocusWall maze.Link
	// Returned is the way back that a call has just taken, or maze.NoLink.
	Returned maze.Link
	// Flagged cells and walls are pointed out to the user.
	Flagged      []maze.Cell
	FlaggedWalls []maze.Link
	// Outlined cells are pointed out without hiding their numbers.
	Outlined []maze.Cell
	// Ringed cells are those that a teacher points at. A ring leaves the walls in sight.
	Ringed []maze.Cell

	// Doors are the sides on the border, by cell, that are left open as a way in or out.
	Doors map[maze.Cell][]shape.Side
	// WallShare is how much of a cell's width a wall takes, or 0 for what suits a screen.
	WallShare float64

	// Labels says what to write in the cells, and Tree draws an arrow from each to its parent.
	Labels Labels
	Tree   bool
	// trail gives the cells before and after each cell of a route; see [Picture.SetTrail].
	trail map[maze.Cell][2]maze.Cell
	// Grid rules a map of square tiles, and numbers its axes.
	Grid bool
	// Axes numbers the columns and rows of any other flat grid.
	Axes bool

	// Veil, if not nil, gives each cell's light, from 0 (nothing of it is drawn) to 255.
	Veil func(c maze.Cell) uint8
}

// NewPicture returns a picture with nothing pointed out.
func NewPicture(l *shape.Layout, s *maze.State) *Picture {
	return &Picture{Layout: l, State: s, Focus: maze.NoCell, FocusWall: maze.NoLink, Returned: maze.NoLink}
}

// PictureOf returns a plain picture of a finished maze, with a route if one is given.
func PictureOf(l *shape.Layout, m *maze.Maze, route []maze.Cell, pace maze.Pace) *Picture {
	p := NewPicture(l, m.WithRoute(route, pace).State())
	p.Maze, p.Plain = m, true
	p.State.LayThread(route, pace)
	return p
}

// Bounds returns the part of the plane that the picture covers, with its axes.
func (p *Picture) Bounds() shape.Rect {
	bounds := Bounds(p.Layout)
	if p.Grid || p.Axes {
		bounds.Min = shifted(bounds.Min, -p.axisRoom(), -p.axisRoom())
	}
	return bounds
}

// Names returns the names by which a reader finds cells in the picture.
func (p *Picture) Names() words.Names { return words.Names{Layout: p.Layout, ByID: p.Labels == "id"} }

// Light returns how brightly c is lit, from 0 to 255.
func (p *Picture) Light(c maze.Cell) uint8 {
	if p.Veil == nil {
		return 255
	}
	return p.Veil(c)
}

// Background returns the colour behind the maze.
func (p *Picture) Background(palette *Palette) Colour {
	if p.Veil != nil {
		return palette.Unvisited
	}
	return palette.Card
}

// IsMuddy reports whether c has mud.
func (p *Picture) IsMuddy(c maze.Cell) bool {
	return p.Maze != nil && p.Maze.Mud != nil && p.Maze.Mud[c]
}

// CellColour returns the colour of c's floor.
func (p *Picture) CellColour(c maze.Cell, palette *Palette) Colour {
	colour := palette.Card
	switch {
	case !p.Layout.Graph.Has(c):
		if !p.Layout.KeepIslands {
			return p.Background(palette)
		}
		colour = palette.wallTile()
	case p.Distances != nil:
		colour = palette.Unvisited
		if p.Distances[c] >= 0 {
			colour = palette.ofDistance(p.Distances[c], p.Farthest)
		}
	case !p.Plain:
		colour = p.algorithmColour(c, palette)
	}
	// On an answer sheet only the route is shaded, and mud has just its spots.
	if p.IsMuddy(c) && !(p.Plain && p.Distances != nil) {
		colour = colour.Mix(palette.Mud, uint8(20+10*p.Maze.Cost(c)))
	}
	if p.Veil != nil {
		colour = palette.Unvisited.Mix(colour, p.Veil(c))
	}
	return colour
}

func (p *Picture) algorithmColour(c maze.Cell, palette *Palette) Colour {
	s := p.State
	switch mark := s.Mark(c); {
	case p.SetColours != nil && mark == maze.Visited:
		return palette.sets[p.SetColours[s.SetOf(c)]]
	case p.Tint == maze.BySet && mark == maze.Visited:
		return palette.OfSet(int32(s.SetOf(c)))
	case p.Tint == maze.ByDistance && mark == maze.Visited, p.Tint == maze.ByEstimate && mark == maze.Untouched:
		return palette.ofDistance(max(s.Distance(c), 0), roundedUp(s.Farthest()))
	default:
		return p.MarkColour(mark, palette)
	}
}

// MarkColour returns the colour of cells with a mark, where the tint has no say.
func (p *Picture) MarkColour(mark maze.Mark, palette *Palette) Colour {
	switch {
	case mark == maze.Untouched && p.Carving:
		return palette.Unvisited
	case mark == maze.Frontier:
		return palette.Frontier
	case mark == maze.Visited && !p.Carving:
		return palette.Near
	case mark == maze.Rival:
		return palette.Rival
	case mark == maze.RivalVisited:
		return palette.Card.Mix(palette.Rival, 110)
	case mark == maze.DeadEnd:
		return palette.DeadEnd
	case mark == maze.Rock:
		return palette.wallTile()
	case mark == maze.Fault:
		return palette.Fault
	}
	return palette.Card
}

// roundedUp keeps four leading bits, so that a growing search seldom reshades every cell.
func roundedUp(n int32) int32 {
	return max(n, 8) | (1<<max(0, bits.Len32(uint32(n))-4) - 1)
}

// isShut reports whether a wall is drawn at a side's link.
func (p *Picture) isShut(l maze.Link) bool { return l == maze.NoLink || !p.State.IsOpen(l.Edge()) }
