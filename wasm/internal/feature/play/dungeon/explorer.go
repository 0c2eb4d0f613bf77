package dungeon

import "clew/maze"

// parCells bounds the mazes for which a par is worked out.
const parCells = 5000

// Par returns the moves that the simulated explorer needs in this dungeon, or 0 if
// it is too large to try or has no route.
func (g *Game) Par(pace maze.Pace) int {
	if g.Maze.Graph.Present() > parCells || g.Shortest() < 0 {
		return 0
	}
	explorer := g.Fresh()
	explorer.explore(pace)
	return explorer.Moves()
}

// explore plays to the end as a careful player would, knowing only what the torch
// has shown: walk to the chest once a way to it is known, and until then to the
// nearest dark opening or untried portal.
func (g *Game) explore(pace maze.Pace) {
	chestSeen, checked := false, 0
	for !g.Won() {
		if pace != nil {
			pace()
		}
		for ; checked < len(g.Seen()); checked++ {
			chestSeen = chestSeen || g.IsChest(g.Seen()[checked])
		}
		var way []maze.Link
		if chestSeen {
			way = g.wayToNearest(g.IsChest)
		}
		if way == nil {
			way = g.wayIntoTheUnknown()
		}
		if way == nil {
			return
		}
		for _, l := range way {
			if g.Move(l); len(g.Seen()) > checked {
				break
			}
		}
	}
}

// wayIntoTheUnknown returns the way to and through the nearest dark opening or
// untried portal, or nil if none is left.
func (g *Game) wayIntoTheUnknown() []maze.Link {
	lead := maze.NoLink
	way := g.wayToNearest(func(c maze.Cell) bool {
		for _, l := range g.Maze.Graph.Links(c) {
			if g.Maze.Open[l.Edge()] && !g.Knows(l) {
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
