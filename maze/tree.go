package maze

// search is what a State keeps for a solver that grows a tree. Each table is made on first use.
type search struct {
	nodes []treeNode // by cell
	// costs holds each cell's g where there are diagonal moves. Elsewhere g is whole, and is the distance.
	costs []Length
	// ranks holds the priority and the tie-break of each item of a frontier that is a heap.
	ranks     []rank
	heuristic func(Cell) Length
}

// A treeNode has a cell's parent plus one, and its place in the order of expansion.
type treeNode struct{ parent, order int32 }

// Parent returns the cell from which c was reached, or NoCell.
func (s *State) Parent(c Cell) Cell {
	if s.nodes == nil {
		return NoCell
	}
	return Cell(s.nodes[c].parent - 1)
}

// SetParent notes where c was reached from, which may be NoCell.
func (s *State) SetParent(c, parent Cell) {
	if s.nodes == nil {
		s.nodes = make([]treeNode, s.graph.Cells())
	}
	if s.recording {
		s.record(parentField|uint32(c), uint32(s.nodes[c].parent^int32(parent+1)))
	}
	s.nodes[c].parent = int32(parent + 1)
}

// Expand counts an expansion of c.
func (s *State) Expand(c Cell) {
	if s.nodes == nil {
		s.nodes = make([]treeNode, s.graph.Cells())
	}
	count := s.counters[expansions] + 1
	if s.recording {
		s.record(orderField|uint32(c), uint32(s.nodes[c].order^count))
	}
	s.nodes[c].order = count
	s.setCounter(expansions, count)
}

// Expanded returns the number of expansions so far.
func (s *State) Expanded() int { return int(s.counters[expansions]) }

// Order returns the number, from 1, of c's last expansion, or 0.
func (s *State) Order(c Cell) int {
	if s.nodes == nil {
		return 0
	}
	return int(s.nodes[c].order)
}

// CostSoFar returns g, the cost of the best way found to c. For a solver that counts moves, it is the distance.
func (s *State) CostSoFar(c Cell) Length {
	if s.costs == nil {
		return Length(s.numbers[c]) * Unit
	}
	return s.costs[c]
}

// SetCostSoFar gives c a g, and the whole part of it as its distance. Only diagonal moves may give g a fraction.
func (s *State) SetCostSoFar(c Cell, g Length) {
	if s.graph.diagonals > 0 {
		s.setCost(c, g)
	}
	s.SetDistance(c, g.Whole())
}

func (s *State) setCost(c Cell, g Length) {
	if s.costs == nil {
		s.costs = make([]Length, s.graph.Cells())
	}
	if s.recording {
		s.recordWide(costLowField|uint32(c), uint64(s.costs[c]^g))
	}
	s.costs[c] = g
}

// Reach marks c as in the frontier, and gives it a parent and a g. Like [State.Call], it takes no branch that it can spare.
func (s *State) Reach(c, parent Cell, g Length) {
	if !s.recording && s.costs != nil && s.nodes != nil {
		s.marks[c], s.nodes[c].parent = Frontier, int32(parent+1)
		s.costs[c], s.numbers[c] = g, g.Whole()
		s.counters[farthest] = max(s.counters[farthest], g.Whole())
		return
	}
	s.SetMark(c, Frontier)
	s.SetParent(c, parent)
	s.SetCostSoFar(c, g)
}

// SetHeuristic says how to find each cell's h, weight included. It holds for the whole run.
func (s *State) SetHeuristic(h func(Cell) Length) { s.heuristic = h }

// Heuristic returns h, the estimate of the cost from c to the goal, or 0 if there is none.
func (s *State) Heuristic(c Cell) Length {
	if s.heuristic == nil {
		return 0
	}
	return s.heuristic(c)
}
