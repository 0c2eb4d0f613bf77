package dungeon

import (
	"math"

	"clew/maze"
)

// A draught is strong within nearCells of what it blows towards, and faint beyond farCells.
const nearCells, farCells = 3.5, 7.5

// A Draught is the clue that the torch's flame gives: where the next thing to find lies,
// as the crow flies. Walls can make it the wrong way to go.
type Draught struct {
	// Towards is a key, a portal or a chest. Its kind is Nothing in still air. Its cell is not told.
	Towards Thing
	// Way is NoDirection on the thing itself.
	Way Direction
	// Strength is 1 when the thing is far, 2, or 3 when it is near.
	Strength int
}

// aimDraught chooses the next thing to find: the first key, portal or chest on the best way
// from here. It is called at the start, and after each key and portal.
func (g *Game) aimDraught() {
	g.sought, g.crowFlight = (Thing{}), nil
	if !g.draughty {
		return
	}
	graph := g.Maze.Graph
	for l := range g.bestMoves(g.position()) {
		to := graph.To(l)
		switch {
		case graph.IsPortal(l.Edge()):
			g.sought = Thing{Kind: Portal, Cell: graph.From(l)}
		case g.IsChest(to):
			g.sought = Thing{Kind: Chest, Cell: to}
		case !g.held.hasAll(g.keyOn(to)):
			g.sought = g.lyingOn(to)
		default:
			continue
		}
		return
	}
}

// Draught returns the draught at the hero's cell.
func (g *Game) Draught(compass Compass) Draught {
	if g.sought.Kind == Nothing || g.Won() {
		return Draught{}
	}
	d := Draught{Towards: Thing{Kind: g.sought.Kind, Index: g.sought.Index}, Way: NoDirection, Strength: 3}
	if g.sought.Cell == g.Cell() {
		return d
	}
	here, there := g.Layout.Centre(g.Cell()), g.Layout.Centre(g.sought.Cell)
	dx, dy := there.X-here.X, there.Y-here.Y
	cells := math.Hypot(dx, dy)
	if g.Layout.Shape.Solid {
		dx, dy = g.overTheSurface(compass)
		cells = float64(g.crowFlight[g.Cell()])
	}
	d.Way, d.Strength = Toward(dx, dy, 8), strengthAt(cells)
	return d
}

func strengthAt(cells float64) int {
	switch {
	case cells > farCells:
		return 1
	case cells > nearCells:
		return 2
	}
	return 3
}

// overTheSurface returns the way to the thing sought if a solid had no walls.
func (g *Game) overTheSurface(compass Compass) (dx, dy float64) {
	graph := g.Maze.Graph
	if g.crowFlight == nil {
		g.crowFlight = graph.Distances(nil, []maze.Cell{g.sought.Cell}, nil)
	}
	for _, l := range graph.Links(g.Cell()) {
		if g.crowFlight[graph.To(l)] < g.crowFlight[g.Cell()] {
			// Opposite ways round can be equally short, and must not cancel out.
			if x, y := compass(l); x*dx+y*dy > -0.5*math.Hypot(x, y)*math.Hypot(dx, dy) || dx == 0 && dy == 0 {
				dx, dy = dx+x/math.Hypot(x, y), dy+y/math.Hypot(x, y)
			}
		}
	}
	return dx, dy
}

// String says what the flame does, or nothing in still air.
func (d Draught) String() string {
	article := "the "
	switch {
	case d.Towards.Kind == Nothing:
		return ""
	case d.Way == NoDirection:
		return "The flame points into this portal."
	case d.Towards.Kind == Portal:
		article = "a "
	}
	return "The flame points " + d.Way.String() + ", to " + article + d.Towards.Name() + [...]string{1: " far away.", 2: ".", 3: " near you."}[d.Strength]
}
