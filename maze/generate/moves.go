package generate

import "clew/maze"

// This file holds the small moves that several generators share.

const setsLegend = "sets"

// randomCell returns any cell of the maze.
func randomCell(r *maze.Run) maze.Cell {
	for {
		r.Tick()
		if c := maze.Cell(r.Random.Below(r.Graph.Cells())); r.Graph.Has(c) {
			return c
		}
	}
}

// anyOf returns one of the links at random.
func anyOf(r *maze.Run, links []maze.Link) maze.Link { return links[r.Random.Below(len(links))] }

// heads tosses a coin.
func heads(r *maze.Run) bool { return r.Random.Below(2) == 0 }

// talliedShare is the progress of a generator whose tally is its finished cells.
func talliedShare(s *maze.State) float64 { return float64(s.Tally()) / float64(s.Graph().Present()) }

// join opens a wall and merges the sets on its sides, unless they are one set already.
func join(r *maze.Run, wall maze.Link) bool {
	a, b := r.Graph.From(wall), r.Graph.To(wall)
	setA, setB := r.SetOf(a), r.SetOf(b)
	if setA == setB {
		return false
	}
	r.Open(wall.Edge())
	r.Union(setA, setB)
	r.SetMark(a, maze.Visited)
	r.SetMark(b, maze.Visited)
	return true
}

const sayPortal = "Each floor is a maze of its own. Opened the portal from {other} to {cell} to join two of them."

// openPortals finishes a maze that was made floor by floor.
func openPortals(r *maze.Run, event int32) {
	for e := range maze.Edge(r.Graph.Portals()) {
		join(r, e.Link())
		r.Step(maze.Step{Event: event, Cell: r.Graph.To(e.Link()), Other: r.Graph.From(e.Link())})
	}
}

// openEverything clears the ground for a generator that builds walls.
func openEverything(r *maze.Run) {
	for e := range maze.Edge(r.Graph.Edges()) {
		r.Tick()
		r.Open(e)
	}
}
