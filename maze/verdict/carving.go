package verdict

import (
	"slices"

	"clew/maze"
)

// carvingMisstep judges a perfect maze's carves as a depth-first search, which may begin at any cell.
func (m *Maze) carvingMisstep() *misstep {
	if len(m.visits) == 0 {
		return nil
	}
	// A search may carve on its way back, or all at the end. The maze itself then shows how it was made.
	first, last := m.visits[0], m.visits[len(m.visits)-1]
	if slices.ContainsFunc([]maze.Cell{m.Start(), first.from, first.cell, last.from, last.cell}, m.isDepthFirstTree) {
		return nil
	}
	var missteps []*misstep
	for _, root := range []maze.Cell{first.from, first.cell} {
		missteps = append(missteps, m.carvesOnEntering(root, false), m.carvesOnEntering(root, true), m.carvesOnPushing(root))
	}
	return lastOf(missteps...)
}

// isDepthFirstTree reports whether a depth-first search from root could have left this maze.
func (m *Maze) isDepthFirstTree(root maze.Cell) bool {
	entered := make([]bool, m.graph.Cells())
	isNew := func(c maze.Cell) bool { return !entered[c] }
	for steps, path := 0, []maze.Cell{root}; len(path) > 0; steps++ {
		m.pace.At(steps)
		c := path[len(path)-1]
		entered[c] = true
		exits := m.exits(c)
		if i := slices.IndexFunc(exits, isNew); i >= 0 {
			path = append(path, exits[i])
			continue
		}
		// A depth-first search does not leave a cell that still has a new neighbour.
		if slices.ContainsFunc(m.neighbours(c), isNew) {
			return false
		}
		path = path[:len(path)-1]
	}
	return true
}

// outward turns a carve so that it leads out of the maze so far, since its cells may be given either way round.
func outward(v visit, inside []bool) visit {
	if inside[v.cell] {
		v.from, v.cell = v.cell, v.from
	}
	return v
}

// carvesOnEntering follows a generator that carves the way into each cell as it goes there.
func (m *Maze) carvesOnEntering(root maze.Cell, pushOnce bool) *misstep {
	stack := m.newStack(m.neighbours, pushOnce)
	stack.enter(root)
	for i, v := range m.visits {
		m.pace.At(i)
		v = outward(v, stack.entered)
		top := stack.top()
		if v.from != top.from || !slices.Contains(top.cells, v.cell) {
			return m.wrongCarve(i, v, top.from)
		}
		stack.enter(v.cell)
	}
	return nil
}

// carvesOnPushing follows a generator that pops a cell, and then carves to each new neighbour as it pushes it.
func (m *Maze) carvesOnPushing(root maze.Cell) *misstep {
	inside := make([]bool, m.graph.Cells())
	inside[root] = true
	hasWork := func(c maze.Cell) bool {
		return slices.ContainsFunc(m.neighbours(c), func(n maze.Cell) bool { return !inside[n] })
	}
	// The cells that were pushed together are a group, and any of them may be on top.
	popped, groups := root, [][]maze.Cell{nil}
	for i, v := range m.visits {
		m.pace.At(i)
		v = outward(v, inside)
		if v.from != popped {
			if hasWork(popped) {
				return m.wrongCarve(i, v, popped)
			}
			for !slices.ContainsFunc(groups[len(groups)-1], hasWork) {
				groups = groups[:len(groups)-1]
			}
			top := groups[len(groups)-1]
			if !slices.Contains(top, v.from) {
				return m.wrongCarve(i, v, top[slices.IndexFunc(top, hasWork)])
			}
			popped, groups = v.from, append(groups, nil)
		}
		inside[v.cell] = true
		groups[len(groups)-1] = append(groups[len(groups)-1], v.cell)
	}
	return nil
}

func (m *Maze) wrongCarve(i int, v visit, newest maze.Cell) *misstep {
	return &misstep{i, v, newest, "This is not depth-first. The generator carved from " + m.name(v.from) + " to " + m.name(v.cell) +
		". A depth-first search goes on from the newest cell that has a neighbour left to visit. That was " + m.name(newest) + "."}
}
