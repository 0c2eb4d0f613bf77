package mazegrid

import (
	"fmt"
	"slices"

	"clew/maze"
	"clew/maze/internal/reading"
	"clew/maze/words"
)

// This file reads rooms that each give all their own walls, and so can disagree.

// ReadAsMouse makes a micromouse's maze, from the bottom left to the centre, and checks its walls.
func (p *Rooms) ReadAsMouse(form string) error {
	if err := p.build(); err != nil {
		return err
	}
	p.draft.Form = form
	p.mouseEnds().noting("The route runs from the bottom left to the centre.").set(p.draft)
	p.checkWalls()
	return nil
}

// ReadWithEnds makes the maze, and checks its walls, border and route. given are x and y of the entry and the exit, or nil.
func (p *Rooms) ReadWithEnds(form string, given []int) error {
	d := p.draft
	if p.otherBits != "" {
		d.Guess(p.otherBits)
	}
	var cells []maze.Cell
	if given != nil && p.Cell(given[0], given[1]) != maze.NoCell && p.Cell(given[2], given[3]) != maze.NoCell {
		cells = []maze.Cell{p.Cell(given[0], given[1]), p.Cell(given[2], given[3])}
		p.starts, p.goals = cells[:1:1], cells[1:]
	}
	gap, gapSide := p.findDoors(cells)
	if err := p.Read(); err != nil {
		return err
	}
	d.Form = form
	p.checkWalls()
	switch {
	case given != nil && cells == nil:
		d.Fail(fmt.Sprintf("The entry, %d,%d, or the exit, %d,%d, is outside this %s maze. Each should be x, y.", given[0], given[1], given[2], given[3], p.Grid), maze.NoCell, maze.NoCell)
		d.Written = nil
	case given != nil && gap != maze.NoCell:
		d.Fail("Room "+d.Layout.Name(gap)+" has no wall to the "+reading.SideNames[gapSide]+", at the edge of the maze.", gap, maze.NoCell)
	}
	return nil
}

// findDoors records the gaps in the border and the rooms that are sealed. It returns the first gap that is not at an end.
func (p *Rooms) findDoors(ends []maze.Cell) (gap maze.Cell, gapSide int) {
	gap = maze.NoCell
	sealed := make([]bool, len(p.Walls))
	for c := range maze.Cell(len(p.Walls)) {
		p.draft.Pace.At(int(c))
		sealed[c] = p.Walls[c] == AllWalls && !slices.Contains(ends, c)
		for side := range 4 {
			if p.Walls[c]>>side&1 == 0 && p.Beyond(c, side) == maze.NoCell {
				p.Door(c, side, ' ')
				if gap == maze.NoCell && !slices.Contains(ends, c) {
					gap, gapSide = c, side
				}
			}
		}
	}
	if slices.Contains(sealed, true) && slices.Contains(sealed, false) {
		p.absent = sealed
		p.draft.Note("Rooms with all four walls were taken to be sealed on purpose, and are drawn solid.")
	}
	return gap, gapSide
}

// checkWalls finds the first two rooms that disagree about the wall between them.
func (p *Rooms) checkWalls() {
	var has, lacks maze.Cell
	d, faults, way := p.draft, 0, 0
	for c := range maze.Cell(len(p.Walls)) {
		d.Pace.At(int(c))
		for _, side := range [...]int{reading.East, reading.South} {
			n := p.Beyond(c, side)
			if n == maze.NoCell || p.Walls[c]>>side&1 == p.Walls[n]>>(side^2)&1 {
				continue
			}
			faults++
			if faults == 1 {
				has, lacks, way = c, n, side
			}
		}
	}
	if faults == 0 {
		d.Pass("Neighbouring rooms agree about every wall.")
		return
	}
	if p.Walls[has]>>way&1 == 0 {
		has, lacks, way = lacks, has, way^2
	}
	text := fmt.Sprintf("Room %s has a wall to the %s, but %s has none to the %s.",
		d.Layout.Name(has), reading.SideNames[way], d.Layout.Name(lacks), reading.SideNames[way^2])
	if faults > 1 {
		text += " Rooms disagree about " + words.Number(faults) + " walls in all."
	}
	d.Fail(text+" A wall that either room has was kept.", has, lacks)
}
