package dungeon

import (
	"iter"
	"slices"

	"clew/maze"
)

const (
	// One in itemRarity dead ends holds an item.
	itemRarity   = 4
	gemsPerFloor = 3
	// A flask of oil adds oilReach cells to the light for oilMoves moves.
	oilReach, oilMoves = 2, 40
	// scrapCells is how many unseen cells a scrap of map shows.
	scrapCells = 24
)

// A Kind is a sort of thing that can be found.
type Kind uint8

const (
	Nothing Kind = iota
	Gem
	Oil
	Scrap
	Key
	Door
	Portal
	Chest
)

// A Thing is something in a cell, or a door between two.
type Thing struct {
	Kind Kind
	// Index says which key or door it is.
	Index int
	// Cell is where it lies. For a door, it is a side that has been seen, and Through leads from there.
	Cell    maze.Cell
	Through maze.Link
	// Opened is set for a door that the hero has been through.
	Opened bool
}

// Name returns what players call a thing.
func (t Thing) Name() string {
	name := [...]string{Gem: "gem", Oil: "oil", Scrap: "scrap of map", Key: "key", Door: "door", Portal: "portal", Chest: "chest"}[t.Kind]
	if t.Kind == Key || t.Kind == Door {
		return KeyNames[t.Index] + " " + name
	}
	return name
}

// placeItems puts gems, oil and scraps of map in some of the dead ends that can be reached.
func (in *contents) placeItems(m *maze.Maze, floors int, random *maze.Random, pace maze.Pace) {
	g := m.Graph
	open := slices.Clone(m.Open)
	for _, chest := range m.Goals { // what lies beyond a chest cannot be fetched
		for _, l := range g.Links(chest) {
			open[l.Edge()] = false
		}
	}
	var deadEnds []maze.Cell
	for i, moves := range g.Distances(open, []maze.Cell{m.Start}, pace) {
		pace.At(i)
		c := maze.Cell(i)
		if moves <= 0 || !isDeadEnd(m, c) {
			continue
		}
		if !hasPortal(g, c) && in.keyOn(c) == 0 {
			deadEnds = append(deadEnds, c)
		}
	}
	maze.Shuffle(random, deadEnds, pace)
	deadEnds = deadEnds[:(len(deadEnds)+itemRarity-1)/itemRarity]
	in.items, in.gems = map[maze.Cell]Kind{}, min(gemsPerFloor*floors, (len(deadEnds)+2)/3)
	for i, c := range deadEnds {
		pace.At(i)
		if i < in.gems {
			in.items[c] = Gem
		} else {
			in.items[c] = [...]Kind{Oil, Scrap}[(i-in.gems)%2]
		}
	}
}

// lyingOn returns the key or item that is on c at the start.
func (in *contents) lyingOn(c maze.Cell) Thing {
	if key := slices.Index(in.keys, c); key >= 0 {
		return Thing{Kind: Key, Index: key, Cell: c}
	}
	return Thing{Kind: in.items[c], Cell: c}
}

// ThingOn returns the key or item that is on c now. Its kind may be Nothing.
func (g *Game) ThingOn(c maze.Cell) Thing {
	if g.takenAt[c] > 0 {
		return Thing{}
	}
	return g.lyingOn(c)
}

// Things yields the items, keys and doors that the player has seen, as they were some moves ago.
func (g *Game) Things(movesAgo int) iter.Seq[Thing] {
	doneBy := func(move int) bool { return move > 0 && move <= g.Moves()-movesAgo }
	return func(yield func(Thing) bool) {
		for _, t := range g.noticed {
			if !doneBy(g.takenAt[t.Cell]) && !yield(t) {
				return
			}
		}
		for i, l := range g.doors {
			if g.Sight(g.Maze.Graph.From(l)) == Hidden {
				l = l.Back()
			}
			side := g.Maze.Graph.From(l)
			if g.Sight(side) != Hidden && !yield(Thing{Kind: Door, Index: i, Cell: side, Through: l, Opened: doneBy(g.openedAt[i])}) {
				return
			}
		}
	}
}

// FoundBy returns what was picked up by a move, counted from 1. Its kind may be Nothing.
func (g *Game) FoundBy(move int) Thing {
	if move > 0 && g.walk[move-1] != Wait {
		if c := g.Maze.Graph.To(g.walk[move-1]); g.takenAt[c] == move {
			return g.lyingOn(c)
		}
	}
	return Thing{}
}

// Gems returns how many gems have been found, and how many the dungeon has.
func (g *Game) Gems() (found, all int) { return g.gemsFound, g.gems }

// OilLeft returns for how many more moves the light stays wide.
func (g *Game) OilLeft() int { return max(0, g.oilUntil-g.Moves()) }

// pickUp takes whatever lies on the hero's cell.
func (g *Game) pickUp() {
	t := g.ThingOn(g.Cell())
	if t.Kind == Nothing {
		return
	}
	g.takenAt[t.Cell] = g.Moves()
	switch t.Kind {
	case Gem:
		g.gemsFound++
	case Oil:
		g.oilUntil = g.Moves() + g.OilLeft() + oilMoves
	case Scrap:
		g.readScrap()
	case Key:
		g.held |= 1 << t.Index
		g.aimDraught()
	}
}

// readScrap puts on the map the unseen cells that are nearest, by the passages, to the next thing to find.
func (g *Game) readScrap() {
	from, left := g.sought.Cell, scrapCells
	if g.sought.Kind == Nothing {
		from = g.Cell()
	}
	reached := map[maze.Cell]bool{from: true}
	for queue := []maze.Cell{from}; len(queue) > 0 && left > 0; queue = queue[1:] {
		if c := queue[0]; g.Sight(c) == Hidden {
			g.discover(c)
			left--
		}
		for _, l := range g.Exits(queue[0]) {
			if to := g.Maze.Graph.To(l); !reached[to] {
				reached[to], queue = true, append(queue, to)
			}
		}
	}
	g.scrapShowed = scrapCells - left
}
