// Package measure puts numbers on the texture of a maze.
package measure

import "clew/maze"

// Figures describe one maze.
type Figures struct {
	Cells int
	// A dead end has one way out, and a junction three or more.
	DeadEnds, Junctions int
	// Route is the fewest moves from the start to a goal, or -1 if there is no route.
	Route int
	// Longest is the moves between the two cells that are furthest apart, of those
	// that the start can reach. AtLeast is set if there may be a further pair.
	Longest int
	AtLeast bool
}

// searchBudget is how many cells the search for the longest path may visit.
const searchBudget = 2_000_000

// Of measures a maze. If it comes from [maze.Maze.WithSearch] with diagonals, routes may take them, but they are no ways out.
func Of(m *maze.Maze, pace maze.Pace) Figures {
	g := m.Graph
	f := Figures{Cells: g.Present(), Route: -1}
	fromStart := g.Distances(m.Open, []maze.Cell{m.Start}, pace)
	reached, passageEnds := 0, 0
	for c := range maze.Cell(g.Cells()) {
		pace.At(int(c))
		exits := 0
		for _, l := range g.Links(c) {
			if m.Open[l.Edge()] && !g.IsDiagonal(l.Edge()) {
				exits++
			}
		}
		if exits == 1 {
			f.DeadEnds++
		} else if exits >= 3 {
			f.Junctions++
		}
		if fromStart[c] >= 0 {
			reached, passageEnds = reached+1, passageEnds+exits
		}
	}
	for _, goal := range m.Goals {
		if moves := int(fromStart[goal]); moves >= 0 && (f.Route < 0 || moves < f.Route) {
			f.Route = moves
		}
	}
	if hasLoops := passageEnds/2 >= reached; hasLoops {
		f.Longest, f.AtLeast = longestWithLoops(m, fromStart, max(3, searchBudget/g.Cells()), pace)
	} else {
		// Without loops, the cell furthest from anywhere is one end of the longest path.
		end, _ := furthest(fromStart, pace)
		_, moves := furthest(g.Distances(m.Open, []maze.Cell{end}, pace), pace)
		f.Longest = int(moves)
	}
	return f
}

func furthest(distances []int32, pace maze.Pace) (cell maze.Cell, moves int32) {
	moves = -1
	for c, d := range distances {
		pace.At(c)
		if d > moves {
			cell, moves = maze.Cell(c), d
		}
	}
	return cell, moves
}

// longestWithLoops avoids a search from every cell. A search from one cell bounds how
// far any other can be from its own furthest cell, and only cells whose upper bound
// beats the best so far need a search. Searching from outlying and central cells in
// turn raises the best and lowers the bounds.
func longestWithLoops(m *maze.Maze, distances []int32, searches int, pace maze.Pace) (moves int, atLeast bool) {
	least, most := make([]int32, len(distances)), make([]int32, len(distances))
	best := int32(0)
	for search := 1; ; search++ {
		_, reach := furthest(distances, pace)
		best = max(best, reach)
		outlying, central := -1, -1
		for c, d := range distances {
			pace.At(c)
			if d < 0 {
				continue
			}
			least[c] = max(least[c], d, reach-d)
			if search == 1 || reach+d < most[c] {
				most[c] = reach + d
			}
			if most[c] > best && (outlying < 0 || most[c] > most[outlying]) {
				outlying = c
			}
			if least[c] < most[c] && (central < 0 || least[c] < least[central]) {
				central = c
			}
		}
		if outlying < 0 || search == searches {
			return int(best), outlying >= 0
		}
		next := outlying
		if search%2 == 0 && central >= 0 {
			next = central
		}
		distances = m.Graph.Distances(m.Open, []maze.Cell{maze.Cell(next)}, pace)
	}
}
