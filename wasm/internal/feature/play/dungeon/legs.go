package dungeon

import (
	"slices"

	"clew/maze"
)

// A Leg is a part of the best walk that ends at a key or the chest, with the breadth-first search that finds it.
type Leg struct {
	To  Thing
	Way []maze.Link
	// Distance is each cell's moves from the leg's first, or -1 behind doors that are still locked.
	Distance []int32
}

// Legs returns the best walk of a dungeon without a Minotaur, cut at each key.
func (g *Game) Legs(pace maze.Pace) (legs []Leg) {
	graph, at := g.Maze.Graph, g.opening()
	open := slices.Clone(g.Maze.Open)
	for _, door := range g.doors {
		open[door.Edge()] = false
	}
	var way []maze.Link
	for l := range g.bestMoves(at) {
		held := at.held
		at, way = g.after(at, l), append(way, l)
		if at.held == held && !g.IsChest(at.hero) {
			continue
		}
		leg := Leg{Thing{Kind: Chest, Cell: at.hero}, way, graph.Distances(open, []maze.Cell{graph.From(way[0])}, pace)}
		if at.held != held {
			leg.To = g.lyingOn(at.hero)
			open[g.doors[leg.To.Index].Edge()] = true
		}
		legs, way = append(legs, leg), nil
	}
	return legs
}
