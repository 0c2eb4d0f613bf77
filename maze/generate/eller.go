package generate

import "clew/maze"

const (
	ellerRow = iota
	ellerJoin
	ellerJoinLast
	ellerPass
	ellerSameSet
	ellerDrop
	ellerMustDrop
	ellerStay
	ellerPortal
	ellerDone
)

var eller = maze.Algorithm{
	Name:  "eller",
	Title: "Eller",
	Needs: maze.JoinedRows,
	Note: maze.Note{
		Idea:    "Build one row at a time. Cells that are already joined belong to the same set. Every set must have an opening down to the next row, and the last row joins all the sets.",
		Cost:    "O(n) steps for n cells, each with one or two union-find operations. It needs only the current row, which is O(w) memory for a width of w, so the maze can have any height.",
		Texture: "Short dead ends, much like Kruskal's, with a long corridor in the last row.",
		Source:  "Marlin Eller (1982).",
	},
	Pseudocode: []string{
		"for each row, from the top",
		"  give each new cell its own set",
		"  for each wall within the row",
		"    same set on both sides: keep it",
		"    else maybe open (last row: always)",
		"  maybe open the wall below each cell,",
		"    but at least once for each set",
		"join the floors, if any, and stop",
	},
	Events: []maze.Event{
		ellerRow:      {Line: 2, Ran: []int{1, 2}, Say: "Begin the row at {cell}, with {n:cell|cells} joined from above and {m:new set|new sets} of one cell."},
		ellerJoin:     {Line: 5, Ran: []int{3, 4, 5}, Wall: true, Say: "Cells {other} and {cell} were in different sets, and a coin toss chose to join them. Opened the wall and merged the sets."},
		ellerJoinLast: {Line: 5, Ran: []int{3, 4, 5}, Wall: true, Say: "Cells {other} and {cell} were in different sets. This is the last row, so they must be joined."},
		ellerPass:     {Line: 5, Ran: []int{3, 4, 5}, Wall: true, Say: "Cells {other} and {cell} are in different sets, but a coin toss chose to keep the wall."},
		ellerSameSet:  {Line: 4, Ran: []int{3, 4}, Wall: true, Say: "Cells {other} and {cell} are in the same set. Opening this wall would make a loop, so it stays."},
		ellerDrop:     {Line: 6, Wall: true, Say: "A coin toss chose to open the wall below {other}. Cell {cell} joins its set."},
		ellerMustDrop: {Line: 7, Ran: []int{6, 7}, Wall: true, Say: "Cell {other} is its set's last chance to reach the next row, so the wall down to {cell} must open."},
		ellerStay:     {Line: 6, Say: "The wall below {cell} stays. Its set reaches the next row through another cell."},
		ellerPortal:   {Line: 8, Say: sayPortal},
		ellerDone:     {Line: 8, Say: "Every row is done and one set is left. The maze is finished."},
	},
	Legend: []maze.Meaning{
		{Mark: maze.Visited, Text: setsLegend},
		{Mark: maze.Untouched, Text: "not reached"},
	},
	Tint:           maze.BySet,
	Structure:      maze.Sets,
	StructureTitle: "This row · {n:set|sets}",
	Run:            runEller,
}

func runEller(r *maze.Run) maze.Step {
	rows := r.Graph.Rows()
	lastChance := make([]maze.Cell, r.Graph.Cells())
	for y := range rows.Floors * rows.Height {
		first, end := maze.Cell(y*rows.Width), maze.Cell((y+1)*rows.Width)
		isLast := (y+1)%rows.Height == 0
		ellerBeginRow(r, first, end)
		ellerJoinAcross(r, first, end, isLast)
		if !isLast {
			ellerGoDown(r, first, end, lastChance)
		}
	}
	openPortals(r, ellerPortal)
	return maze.Step{Event: ellerDone, Cell: maze.NoCell}
}

func ellerBeginRow(r *maze.Run, first, end maze.Cell) {
	r.ClearWaiting()
	fresh := int32(0)
	for cell := first; cell < end; cell++ {
		r.Tick()
		r.Push(maze.Item(cell))
		if r.Mark(cell) == maze.Untouched {
			r.SetMark(cell, maze.Visited)
			fresh++
		}
	}
	r.Step(maze.Step{Event: ellerRow, Cell: first, N: int32(end-first) - fresh, M: fresh})
}

func ellerJoinAcross(r *maze.Run, first, end maze.Cell, isLast bool) {
	left := r.SetOf(first)
	for cell := first + 1; cell < end; cell++ {
		step := maze.Step{Event: ellerPass, Cell: cell, Other: cell - 1}
		right := r.SetOf(cell)
		switch {
		case left == right:
			step.Event = ellerSameSet
		case isLast || heads(r):
			step.Event = ellerJoin
			if isLast {
				step.Event = ellerJoinLast
			}
			r.Open(r.Graph.Between(cell-1, cell).Edge())
			r.Union(left, right)
			right = r.SetOf(right)
		}
		left = right
		r.Step(step)
	}
}

// ellerGoDown carries every set into the next row. lastChance holds, for the cell
// that stands for a set, the set's last cell in this row until it has gone down.
func ellerGoDown(r *maze.Run, first, end maze.Cell, lastChance []maze.Cell) {
	for cell := first; cell < end; cell++ {
		r.Tick()
		lastChance[r.SetOf(cell)] = cell
	}
	for cell := first; cell < end; cell++ {
		set := r.SetOf(cell)
		must := lastChance[set] == cell
		way := maze.NoLink
		if must || heads(r) {
			way = ellerWayDown(r, cell, end, must)
		}
		if way == maze.NoLink {
			r.Step(maze.Step{Event: ellerStay, Cell: cell})
			continue
		}
		below := r.Graph.To(way)
		r.Open(way.Edge())
		r.Union(set, r.SetOf(below))
		r.SetMark(below, maze.Visited)
		lastChance[set] = maze.NoCell
		step := maze.Step{Event: ellerDrop, Cell: below, Other: cell}
		if must {
			step.Event = ellerMustDrop
		}
		r.Step(step)
	}
}

// ellerWayDown picks a link to a free cell in the next row. A hexagon has two
// cells below it, but the last in a row may find its only one taken. If its set
// must go down it then joins that cell's set, which cannot be its own.
func ellerWayDown(r *maze.Run, cell, nextRow maze.Cell, must bool) maze.Link {
	way, free := maze.NoLink, 0
	for _, l := range r.Graph.Links(cell) {
		switch below := r.Graph.To(l); {
		case below < nextRow || r.Graph.IsPortal(l.Edge()):
		case r.Mark(below) == maze.Untouched:
			free++
			if free == 1 || r.Random.Below(free) == 0 {
				way = l
			}
		case must && free == 0:
			way = l
		}
	}
	return way
}
