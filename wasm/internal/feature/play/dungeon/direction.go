package dungeon

import (
	"math"

	"clew/maze"
	"clew/maze/shape"
)

// A Direction is one of the eight ways on screen, clockwise from up.
type Direction int8

const (
	Up Direction = iota
	UpRight
	Right
	DownRight
	Down
	DownLeft
	Left
	UpLeft
	NoDirection Direction = -1
)

var (
	directionNames = [8]string{"up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"}
	directionSteps = [8][2]int8{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}
)

func (d Direction) String() string { return directionNames[d] }

// Step returns d as a step of at most 1 each way, with y growing downward.
func (d Direction) Step() (dx, dy int) { return int(directionSteps[d][0]), int(directionSteps[d][1]) }

// Toward returns the direction nearest to a vector, out of 4 or 8 ways.
func Toward(dx, dy float64, ways int) Direction {
	return Direction(int(math.Round(math.Atan2(dx, -dy)/(2*math.Pi)*float64(ways)))*8/ways) & 7
}

// side returns the side of the hero that shows when going this way.
func (d Direction) side() Direction {
	switch {
	case d == Up || d == Down:
		return d
	case d < Down:
		return Right
	}
	return Left
}

// with returns the diagonal between two arrows, or other if they make none.
func (d Direction) with(other Direction) Direction {
	switch (other - d) & 7 {
	case 2:
		return (d + 1) & 7
	case 6:
		return (other + 1) & 7
	}
	return other
}

// hasSquareCells reports whether the four arrows reach every exit, as they also do on a cube or a torus.
func hasSquareCells(l *shape.Layout) bool {
	return l.Shape.Square || l.Shape.Solid && len(l.Tiling.Neighbours(0, nil)) == 4
}

// A Compass gives the direction on screen of a way out of the hero's cell, with y growing downward.
type Compass func(maze.Link) (dx, dy float64)

// Bearing is the Compass of a flat or unfolded layout.
func (g *Game) Bearing(l maze.Link) (dx, dy float64) {
	from := g.Maze.Graph.From(l)
	centre := g.Layout.Centre(from)
	for _, side := range g.torch.sides.Sides(from) {
		if side.Link == l {
			return side.Middle().X - centre.X, side.Middle().Y - centre.Y
		}
	}
	return 0, 0
}

// A signpost tells which exit each direction takes.
type signpost struct {
	exit [8]maze.Link
	// own marks one direction for each exit, which no other exit can take from it.
	own [8]bool
}

// newSignpost gives each exit the nearest direction still free, so that even two
// exits close together can both be taken. The other directions take the exit
// nearest to them, if it is roughly their way.
func newSignpost(exits []maze.Link, compass Compass, diagonals bool) (s signpost) {
	const roughly = 0.42 // the cosine of 65°
	alike := make([][8]float64, len(exits))
	for i, l := range exits {
		x, y := compass(l)
		for d := range Direction(8) {
			dx, dy := d.Step()
			alike[i][d] = (x*float64(dx) + y*float64(dy)) / math.Hypot(x, y) / math.Hypot(float64(dx), float64(dy))
		}
	}
	for d := range s.exit {
		s.exit[d] = maze.NoLink
		best := roughly
		for i, l := range exits {
			if alike[i][d] > best {
				s.exit[d], best = l, alike[i][d]
			}
		}
	}
	placed := make([]bool, len(exits))
	for range exits {
		exit, way := -1, 0
		for i := range exits {
			for d := range s.own {
				isFree := !placed[i] && !s.own[d] && (diagonals || d%2 == 0)
				if isFree && (exit < 0 || alike[i][d] > alike[exit][way]) {
					exit, way = i, d
				}
			}
		}
		if exit >= 0 {
			s.exit[way], s.own[way], placed[exit] = exits[exit], true, true
		}
	}
	return s
}

// directionOf returns the direction that belongs to an exit.
func (s signpost) directionOf(l maze.Link) Direction {
	for d := range Direction(8) {
		if s.own[d] && s.exit[d] == l {
			return d
		}
	}
	return NoDirection
}

// Place says where something lies that is in this direction from the player.
func (d Direction) Place() string {
	return [...]string{
		"above you", "above you on the right", "on your right", "below you on the right",
		"below you", "below you on the left", "on your left", "above you on the left",
	}[d]
}
