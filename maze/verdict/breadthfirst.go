package verdict

import (
	"cmp"
	"slices"

	"clew/maze"
	"clew/maze/words"
)

// breadthFirst allows any order among cells that are equally far. Where a cheapest route is
// required, far may also be measured by cost, as in Dijkstra's algorithm.
func (s search) breadthFirst() *misstep {
	inMoves := func(n int32) string { return words.Count(int(n), "move", "moves") }
	byMoves := s.nearestFirst(s.graph.Distances(s.task.Maze.Open, s.from, s.pace), inMoves)
	if s.task.Require != Cheapest {
		return byMoves
	}
	inCost := func(n int32) string { return "a cost of " + words.Number(int(n)) }
	return lastOf(byMoves, s.nearestFirst(s.costs(), inCost))
}

func (s search) nearestFirst(distances []int32, inWords func(int32) string) *misstep {
	waiting := slices.DeleteFunc(s.Cells(), func(c maze.Cell) bool { return distances[c] < 0 || slices.Contains(s.to, c) })
	slices.SortStableFunc(waiting, func(a, b maze.Cell) int { return cmp.Compare(distances[a], distances[b]) })
	asked := make([]bool, s.graph.Cells())
	for i, v := range s.untilFound() {
		s.pace.At(i)
		if distances[v.cell] < 0 {
			return s.misstepAt(i, "breadth-first", maze.NoCell, "There is no way from the start to that cell.")
		}
		for asked[waiting[0]] {
			waiting = waiting[1:]
		}
		nearest := waiting[0]
		if distances[v.cell] > distances[nearest] {
			return s.misstepAt(i, "breadth-first", nearest, "That is "+inWords(distances[v.cell])+" from the start. A breadth-first search takes the nearest cells first, and "+
				s.name(nearest)+", only "+inWords(distances[nearest])+" away, was still waiting.")
		}
		asked[v.cell] = true
	}
	return nil
}
