package solve

import (
	"math"

	"clew/maze"
)

// Dijkstra's algorithm, A* and greedy search are one search that always takes the
// best cell from a heap. They differ in what best means: the cost so far, an
// estimate of the cost to come, or the sum of the two.

// The steps of all three. N is a cost so far and M an estimate, except that on
// finding the goal M is the route's moves.
const (
	bestBegin = iota
	bestExpand
	bestFound
	bestNoRoute
	bestStale
)

const (
	sayHeapEmpty  = "The frontier is empty. Every reachable cell was expanded, so there is no route."
	sayStale      = "Skipped an old entry for {cell}. A cheaper path to that cell was found, and it is already expanded."
	sayTracedBack = "Cell {cell} is the goal. Following the parents back to the start gives a route of {m:move|moves}, with cost {g}."

	// treeSearch is what all the searches that expand a frontier have.
	treeSearch = maze.TakesDiagonal | maze.TakesOrder | maze.KeepsTree | maze.KeepsCost | maze.KeepsFrontier
)

var bestFirstLegend = []maze.Meaning{
	{Mark: maze.Frontier, Text: "frontier"},
	{Mark: maze.Visited, Text: "expanded (low to high cost)"},
	{Mark: maze.Untouched, Text: "not seen"},
}

// A frontier ranks cells by their h, plus their g if that counts.
type frontier struct {
	r          *maze.Run
	h          func(maze.Cell) maze.Length
	tieBreak   func(h maze.Length) maze.Length
	costCounts bool
}

func newFrontier(r *maze.Run, h func(maze.Cell) maze.Length, costCounts bool) *frontier {
	r.SetHeuristic(h)
	return &frontier{r, h, tieBreaker(r.Maze.Search.Ties), costCounts}
}

func (f *frontier) offer(c, parent maze.Cell, g maze.Length) {
	f.r.Reach(c, parent, g)
	if !f.costCounts {
		g = 0
	}
	toGo := f.h(c)
	f.r.Offer(c, g+toGo, f.tieBreak(toGo))
}

func searchBestFirst(r *maze.Run, h func(maze.Cell) maze.Length, costCounts bool) maze.Step {
	m, frontier := r.Maze, newFrontier(r, h, costCounts)
	frontier.offer(m.Start, maze.NoCell, 0)
	r.Step(maze.Step{Event: bestBegin, Cell: m.Start, M: h(m.Start).Whole()})

	var moves []maze.Move
	for len(r.Waiting()) > 0 {
		cell := r.TakeBest()
		if r.Mark(cell) == maze.Visited {
			r.Step(maze.Step{Event: bestStale, Cell: cell})
			continue
		}
		r.SetMark(cell, maze.Visited)
		if r.IsGoal(cell) {
			traceBack(r, cell)
			return maze.Step{Event: bestFound, Cell: cell, N: r.Distance(cell), M: int32(r.ThreadLen() - 1)}
		}
		r.Expand(cell)
		soFar := r.CostSoFar(cell)
		moves = r.MovesExcept(cell, maze.Visited, moves)
		for _, move := range moves {
			next := move.To
			g := soFar + move.Length*maze.Length(m.Cost(next))
			if r.Mark(next) == maze.Untouched || costCounts && g < r.CostSoFar(next) {
				frontier.offer(next, cell, g)
			}
		}
		r.Step(maze.Step{Event: bestExpand, Cell: cell, N: r.Distance(cell), M: h(cell).Whole()})
	}
	return maze.Step{Event: bestNoRoute, Cell: maze.NoCell}
}

// heapQuiz accepts any cell that ties for best. rank is the word for a priority.
func heapQuiz(rank string) *maze.Quiz {
	// Euclidean distances are rounded, so two sums that are equal on paper can differ by a little.
	const rounding = maze.Unit / 10_000
	return &maze.Quiz{
		Ask: "Which cell will it take from the heap next?",
		Due: func(s *maze.State, _ *maze.Maze, _ maze.Step) bool {
			return len(s.Waiting()) > 0 && s.Mark(s.Waiting()[0].Cell()) == maze.Frontier
		},
		Judge: func(s *maze.State, guess maze.Step) maze.Answer {
			switch s.Mark(guess.Cell) {
			case maze.Untouched:
				return guess.Wrong("Cell {cell} has not been put in the heap.")
			case maze.Visited:
				return guess.Wrong("Cell {cell} has already left the heap, and no cell is visited twice.")
			}
			own, least := maze.Length(math.MaxInt64), s.Priority(0)
			for i, item := range s.Waiting() {
				if item.Cell() == guess.Cell {
					own = min(own, s.Priority(i))
				}
			}
			says, places := "The "+rank+" of {cell} is ", 2
			if own-least > rounding {
				if own-least < maze.Unit/100 {
					places = 4
				}
				answer := guess.Wrong(says + own.Text(places) + ", but another cell in the heap has only " + least.Text(places) + ".")
				answer.Priority, answer.Least = own, least
				return answer
			}
			return guess.Right(says + own.Text(places) + ", and no cell in the heap has a lower one.")
		},
	}
}
