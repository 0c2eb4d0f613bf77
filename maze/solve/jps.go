package solve

import (
	"cmp"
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
	j := &jumper{Compass: r.Maze.Compass(r.Pace), r: r, diagonal: r.Maze.Search.Diagonal}
	frontier := newFrontier(r, heuristic(r), true)
	frontier.offer(r.Maze.Start, maze.NoCell, 0)
	r.Step(maze.Step{Event: bestBegin, Cell: r.Maze.Start})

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
		onward := j.onward(cell) & j.Open[cell]
		j.scanned = 0
		for _, way := range j.Tried {
			if !onward.Has(way) {
				continue
			}
			moves := j.jump(cell, way)
			if moves == 0 {
				continue
			}
			next, g := cell+maze.Cell(moves)*j.Offset[way], r.CostSoFar(cell)+maze.Length(moves)*way.Length()
			if r.Mark(next) == maze.Untouched || r.Mark(next) == maze.Frontier && g < r.CostSoFar(next) {
				frontier.offer(next, cell, g)
			}
		}
		r.Step(maze.Step{Event: bestExpand, Cell: cell, N: r.Distance(cell), M: j.scanned})
	}
	return maze.Step{Event: bestNoRoute, Cell: maze.NoCell}
}

// A jumper follows, of all equal routes, only the one that makes its diagonal moves first or,
// with no diagonals, its level ones. It asks about sides, not tiles, so thin walls suit it too.
type jumper struct {
	*maze.Compass
	r        *maze.Run
	diagonal bool
	scanned  int32
}

// branches returns the two headings that a scan may turn to unforced, if there are any. The level one is first.
func (j *jumper) branches(way maze.Heading) (a, b maze.Heading, branches bool) {
	switch way {
	case maze.NorthEast, maze.SouthWest:
		return way.Turn(1), way.Turn(-1), true
	case maze.SouthEast, maze.NorthWest:
		return way.Turn(-1), way.Turn(1), true
	case maze.East, maze.West:
		return maze.North, maze.South, !j.diagonal
	}
	return 0, 0, false
}

// forced returns the open sides of a cell that a straight move into it could not have reached by turning a cell sooner.
// Those are the sides that have no open diagonal behind them.
func forced(open maze.Headings, way maze.Heading) maze.Headings {
	left := maze.Only(way.Left()) &^ open.Turn(1)
	right := maze.Only(way.Right()) &^ open.Turn(-1)
	return open & (left | right)
}

// onward returns the natural and forced directions from c.
func (j *jumper) onward(c maze.Cell) maze.Headings {
	parent := j.r.Parent(c)
	if parent == maze.NoCell {
		return j.Open[c]
	}
	way := j.toward(parent, c)
	onward := maze.Only(way)
	if a, b, branches := j.branches(way); branches {
		return onward | maze.Only(a) | maze.Only(b)
	}
	sides := forced(j.Open[c], way)
	if sides.Has(way.Left()) {
		onward |= maze.Only(way.Turn(-1))
	}
	if sides.Has(way.Right()) {
		onward |= maze.Only(way.Turn(1))
	}
	return onward | sides
}

// jump scans from c to the next jump point, and returns the moves to it, or 0 if there is none.
func (j *jumper) jump(c maze.Cell, way maze.Heading) (moves int32) {
	a, b, branches := j.branches(way)
	if !branches {
		return j.jumpStraight(c, way)
	}
	for j.Open[c].Has(way) {
		j.r.Tick()
		c, moves, j.scanned = c+j.Offset[way], moves+1, j.scanned+1
		if j.r.IsGoal(c) || j.jumpStraight(c, a) > 0 || j.jumpStraight(c, b) > 0 {
			return moves
		}
	}
	return 0
}

func (j *jumper) jumpStraight(c maze.Cell, way maze.Heading) (moves int32) {
	for j.Open[c].Has(way) {
		j.r.Tick()
		c, moves, j.scanned = c+j.Offset[way], moves+1, j.scanned+1
		if j.r.IsGoal(c) || forced(j.Open[c], way) != 0 {
			return moves
		}
	}
	return 0
}

// toward returns the heading from a to b, which are in line.
func (j *jumper) toward(a, b maze.Cell) maze.Heading {
	dx, dy := apart(j.r.Graph, a, b)
	return headingBySign[1+cmp.Compare(dy, 0)][1+cmp.Compare(dx, 0)]
}

var headingBySign = [3][3]maze.Heading{
	{maze.NorthWest, maze.North, maze.NorthEast},
	{0: maze.West, 2: maze.East},
	{maze.SouthWest, maze.South, maze.SouthEast},
}

// traceBack lays the route from the start to end, with the cells that were jumped over.
func (j *jumper) traceBack(end maze.Cell) {
	route := []maze.Cell{end}
	for c := end; j.r.Parent(c) != maze.NoCell; {
		parent := j.r.Parent(c)
		for way := j.toward(c, parent); c != parent; route = append(route, c) {
			j.r.Tick()
			c += j.Offset[way]
		}
	}
	slices.Reverse(route)
	j.r.LayThread(route, j.r.Pace)
}
