package verdict

import (
	"slices"

	"clew/maze"
)

// A stack follows a depth-first search without knowing its order of neighbours. It holds a group for
// each cell that was entered: the neighbours that were pushed from it, any of which may be on top.
type stack struct {
	around func(maze.Cell) []maze.Cell
	// pushOnce is for a search that marks cells when they are pushed, and not when they are popped.
	pushOnce        bool
	groups          []group
	entered, pushed []bool
}

type group struct {
	from  maze.Cell
	cells []maze.Cell
}

func (m *Maze) newStack(around func(maze.Cell) []maze.Cell, pushOnce bool) *stack {
	return &stack{around: around, pushOnce: pushOnce, entered: make([]bool, m.graph.Cells()), pushed: make([]bool, m.graph.Cells())}
}

func (s *stack) enter(c maze.Cell) {
	s.entered[c] = true
	next := group{from: c}
	for _, n := range s.around(c) {
		if !s.pushOnce || !s.pushed[n] {
			s.pushed[n] = true
			next.cells = append(next.cells, n)
		}
	}
	s.groups = append(s.groups, next)
}

// top backtracks to the newest group with cells that have not been entered, and returns those. It is empty at the end.
func (s *stack) top() group {
	for len(s.groups) > 0 {
		newest := &s.groups[len(s.groups)-1]
		newest.cells = slices.DeleteFunc(newest.cells, func(c maze.Cell) bool { return s.entered[c] })
		if len(newest.cells) > 0 {
			return *newest
		}
		s.groups = s.groups[:len(s.groups)-1]
	}
	return group{from: maze.NoCell}
}

// depthFirst allows cells to be marked when they are popped, as recursion does, or when they are pushed.
func (s search) depthFirst() *misstep {
	wrong := lastOf(s.follow(s.newStack(s.exits, false), false), s.follow(s.newStack(s.exits, true), false))
	// A search that forgets to mark its first cell passes through it once more, and is still right.
	if wrong != nil && (s.follow(s.newStack(s.exits, false), true) == nil || s.follow(s.newStack(s.exits, true), true) == nil) {
		return nil
	}
	return wrong
}

func (s search) follow(stack *stack, mayReturn bool) *misstep {
	order := s.untilFound()
	for i, v := range order {
		s.pace.At(i)
		top := stack.top()
		switch {
		case slices.Contains(top.cells, v.cell):
		case top.cells == nil && slices.Contains(s.from, v.cell):
		case top.cells == nil:
			return s.misstepAt(i, "depth-first", maze.NoCell, "The search had not reached that cell yet.")
		case mayReturn && s.leadsThroughFirst(order[:i], top.from, v.cell):
			mayReturn = false
			stack.enter(order[0].cell)
		default:
			return s.misstepAt(i, "depth-first", top.from, "A depth-first search goes on from the newest cell that has an exit left to try. That was "+
				s.name(top.from)+", with its exit to "+s.name(top.cells[0])+".")
		}
		stack.enter(v.cell)
	}
	return nil
}

// leadsThroughFirst reports whether the first cell of order lies between next and a cell that is no older than since.
func (s search) leadsThroughFirst(order []visit, since, next maze.Cell) bool {
	beside := s.exits(order[0].cell)
	recent := order[slices.IndexFunc(order, func(v visit) bool { return v.cell == since }):]
	return slices.Contains(beside, next) && slices.ContainsFunc(recent, func(v visit) bool { return slices.Contains(beside, v.cell) })
}
