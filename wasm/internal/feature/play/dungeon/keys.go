package dungeon

import (
	"fmt"
	"slices"

	"clew/maze"
	"clew/maze/link"
	"clew/maze/words"
)

const (
	// cellsPerKey is the room that each key and its door need.
	cellsPerKey = 6
	// mostKeyCells bounds the table of moves to the chest, which has a row for each set of keys.
	mostKeyCells = 250_000
	// bestDetour is how many moves off the way to its door a key is best hidden.
	bestDetour = 9
)

// KeyNames tell the keys and their doors apart by shape.
var KeyNames = [4]string{"sun", "moon", "heart", "cross"}

// A keySet has a bit for each key.
type keySet uint8

func (s keySet) hasAll(keys keySet) bool { return s&keys == keys }

// keyOn returns the key that lies on c at the start, if any.
func (in *contents) keyOn(c maze.Cell) keySet { return 1 << (slices.Index(in.keys, c) + 1) >> 1 }

// keyFor returns the key to the door at e, if any.
func (in *contents) keyFor(e maze.Edge) keySet { return 1 << (in.DoorAt(e) + 1) >> 1 }

// DoorAt returns the index of the door at e, or -1.
func (in *contents) DoorAt(e maze.Edge) int {
	return slices.IndexFunc(in.doors, func(door maze.Link) bool { return door.Edge() == e })
}

// Keys returns the cell on which each key lies at the start.
func (in *contents) Keys() []maze.Cell { return in.keys }

// Doors returns each key's door, as it is taken away from the start.
func (in *contents) Doors() []maze.Link { return in.doors }

// Holds reports whether the hero has a key. Keys are never used up.
func (g *Game) Holds(key int) bool { return g.held.hasAll(1 << key) }

// Locked reports whether there is a door at e whose key the hero lacks.
func (g *Game) Locked(e maze.Edge) bool { return !g.held.hasAll(g.keyFor(e)) }

// isShut reports whether there is a door at e that the hero has not been through. It stops light.
func (g *Game) isShut(e maze.Edge) bool {
	door := g.DoorAt(e)
	return door >= 0 && g.openedAt[door] == 0
}

// keysMisfit says why no maze on g can hold n keys, or returns "".
func keysMisfit(g *maze.Graph, n int) string {
	switch cells := g.Present(); {
	case g.Cells() > mostKeyCells:
		return "keys are for mazes of up to " + words.Number(mostKeyCells) + " cells"
	case cells < n*cellsPerKey:
		return fmt.Sprintf("each key and its door need %d cells, and this maze has room for %d", cellsPerKey, cells/cellsPerKey)
	}
	return ""
}

// placeKeys puts n keys and doors in plan's maze, or says why it cannot.
func (in *contents) placeKeys(plan *link.Plan, n int, random *maze.Random, pace maze.Pace) (why string) {
	why = keysMisfit(plan.Layout.Graph, n)
	if why != "" { // before the work of generating
		return why
	}
	m := plan.Maze(pace)
	if len(m.Route(pace)) < 2 {
		return "this maze has no route from the start to a chest, so there is no place for a door"
	}
	for _, tight := range [...]bool{false, true} {
		if in.chainKeys(*m, n, tight, random, pace) {
			return ""
		}
	}
	in.keys, in.doors = nil, nil
	return "the way to the chest is too short for " + words.Count(n, "key and its door", "keys and their doors")
}

// chainKeys works backwards: the last door bars the way to the chest, the door before
// it bars the way to the last key, and so on. Each key is put where it can be reached with
// its own door and all later ones shut, so the keys can always be fetched in order.
// A tight chain has each door as late as it can be, which leaves most room.
func (in *contents) chainKeys(m maze.Maze, n int, tight bool, random *maze.Random, pace maze.Pace) bool {
	g, chests := m.Graph, m.Goals
	in.keys, in.doors = slices.Repeat([]maze.Cell{maze.NoCell}, n), make([]maze.Link, n)
	m.Open = slices.Clone(m.Open)
	for key := n - 1; key >= 0; key-- {
		route := m.Route(pace)
		wanted := (len(route) - 1) * (2*key + 3) / (2*key + 5)
		if tight {
			wanted = len(route)
		}
		at := chooseDoor(&m, route, wanted, 3*(key+1), pace)
		if at < 0 {
			return false
		}
		in.doors[key] = g.Between(route[at], route[at+1])
		m.Open[in.doors[key].Edge()] = false

		// No way to a key leads over a chest, where the game would end.
		open := slices.Clone(m.Open)
		for _, chest := range chests {
			for _, l := range g.Links(chest) {
				open[l.Edge()] = false
			}
		}
		fromStart, detour := g.Distances(open, route[:1], pace), g.Distances(open, route[:at+1], pace)
		best := 0
		for c := range maze.Cell(g.Cells()) {
			pace.At(int(c))
			if fromStart[c] <= 0 || hasPortal(g, c) || slices.Contains(in.keys, c) {
				continue
			}
			// Far from the start, which leaves room for the earlier doors, and well off the way.
			worth := 1000 + 100*min(int(fromStart[c]), at)/max(at, 1) - 8*abs(int(detour[c])-bestDetour) + random.Below(20)
			if isDeadEnd(&m, c) {
				worth += 100
			}
			worth = max(worth, 1)
			if tight {
				worth = int(fromStart[c])
			}
			if worth > best {
				in.keys[key], best = c, worth
			}
		}
		if best == 0 {
			return false
		}
		m.Open, m.Goals = open, in.keys[key:key+1]
	}
	return true
}

// chooseDoor returns the index in route of the cell before a door, as near to wanted
// as it can be, or -1. It prefers a passage with room for some cells before it, and then
// one that has no way round it.
func chooseDoor(m *maze.Maze, route []maze.Cell, wanted, room int, pace maze.Pace) int {
	g := m.Graph
	place := make([]int32, g.Cells()) // on the route, counted from 1
	for i, c := range route {
		place[c] = int32(i + 1)
	}
	for _, goal := range m.Goals {
		place[goal] = int32(len(route))
	}
	flooded := make([]bool, g.Cells())
	best := -1
	var leastCost, farthest, cellsBefore int
	for i, c := range route[:len(route)-1] {
		// Flood what branches off here, to learn how far along the route it joins again.
		onward := g.Between(c, route[i+1])
		for stack := []maze.Cell{c}; len(stack) > 0; cellsBefore++ {
			pace.At(cellsBefore)
			from := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			for _, l := range g.Links(from) {
				switch to := g.To(l); {
				case !m.Open[l.Edge()] || l == onward || flooded[to]:
				case place[to] > 0:
					farthest = max(farthest, int(place[to])-1)
				default:
					flooded[to], stack = true, append(stack, to)
				}
			}
		}
		cost := abs(i - wanted)
		if farthest > i {
			cost += 2 * len(route)
		}
		if cellsBefore <= room {
			cost += 4 * len(route)
		}
		if !g.IsPortal(onward.Edge()) && (best < 0 || cost < leastCost) {
			best, leastCost = i, cost
		}
	}
	return best
}

func hasPortal(g *maze.Graph, c maze.Cell) bool {
	links := g.Links(c)
	return len(links) > 0 && g.IsPortal(links[len(links)-1].Edge())
}

func isDeadEnd(m *maze.Maze, c maze.Cell) bool {
	exits := 0
	for _, l := range m.Graph.Links(c) {
		if m.Open[l.Edge()] {
			exits++
		}
	}
	return exits == 1
}

func abs(n int) int { return max(n, -n) }
