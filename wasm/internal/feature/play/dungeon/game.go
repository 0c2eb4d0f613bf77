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

	*contents
	walk  []maze.Link
	taken []bool // by portal
	torch torch

	hint     []maze.Link
	hints    int
	toldLost bool

	held keySet
	// noticed are the keys and items seen, of which noticedBefore were seen before the last move.
	noticed       []Thing
	noticedBefore int
	// takenAt, by cell, and openedAt, by door, are moves counted from 1.
	takenAt  map[maze.Cell]int
	openedAt [len(KeyNames)]int
	// oilUntil is the move at which the oil runs out, and scrapShowed the cells on the last scrap.
	gemsFound, oilUntil, scrapShowed int

	// sought is what the draught blows towards. On a solid, crowFlight is each cell's distance from it.
	sought     Thing
	crowFlight []int32
	// chase is the Minotaur's cell at the start and after each move.
	chase []maze.Cell
}

// New returns a game with the hero at the start of m, which holds nothing but its chests.
// [Open] returns the game of some settings.
func New(layout *shape.Layout, m *maze.Maze, light int, pace maze.Pace) *Game {
	in := &contents{}
	in.measure(m, pace)
	return newGame(layout, m, light, in)
}

// Fresh returns the same dungeon, unexplored.
func (g *Game) Fresh() *Game { return newGame(g.Layout, g.Maze, g.Light, g.contents) }

func newGame(layout *shape.Layout, m *maze.Maze, light int, in *contents) *Game {
	g := &Game{
		Layout: layout, Maze: m, State: m.State(), Light: light, Facing: Down,
		contents: in, taken: make([]bool, m.Graph.Portals()), takenAt: map[maze.Cell]int{}, chase: []maze.Cell{in.lair},
		torch: torch{sight: make([]Sight, m.Graph.Cells()), sides: shape.SideReader{Layout: layout}},
	}
	g.IsTiled = mazefile.IsTiled(layout, m)
	g.State.StartThread(m.Start)
	g.aimDraught()
	g.look()
	return g
}

// Cell returns where the hero stands.
func (g *Game) Cell() maze.Cell { return g.State.Tip() }

// Floor returns the hero's floor, counted from 0.
func (g *Game) Floor() int { return g.Layout.FloorOf(g.Cell()) }

// Walk returns every move so far, oldest first. With a Minotaur, some may be Wait. The slice belongs to the game.
func (g *Game) Walk() []maze.Link { return g.walk }

// CellsAlong returns where a walk from the start stands, at first and after each move.
func (g *Game) CellsAlong(walk []maze.Link) []maze.Cell {
	cells := []maze.Cell{g.Maze.Start}
	for i, l := range walk {
		cells = append(cells, cells[i])
		if l != Wait {
			cells[i+1] = g.Maze.Graph.To(l)
		}
	}
	return cells
}

// Moves returns the number of moves so far. Taking a portal is one, and so is waiting.
func (g *Game) Moves() int { return len(g.walk) }

// IsChest reports whether a chest stands on c.
func (g *Game) IsChest(c maze.Cell) bool { return g.toChest[c] == 0 }

// Won reports whether the hero has reached a chest.
func (g *Game) Won() bool { return g.IsChest(g.Cell()) && !g.Caught() }

// Exits returns the passages out of c, locked or not, without its portal.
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

// Move takes l if it is a way out of the hero's cell that is open and not locked, and reports whether it did.
func (g *Game) Move(l maze.Link) bool {
	if g.Won() || g.Caught() || !g.allows(g.position(), l) {
		return false
	}
	if g.HasMinotaur() {
		g.chase = append(g.chase, g.after(g.position(), l).minotaur)
	}
	g.walk, g.noticedBefore = append(g.walk, l), len(g.noticed)
	Spool(g.State, l)
	if l != Wait {
		if g.isShut(l.Edge()) {
			g.openedAt[g.DoorAt(l.Edge())] = g.Moves()
		}
		if g.IsPortal(l) {
			g.taken[l.Edge()] = true
			g.aimDraught()
		}
		g.pickUp()
	}
	if len(g.hint) > 0 && g.hint[0] == l {
		g.hint = g.hint[1:]
	} else {
		g.hint = nil
	}
	g.look()
	return true
}

// IsPortal reports whether a move, which may be Wait, goes through a portal.
func (g *Game) IsPortal(l maze.Link) bool { return l >= 0 && g.Maze.Graph.IsPortal(l.Edge()) }

// Rewinds reports whether taking l, from the tip of the thread, goes back along it.
func Rewinds(s *maze.State, l maze.Link) bool {
	n := s.ThreadLen()
	return l != Wait && n > 1 && s.ThreadCell(n-2) == s.Graph().To(l)
}

// Spool pays the thread out along l, or winds it up.
func Spool(s *maze.State, l maze.Link) {
	switch {
	case l == Wait:
	case Rewinds(s, l):
		s.Retreat()
	default:
		s.Advance(l)
	}
}

// WayTo returns the shortest way to target that the player knows of, or nil.
func (g *Game) WayTo(target maze.Cell) []maze.Link {
	if target == maze.NoCell || g.Sight(target) == Hidden {
		return nil
	}
	return g.wayToNearest(func(c maze.Cell) bool { return c == target })
}

// wayToNearest returns the shortest known way to a wanted cell, or nil.
func (g *Game) wayToNearest(wanted func(maze.Cell) bool) []maze.Link {
	found := maze.NoCell
	cameBy := g.searchKnown(true, func(c maze.Cell, _ int) bool {
		if wanted(c) {
			found = c
		}
		return found != maze.NoCell
	})
	if found == maze.NoCell {
		return nil
	}
	return g.wayBack(cameBy, found)
}

// searchKnown visits the explored cells that the hero can reach, nearest first, perhaps through
// the portals already taken. Its work grows with what has been explored, not with the maze.
func (g *Game) searchKnown(portals bool, visit func(c maze.Cell, moves int) (done bool)) (cameBy map[maze.Cell]maze.Link) {
	graph := g.Maze.Graph
	cameBy = map[maze.Cell]maze.Link{g.Cell(): maze.NoLink}
	for moves, ring := 0, []maze.Cell{g.Cell()}; len(ring) > 0; moves++ {
		var next []maze.Cell
		for _, c := range ring {
			if visit(c, moves) {
				return cameBy
			}
			for _, l := range graph.Links(c) {
				isKnownWay := g.Maze.Open[l.Edge()] && g.Knows(l) && !g.Locked(l.Edge())
				if !isKnownWay || !portals && g.IsPortal(l) {
					continue
				}
				if _, reached := cameBy[graph.To(l)]; !reached {
					cameBy[graph.To(l)], next = l, append(next, graph.To(l))
				}
			}
		}
		ring = next
	}
	return cameBy
}

// wayBack returns the way by which a search came to c.
func (g *Game) wayBack(cameBy map[maze.Cell]maze.Link, c maze.Cell) (way []maze.Link) {
	for l := cameBy[c]; l != maze.NoLink; l = cameBy[g.Maze.Graph.From(l)] {
		way = append(way, l)
	}
	slices.Reverse(way)
	return way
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
