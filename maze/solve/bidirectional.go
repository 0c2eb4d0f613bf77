package solve

import "clew/maze"

const (
	bothBegin = iota
	bothFromStart
	bothFromGoal
	bothMeet
	bothAtGoal
	bothStartSealed
	bothGoalSealed
)

var bidirectional = maze.Algorithm{
	Name:    "bidirectional",
	Title:   "Bidirectional search",
	Optimal: "moves",
	Traits:  treeSearch | maze.CountsMoves,
	Note: maze.Note{
		Idea:   "Search breadth-first from the start and from the goal at the same time. The two searches take turns, one layer of cells each, until they meet.",
		Cost:   "O(n) time and memory for n cells, but each search goes only half of the way, so it often visits far fewer cells. The route has the fewest moves.",
		Source: "Breadth-first search from both ends, as studied by Ira Pohl (1971).",
	},
	Pseudocode: []string{
		"put the start and the goal in the queue",
		"while both searches have cells queued",
		"  cell ← the front of the queue",
		"  if it touches the other search",
		"    trace back both ways",
		"  put unseen neighbours at the back",
		"there is no route",
	},
	Events: []maze.Event{
		bothBegin:       {Line: 1, Say: "Put the start, {cell}, in the queue, and {n:goal|goals} behind it."},
		bothFromStart:   {Line: 3, Ran: []int{2, 3, 4}, Refine: tellQueueing(6), Say: "Took {cell}, {m:move|moves} from the start."},
		bothFromGoal:    {Line: 3, Ran: []int{2, 3, 4}, Refine: tellQueueing(6), Say: "Took {cell}, {m:move|moves} from the goal."},
		bothMeet:        {Line: 5, Ran: []int{2, 3, 4, 5}, Wall: true, Say: "The searches meet between {other} and {cell}. Tracing back both ways gives the shortest route: {n:move|moves}."},
		bothAtGoal:      {Line: 1, Say: "The start, {cell}, is the goal, so there is nothing to search for."},
		bothStartSealed: {Line: 7, Ran: []int{2, 7}, Say: "The search from the start has no cells left, and it has not met the other search. So there is no route."},
		bothGoalSealed:  {Line: 7, Ran: []int{2, 7}, Say: "The search from the goal has no cells left, and it has not met the other search. So there is no route."},
	},
	Legend: []maze.Meaning{
		{Mark: maze.Frontier, Text: "queued from the start"},
		{Mark: maze.Visited, Text: "visited from the start"},
		{Mark: maze.Rival, Text: "queued from the goal"},
		{Mark: maze.RivalVisited, Text: "visited from the goal"},
	},
	Structure:      maze.Queue,
	StructureTitle: "Queue · {n} waiting",
	Run:            runBidirectional,
}

// A side is one of the two searches.
type side struct {
	queued, visited maze.Mark
	event           int32
	waiting         int
}

// One queue makes the sides take turns by whole layers, and that is why the first
// meeting is the best, loops or no loops. When one side begins its layer a and the
// other has reached b, no route has a+b moves or fewer, or they would have met;
// and any meeting in this layer has at most a+b+1.
func runBidirectional(r *maze.Run) maze.Step {
	g, start := r.Graph, r.Maze.Start
	if r.IsGoal(start) {
		return maze.Step{Event: bothAtGoal, Cell: setOut(r)}
	}
	fromStart := &side{queued: maze.Frontier, visited: maze.Visited, event: bothFromStart}
	fromGoal := &side{queued: maze.Rival, visited: maze.RivalVisited, event: bothFromGoal}
	enqueue := func(s *side, c maze.Cell) {
		r.SetMark(c, s.queued)
		r.Push(maze.Item(c))
		s.waiting++
	}
	enqueue(fromStart, start)
	for _, goal := range r.Maze.Goals {
		r.Tick()
		if r.Mark(goal) == maze.Untouched {
			enqueue(fromGoal, goal)
		}
	}
	r.Step(maze.Step{Event: bothBegin, Cell: start, N: int32(fromGoal.waiting)})

	for fromStart.waiting > 0 && fromGoal.waiting > 0 {
		cell, own := r.PopFront().Cell(), fromStart
		if r.Mark(cell) == fromGoal.queued {
			own = fromGoal
		}
		own.waiting--
		r.SetMark(cell, own.visited)
		r.Expand(cell)
		step := maze.Step{Event: own.event, Cell: cell, M: r.Distance(cell)}
		for _, l := range g.Links(cell) {
			next := g.To(l)
			switch mark := r.Mark(next); {
			case !r.IsOpen(l.Edge()) || mark == own.queued || mark == own.visited:
			case mark == maze.Untouched:
				r.SetParent(next, cell)
				r.SetDistance(next, step.M+1)
				enqueue(own, next)
				step.N++
			case own == fromStart:
				return meet(r, l)
			default:
				return meet(r, l.Back())
			}
		}
		r.Step(step)
	}
	if fromStart.waiting == 0 {
		return maze.Step{Event: bothStartSealed, Cell: maze.NoCell}
	}
	return maze.Step{Event: bothGoalSealed, Cell: maze.NoCell}
}

// meet lays the route through a link from the start's side to the goal's.
func meet(r *maze.Run, bridge maze.Link) maze.Step {
	near, far := r.Graph.From(bridge), r.Graph.To(bridge)
	traceBack(r, near)
	for r.Advance(bridge); !r.IsGoal(r.Tip()); r.Tick() {
		r.Advance(r.Graph.Between(r.Tip(), r.Parent(r.Tip())))
	}
	return maze.Step{Event: bothMeet, Cell: far, Other: near, N: int32(r.ThreadLen() - 1)}
}
