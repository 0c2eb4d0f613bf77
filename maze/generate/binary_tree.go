package generate

import "clew/maze"

const (
	binaryCorner = iota
	binaryOnlyLeft
	binaryOnlyUp
	binaryUp
	binaryLeft
	binaryPortal
	binaryDone
)

var binaryTree = maze.Algorithm{
	Name:  "binary-tree",
	Title: "Binary tree",
	Needs: maze.SquareRows,
	Note: maze.Note{
		Idea:    "In every cell, toss a coin and open the wall above or the wall to the left.",
		Cost:    "O(n) time for n cells: one coin toss for each. O(1) memory, because there is nothing to remember.",
		Texture: "The passages run diagonally, and there are straight corridors along the top and the left side. If you go only up and left, you always reach the top left corner.",
		Source:  "Its inventor is not known. Each cell has one parent and at most two children, which makes a binary tree.",
	},
	Pseudocode: []string{
		"for each cell",
		"  top row: open the wall to the left",
		"  left column: open the wall above",
		"  other cells: a coin picks up or left",
		"join the floors, if any, and stop",
	},
	Events: []maze.Event{
		binaryCorner:   {Line: 1, Say: "Cell {cell} has nothing above it or to its left. It is the root of the tree."},
		binaryOnlyLeft: {Line: 2, Ran: []int{1, 2}, Wall: true, Say: "Cell {cell} is in the top row, so it can only open the wall to its left."},
		binaryOnlyUp:   {Line: 3, Ran: []int{1, 3}, Wall: true, Say: "Cell {cell} is in the left column, so it can only open the wall above it."},
		binaryUp:       {Line: 4, Ran: []int{1, 4}, Wall: true, Say: "The coin shows heads. Opened the wall above {cell}."},
		binaryLeft:     {Line: 4, Ran: []int{1, 4}, Wall: true, Say: "The coin shows tails. Opened the wall to the left of {cell}."},
		binaryPortal:   {Line: 5, Say: sayPortal},
		binaryDone:     {Line: 5, Say: "Every cell has made its choice. The maze is finished."},
	},
	Legend: []maze.Meaning{
		{Mark: maze.Visited, Text: "done"},
		{Mark: maze.Untouched, Text: "not done yet"},
	},
	StructureTitle: "Nothing to remember · {n:coin|coins} tossed",
	Run:            runBinaryTree,
}

func runBinaryTree(r *maze.Run) maze.Step {
	g := r.Graph
	width, height := maze.Cell(g.Rows().Width), maze.Cell(g.Rows().Height)
	for cell := range maze.Cell(g.Cells()) {
		x, y := cell%width, cell/width%height
		step := maze.Step{Event: binaryLeft, Cell: cell, Other: cell - 1}
		switch {
		case x == 0 && y == 0:
			step.Event, step.Other = binaryCorner, maze.NoCell
		case y == 0:
			step.Event = binaryOnlyLeft
		case x == 0:
			step.Event, step.Other = binaryOnlyUp, cell-width
		default:
			r.SetTally(r.Tally() + 1)
			if heads(r) {
				step.Event, step.Other = binaryUp, cell-width
			}
		}
		if step.Other != maze.NoCell {
			r.Open(g.Between(cell, step.Other).Edge())
		}
		r.SetMark(cell, maze.Visited)
		r.Step(step)
	}
	openPortals(r, binaryPortal)
	return maze.Step{Event: binaryDone, Cell: maze.NoCell}
}
