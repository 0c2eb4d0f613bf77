// Package dungeon holds the rules of Play: a hero with a torch walks a maze to
// find a chest. A [Game] is the position, a [Walker] turns presses and time into
// moves, and a [SaveSlot] keeps games and scores. None of them knows of the screen.
package dungeon

import (
	"slices"
	"time"

	"clew/maze"
	"clew/maze/mazefile"
	"clew/maze/shape"
)

// hintLength is how many cells a hint shows.
const hintLength = 5

// A Game is one walk through one maze. What has been seen, and the thread, follow from its moves.
type Game struct {
	Layout *shape.Layout
	Maze   *maze.Maze
	// State holds the passages and the red thread, which ends at the hero.
	State *maze.State
	// Light is how many cells the torch reaches.
	Light int
	// IsTiled is set for a maze made of tiles, whose only walls are its absent cells.
	IsTiled bool
	// Elapsed is the time played.
	Elapsed time.Duration
	// Facing is the side of the hero that shows: Up, Right, Down or Left.
	Facing Direction

	walk    []maze.Link
	toChest []int32 // by cell: moves to the nearest chest, or -1
	hint    []maze.Link
	hints   int
	taken   []bool // by portal
	torch   torch
}

// New returns a game with the hero at the start of m.
func New(layout *shape.Layout, m *maze.Maze, light int, pace maze.Pace) *Game {
	return newGame(layout, m, light, m.Graph.Distances(m.Open, m.Goals, pace))
}

// Fresh returns the same dungeon, unexplored.
func (g *Game) Fresh() *Game { return newGame(g.Layout, g.Maze, g.Light, g.toChest) }

func newGame(layout *shape.Layout, m *maze.Maze, light int, toChest []int32) *Game {
	g := &Game{
		Layout: layout, Maze: m, State: m.State(), Light: light, Facing: Down,
		toChest: toChest, taken: make([]bool, m.Graph.Portals()),
		torch: torch{sight: make([]Sight, m.Graph.Cells()), sides: shape.SideReader{Layout: layout}},
	}
	g.IsTiled = mazefile.IsTiled(layout, m)
	g.State.StartThread(m.Start)
	g.look()
	return g
}

// Cell returns where the hero stands.
func (g *Game) Cell() maze.Cell { return g.State.Tip() }

// Floor returns the hero's floor, counted from 0.
func (g *Game) Floor() int { return g.Layout.FloorOf(g.Cell()) }

// Walk returns every move so far, oldest first. The slice belongs to the game.
func (g *Game) Walk() []maze.Link { return g.walk }

// Moves returns the number of moves so far. Taking a portal is one.
func (g *Game) Moves() int { return len(g.walk) }

// IsChest reports whether a chest stands on c.
func (g *Game) IsChest(c maze.Cell) bool { return g.toChest[c] == 0 }

// Won reports whether the hero has reached a chest.
func (g *Game) Won() bool { return g.IsChest(g.Cell()) }

// Shortest returns the fewest moves from the start to a chest, or -1 if there is no way.
func (g *Game) Shortest() int { return int(g.toChest[g.Maze.Start]) }

// Exits returns the open ways out of c, without its portal.
func (g *Game) Exits(c maze.Cell) (exits []maze.Link) {
	for _, l := range g.Maze.Graph.Links(c) {
		if g.Maze.Open[l.Edge()] && !g.Maze.Graph.IsPortal(l.Edge()) {
			exits = append(exits, l)
		}
	}
	return exits
}

// Portal returns the way through the portal on c, or maze.NoLink.
func (g *Game) Portal(c maze.Cell) maze.Link {
	if links := g.Maze.Graph.Links(c); len(links) > 0 {
		if l := links[len(links)-1]; g.Maze.Graph.IsPortal(l.Edge()) && g.Maze.Open[l.Edge()] {
			return l
		}
	}
	return maze.NoLink
}

// Taken reports whether the hero has been through a portal, either way.
func (g *Game) Taken(portal maze.Edge) bool { return g.taken[portal] }

// Move takes l if it is an open way out of the hero's cell, and reports whether it did.
func (g *Game) Move(l maze.Link) bool {
	graph := g.Maze.Graph
	if l == maze.NoLink || g.Won() || graph.From(l) != g.Cell() || !g.Maze.Open[l.Edge()] {
		return false
	}
	Spool(g.State, l)
	if graph.IsPortal(l.Edge()) {
		g.taken[l.Edge()] = true
	}
	if len(g.hint) > 0 && g.hint[0] == l {
		g.hint = g.hint[1:]
	} else {
		g.hint = nil
	}
	g.walk = append(g.walk, l)
	g.look()
	return true
}

