package generate

import "clew/maze"

const (
	divisionBegin = iota
	divisionAcross
	divisionDown
	divisionDone
)

var division = maze.Algorithm{
	Name:  "division",
	Title: "Recursive division",
	Needs: maze.SquareRows,
	Note: maze.Note{
		Idea:    "Start with an empty room. Build a wall across it with one gap, which makes two smaller rooms. Then do the same in each of them.",
		Cost:    "O(n) walls are built for n cells, and colouring the rooms at each level of the recursion takes O(n log n) time on average. It remembers only a short stack of rooms.",
		Texture: "Long straight walls, and boxes inside boxes. Each gap is the only way from one side of its wall to the other.",
		Source:  "Divide and conquer, applied to a room. Its inventor is not known.",
	},
	Pseudocode: []string{
		"remove all walls; divide(each floor)",
		"divide(room)",
		"  if room is a corridor, return",
		"  if it is tall",
		"    build a horizontal wall",
		"  else build a vertical wall",
		"  leave one gap; divide(each part)",
		"done",
	},
	Events: []maze.Event{
		divisionBegin:  {Line: 1, Say: "Removed all the walls. This algorithm builds walls instead of opening them."},
		divisionAcross: {Line: 5, Ran: []int{2, 3, 4, 5, 7}, Wall: true, Say: "Built a horizontal wall in a room {n} wide and {m} high, leaving a gap between {other} and {cell}."},
		divisionDown:   {Line: 6, Ran: []int{2, 3, 4, 6, 7}, Wall: true, Say: "Built a vertical wall in a room {n} wide and {m} high, leaving a gap between {other} and {cell}."},
		divisionDone:   {Line: 8, Ran: []int{2, 3, 8}, Say: "Every room is now a corridor. The maze is finished."},
	},
	Legend: []maze.Meaning{
		{Mark: maze.Frontier, Text: "the next room"},
		{Mark: maze.Visited, Text: "finished corridors"},
		{Mark: maze.Untouched, Text: "rooms waiting"},
	},
	Structure:      maze.Bag,
	StructureTitle: "Stack · {n:room|rooms}, by top left cell",
	Run:            runDivision,
}

// A room is a rectangle of cells.
type room struct {
	corner        maze.Cell
	width, height maze.Cell
}

func runDivision(r *maze.Run) maze.Step {
	rows := r.Graph.Rows()
	width, height := maze.Cell(rows.Width), maze.Cell(rows.Height)
	paint := func(rm room, mark maze.Mark) {
		for y := range rm.height {
			for x := range rm.width {
				r.Tick()
				r.SetMark(rm.corner+y*width+x, mark)
			}
		}
	}
	// The work list shows each room's corner; rooms has the rest.
	var rooms []room
	postpone := func(rm room) {
		if rm.width == 1 || rm.height == 1 {
			paint(rm, maze.Visited)
			return
		}
		paint(rm, maze.Untouched)
		rooms = append(rooms, rm)
		r.Push(maze.Item(rm.corner))
	}

	openEverything(r)
	for floor := maze.Cell(rows.Floors) - 1; floor >= 0; floor-- {
		postpone(room{floor * width * height, width, height})
	}
	step := maze.Step{Event: divisionBegin, Cell: maze.NoCell}
	for len(rooms) > 0 {
		top := len(rooms) - 1
		whole := rooms[top]
		paint(whole, maze.Frontier)
		r.Step(step)

		rooms = rooms[:top]
		r.PopAt(top)
		var first, second room
		first, second, step = divide(r, whole, width)
		postpone(second)
		postpone(first)
	}
	r.Step(step)
	return maze.Step{Event: divisionDone, Cell: maze.NoCell}
}

// divide builds a wall with one gap through a room. below is the difference
// between the ids of a cell and the one below it.
func divide(r *maze.Run, whole room, below maze.Cell) (first, second room, step maze.Step) {
	random := func(n maze.Cell) maze.Cell { return maze.Cell(r.Random.Below(int(n))) }
	first, second = whole, whole
	step = maze.Step{N: int32(whole.width), M: int32(whole.height)}
	var length, along, through maze.Cell
	if whole.height > whole.width || whole.height == whole.width && heads(r) {
		first.height = 1 + random(whole.height-1)
		second.height -= first.height
		second.corner += first.height * below
		step.Event = divisionAcross
		length = whole.width
		along, through = 1, below
	} else {
		first.width = 1 + random(whole.width-1)
		second.width -= first.width
		second.corner += first.width
		step.Event = divisionDown
		length = whole.height
		along, through = below, 1
	}
	step.Cell = second.corner + random(length)*along
	step.Other = step.Cell - through
	for i := range length {
		if cell := second.corner + i*along; cell != step.Cell {
			r.Close(r.Graph.Between(cell, cell-through).Edge())
		}
	}
	return first, second, step
}
