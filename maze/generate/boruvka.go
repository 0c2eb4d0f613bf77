package generate

import "clew/maze"

const (
	boruvkaRound = iota
	boruvkaOpen
	boruvkaShared
	boruvkaDone
)

var boruvka = maze.Algorithm{
	Name:  "boruvka",
	Title: "Borůvka",
	Note: maze.Note{
		Idea:    "Give every wall a different weight. In each round, every set of cells picks the wall of lowest weight on its border, and all those walls are opened.",
		Cost:    "O(log n) rounds for n cells, because each round leaves at most half as many sets. A round looks at O(n) walls. O(n) memory, for the weights and the sets.",
		Texture: "Many short dead ends, evenly spread. Kruskal's mazes look the same, because both algorithms find a minimum spanning tree.",
		Source:  "Otakar Borůvka's minimum spanning tree algorithm (1926), made to plan a power network.",
	},
	Pseudocode: []string{
		"give walls weights; each cell is a set",
		"while there is more than one set",
		"  each set picks its lightest wall",
		"  for each wall that was picked",
		"    if it is open already, skip it",
		"    else open it and merge the sets",
		"done",
	},
	Events: []maze.Event{
		boruvkaRound:  {Line: 3, Ran: []int{2, 3}, Refine: maze.InFirstRound(1, 2, 3), Say: "Round {m}. Each of the {n:set|sets} picks the lightest wall on its border."},
		boruvkaOpen:   {Line: 6, Ran: []int{4, 5, 6}, Wall: true, Say: "The set of {other} picked the wall to {cell}, of weight {m}. Opened it and merged the two sets. That leaves {n:set|sets}."},
		boruvkaShared: {Line: 5, Ran: []int{4, 5}, Wall: true, Say: "The set of {other} picked the wall to {cell}. The set on the other side picked it too, so it is open already."},
		boruvkaDone:   {Line: 7, Ran: []int{2, 7}, Say: "One set is left after {m:round|rounds}. The maze is finished."},
	},
	Legend: []maze.Meaning{
		{Mark: maze.Visited, Text: setsLegend},
		{Mark: maze.Untouched, Text: "in a set of its own"},
	},
	Tint:           maze.BySet,
	Structure:      maze.Sets,
	StructureTitle: "Sets · {n} left",
	Run:            runBoruvka,
}

func runBoruvka(r *maze.Run) maze.Step {
	g := r.Graph
	// No two weights are equal: a tie could let the picks of one round form a loop.
	weights := make([]int32, g.Edges())
	for e := range weights {
		r.Tick()
		weights[e] = int32(e + 1)
	}
	maze.Shuffle(r.Random, weights, r.Pace)
	r.NoteSize(r.SetCount())

	setOf, picks := make([]maze.Cell, g.Cells()), make([]maze.Link, g.Cells())
	round := int32(0)
	for r.SetCount() > 1 {
		round++
		pickLightestWalls(r, weights, setOf, picks)
		r.Step(maze.Step{Event: boruvkaRound, Cell: maze.NoCell, N: int32(r.SetCount()), M: round})
		for _, wall := range picks {
			r.Tick()
			if wall == maze.NoLink {
				continue
			}
			step := maze.Step{Event: boruvkaShared, Cell: g.To(wall), Other: g.From(wall), M: weights[wall.Edge()]}
			if join(r, wall) {
				step.Event, step.N = boruvkaOpen, int32(r.SetCount())
			}
			r.Step(step)
		}
	}
	r.SetMark(g.First(), maze.Visited) // a maze of one cell has no wall to do it
	return maze.Step{Event: boruvkaDone, Cell: maze.NoCell, M: round}
}

// pickLightestWalls fills picks with each set's lightest way out, under the cell
// that stands for the set. setOf is scratch space.
func pickLightestWalls(r *maze.Run, weights []int32, setOf []maze.Cell, picks []maze.Link) {
	for c := range maze.Cell(len(picks)) {
		r.Tick()
		setOf[c], picks[c] = r.SetOf(c), maze.NoLink
	}
	for c, set := range setOf {
		r.Tick()
		for _, l := range r.Graph.Links(maze.Cell(c)) {
			if setOf[r.Graph.To(l)] != set && (picks[set] == maze.NoLink || weights[l.Edge()] < weights[picks[set].Edge()]) {
				picks[set] = l
			}
		}
	}
}
