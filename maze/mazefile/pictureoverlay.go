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
	// Threshold is the [PictureOptions.Threshold] that was used, or 0 if the picture needed none.
	Threshold int
	// LightWalls is set if the light parts were taken for the walls.
	LightWalls bool
	// Ends is the reading's note or guess about its ends.
	Ends string

	tiles *scan.Tiles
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

// Floor yields the corners of each run of floor tiles in a row, clockwise.
func (o *Overlay) Floor(yield func([4]shape.Point) bool) {
	t := o.tiles
	at := func(tile int, dx, dy float64) shape.Point { return shape.Point(t.Place(tile, dx, dy)) }
	for first := 0; first < len(t.Wall); first++ {
		if t.Wall[first] {
			continue
		}
		last := first
		for (last+1)%t.W != 0 && !t.Wall[last+1] {
			last++
		}
		if !yield([4]shape.Point{at(first, -0.5, -0.5), at(last, 0.5, -0.5), at(last, 0.5, 0.5), at(first, -0.5, 0.5)}) {
			return
		}
		first = last
	}
}
