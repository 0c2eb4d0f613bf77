package mazefile

import (
	"errors"
	"slices"

	"clew/maze"
	"clew/maze/shape"
)

// This file holds what version 2 of the stored formats adds: muddy cells with costs of their own.

// leastMud is the least that a muddy cell costs. Up to maze.MaxCost, the excess has costBits.
const leastMud, costBits = 2, 3

// hasOwnCosts reports whether some cell costs other than 1 or maze.MudCost. Only such a maze needs version 2.
func hasOwnCosts(m *maze.Maze) bool {
	for c := range maze.Cell(len(m.Costs)) {
		if cost := m.Cost(c); cost != 1 && cost != maze.MudCost {
			return true
		}
	}
	return false
}

// CostsFitText returns the reason why a maze's costs cannot be written as text, if there is one.
// Digits would not do: in other people's files they are ends, ghosts and headers.
func CostsFitText(m *maze.Maze) error {
	if hasOwnCosts(m) {
		return errors.New("text can hold only costs of 1 and 5: save this maze as JSON, SVG or PNG")
	}
	return nil
}

// withoutMoves returns m less any diagonals, which belong to a search and are not stored.
func withoutMoves(l *shape.Layout, m *maze.Maze) *maze.Maze {
	if !m.Search.Diagonal {
		return m
	}
	plain := *m
	plain.Graph, plain.Open, plain.Search = l.Graph, m.Open[:l.Graph.Edges()], maze.Search{}
	return &plain
}

// costs writes each bit of the muddy cells' costs as flags, so that a swamp of one cost takes a few bytes.
func (w *packer) costs(m *maze.Maze) {
	var flags []bool
	for bit := range costBits {
		flags = flags[:0]
		for c, muddy := range m.Mud {
			w.pace.At(c)
			if muddy {
				flags = append(flags, (m.Cost(maze.Cell(c))-leastMud)>>bit&1 != 0)
			}
		}
		w.flags(flags)
	}
}

func (u *unpacker) costs(mud []bool) []uint8 {
	u.check(slices.Contains(mud, true))
	costs, count := make([]uint8, len(mud)), 0
	for c, muddy := range mud {
		if muddy {
			costs[c], count = leastMud, count+1
		}
	}
	for bit := range costBits {
		flags := u.flags(count)
		for c, muddy := range mud {
			u.pace.At(c)
			if !muddy {
				continue
			}
			if flags[0] {
				costs[c] += 1 << bit
			}
			flags = flags[1:]
		}
	}
	return costs
}

// setCosts gives each cell of "mud" the cost at the same place in "costs".
func (f *document) setCosts(m *maze.Maze) error {
	mud, costs := &f.field("mud").numbers, f.field("costs")
	fault := func() error {
		return f.fault("costs", `"costs" should hold a number from 2 to 9 for each cell in "mud"`)
	}
	if costs.numbers.n != mud.n || costs.line > 0 && !costs.numeric {
		return fault()
	}
	each := make([]uint8, mud.n)
	for i, cost := range costs.numbers.all {
		f.pace.At(i)
		if cost < leastMud || cost > maze.MaxCost {
			return fault()
		}
		each[i] = uint8(cost)
	}
	for i, c := range mud.all {
		f.pace.At(i)
		m.SetCost(c, int(each[i]))
	}
	return nil
}
