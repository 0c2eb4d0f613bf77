package mazefile

import (
	"clew/maze"
	"clew/maze/internal/scan"
	"clew/maze/shape"
)

// An Overlay places a maze on the picture that it was read from. Places are in the picture's pixels.
type Overlay struct {
	// W and H are the size of the whole picture.
	W, H int
	// Gridless is set if no grid was found. The tiles are then not the maze's own cells, and their loops and moves mean nothing.
	Gridless bool
	// NeedsTaps is set if the picture does not plainly show its ends. The maze's start and goal are then
	// one cell, which means nothing: read it again with [PictureOptions.Taps].
	NeedsTaps bool
	// Threshold is the [PictureOptions.Threshold] that was used, or 0 if the picture needed none.
	Threshold int
	// LightWalls is set if the light parts were taken for the walls.
	LightWalls bool
	// Ends is the reading's note about its ends, if it has one.
	Ends string
	// Mask is what was taken for wall. It is nil if the picture has a grid.
	Mask *Mask

	tiles *scan.Tiles
}

// A Mask says what each pixel of a traced picture was taken for.
type Mask = scan.Mask

// Size returns how many tiles there are.
func (o *Overlay) Size() shape.Size { return shape.Size{W: o.tiles.W, H: o.tiles.H} }

// RouteWidth returns how wide to draw a route: about a third of a passage.
func (o *Overlay) RouteWidth() float64 {
	passage := o.tiles.Passage()
	return min(passage/2.5, max(float64(max(o.W, o.H))/110, passage/6))
}

// Place returns the middle of a cell.
func (o *Overlay) Place(c maze.Cell) shape.Point { return shape.Point(o.tiles.Place(int(c), 0, 0)) }

// Nearest returns the floor tile that is nearest to a place.
func (o *Overlay) Nearest(at shape.Point) maze.Cell {
	return maze.Cell(o.tiles.FloorNear(scan.Point(at)))
}

// Route returns a line from start to a goal that keeps to the middle of the passages, or nil
// if there is no way. They must be cells of the reading's maze.
func (o *Overlay) Route(start maze.Cell, goals []maze.Cell, pace maze.Pace) (line []shape.Point) {
	tiles := make([]int, len(goals))
	for i, goal := range goals {
		tiles[i] = int(goal)
	}
	for _, p := range o.tiles.Route(int(start), tiles, pace) {
		line = append(line, shape.Point(p))
	}
	return line
}
