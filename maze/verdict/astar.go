package verdict

import (
	"math"
	"slices"

	"clew/maze"
	"clew/maze/words"
)

// aStar rests on this: A* never expands a cell whose cost so far, plus its heuristic, is more
// than the cost of a cheapest route. That holds for any order of neighbours and any tie.
func (s search) aStar() *misstep {
	costs := s.costs()
	cheapest := math.MaxInt32
	for _, end := range s.to {
		if costs[end] >= 0 {
			cheapest = min(cheapest, int(costs[end]))
		}
	}
	isBackwards := !slices.Contains(s.from, s.Start())
	for i, v := range s.order {
		s.pace.At(i)
		g, h := int(costs[v.cell]), s.weakestHeuristic(v.cell)
		if g < 0 {
			return s.misstepAt(i, "A*", maze.NoCell, "There is no way from the start to that cell.")
		}
		if isBackwards {
			// Such a search pays for a cell's mud only on leaving it.
			g -= int(s.task.Maze.Cost(v.cell)) - 1
		}
		if g+h > cheapest {
			return s.misstepAt(i, "A*", maze.NoCell, "It costs "+words.Number(g)+" to get there, and the goal is at least "+words.Number(h)+
				" further. That makes "+words.Number(g+h)+", and the cheapest route costs "+words.Number(cheapest)+
				", so A* would reach the goal first. For each cell, add the cost so far to the distance to the goal. Always take the cell with the least total.")
		}
	}
	return nil
}

// weakestHeuristic is Chebyshev's distance. The Manhattan, octile and straight-line distances are never less, so they pass too.
func (s search) weakestHeuristic(c maze.Cell) int {
	x, y, _ := s.task.Position(c)
	least := int32(math.MaxInt32)
	for _, end := range s.to {
		endX, endY, _ := s.task.Position(end)
		least = min(least, max(x-endX, endX-x, y-endY, endY-y))
	}
	return int(least / 1000)
}
