package solve

import "clew/maze"

const (
	floodBegin = iota
	floodDrive
	floodAgain
	floodFound
	floodNoRoute
	floodTooDear
	floodTry
	floodBack
	floodTriedAll
)

// floodBudget is how many cells the mouse may flood in one run. Each flood covers
// the whole maze and a bigger maze needs more floods, so with no limit the time
// would grow with the square of the cells.
const floodBudget = 20_000_000

var floodFill = maze.Algorithm{
	Name:  "flood-fill",
	Title: "Flood fill (micromouse)",
	Note: maze.Note{
		Idea:   "A robot mouse knows where the goal is, but sees a wall only when it reaches it. It gives each cell a number: the distance to the goal if there are no more walls. This is called a flood. It then moves to a lower number, and floods again when it cannot.",
		Cost:   "O(n) memory for n cells, and O(n²) time at worst, because each flood numbers all the cells again. Above about 100×100 that is too slow, so after many floods it stops flooding and backtracks.",
		Source: "The usual method in micromouse contests, built on C. Y. Lee's wave algorithm (1961).",
	},
	Pseudocode: []string{
		"flood: number cells by distance to goal",
		"until the mouse is at the goal",
		"  if a neighbour is lower, move there",
		"    and note the walls it sees",
		"  else if too many floods, backtrack",
		"  else flood again, with the known walls",
		"    if no route is possible, stop",
		"the mouse has arrived",
	},
	Events: []maze.Event{
		floodBegin:    {Line: 1, Say: "The mouse knows only the walls of {cell}. If there are no others, the goal is {n:move|moves} away."},
		floodDrive:    {Line: 3, Ran: []int{2, 3, 4}, Say: "Moved from {other} to {cell}, which has the lower number {n}, and saw {m:new wall|new walls}."},
		floodAgain:    {Line: 6, Ran: []int{2, 3, 5, 6, 7}, Say: "Walls block every way from {cell} to a lower number. Flooded again: its number rises from {m} to {n}."},
		floodFound:    {Line: 8, Ran: []int{2, 8}, Say: sayArrival},
		floodNoRoute:  {Line: 7, Ran: []int{2, 3, 5, 6, 7}, Refine: maze.When(hasNotMoved, 1, 7), Say: "The flood no longer reaches {cell}. The walls seen so far prove that there is no route."},
		floodTooDear:  {Line: 5, Ran: []int{2, 3, 5}, Say: "After {n:flood|floods} of a maze this big, more would take too long. From now on the mouse keeps its numbers, and backtracks at dead ends."},
		floodTry:      {Line: 5, Say: "Moved from {other} to {cell}, the lowest neighbour not tried yet, and saw {m:new wall|new walls}."},
		floodBack:     {Line: 5, Say: "Cell {other} has no more neighbours to try. Back to {cell}."},
		floodTriedAll: {Line: 5, Say: "The mouse has tried every cell that it can reach. There is no route."},
	},
	Legend: []maze.Meaning{
		{Mark: maze.Frontier, Text: "the route so far"},
		{Mark: maze.DeadEnd, Text: "detours"},
		{Mark: maze.Untouched, Text: "moves to the goal"},
	},
	Tint:           maze.ByEstimate,
	StructureTitle: "A number in every cell · {n:move|moves} made",
	Run:            func(r *maze.Run) maze.Step { return runFloodFill(r, floodBudget) },
}

func hasNotMoved(at maze.Moment) bool { return at.State.Tally() == 0 }

// A mouse knows the walls that it has seen, and hopes that every other edge is open.
type mouse struct {
	*maze.Run
	hoped []bool // by edge
}

func runFloodFill(r *maze.Run, budget int) maze.Step {
	m := mouse{r, make([]bool, r.Graph.Edges())}
	for e := range m.hoped {
		r.Tick()
		m.hoped[e] = true
		r.SetUnknown(maze.Edge(e), true)
	}
	r.NoteSize(r.Graph.Present())
	cell := setOut(r)
	m.look(cell)
	m.flood()
	step := maze.Step{Event: floodBegin, Cell: cell, N: r.Distance(cell)}

	for floods := 1; r.Distance(cell) >= 0; {
		r.Step(step)
		if r.IsGoal(cell) {
			return arrival(r, floodFound)
		}
		switch way := m.downhill(cell); {
		case way != maze.NoLink:
			next := walk(r, way)
			step = maze.Step{Event: floodDrive, Cell: next, Other: cell, N: r.Distance(next), M: m.look(next)}
			cell = next
		case floods >= budget/r.Graph.Cells():
			r.Step(maze.Step{Event: floodTooDear, Cell: cell, N: int32(floods)})
			return m.backtrack()
		default:
			before := r.Distance(cell)
			m.flood()
			floods++
			step = maze.Step{Event: floodAgain, Cell: cell, N: r.Distance(cell), M: before}
		}
	}
	giveUp(r)
	return maze.Step{Event: floodNoRoute, Cell: cell}
}

// look discovers what is round cell, and returns how many of its walls are news.
func (m mouse) look(cell maze.Cell) (walls int32) {
	for _, l := range m.Graph.Links(cell) {
		if e := l.Edge(); m.IsUnknown(e) {
			m.SetUnknown(e, false)
			m.hoped[e] = m.IsOpen(e)
			if !m.hoped[e] {
				walls++
			}
		}
	}
	return walls
}

func (m mouse) flood() {
	for c, moves := range m.Graph.Distances(m.hoped, m.Maze.Goals, m.Pace) {
		m.Tick()
		if moves != m.Distance(maze.Cell(c)) {
			m.SetDistance(maze.Cell(c), moves)
		}
	}
}

func (m mouse) downhill(cell maze.Cell) maze.Link {
	for _, l := range m.Graph.Links(cell) {
		if m.IsOpen(l.Edge()) && m.Distance(m.Graph.To(l)) < m.Distance(cell) {
			return l
		}
	}
	return maze.NoLink
}

// backtrack finishes the run depth-first, trying low numbers first. It drives each
// passage at most twice.
func (m mouse) backtrack() maze.Step {
	g := m.Graph
	// Earlier detours were left unfinished, so they may be worth another visit.
	exhausted := make([]bool, g.Cells())
	for cell := m.Tip(); !m.IsGoal(cell); cell = m.Tip() {
		best := maze.NoLink
		for _, l := range g.Links(cell) {
			untried := m.IsOpen(l.Edge()) && m.Mark(g.To(l)) != maze.Frontier && !exhausted[g.To(l)]
			if untried && (best == maze.NoLink || m.Distance(g.To(l)) < m.Distance(g.To(best))) {
				best = l
			}
		}
		if best != maze.NoLink {
			next := walk(m.Run, best)
			m.Step(maze.Step{Event: floodTry, Cell: next, Other: cell, M: m.look(next)})
			continue
		}
		exhausted[cell] = true
		windIn(m.Run)
		if m.ThreadLen() == 0 {
			return maze.Step{Event: floodTriedAll, Cell: cell}
		}
		m.SetTally(m.Tally() + 1)
		m.Step(maze.Step{Event: floodBack, Cell: m.Tip(), Other: cell})
	}
	return arrival(m.Run, floodFound)
}
