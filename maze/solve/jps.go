package solve

import (
	"slices"

	"clew/maze"
)

var jumpPointSearch = maze.Algorithm{
	Name:    "jps",
	Title:   "Jump point search",
	Optimal: "cost",
	Traits:  treeSearch | maze.TakesHeuristic | maze.TakesWeight | maze.TakesTies | maze.NeedsSquares | maze.NeedsEvenCosts,
	Note: maze.Note{
		Idea:   "Open ground has many routes of equal cost, and this form of A* skips most of them. It scans along straight lines, and stops only at jump points. A jump point is the goal, or a cell where a route may have to turn around the end of a wall. A cell is also a jump point if a scan to the side from it finds one.",
		Cost:   "O(k log k) time for k jump points, plus the time for the scans. There are usually few jump points. As with A*, the route is the cheapest if h is consistent. Every cell must cost the same.",
		Source: "Daniel Harabor and Alban Grastien, Online graph pruning for pathfinding on grid maps (2011).",
	},
	Pseudocode: []string{
		"g[start] ← 0; frontier ← {start}",
		"while the frontier is not empty",
		"  cell ← the one with the lowest f",
		"  if cell is the goal, trace back",
		"  for each natural or forced direction",
		"    next ← scan to a jump point, if any",
		"    if found, and its new g < g[next]",
		"      g[next] ← new; parent[next] ← cell",
		"      put next in frontier, f = g + h",
	},
	Events: []maze.Event{
		bestBegin:   {Line: 1, Say: "Put the start, {cell}, in the frontier: f = g + h = 0 + {h}."},
		bestExpand:  {Line: 6, Ran: []int{2, 3, 4, 5, 6, 7}, Refine: tellJumping, Say: "Expanded {cell}: f = {g} + {h} = {f}. Scanned {m:cell|cells}."},
		bestStale:   {Line: 3, Ran: []int{2, 3}, Say: sayStale},
		bestFound:   {Line: 4, Ran: []int{2, 3, 4}, Say: "Cell {cell} is the goal. Straight lines between its parents make a route of {m:move|moves}, with cost {g}."},
		bestNoRoute: {Line: 2, Say: "The frontier is empty. Every reachable cell was scanned, so there is no route."},
	},
	Legend: []maze.Meaning{
		{Mark: maze.Frontier, Text: "jump point in the frontier"},
		{Mark: maze.Visited, Text: "expanded (low to high cost)"},
		{Mark: maze.Untouched, Text: "jumped over, or not seen"},
	},
	Tint:           maze.ByDistance,
	Structure:      maze.Heap,
	StructureTitle: "Frontier · {n} waiting",
	Quiz:           heapQuiz("f"),
	Run:            runJumpPointSearch,
}

func runJumpPointSearch(r *maze.Run) maze.Step {
	j := &jumper{compass: newCompass(r), r: r, diagonal: r.Maze.Search.Diagonal}
	frontier := newFrontier(r, heuristic(r), true)
	frontier.offer(r.Maze.Start, 0)
	r.Step(maze.Step{Event: bestBegin, Cell: r.Maze.Start})

	var exits []maze.Exit
	for len(r.Waiting()) > 0 {
		cell := r.TakeBest()
		if r.Mark(cell) == maze.Visited {
			r.Step(maze.Step{Event: bestStale, Cell: cell})
			continue
		}
		r.SetMark(cell, maze.Visited)
		if r.IsGoal(cell) {
			j.traceBack(cell)
			return maze.Step{Event: bestFound, Cell: cell, N: r.Distance(cell), M: int32(r.ThreadLen() - 1)}
		}
		r.Expand(cell)
		onward := j.onward(cell)
		j.scanned, exits = 0, r.Exits(cell, exits)
		for _, exit := range exits {
			way, _, _ := j.toward(cell, exit.To)
			if way&onward != way {
				continue
			}
			moves := j.jump(cell, way)
			if moves == 0 {
				continue
			}
			next, g := cell+maze.Cell(moves)*j.offset[way], r.CostSoFar(cell)+maze.Length(moves)*r.Maze.MoveCost(exit.Link)
			if r.Mark(next) == maze.Untouched || r.Mark(next) == maze.Frontier && g < r.CostSoFar(next) {
				r.SetParent(next, cell)
				frontier.offer(next, g)
			}
		}
		r.Step(maze.Step{Event: bestExpand, Cell: cell, N: r.Distance(cell), M: j.scanned})
	}
	return maze.Step{Event: bestNoRoute, Cell: maze.NoCell}
}

// A jumper follows, of all equal routes, only the one that makes its diagonal moves first or,
// with no diagonals, its level ones. It asks about sides, not tiles, so thin walls suit it too.
type jumper struct {
	*compass
	r        *maze.Run
	diagonal bool
	scanned  int32
}

// branches returns the two headings that a scan may turn to unforced, or none.
func (j *jumper) branches(way heading) (a, b heading) {
	switch {
	case way.isDiagonal():
		return way & level, way & upright
	case !j.diagonal && way&level != 0:
		return north, south
	}
	return 0, 0
}

// forced reports whether a straight move into c leaves open a side that it could not have reached by turning a cell sooner.
func (j *jumper) forced(c maze.Cell, way, side heading) bool {
	before := c - j.offset[way]
	return j.sides[c]&side != 0 && (j.sides[before]&side == 0 || j.sides[before+j.offset[side]]&way == 0)
}

// onward returns the compass points of which the natural and forced directions from c are made.
func (j *jumper) onward(c maze.Cell) heading {
	parent := j.r.Parent(c)
	if parent == maze.NoCell {
		return level | upright
	}
	way, _, _ := j.toward(parent, c)
	if a, b := j.branches(way); a != 0 {
		return way | a | b
	}
	onward := way
	for _, side := range [...]heading{way.left(), way.right()} {
		if j.forced(c, way, side) {
			onward |= side
		}
	}
	return onward
}

// jump scans from c to the next jump point, and returns the moves to it, or 0 if there is none.
func (j *jumper) jump(c maze.Cell, way heading) (moves int32) {
	a, b := j.branches(way)
	if a == 0 {
		return j.jumpStraight(c, way)
	}
	for j.isOpen(c, way) {
		j.r.Tick()
		c, moves, j.scanned = c+j.offset[way], moves+1, j.scanned+1
		if j.r.IsGoal(c) || j.jumpStraight(c, a) > 0 || j.jumpStraight(c, b) > 0 {
			return moves
		}
	}
	return 0
}

func (j *jumper) jumpStraight(c maze.Cell, way heading) (moves int32) {
	left, right := way.left(), way.right()
	for j.sides[c]&way != 0 {
		j.r.Tick()
		c, moves, j.scanned = c+j.offset[way], moves+1, j.scanned+1
		if j.r.IsGoal(c) || j.forced(c, way, left) || j.forced(c, way, right) {
			return moves
		}
	}
	return 0
}

// traceBack lays the route from the start to end, with the cells that were jumped over.
func (j *jumper) traceBack(end maze.Cell) {
	route := []maze.Cell{end}
	for c := end; j.r.Parent(c) != maze.NoCell; {
		parent := j.r.Parent(c)
		for way, _, _ := j.toward(c, parent); c != parent; route = append(route, c) {
			j.r.Tick()
			c += j.offset[way]
		}
	}
	slices.Reverse(route)
	j.r.LayThread(route, j.r.Pace)
}
