package draw

import (
	"math"

	"clew/maze"
	"clew/maze/shape"
)

// This file has what a worksheet and a saved drawing share: how thick the walls are, and where the border is opened.

// WallShare returns how much of a cell's width a wall takes, if it is "thin", "medium" or "thick".
func WallShare(l *shape.Layout, thickness string) float64 {
	share := 0.115
	switch thickness {
	case "thin":
		share = 0.07
	case "thick":
		share = 0.2
	}
	if l.IsWoven() {
		share *= 0.7 // two walls run side by side
	}
	return share
}

// SetWalls gives a picture walls of some thickness, and perhaps openings at those of its ends that are on the border.
func (p *Picture) SetWalls(thickness string, hasOpenings bool, pace maze.Pace) {
	p.WallShare = WallShare(p.Layout, thickness)
	if !hasOpenings || p.Maze == nil {
		return
	}
	p.Doors = map[maze.Cell][]shape.Side{}
	for i, c := range append([]maze.Cell{p.Maze.Start}, p.Maze.Goals...) {
		pace.At(i)
		if door, found := FindDoor(p.Layout, c, i == 0); found {
			p.Doors[c] = append(p.Doors[c], door.Side)
		}
	}
}

// A Door is a side on the border that is left open.
type Door struct {
	shape.Side
	// Out is the way out of it, and IsExposed is set if nothing of its floor lies that way.
	Out       Point
	IsExposed bool
}

// FindDoor chooses the best of a cell's outer sides: upward for the start and downward for a goal.
func FindDoor(l *shape.Layout, c maze.Cell, isStart bool) (door Door, found bool) {
	if l.Shape.Solid && !l.Shape.Grid {
		return door, false // of the solids, only the cylinder and the Möbius band have a rim
	}
	reader, floor := shape.SideReader{Layout: l}, l.FloorBounds(l.FloorOf(c))
	down, best := 1.0, math.Inf(-1)
	if isStart {
		down = -1
	}
	for _, side := range reader.Sides(c) {
		// Sides run clockwise, so the outside is on their left.
		middle, length := side.Middle(), math.Hypot(side.To.X-side.From.X, side.To.Y-side.From.Y)
		out := Point{X: (side.To.Y - side.From.Y) / length, Y: (side.From.X - side.To.X) / length}
		if side.Link != maze.NoLink || length < 0.01 || !isOutside(l, middle, out, 0.9, floor) {
			continue
		}
		doorstep, upOrDown := shifted(middle, 0.3*out.X, 0.3*out.Y), Point{Y: math.Copysign(1, out.Y)}
		isExposed := math.Abs(out.Y) > 0.45 && isOutside(l, doorstep, upOrDown, math.Inf(1), floor)
		inward := math.Copysign(1, floor.Min.X+floor.Max.X-2*middle.X)
		score := math.Abs(out.Y) + 0.4*out.Y*down + 0.1*out.X*inward
		if isExposed {
			score += 2
		}
		if score > best {
			door, found, best = Door{side, out, isExposed}, true, score
		}
	}
	return door, found
}

// isOutside reports whether a ray meets no cell or wall tile within some distance, or before it leaves its floor.
func isOutside(l *shape.Layout, from, direction Point, far float64, floor shape.Rect) bool {
	for step := 0.1; step <= far; step += 0.2 {
		// Just off the middle, or a ray could pass between two cells.
		p := shifted(shifted(from, step*direction.X, step*direction.Y), 0.01, 0.01)
		if p.X < floor.Min.X || p.X > floor.Max.X || p.Y < floor.Min.Y || p.Y > floor.Max.Y {
			break
		}
		if c := l.Locate(p); c != maze.NoCell && (l.KeepIslands || l.Graph.Has(c)) {
			return false
		}
	}
	return true
}
