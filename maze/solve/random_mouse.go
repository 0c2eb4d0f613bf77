package solve

import (
	"slices"

	"clew/maze"
)

const (
	randomBegin = iota
	randomCorridor
	randomChoose
	randomTurnBack
	randomFound
	randomTired
	randomWalledIn
)

// The mouse gives up after so many moves for each cell, or so many in all.
const (
	movesPerCell = 1000
	mostMoves    = 20_000_000
)

func moveLimit(g *maze.Graph) int { return movesPerCell * min(g.Present(), mostMoves/movesPerCell) }

var randomMouse = maze.Algorithm{
	Name:   "random-mouse",
	Title:  "Random mouse",
	Traits: maze.TakesDiagonal,
	Note: maze.Note{
		Idea:   "Run along the passage, and at every junction pick a way at random.",
		Cost:   "O(1) memory, so it tries the same dead ends again and again: a random walk needs O(n²) moves on average for n cells. It gives up after 1,000 moves for each cell, or 20 million in all.",
		Source: "A random walk. It is the simplest method, so others are often compared with it.",
	},
	Pseudocode: []string{
		"put the mouse at the start",
		"until it is at the goal",
		"  if it has no moves left, give up",
		"  if it is at a dead end, turn round",
		"  else take a random way, but not back",
		"the mouse has arrived",
	},
	Events: []maze.Event{
		randomBegin:    {Line: 1, Say: "Put the mouse at {cell}. It has {n:move|moves} to find the goal."},
		randomCorridor: {Line: 5, Ran: []int{2, 3, 4, 5}, Say: "There is only one way forward from {other}. Ran to {cell}."},
		randomChoose:   {Line: 5, Ran: []int{2, 3, 4, 5}, Say: "There are {n} ways forward from {other}. Picked {cell} at random."},
		randomTurnBack: {Line: 4, Ran: []int{2, 3, 4}, Say: "Cell {other} is a dead end. Turned round and ran back to {cell}."},
		randomFound:    {Line: 6, Ran: []int{2, 6}, Say: sayArrival},
		randomTired:    {Line: 3, Ran: []int{2, 3}, Say: "The mouse gives up after {n:move|moves}. It has no memory, so it cannot know whether there is a route.", GivesUp: true},
		randomWalledIn: {Line: 3, Ran: []int{2, 3}, Say: sayWalledIn},
	},
	Legend:         walkerLegend,
	StructureTitle: "Nothing to remember · {n:move|moves} made",
	Progress:       func(s *maze.State) float64 { return float64(s.Tally()) / float64(moveLimit(s.Graph())) },
	Run:            runRandomMouse,
}

func runRandomMouse(r *maze.Run) maze.Step {
	limit := moveLimit(r.Graph)
	cell := setOut(r)
	r.Step(maze.Step{Event: randomBegin, Cell: cell, N: int32(limit)})

	var ways []maze.Exit
	for back := maze.NoLink; !r.IsGoal(cell); {
		ways = r.Exits(cell, ways)
		if len(ways) == 0 {
			giveUp(r)
			return maze.Step{Event: randomWalledIn, Cell: cell}
		}
		if r.Tally() == limit {
			giveUp(r)
			return maze.Step{Event: randomTired, Cell: cell, N: int32(limit)}
		}
		ways = slices.DeleteFunc(ways, func(e maze.Exit) bool { return e.Link == back })
		way, step := back, maze.Step{Event: randomTurnBack, Other: cell, N: int32(len(ways))}
		switch {
		case len(ways) == 1:
			way, step.Event = ways[0].Link, randomCorridor
		case len(ways) > 1:
			way, step.Event = ways[r.Random.Below(len(ways))].Link, randomChoose
		}
		cell, back = walk(r, way), way.Back()
		step.Cell = cell
		r.Step(step)
	}
	return arrival(r, randomFound)
}
