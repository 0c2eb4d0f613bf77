package reading

import (
	"fmt"

	"clew/maze"
	"clew/maze/shape"
)

// The sides of a square cell. side^2 is the opposite one.
const (
	North = iota
	East
	South
	West
)

// SideNames are in lower case.
var SideNames = [...]string{North: "north", East: "east", South: "south", West: "west"}

// A Grid is one floor of square cells, numbered row by row.
type Grid shape.Size

func (g Grid) String() string { return fmt.Sprintf("%d×%d", g.W, g.H) }

// IsTooLarge reports whether a maze could not have so many cells.
func (g Grid) IsTooLarge() bool {
	return g.W > maze.MaxCells || g.H > maze.MaxCells || int64(g.W)*int64(g.H) > maze.MaxCells
}

// Spec describes the grid's layout, less any cells that are absent.
func (g Grid) Spec(absent []bool) shape.Spec {
	return shape.Spec{Shape: shape.Named("square"), Size: shape.Size(g), Floors: 1, Mask: absent, KeepIslands: absent != nil}
}

// Cell returns the cell at x,y, or NoCell if that is outside.
func (g Grid) Cell(x, y int) maze.Cell {
	if uint(x) >= uint(g.W) || uint(y) >= uint(g.H) {
		return maze.NoCell
	}
	return maze.Cell(y*g.W + x)
}

// Place returns the cell that two numbers name, or NoCell.
func (g Grid) Place(first, second int, order Order) maze.Cell {
	if order == RowColumn {
		return g.Cell(second, first)
	}
	return g.Cell(first, second)
}

// Beyond returns the cell past a side of c, or NoCell at the border.
func (g Grid) Beyond(c maze.Cell, side int) maze.Cell {
	return g.Cell(int(c)%g.W+[...]int{0, 1, 0, -1}[side], int(c)/g.W+[...]int{-1, 0, 1, 0}[side])
}

// Border returns the cells round the edge, clockwise from the top left.
func (g Grid) Border() []maze.Cell {
	ring := append(make([]maze.Cell, 0, 2*(g.W+g.H)), 0)
	for _, side := range [...]int{East, South, West, North} {
		isWayBack := side == West && g.H == 1 || side == North && g.W == 1
		for c := g.Beyond(ring[len(ring)-1], side); c > 0 && !isWayBack; c = g.Beyond(c, side) {
			ring = append(ring, c)
		}
	}
	return ring
}
