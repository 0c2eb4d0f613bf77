package dungeon

import (
	"math"

	"clew/maze"
)

// parCells bounds the mazes for which a par is worked out.
const parCells = 5000

// Par returns the moves that the simulated explorer needs in this dungeon, following
// the draught if there is one. It is 0 if the dungeon is too large to try, has no route
// or has a Minotaur.
func (g *Game) Par(pace maze.Pace) int { return g.ExplorerMoves(true, pace) }

// ExplorerMoves is Par for an explorer who heeds the draught, or does not.
func (g *Game) ExplorerMoves(heedsDraught bool, pace maze.Pace) int {
	if g.Maze.Graph.Present() > parCells || g.Shortest() < 0 || g.HasMinotaur() {
		return 0
	}
	explorer := g.Fresh()
	explorer.explore(heedsDraught && g.draughty, pace)
	return explorer.Moves()
}

// explore plays to the end as a careful player would, knowing only what the torch
// has shown: walk to a chest or a key once a way to it is known, and until then to a
// dark opening or untried portal.
func (g *Game) explore(heedsDraught bool, pace maze.Pace) {
	isPrize := func(c maze.Cell) bool { return g.IsChest(c) || g.ThingOn(c).Kind == Key }
	prizes, checked := 0, 0          // seen, and not yet reached
	ruledOut := map[maze.Cell]bool{} // portals that the present draught does not blow to
	for !g.Won() {
		if pace != nil {
			pace()
		}
		for ; checked < len(g.Seen()); checked++ {
			if isPrize(g.Seen()[checked]) {
				prizes++
			}
		}
		var way []maze.Link
		if prizes > 0 {
			way = g.wayToNearest(isPrize)
		}
		if way == nil && heedsDraught {
			way = g.wayWithTheDraught(ruledOut)
		}
		if way == nil {
			way = g.wayIntoTheUnknown()
		}
		if way == nil {
			return
		}
		for _, l := range way {
			g.Move(l)
			if g.FoundBy(g.Moves()).Kind == Key {
				prizes--
				clear(ruledOut)
			}
			if len(g.Seen()) > checked {
				break
			}
		}
	}
}

// isLead reports whether l can be taken, and leads where the player has not seen.
func (g *Game) isLead(l maze.Link) bool {
	return g.Maze.Open[l.Edge()] && !g.Locked(l.Edge()) && !g.Knows(l)
}

// wayIntoTheUnknown returns the way to and through the nearest dark opening or
// untried portal, or nil if none is left.
func (g *Game) wayIntoTheUnknown() []maze.Link {
	lead := maze.NoLink
	way := g.wayToNearest(func(c maze.Cell) bool {
		for _, l := range g.Maze.Graph.Links(c) {
			if g.isLead(l) {
				lead = l
			}
		}
		return lead != maze.NoLink
	})
	if lead == maze.NoLink {
		return nil
	}
	return append(way, lead)
}

// wayWithTheDraught uses only what the status line says. If a portal on the map fits the draught,
// it goes there. Otherwise it guesses a spot from the draught's way and strength, and makes for the
// dark opening with the least sum of the walk there and the crow's flight on to that spot.
func (g *Game) wayWithTheDraught(ruledOut map[maze.Cell]bool) []maze.Link {
	const flightWeight = 3 // walls will lengthen the flight
	graph, draught := g.Maze.Graph, g.Draught(g.Bearing)
	if draught.Way == NoDirection {
		clear(ruledOut)
		return []maze.Link{g.Portal(g.Cell())}
	}
	if g.Layout.Shape.Solid { // a guessed spot means nothing across a seam
		return nil
	}
	here := g.Layout.Centre(g.Cell())
	dx, dy := draught.Way.Step()
	scale := [...]float64{1: 10, 2: 5.5, 3: 2}[draught.Strength] / math.Hypot(float64(dx), float64(dy))
	spotX, spotY := here.X+float64(dx)*scale, here.Y+float64(dy)*scale

	lead, portal, least := maze.NoLink, maze.NoCell, math.Inf(1)
	cameBy := g.searchKnown(false, func(c maze.Cell, moves int) (done bool) {
		at := g.Layout.Centre(c)
		if draught.Towards.Kind == Portal && g.Portal(c) != maze.NoLink && !ruledOut[c] {
			dx, dy := at.X-here.X, at.Y-here.Y
			ruledOut[c] = moves == 0 || Toward(dx, dy, 8) != draught.Way || strengthAt(math.Hypot(dx, dy)) != draught.Strength
			if !ruledOut[c] {
				portal = c
			}
		}
		for _, l := range graph.Links(c) {
			if g.isLead(l) && !graph.IsPortal(l.Edge()) {
				beyond := g.Layout.Centre(graph.To(l))
				if cost := float64(moves) + flightWeight*math.Hypot(beyond.X-spotX, beyond.Y-spotY); cost < least-1e-6 {
					lead, least = l, cost
				}
			}
		}
		return portal != maze.NoCell
	})
	switch {
	case portal != maze.NoCell:
		return g.wayBack(cameBy, portal)
	case lead != maze.NoLink:
		return append(g.wayBack(cameBy, graph.From(lead)), lead)
	}
	return nil
}
