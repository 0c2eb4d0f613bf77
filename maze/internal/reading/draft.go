package reading

import (
	"fmt"
	"slices"

	"clew/maze"
	"clew/maze/shape"
	"clew/maze/words"
)

// A Draft is a reading that is being filled in.
type Draft struct {
	Reading
	Choices Choices
	// Previous, if not nil, is a layout that the maze may share.
	Previous *shape.Layout
	Pace     maze.Pace
	// Written is a route that the file writes out, until it has been checked.
	Written *WrittenRoute

	work int
}

// Did counts work in bytes, and lets the page breathe after each stretch of it.
func (d *Draft) Did(work int) {
	d.work += work + 8
	if d.work >= 1<<14 && d.Pace != nil {
		d.work = 0
		d.Pace()
	}
}

// Note says how the file was read.
func (d *Draft) Note(text string) { d.Notes = append(d.Notes, text) }

// Guess says where it could be read another way.
func (d *Draft) Guess(text string) { d.Guesses = append(d.Guesses, text) }

// Fail records a fault at a cell, or at its wall with the next.
func (d *Draft) Fail(text string, c, next maze.Cell) {
	d.Checks = append(d.Checks, Check{text, true, c, next})
}

// Pass records a check that found no fault.
func (d *Draft) Pass(text string) {
	d.Checks = append(d.Checks, Check{text, false, maze.NoCell, maze.NoCell})
}

// Pick returns which of a file's mazes to read, and says that there are others.
func (d *Draft) Pick(mazes int, firstLine func(i int) int32) (int, error) {
	chosen := d.Choices.Maze
	if chosen < 0 || chosen >= max(mazes, 1) {
		return 0, fmt.Errorf("there is no maze %d: the file holds %s", chosen+1, words.Count(max(mazes, 1), "maze", "mazes"))
	}
	if mazes > 1 {
		d.Mazes = mazes
		d.Guess(fmt.Sprintf("The file holds %s mazes. This is number %d, from line %d.", words.Number(mazes), chosen+1, firstLine(chosen)))
	}
	return chosen, nil
}

// Build gives the draft a layout and a maze on it, whose passages and ends are for the caller to fill in.
func (d *Draft) Build(spec shape.Spec) (err error) {
	// A graph is most of a maze's memory, so a large one is used again if it can be.
	d.Layout = d.Previous
	if d.Layout == nil || d.Layout.Graph.Cells() <= 1<<16 || !isSameSpec(d.Layout.Spec, spec) {
		d.Layout, err = spec.Build(d.Pace)
	}
	if err == nil {
		d.Maze = &maze.Maze{Graph: d.Layout.Graph}
	}
	return err
}

func isSameSpec(a, b shape.Spec) bool {
	sameGround := a.Shape == b.Shape && a.Size == b.Size && a.Floors == b.Floors
	samePortals := max(a.Regions, 1) == max(b.Regions, 1) && a.Seed == b.Seed
	sameCells := a.KeepIslands == b.KeepIslands && slices.Equal(a.Mask, b.Mask)
	return sameGround && samePortals && sameCells
}
