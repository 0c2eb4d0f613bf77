package generate

import (
	"slices"

	"clew/maze"
)

// This file holds what the makers of maps share. A map is open ground with wall tiles, not a
// perfect maze. Its maker marks those tiles maze.Rock, and leaves all the rest joined.

// Maps returns the makers of maps, in the order they are offered.
func Maps() []*maze.Algorithm {
	return []*maze.Algorithm{
		&openGround,
		&scatter,
		&roomsAndCorridors,
		&caves,
	}
}

// IsMap reports whether a is one of [Maps].
func IsMap(a *maze.Algorithm) bool { return slices.Contains(Maps(), a) }

var mapLegend = []maze.Meaning{{Mark: maze.Rock, Text: "wall"}, {Mark: maze.Visited, Text: "floor"}}

// setRock makes a cell a wall tile, or floor.
func setRock(r *maze.Run, c maze.Cell, rock bool) {
	mark := maze.Visited
	if rock {
		mark = maze.Rock
	}
	r.SetMark(c, mark)
	for _, l := range r.Graph.Links(c) {
		if rock || r.Mark(r.Graph.To(l)) == maze.Rock {
			r.Close(l.Edge())
		} else {
			r.Open(l.Edge())
		}
	}
}

// fillWith makes every cell a wall tile, or floor.
func fillWith(r *maze.Run, rock bool) {
	for c := range maze.Cell(r.Graph.Cells()) {
		r.Tick()
		setRock(r, c, rock)
	}
}

// tileAt returns the cell at x,y, or NoCell outside the map.
func tileAt(rows maze.Rows, x, y int) maze.Cell {
	if !rows.Holds(x, y) {
		return maze.NoCell
	}
	return maze.Cell(y*rows.Width + x)
}
