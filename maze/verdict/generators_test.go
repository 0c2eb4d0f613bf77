package verdict

import (
	"slices"

	"clew/maze"
)

// A carver is a way of writing a depth-first generator.
type carver struct {
	AnyStart, SwapCells bool
}

func (k carver) start(m *Maze) maze.Cell {
	if k.AnyStart {
		return m.Shuffle(m.Cells())[0]
	}
	return m.Start()
}

func (k carver) carve(m *Maze, from, to maze.Cell) {
	if k.SwapCells {
		from, to = to, from
	}
	m.Carve(from, to)
}

// The moments at which a recursive generator may carve.
const (
	onTheWayIn = iota
	onTheWayBack
	atTheEnd
)

func (k carver) recursing(when int) func(*Maze) {
	return func(m *Maze) {
		seen := map[maze.Cell]bool{}
		var later [][2]maze.Cell
		var visit func(maze.Cell)
		visit = func(c maze.Cell) {
			seen[c] = true
			for _, next := range m.Shuffle(m.Neighbours(c)) {
				if seen[next] {
					continue
				}
				later = append(later, [2]maze.Cell{c, next})
				if when == onTheWayIn {
					k.carve(m, c, next)
				}
				visit(next)
				if when == onTheWayBack {
					k.carve(m, c, next)
				}
			}
		}
		visit(k.start(m))
		for _, wall := range later {
			k.carve(m, wall[0], wall[1])
		}
	}
}

// stacking pushes all of a cell's new neighbours at once.
func (k carver) stacking(markOnPush, carveOnPush bool) func(*Maze) {
	return k.withFrontier(newest, markOnPush, carveOnPush)
}

func (k carver) withFrontier(choose chooser, markOnPush, carveOnPush bool) func(*Maze) {
	return func(m *Maze) {
		frontier := []entry{{cell: k.start(m), before: maze.NoCell}}
		popped, pushed := map[maze.Cell]bool{}, map[maze.Cell]bool{}
		for len(frontier) > 0 {
			i := choose(m, frontier, maze.NoCell)
			e := frontier[i]
			frontier = slices.Delete(frontier, i, i+1)
			if popped[e.cell] {
				continue
			}
			popped[e.cell] = true
			if e.before != maze.NoCell && !carveOnPush {
				k.carve(m, e.before, e.cell)
			}
			for _, next := range m.Shuffle(m.Neighbours(e.cell)) {
				if popped[next] || markOnPush && pushed[next] {
					continue
				}
				pushed[next] = true
				if carveOnPush {
					k.carve(m, e.cell, next)
				}
				frontier = append(frontier, entry{cell: next, before: e.cell})
			}
		}
	}
}

// walking carves to one neighbour at a time. At a dead end it goes on from the cell that resume chooses.
func (k carver) walking(resume chooser) func(*Maze) {
	return func(m *Maze) {
		here := k.start(m)
		trail, seen := []entry{{cell: here}}, map[maze.Cell]bool{here: true}
		for len(trail) > 0 {
			fresh := slices.DeleteFunc(m.Neighbours(here), func(c maze.Cell) bool { return seen[c] })
			if len(fresh) > 0 {
				next := fresh[m.Random(len(fresh))]
				k.carve(m, here, next)
				here, seen[next], trail = next, true, append(trail, entry{cell: next})
				continue
			}
			trail = slices.DeleteFunc(trail, func(e entry) bool { return e.cell == here })
			if len(trail) > 0 {
				here = trail[resume(m, trail, maze.NoCell)].cell
			}
		}
	}
}

// kruskal takes the walls in the order of the cells, which makes a comb unless they are shuffled.
func kruskal(order int) func(*Maze) {
	return func(m *Maze) {
		sets := maze.NewState(m.graph)
		for _, a := range arrange(m, m.Cells(), order) {
			for _, b := range m.Neighbours(a) {
				if sets.SetOf(a) != sets.SetOf(b) {
					sets.Union(sets.SetOf(a), sets.SetOf(b))
					m.Carve(a, b)
				}
			}
		}
	}
}

func unshuffled(m *Maze) {
	seen := map[maze.Cell]bool{}
	var visit func(maze.Cell)
	visit = func(c maze.Cell) {
		seen[c] = true
		for _, next := range m.Neighbours(c) {
			if !seen[next] {
				m.Carve(c, next)
				visit(next)
			}
		}
	}
	visit(m.Start())
}
