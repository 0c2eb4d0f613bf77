package maze

import "slices"

// CheapestRoute returns the cheapest route to any goal, or nil if there is none.
// Without mud that is the shortest. It counts a diagonal move as a straight one.
func (m *Maze) CheapestRoute(pace Pace) []Cell {
	if m.Mud == nil {
		return m.Route(pace)
	}
	g := m.Graph
	goals, cameFrom := m.GoalFlags(), slices.Repeat([]Cell{NoCell}, g.Cells())
	// A cell costs the same from every side, so the first way found to it is the
	// cheapest, and a ring of lists by cost does the work of a heap.
	var due [MaxCost + 1][]Cell
	due[0], cameFrom[m.Start] = []Cell{m.Start}, m.Start
	for cost, waiting, turn := 0, 1, 0; waiting > 0; cost++ {
		now := &due[cost%len(due)]
		for _, c := range *now {
			turn++
			pace.At(turn)
			if goals[c] {
				route := []Cell{c}
				for ; c != m.Start; c = cameFrom[c] {
					route = append(route, cameFrom[c])
				}
				slices.Reverse(route)
				return route
			}
			for _, l := range g.Links(c) {
				if n := g.To(l); m.Open[l.Edge()] && cameFrom[n] == NoCell {
					later := &due[(cost+int(m.Cost(n)))%len(due)]
					cameFrom[n], *later, waiting = c, append(*later, n), waiting+1
				}
			}
		}
		waiting, *now = waiting-len(*now), (*now)[:0]
	}
	return nil
}
