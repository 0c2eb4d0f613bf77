package solve

import (
	"slices"
	"strconv"

	"clew/maze"
	"clew/maze/words"
)

// This file tells what an expansion did to the frontier, from the state after it.

// mostNamed is how many cells a sentence names before it only counts them.
const mostNamed = 3

// A relaxation is a cheaper way to a cell that was in the frontier already.
type relaxation struct {
	cell     maze.Cell
	was, now maze.Length
}

// offers sorts out the cells that the step put in the heap. They have its cell as their
// parent, and those that it relaxed still have their older entries there.
func offers(at maze.Moment) (discovered []maze.Cell, relaxed []relaxation) {
	s := at.State
	var cells []maze.Cell
	priorities := map[maze.Cell][]maze.Length{}
	for i, item := range s.Waiting() {
		if c := item.Cell(); s.Parent(c) == at.Step.Cell {
			cells, priorities[c] = append(cells, c), append(priorities[c], s.Priority(i))
		}
	}
	slices.Sort(cells)
	for _, c := range slices.Compact(cells) {
		entries, g := slices.Sorted(slices.Values(priorities[c])), s.CostSoFar(c)
		if len(entries) == 1 {
			discovered = append(discovered, c)
		} else {
			relaxed = append(relaxed, relaxation{c, g + entries[1] - entries[0], g})
		}
	}
	return discovered, relaxed
}

// tellOffers adds the step's offers to its sentence, and the two lines that make one. Without any, it says none.
func tellOffers(e *maze.Event, at maze.Moment, firstLine int, none string) {
	discovered, relaxed := offers(at)
	if discovered == nil && relaxed == nil {
		e.Say += " " + none
		return
	}
	e.Line, e.Ran = firstLine, append(e.Ran, firstLine, firstLine+1)
	if discovered != nil {
		e.Say += " Discovered " + mentionAll(discovered) + "."
	}
	switch len(relaxed) {
	case 0:
	case 1:
		r := relaxed[0]
		e.Say += " Relaxed " + maze.Mention(r.cell) + ": a cheaper path lowers its g from " + r.was.Text(2) + " to " + r.now.Text(2) + "."
	default:
		var cells []maze.Cell
		for _, r := range relaxed {
			cells = append(cells, r.cell)
		}
		e.Say += " Relaxed " + mentionAll(cells) + ": each now has a cheaper path."
	}
}

func mentionAll(cells []maze.Cell) string {
	if len(cells) > mostNamed {
		return strconv.Itoa(len(cells)) + " cells"
	}
	var names []string
	for _, c := range cells {
		names = append(names, maze.Mention(c))
	}
	return words.All(names)
}

// tellRelaxing is for Dijkstra's algorithm and A*.
func tellRelaxing(e *maze.Event, at maze.Moment) {
	isWaiting := func(exit maze.Exit) bool { return at.State.Mark(exit.To) != maze.Visited }
	if !slices.ContainsFunc(at.State.Exits(at.Step.Cell, nil), isWaiting) {
		e.Say += " It has no neighbour left to try."
		return
	}
	e.Line, e.Ran = 7, append(e.Ran, 6, 7)
	tellOffers(e, at, 8, "No neighbour is new, and none gets a lower g.")
}

// tellDiscovering is for greedy search, which never relaxes.
func tellDiscovering(e *maze.Event, at maze.Moment) { tellOffers(e, at, 6, "No neighbour is new.") }

func tellJumping(e *maze.Event, at maze.Moment) {
	tellOffers(e, at, 8, "No jump point is new, and none gets a lower g.")
}

// tellQueueing is for a step that has put N cells at the back of a queue, by some line.
func tellQueueing(line int) func(*maze.Event, maze.Moment) {
	return func(e *maze.Event, at maze.Moment) {
		if at.Step.N == 0 {
			e.Say += " It has no unseen neighbours."
			return
		}
		var cells []maze.Cell
		queue := at.State.Waiting()
		for _, item := range queue[len(queue)-int(at.Step.N):] {
			cells = append(cells, item.Cell())
		}
		e.Line, e.Ran = line, append(e.Ran, line)
		e.Say += " Discovered " + mentionAll(cells) + ", now at the back of the queue."
	}
}
