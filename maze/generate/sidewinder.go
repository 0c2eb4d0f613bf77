package generate

import "clew/maze"

const (
	sidewinderTop = iota
	sidewinderExtend
	sidewinderClose
	sidewinderEdge
	sidewinderPortal
	sidewinderDone
)

var sidewinder = maze.Algorithm{
	Name:  "sidewinder",
	Title: "Sidewinder",
	Needs: maze.SquareRows,
	Note: maze.Note{
		Idea:    "Cut each row into short corridors of random length, called runs. Give every run one opening to the row above.",
		Cost:    "O(n) time for n cells: one coin toss for each. It remembers only the current run, which is O(w) for a width of w.",
		Texture: "One open corridor along the top. The route to it from any cell never goes down.",
		Source:  "A small improvement on the binary tree algorithm. Its inventor is not known.",
	},
	Pseudocode: []string{
		"open the whole top row",
		"for each other cell, row by row",
		"  add it to the run and toss a coin",
		"  heads: open the wall to its right",
		"  tails, or at the edge: end the run and",
		"    open the wall above one of its cells",
		"join the floors, if any, and stop",
	},
	Events: []maze.Event{
		sidewinderTop:    {Line: 1, Say: "Cell {cell} is in the top row, which has no way up and so is one long corridor."},
		sidewinderExtend: {Line: 4, Ran: []int{2, 3, 4}, Wall: true, Say: "The coin shows heads. Opened the wall from {other} to {cell}. The run is now {n:cell|cells} long."},
		sidewinderClose:  {Line: 5, Ran: []int{2, 3, 5, 6}, Wall: true, Say: "The coin shows tails, so the run of {n:cell|cells} ends. Picked {cell} from it and opened the wall above."},
		sidewinderEdge:   {Line: 5, Ran: []int{2, 3, 5, 6}, Wall: true, Say: "The run of {n:cell|cells} has reached the edge. Picked {cell} from it and opened the wall above."},
		sidewinderPortal: {Line: 7, Say: sayPortal},
		sidewinderDone:   {Line: 7, Say: "Every run has an opening to the row above. The maze is finished."},
	},
	Legend: []maze.Meaning{
		{Mark: maze.Frontier, Text: "in the run"},
		{Mark: maze.Visited, Text: "done"},
		{Mark: maze.Untouched, Text: "not done yet"},
	},
	Structure:      maze.Bag,
	StructureTitle: "The run · {n:cell|cells}",
	Run:            runSidewinder,
}

func runSidewinder(r *maze.Run) maze.Step {
	g := r.Graph
	width, height := maze.Cell(g.Rows().Width), maze.Cell(g.Rows().Height)
	addToRun := func(cell maze.Cell) {
		r.Push(maze.Item(cell))
		r.SetMark(cell, maze.Frontier)
	}
	for cell := range maze.Cell(g.Cells()) {
		x, y := cell%width, cell/width%height
		if y == 0 {
			if x > 0 {
				r.Open(g.Between(cell-1, cell).Edge())
			}
			r.SetMark(cell, maze.Visited)
			r.Step(maze.Step{Event: sidewinderTop, Cell: cell})
			continue
		}
		if len(r.Waiting()) == 0 {
			addToRun(cell)
		}
		if x < width-1 && heads(r) {
			r.Open(g.Between(cell, cell+1).Edge())
			addToRun(cell + 1)
			r.Step(maze.Step{Event: sidewinderExtend, Cell: cell + 1, Other: cell, N: int32(len(r.Waiting()))})
			continue
		}
		run := r.Waiting()
		door := run[r.Random.Below(len(run))].Cell()
		r.Open(g.Between(door, door-width).Edge())
		for _, member := range run {
			r.SetMark(member.Cell(), maze.Visited)
		}
		r.ClearWaiting()
		step := maze.Step{Event: sidewinderClose, Cell: door, Other: door - width, N: int32(len(run))}
		if x == width-1 {
			step.Event = sidewinderEdge
		}
		r.Step(step)
	}
	openPortals(r, sidewinderPortal)
	return maze.Step{Event: sidewinderDone, Cell: maze.NoCell}
}
