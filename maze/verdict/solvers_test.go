package verdict

import (
	"math"
	"slices"

	"clew/maze"
)

// habits are the ways in which students' searches differ, whatever their method.
type habits struct {
	// Order of neighbours: as given, reversed or shuffled.
	Order                                                   int
	MarkOnPush, TestOnPush, AskTwice, Backwards, PeekAtGoal bool
	// GoOn searches the whole maze before it hands in a route.
	GoOn bool
	// ReadFirst asks for every cell's exits beforehand, if not 0: in order, reversed or shuffled.
	ReadFirst int
}

func arrange(m *Maze, list cells, order int) cells {
	list = slices.Clone(list)
	switch order {
	case 1:
		slices.Reverse(list)
	case 2:
		m.Shuffle(list)
	}
	return list
}

// exits returns the program's way to find a cell's exits.
func (h habits) exits(m *Maze) func(maze.Cell) cells {
	if h.PeekAtGoal {
		m.Exits(m.Goals()[0])
	}
	if h.ReadFirst > 0 {
		read := map[maze.Cell]cells{}
		for _, c := range arrange(m, m.Cells(), h.ReadFirst-1) {
			read[c] = m.Exits(c)
		}
		return func(c maze.Cell) cells { return arrange(m, read[c], h.Order) }
	}
	return func(c maze.Cell) cells {
		if h.AskTwice {
			m.Exits(c)
		}
		return arrange(m, m.Exits(c), h.Order)
	}
}

// An entry is a cell on a frontier, with the way there.
type entry struct {
	cell, before maze.Cell
	cost, moves  int
}

// A chooser says which entry of a frontier is taken next.
type chooser func(m *Maze, frontier []entry, goal maze.Cell) int

func newest(_ *Maze, frontier []entry, _ maze.Cell) int { return len(frontier) - 1 }
func oldest(*Maze, []entry, maze.Cell) int              { return 0 }
func anyOne(m *Maze, frontier []entry, _ maze.Cell) int { return m.Random(len(frontier)) }

// least takes an entry with the least key, and breaks ties by chance.
func least(key func(e entry, dx, dy float64) float64) chooser {
	return func(m *Maze, frontier []entry, goal maze.Cell) int {
		goalX, goalY, _ := m.task.Position(goal)
		var ties []int
		best := math.Inf(1)
		for i, e := range frontier {
			x, y, _ := m.task.Position(e.cell)
			k := key(e, math.Abs(float64(x-goalX))/1000, math.Abs(float64(y-goalY))/1000)
			if k < best {
				best, ties = k, nil
			}
			if k == best {
				ties = append(ties, i)
			}
		}
		return ties[m.Random(len(ties))]
	}
}

var (
	byLevel  = least(func(e entry, _, _ float64) float64 { return float64(e.moves) })
	dijkstra = least(func(e entry, _, _ float64) float64 { return float64(e.cost) })
	greedy   = least(func(_ entry, dx, dy float64) float64 { return dx + dy })
)

func aStarWith(heuristic func(dx, dy float64) float64) chooser {
	return least(func(e entry, dx, dy float64) float64 { return float64(e.cost) + heuristic(dx, dy) })
}

func manhattan(dx, dy float64) float64 { return dx + dy }

// searching is the textbook's search with a frontier.
func (h habits) searching(choose chooser) func(*Maze) {
	return func(m *Maze) {
		exits, start, goal := h.exits(m), m.Start(), m.Goals()[0]
		if h.Backwards {
			start, goal = goal, start
		}
		frontier := []entry{{cell: start, before: maze.NoCell}}
		cameFrom, pushed := map[maze.Cell]maze.Cell{}, map[maze.Cell]bool{start: true}
		isDone := func(c maze.Cell) bool { _, done := cameFrom[c]; return done }
		for len(frontier) > 0 && (h.GoOn || !isDone(goal)) {
			i := choose(m, frontier, goal)
			e := frontier[i]
			frontier = slices.Delete(frontier, i, i+1)
			if isDone(e.cell) {
				continue
			}
			cameFrom[e.cell] = e.before
			m.Mark(e.cell, maze.Visited)
			if e.cell == goal && !h.GoOn {
				break
			}
			for _, next := range exits(e.cell) {
				if isDone(next) || h.MarkOnPush && pushed[next] {
					continue
				}
				if h.TestOnPush && !h.GoOn && next == goal {
					cameFrom[goal] = e.cell
				}
				pushed[next] = true
				frontier = append(frontier, entry{next, e.cell, e.cost + m.Cost(e.cell, next), e.moves + 1})
			}
		}
		var route cells
		for c := goal; isDone(c); c = cameFrom[c] {
			route = append(route, c)
		}
		if !h.Backwards {
			slices.Reverse(route)
		}
		m.Route(route)
	}
}

// recursing backtracks. It may leave its start unmarked, and so pass through it again.
func (h habits) recursing(marksStart bool) func(*Maze) {
	return func(m *Maze) {
		exits, seen := h.exits(m), map[maze.Cell]bool{m.Start(): marksStart}
		var search func(maze.Cell) bool
		search = func(c maze.Cell) bool {
			if m.IsGoal(c) {
				return true
			}
			ways := exits(c)
			if h.MarkOnPush {
				ways = slices.DeleteFunc(ways, func(n maze.Cell) bool { return seen[n] })
				for _, next := range ways {
					seen[next] = true
				}
			}
			for _, next := range ways {
				if seen[next] && !h.MarkOnPush {
					continue
				}
				seen[next] = true
				m.Advance(next)
				if search(next) {
					return true
				}
				m.Retreat()
			}
			return false
		}
		search(m.Start())
	}
}

// improving backtracks through every route that could beat the best so far.
func (h habits) improving(m *Maze) {
	exits, costs := h.exits(m), map[maze.Cell]int{}
	var best cells
	var search func(route cells, cost int)
	search = func(route cells, cost int) {
		c := route[len(route)-1]
		if old, seen := costs[c]; seen && old <= cost {
			return
		}
		costs[c] = cost
		if m.IsGoal(c) {
			best = slices.Clone(route)
			return
		}
		for _, next := range exits(c) {
			search(append(route, next), cost+m.Cost(c, next))
		}
	}
	search(cells{m.Start()}, 0)
	m.Route(best)
}

// alongCorridors calls itself only where there is a choice.
func (h habits) alongCorridors(m *Maze) {
	exits, seen := h.exits(m), map[maze.Cell]bool{}
	var search func(route cells) bool
	search = func(route cells) bool {
		for c := route[len(route)-1]; !seen[c]; c = route[len(route)-1] {
			seen[c] = true
			if m.IsGoal(c) {
				m.Route(route)
				return true
			}
			ways := slices.DeleteFunc(exits(c), func(n maze.Cell) bool { return seen[n] })
			if len(ways) != 1 {
				return slices.ContainsFunc(ways, func(n maze.Cell) bool { return search(append(route, n)) })
			}
			route = append(route, ways[0])
		}
		return false
	}
	search(cells{m.Start()})
}