// Rewinds reports whether taking l, from the tip of the thread, goes back along it.
func Rewinds(s *maze.State, l maze.Link) bool {
	n := s.ThreadLen()
	return n > 1 && s.ThreadCell(n-2) == s.Graph().To(l)
}

// Spool pays the thread out along l, or winds it up.
func Spool(s *maze.State, l maze.Link) {
	if Rewinds(s, l) {
		s.Retreat()
	} else {
		s.Advance(l)
	}
}

// AskHint shows the next few moves towards the chest. It stops at a portal, whose
// far end stays a secret. Asking to see the same moves again is not counted.
func (g *Game) AskHint() {
	hint := g.wayToChest(g.Cell(), hintLength)
	for i, l := range hint {
		if g.Maze.Graph.IsPortal(l.Edge()) {
			hint = hint[:i+1]
			break
		}
	}
	if len(hint) > len(g.hint) {
		g.hint = hint
		g.hints++
	}
}

// Hint returns what is left of the last hint. Leaving its trail ends it.
func (g *Game) Hint() []maze.Link { return g.hint }

// BestWalk returns a walk from the start to a chest with the fewest moves.
func (g *Game) BestWalk() []maze.Link { return g.wayToChest(g.Maze.Start, g.Shortest()) }

func (g *Game) wayToChest(c maze.Cell, most int) (way []maze.Link) {
	graph := g.Maze.Graph
	for g.toChest[c] > 0 && len(way) < most {
		for _, l := range graph.Links(c) {
			if g.Maze.Open[l.Edge()] && g.toChest[graph.To(l)] == g.toChest[c]-1 {
				way, c = append(way, l), graph.To(l)
				break
			}
		}
	}
	return way
}

// WayTo returns the shortest way to target that the player knows of, or nil.
func (g *Game) WayTo(target maze.Cell) []maze.Link {
	if target == maze.NoCell || g.Sight(target) == Hidden {
		return nil
	}
	return g.wayToNearest(func(c maze.Cell) bool { return c == target })
}

// wayToNearest searches the explored cells and the portals already taken. Its work
// grows with what has been explored, not with the maze.
func (g *Game) wayToNearest(wanted func(maze.Cell) bool) (way []maze.Link) {
	graph := g.Maze.Graph
	cameBy := map[maze.Cell]maze.Link{g.Cell(): maze.NoLink}
	for queue := []maze.Cell{g.Cell()}; len(queue) > 0; queue = queue[1:] {
		c := queue[0]
		if wanted(c) {
			for l := cameBy[c]; l != maze.NoLink; l = cameBy[graph.From(l)] {
				way = append(way, l)
			}
			slices.Reverse(way)
			return way
		}
		for _, l := range graph.Links(c) {
			if _, reached := cameBy[graph.To(l)]; !reached && g.Maze.Open[l.Edge()] && g.Knows(l) {
				cameBy[graph.To(l)] = l
				queue = append(queue, graph.To(l))
			}
		}
	}
	return nil
}

// Knows reports whether the player can tell where l leads.
func (g *Game) Knows(l maze.Link) bool {
	if g.Maze.Graph.IsPortal(l.Edge()) {
		return g.taken[l.Edge()]
	}
	return g.Sight(g.Maze.Graph.To(l)) != Hidden
}

// A FoundPortal is one end of a portal, as the player's map records it.
type FoundPortal struct {
	Pair maze.Edge
	Cell maze.Cell
	// LeadsTo is the far end's floor, or -1 until the portal has been taken.
	LeadsTo int
}

// FoundPortals returns the portal ends seen on a floor.
func (g *Game) FoundPortals(floor int) (found []FoundPortal) {
	graph := g.Maze.Graph
	for l := range maze.Link(2 * graph.Portals()) {
		c := graph.From(l)
		if g.Layout.FloorOf(c) != floor || g.Sight(c) == Hidden || !g.Maze.Open[l.Edge()] {
			continue
		}
		portal := FoundPortal{Pair: l.Edge(), Cell: c, LeadsTo: -1}
		if g.taken[l.Edge()] {
			portal.LeadsTo = g.Layout.FloorOf(graph.To(l))
		}
		found = append(found, portal)
	}
	return found
}
