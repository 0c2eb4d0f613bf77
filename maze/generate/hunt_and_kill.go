package generate

import (
	"math/bits"

	"clew/maze"
)

const (
	huntBegin = iota
	huntWalk
	huntStuck
	huntFound
	huntDone
)

var huntAndKill = maze.Algorithm{
	Name:  "hunt-and-kill",
	Title: "Hunt and kill",
	Note: maze.Note{
		Idea:    "Walk at random into unvisited cells until you reach a dead end. Then do not backtrack, but hunt: scan for the first unvisited cell next to the maze, and start a new walk there.",
		Cost:    "It needs no stack, but hunting from the top each time takes O(n²) time for n cells. Clew remembers which cells are next to the maze, so here it takes close to O(n).",
		Texture: "Long winding corridors and few dead ends, like the backtracker's.",
		Source:  "From the early days of home computers. Its inventor is not known.",
	},
	Pseudocode: []string{
		"start at a random cell",
		"repeat",
		"  while there are unvisited neighbours",
		"    open the wall to one and go there",
		"  hunt for a new cell beside the maze",
		"  if there is one, join it to the maze",
		"until the hunt finds nothing",
	},
	Events: []maze.Event{
		huntBegin: {Line: 1, Ran: []int{1, 2}, Say: "Start at {cell} and mark it visited."},
		huntWalk:  {Line: 4, Ran: []int{3, 4}, Say: "Cell {other} has {n:unvisited neighbour|unvisited neighbours}. Picked {cell} and opened the wall between them."},
		huntStuck: {Line: 3, Say: "Cell {cell} has no unvisited neighbours, so this walk ends after {n:cell|cells}. The hunt begins."},
		huntFound: {Line: 6, Ran: []int{5, 6, 7, 2}, Wall: true, Say: "Cell {cell} is the first unvisited cell beside the maze. Joined it to {other}, and a new walk starts there."},
		huntDone:  {Line: 7, Ran: []int{5, 6, 7}, Say: "The hunt found no unvisited cell. The maze is finished."},
	},
	Legend: []maze.Meaning{
		{Mark: maze.Frontier, Text: "this walk"},
		{Mark: maze.Visited, Text: "earlier walks"},
		{Mark: maze.Untouched, Text: "not visited"},
	},
	StructureTitle: "No stack · {n:hunt|hunts} so far",
	Run:            runHuntAndKill,
}

func runHuntAndKill(r *maze.Run) maze.Step {
	g := r.Graph
	prey := cellSet{words: make([]uint64, g.Cells()/64+1)}
	var options []maze.Link
	cell := randomCell(r)
	step := maze.Step{Event: huntBegin, Cell: cell}
	for {
		r.StartThread(cell)
		for {
			r.SetMark(cell, maze.Frontier)
			r.Step(step)
			prey.remove(cell)
			options = r.LinksTo(cell, maze.Untouched, options)
			if len(options) == 0 {
				break
			}
			for _, l := range options {
				prey.add(g.To(l))
			}
			way := anyOf(r, options)
			r.Open(way.Edge())
			r.Advance(way)
			step = maze.Step{Event: huntWalk, Cell: g.To(way), Other: cell, N: int32(len(options))}
			cell = step.Cell
		}

		r.SetTally(r.Tally() + 1)
		r.Step(maze.Step{Event: huntStuck, Cell: cell, N: int32(r.ThreadLen())})
		for ; r.ThreadLen() > 0; r.Retreat() {
			r.Tick()
			r.SetMark(r.Tip(), maze.Visited)
		}
		cell = prey.first()
		if cell == maze.NoCell {
			return maze.Step{Event: huntDone, Cell: maze.NoCell}
		}
		options = r.LinksTo(cell, maze.Visited, options)
		way := anyOf(r, options)
		r.Open(way.Edge())
		step = maze.Step{Event: huntFound, Cell: cell, Other: g.To(way)}
	}
}

// A cellSet finds its lowest cell quickly, which spares each hunt a scan of the maze.
type cellSet struct {
	words []uint64
	from  int // every earlier word is empty
}

func (s *cellSet) add(c maze.Cell) {
	s.words[c>>6] |= 1 << (c & 63)
	s.from = min(s.from, int(c>>6))
}

func (s *cellSet) remove(c maze.Cell) { s.words[c>>6] &^= 1 << (c & 63) }

func (s *cellSet) first() maze.Cell {
	for ; s.from < len(s.words); s.from++ {
		if word := s.words[s.from]; word != 0 {
			return maze.Cell(s.from<<6 + bits.TrailingZeros64(word))
		}
	}
	return maze.NoCell
}
