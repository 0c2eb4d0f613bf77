package solve

import "clew/maze"

// Iterative deepening and IDA* are one search: depth-first, in rounds, each of which cuts
// off the cells whose g + h is over a bound. They differ in what g and h count.
//
// Within a round, a cell is entered again only by a better way. A search that checked only
// its own stack would try every path, and there are millions across a room of 10×10.

// The steps of both. N is the whole part of the bound, except that on finding the goal it is the route's moves.
const (
	deepRound = iota
	deepEnter
	deepCutOff
	deepReturn
	deepRaise
	deepFound
	deepNoRoute
	deepTired
)

// mostExpansions is a few seconds' work in a browser.
const mostExpansions = 2_000_000

const (
	sayReturned   = "Cell {other} has no more neighbours to try. Back to {cell}."
	sayNothingCut = "No cell was cut off in this round. Every reachable cell was expanded, so there is no route."
	sayTooLong    = "It gives up after {m} expansions. Each round repeats the last, and here that would take too long. Try a smaller maze."

	deepeningTraits = maze.TakesDiagonal | maze.TakesOrder | maze.KeepsTree | maze.KeepsCost

	cutOff = maze.Rival
)

var deepeningLegend = []maze.Meaning{
	{Mark: maze.Frontier, Text: "on the stack"},
	{Mark: maze.Visited, Text: "expanded in this round"},
	{Mark: cutOff, Text: "cut off"},
	{Mark: maze.Untouched, Text: "not seen in this round"},
}

func deepeningProgress(s *maze.State) float64 { return float64(s.Expanded()) / mostExpansions }

// deepeningCalls describes the calls of a search whose moves have some cost.
func deepeningCalls(cost func(*maze.Maze, maze.Link) maze.Length) *maze.Recursion {
	left := func(at maze.Moment, c maze.Cell) (ways []maze.Link) {
		s := at.State
		for _, exit := range s.Exits(c, nil) {
			if s.Mark(exit.To) == maze.Untouched || s.CostSoFar(c)+cost(at.Maze, exit.Link) < s.CostSoFar(exit.To) {
				ways = append(ways, exit.Link)
			}
		}
		return ways
	}
	return &maze.Recursion{Function: "search", Choices: "to try", TakesCost: true, Left: left, Returned: deepeningReturned}
}

func deepeningReturned(at maze.Moment) (maze.Cell, string) {
	switch at.Step.Event {
	case deepReturn:
		return at.Step.Other, "returned"
	case deepCutOff:
		return at.Step.Cell, "cut off"
	}
	return maze.NoCell, ""
}

// A deepening is such a search. The thread stands in for its call stack.
type deepening struct {
	r     *maze.Run
	cost  func(maze.Link) maze.Length
	h     func(maze.Cell) maze.Length
	bound maze.Length

	seen  []maze.Cell // in this round
	exits []maze.Exit
}

func (d *deepening) run() maze.Step {
	r := d.r
	for round := int32(1); ; round++ {
		d.forget()
		r.StartThread(r.Maze.Start)
		d.reach(r.Maze.Start, maze.NoCell, 0)
		r.Step(maze.Step{Event: deepRound, Cell: r.Maze.Start, N: d.bound.Whole(), M: round})
		if last, over := d.search(); over {
			return last
		}
		least := d.leastCutOff()
		if least == maze.NoCell {
			return maze.Step{Event: deepNoRoute, Cell: maze.NoCell}
		}
		d.bound = d.f(least)
		r.Step(maze.Step{Event: deepRaise, Cell: least, N: d.bound.Whole()})
	}
}

// search makes one round from the start, and reports whether that ends the run.
func (d *deepening) search() (last maze.Step, over bool) {
	r := d.r
	for {
		cell := r.Tip()
		step := maze.Step{Event: deepEnter, Cell: cell, N: d.bound.Whole()}
		switch {
		case d.f(cell) > d.bound:
			r.SetMark(cell, cutOff)
			r.Retreat()
			step.Event = deepCutOff
		case r.IsGoal(cell):
			return maze.Step{Event: deepFound, Cell: cell, N: int32(r.ThreadLen() - 1)}, true
		case r.Expanded() == mostExpansions:
			giveUpRound(r)
			return maze.Step{Event: deepTired, Cell: maze.NoCell, M: mostExpansions}, true
		default:
			r.Expand(cell)
		}
		r.Step(step)
		if !d.moveOn() {
			return last, false
		}
	}
}

// moveOn extends the thread to the next cell to be searched, first returning from the
// calls that have none. It reports false once the start's call has returned.
func (d *deepening) moveOn() bool {
	r := d.r
	for r.ThreadLen() > 0 {
		cell := r.Tip()
		// A neighbour that has been tried fails this test, so a call need not keep its place.
		d.exits = r.Exits(cell, d.exits)
		for _, exit := range d.exits {
			if g := r.CostSoFar(cell) + d.cost(exit.Link); r.Mark(exit.To) == maze.Untouched || g < r.CostSoFar(exit.To) {
				r.Advance(exit.Link)
				d.reach(exit.To, cell, g)
				return true
			}
		}
		r.SetMark(cell, maze.Visited)
		r.Retreat()
		if r.ThreadLen() > 0 {
			r.Step(maze.Step{Event: deepReturn, Cell: r.Tip(), Other: cell})
		}
	}
	return false
}

func (d *deepening) reach(c, parent maze.Cell, g maze.Length) {
	r := d.r
	if r.Mark(c) == maze.Untouched {
		d.seen = append(d.seen, c)
	}
	r.SetMark(c, maze.Frontier)
	r.SetParent(c, parent)
	r.SetCostSoFar(c, g)
	r.NoteSize(r.ThreadLen())
}

func (d *deepening) f(c maze.Cell) maze.Length { return d.r.CostSoFar(c) + d.h(c) }

// leastCutOff returns the cell with the least f of those still cut off, or NoCell.
func (d *deepening) leastCutOff() maze.Cell {
	least := maze.NoCell
	for _, c := range d.seen {
		d.r.Tick()
		if d.r.Mark(c) == cutOff && (least == maze.NoCell || d.f(c) < d.f(least)) {
			least = c
		}
	}
	return least
}

func (d *deepening) forget() {
	for _, c := range d.seen {
		d.r.Tick()
		d.r.SetMark(c, maze.Untouched)
		d.r.SetParent(c, maze.NoCell)
		d.r.SetCostSoFar(c, 0)
	}
	d.seen = d.seen[:0]
}

// giveUpRound empties the stack, since a thread left behind could be taken for a route.
func giveUpRound(r *maze.Run) {
	for ; r.ThreadLen() > 0; r.Retreat() {
		r.Tick()
		r.SetMark(r.Tip(), maze.Visited)
	}
}
