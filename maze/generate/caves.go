package generate

import "clew/maze"

const (
	cavesNoise = iota
	cavesSmooth
	cavesSolid
	cavesTunnel
	cavesDone
)

const rockPercent, smoothings = 42, 3

var caves = maze.Algorithm{
	Name:  "caves",
	Title: "Caves",
	Needs: maze.SquareRows,
	Note: maze.Note{
		Idea:    "Make each tile rock or floor at random. Then make each tile the same as most of the tiles in the 3×3 square around it, and repeat. This forms caves. Last, dig tunnels between separate caves, the nearest first.",
		Cost:    "O(n) time for each pass over n tiles, and O(n log n) to join the caves with union-find. O(n) memory, for a copy of the last pass.",
		Texture: "Round caves and pillars. Their hollow sides can trap a greedy search.",
		Source:  "A cellular automaton with the majority rule, as used in many roguelike games.",
	},
	Pseudocode: []string{
		"make 42% of the tiles rock, at random",
		"repeat 3 times: for each tile",
		"  count the rock in its 3×3 square",
		"  5 or more, or at the edge: make rock",
		"if no cave is left, dig two corners",
		"while some caves are not joined",
		"  dig a tunnel between the nearest two",
		"done",
	},
	Events: []maze.Event{
		cavesNoise:  {Line: 1, Say: "Made each tile rock or floor at random."},
		cavesSmooth: {Line: 4, Ran: []int{2, 3, 4}, Say: "Pass {m} of 3, in the row of {cell}: {n:tile|tiles} changed."},
		cavesSolid:  {Line: 5, Say: "Every tile has become rock, so there is no cave. Dug out two corners."},
		cavesTunnel: {Line: 7, Ran: []int{6, 7}, Say: "Dug through {n:tile|tiles} of rock at {cell}, to join two caves."},
		cavesDone:   {Line: 8, Ran: []int{6, 8}, Say: "All the caves are joined."},
	},
	Legend:         mapLegend,
	StructureTitle: "{n:tunnel|tunnels} dug",
	Run:            runCaves,
}

func runCaves(r *maze.Run) maze.Step {
	cells := maze.Cell(r.Graph.Cells())
	for c := range cells {
		r.Tick()
		setRock(r, c, r.Random.Below(100) < rockPercent)
	}
	r.Step(maze.Step{Event: cavesNoise, Cell: maze.NoCell})

	floor, wasRock := 0, make([]bool, cells)
	for pass := range int32(smoothings) {
		for c := range cells {
			wasRock[c] = r.Mark(c) == maze.Rock
		}
		floor = smooth(r, wasRock, pass+1)
	}
	if floor < 2 {
		setRock(r, 0, false)
		setRock(r, cells-1, false)
		r.Step(maze.Step{Event: cavesSolid, Cell: maze.NoCell})
	}
	joinCaves(r)
	return maze.Step{Event: cavesDone, Cell: maze.NoCell}
}

// smooth makes one pass, a row a step, and returns the tiles of floor.
func smooth(r *maze.Run, wasRock []bool, pass int32) (floor int) {
	rows := r.Graph.Rows()
	for y := range rows.Height {
		step := maze.Step{Event: cavesSmooth, Cell: tileAt(rows, 0, y), M: pass}
		for x := range rows.Width {
			r.Tick()
			rocks := 9
			for ny := max(y-1, 0); ny <= min(y+1, rows.Height-1); ny++ {
				for nx := max(x-1, 0); nx <= min(x+1, rows.Width-1); nx++ {
					if !wasRock[ny*rows.Width+nx] {
						rocks--
					}
				}
			}
			rock := rocks >= 5 || x == 0 || y == 0 || x == rows.Width-1 || y == rows.Height-1
			if c := tileAt(rows, x, y); wasRock[c] != rock {
				setRock(r, c, rock)
				step.N++
			}
			if !rock {
				floor++
			}
		}
		r.Step(step)
	}
	return floor
}

// joinCaves spreads into the rock from every cave at once, and digs where two that are apart meet.
// Each tile reached joins the set of its cave.
func joinCaves(r *maze.Run) {
	g := r.Graph
	cameFrom, queue := make([]maze.Cell, g.Cells()), make([]maze.Cell, 0, g.Cells())
	for c := range maze.Cell(g.Cells()) {
		r.Tick()
		cameFrom[c] = maze.NoCell
		if r.Mark(c) == maze.Rock {
			continue
		}
		cameFrom[c], queue = c, append(queue, c)
		for _, l := range g.Links(c) {
			if r.IsOpen(l.Edge()) {
				join(r, l)
			}
		}
	}
	digBack := func(c maze.Cell) (dug int32) {
		for ; r.Mark(c) == maze.Rock; c, dug = cameFrom[c], dug+1 {
			r.Tick()
			setRock(r, c, false)
		}
		return dug
	}
	for i := 0; i < len(queue); i++ {
		r.Tick()
		c := queue[i]
		for _, l := range g.Links(c) {
			next := g.To(l)
			here, there := r.SetOf(c), r.SetOf(next)
			if here == there {
				continue
			}
			r.Union(here, there)
			if cameFrom[next] == maze.NoCell {
				cameFrom[next], queue = c, append(queue, next)
			} else if dug := digBack(c) + digBack(next); dug > 0 {
				r.SetTally(r.Tally() + 1)
				r.Step(maze.Step{Event: cavesTunnel, Cell: next, N: dug})
			}
		}
	}
}
