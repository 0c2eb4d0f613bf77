package maze

import "slices"

// MudCost is the usual cost of entering a muddy cell. Any other cell costs 1.
const MudCost = 5

// MaxCost is the most that a cell can cost.
const MaxCost = 9

// A Maze is a finished maze: a problem to solve, walk or print.
type Maze struct {
	Graph *Graph
	Open  []bool // by edge
	Start Cell
	Goals []Cell
	Mud   []bool // by cell; nil when there is none
	// Costs, if not nil, gives muddy cells their own costs, from 2 to MaxCost. 0 is MudCost.
	Costs []uint8
	// Search is set by [Maze.WithSearch].
	Search  Search
	compass *Compass // nil unless that search has moves of its own
}

// IsGoal reports whether c is a goal.
func (m *Maze) IsGoal(c Cell) bool { return slices.Contains(m.Goals, c) }

// GoalFlags says of every cell whether it is a goal. It is for loops, since a maze may have any number of goals.
func (m *Maze) GoalFlags() []bool {
	flags := make([]bool, m.Graph.Cells())
	for _, c := range m.Goals {
		flags[c] = true
	}
	return flags
}

// Cost returns the cost of entering c.
func (m *Maze) Cost(c Cell) int32 {
	switch {
	case m.Mud == nil || !m.Mud[c]:
		return 1
	case m.Costs == nil || m.Costs[c] == 0:
		return MudCost
	}
	return int32(m.Costs[c])
}

// SetCost makes c cost from 1 to MaxCost to enter.
func (m *Maze) SetCost(c Cell, cost int) {
	if m.Mud == nil {
		m.Mud = make([]bool, m.Graph.Cells())
	}
	if m.Costs == nil && cost != 1 && cost != MudCost {
		m.Costs = make([]uint8, m.Graph.Cells())
	}
	m.Mud[c] = cost > 1
	if m.Costs != nil {
		m.Costs[c] = uint8(cost)
	}
}

// State returns a fresh state with the maze's passages open.
func (m *Maze) State() *State {
	s := NewState(m.Graph)
	for e, open := range m.Open {
		bits := uint8(0) // assigned this way, it compiles to no branch
		if open {
			bits = openBit
		}
		s.edges[e] = bits
	}
	return s
}

// SolvedBy reports whether the thread of s runs from the start to a goal.
func (m *Maze) SolvedBy(s *State) bool {
	return s.ThreadLen() > 0 && s.ThreadCell(0) == m.Start && m.IsGoal(s.Tip())
}

// Route returns the cells of a route with the fewest moves from the start to the
// nearest goal, or nil if there is none.
func (m *Maze) Route(pace Pace) []Cell {
	g := m.Graph
	toGoal := g.Distances(m.Open, m.Goals, pace)
	if toGoal[m.Start] < 0 {
		return nil
	}
	route := append(make([]Cell, 0, toGoal[m.Start]+1), m.Start)
	for c := m.Start; toGoal[c] > 0; route = append(route, c) {
		pace.At(len(route))
		for _, l := range g.Links(c) {
			if m.Open[l.Edge()] && toGoal[g.To(l)] == toGoal[c]-1 {
				c = g.To(l)
				break
			}
		}
	}
	return route
}

// Distances returns each cell's moves from the nearest source through the open
// edges, or -1 where it cannot be reached. A nil open ignores all walls.
func (g *Graph) Distances(open []bool, sources []Cell, pace Pace) []int32 {
	distance := make([]int32, g.Cells())
	for c := range distance {
		distance[c] = -1
	}
	queue := make([]Cell, 0, g.present)
	for _, c := range sources {
		if distance[c] < 0 {
			distance[c] = 0
			queue = append(queue, c)
		}
	}
	for i := 0; i < len(queue); i++ {
		pace.At(i)
		c := queue[i]
		for _, l := range g.Links(c) {
			if next := g.To(l); distance[next] < 0 && (open == nil || open[l.Edge()]) {
				distance[next] = distance[c] + 1
				queue = append(queue, next)
			}
		}
	}
	return distance
}
