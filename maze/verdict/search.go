package verdict

import (
	"slices"

	"clew/maze"
	"clew/maze/words"
)

// A search is a solver's asks for exits, read as going from one end of the maze to the other.
type search struct {
	*Maze
	from, to []maze.Cell
	// order leaves out the far end, which a solver may look at whenever it likes.
	order []visit
}

func (m *Maze) searchBetween(from, to []maze.Cell) search {
	order := slices.DeleteFunc(slices.Clone(m.visits), func(v visit) bool { return slices.Contains(to, v.cell) })
	return search{m, from, to, order}
}

func (m *Maze) judgeSearch() {
	if m.task.Method == AStar && !m.task.Layout.Spec.IsPlainSquares() {
		m.notChecked = append(m.notChecked, "The method was not checked: A* is judged only on one floor of squares.")
		return
	}
	if len(m.visits) == 0 && m.state.ThreadLen() > 2 {
		m.notChecked = append(m.notChecked, "The method was not checked: the solver asked for no exits, so the order of its search cannot be seen.")
		return
	}
	start, goals := []maze.Cell{m.Start()}, m.task.Maze.Goals
	wrong := m.searchBetween(start, goals).firstMisstep()
	// Searching from the goal saves turning the route round.
	if wrong != nil && m.IsGoal(m.visits[0].cell) && m.searchBetween(goals, start).firstMisstep() == nil {
		return
	}
	if wrong != nil && m.searchIsHidden() {
		m.judgeHiddenSearch()
		return
	}
	m.blame(wrong)
}

func (s search) firstMisstep() *misstep {
	switch s.task.Method {
	case DepthFirst:
		return s.depthFirst()
	case BreadthFirst:
		return s.breadthFirst()
	}
	return s.aStar()
}

// searchIsHidden reports whether the solver read the whole maze, in an order that is no search:
// that of the cells' numbers, or any that jumps to a cell to which it knew no way.
func (m *Maze) searchIsHidden() bool {
	var between []maze.Cell
	jumps, known := false, make([]bool, m.graph.Cells())
	for i, v := range m.visits {
		m.pace.At(i)
		if v.cell != m.Start() && !m.IsGoal(v.cell) {
			jumps = jumps || !known[v.cell]
			between = append(between, v.cell)
		}
		for _, next := range m.exits(v.cell) {
			known[next] = true
		}
	}
	byNumber := slices.IsSorted(between) || slices.IsSortedFunc(between, func(a, b maze.Cell) int { return int(b - a) })
	isUnread := func(c maze.Cell) bool { return !m.asked[c] && !m.IsGoal(c) }
	return (jumps || byNumber) && !slices.ContainsFunc(m.Cells(), isUnread)
}

// judgeHiddenSearch has only the route to go by.
func (m *Maze) judgeHiddenSearch() {
	moves, fewest := m.state.ThreadLen()-1, len(m.task.Maze.Route(m.pace))-1
	if m.task.Method == BreadthFirst && m.task.Require != Cheapest && moves > max(fewest, 0) {
		m.conclude(WrongMethod, m.state.Tip(), maze.NoCell, "This is not breadth-first, which finds a shortest route. The route takes "+
			words.Number(moves)+" moves, and the shortest takes "+words.Number(fewest)+".")
		return
	}
	m.notChecked = append(m.notChecked, "The method was not checked: the solver asks for every cell’s exits first, which hides the order of its search.")
}

// untilFound returns the order up to the first ask whose answer holds the far end. From
// there on a solver may stop, go on, or look for better routes.
func (s search) untilFound() []visit {
	isEnd := func(c maze.Cell) bool { return slices.Contains(s.to, c) }
	if slices.ContainsFunc(s.from, isEnd) {
		return nil
	}
	for i, v := range s.order {
		s.pace.At(i)
		if slices.ContainsFunc(s.exits(v.cell), isEnd) {
			return s.order[:i+1]
		}
	}
	return s.order
}

// misstepAt puts a fault in the order into words.
func (s search) misstepAt(i int, method string, instead maze.Cell, why string) *misstep {
	when := "First"
	if i > 0 {
		when = "After " + s.name(s.order[i-1].cell) + ","
	}
	return &misstep{i, s.order[i], instead, "This is not " + method + ". " + when + " the solver asked for the exits of " + s.name(s.order[i].cell) + ". " + why}
}

// costs returns the least cost of reaching each cell, or -1. Costs are small whole numbers, so
// a bucket for each takes the place of Dijkstra's heap.
func (s search) costs() []int32 {
	costs := slices.Repeat([]int32{-1}, s.graph.Cells())
	buckets := [][]maze.Cell{s.from}
	for cost := 0; cost < len(buckets); cost++ {
		s.pace.At(cost)
		for _, c := range buckets[cost] {
			if costs[c] >= 0 {
				continue
			}
			costs[c] = int32(cost)
			for _, next := range s.exits(c) {
				further := cost + s.Cost(c, next)
				for len(buckets) <= further {
					buckets = append(buckets, nil)
				}
				buckets[further] = append(buckets[further], next)
			}
		}
	}
	return costs
}
