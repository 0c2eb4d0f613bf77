package generate

import (
	"slices"

	"clew/maze"
)

const (
	scatterBegin = iota
	scatterDrop
	scatterRefuse
	scatterDone
)

var scatter = maze.Algorithm{
	Name:  "scatter",
	Title: "Scattered blocks",
	Needs: maze.SquareRows,
	Note: maze.Note{
		Idea:    "Drop blocks on open ground at random, but never where a block would cut the floor in two. That happens only if the block completes a ring of walls, so union-find keeps track of which walls touch.",
		Cost:    "O(n log n) time for n tiles: it tries a quarter of them, with a few finds for each. O(n) memory, for the sets of walls that touch.",
		Texture: "Many small obstacles, and many routes of nearly the same length.",
		Source:  "Random obstacles, the usual test of a pathfinder, with the union-find of Kruskal's algorithm.",
	},
	Pseudocode: []string{
		"make every tile floor",
		"for a quarter of the tiles, at random",
		"  if a block would cut the floor in two",
		"    leave the tile clear",
		"  else drop a block on it",
		"done",
	},
	Events: []maze.Event{
		scatterBegin:  {Line: 1, Say: "The ground is clear. There are {n:tile|tiles} to try."},
		scatterDrop:   {Line: 5, Ran: []int{2, 3, 5}, Say: "Dropped a block on {cell}."},
		scatterRefuse: {Line: 4, Ran: []int{2, 3, 4}, Say: "A block on {cell} would cut the floor in two, so it stays clear."},
		scatterDone:   {Line: 6, Say: "Dropped {n:block|blocks}. All the floor is still joined."},
	},
	Legend:         mapLegend,
	StructureTitle: "{n:block|blocks} dropped",
	Run:            runScatter,
}

// rim stands in the sets for all that is outside the map. It is a corner, and so never a block itself.
const rim maze.Cell = 0

func runScatter(r *maze.Run) maze.Step {
	fillWith(r, false)
	// The first and last tiles are left for the start and the goal.
	tiles := make([]maze.Cell, max(r.Graph.Cells()-2, 0))
	for i := range tiles {
		tiles[i] = maze.Cell(i + 1)
	}
	maze.Shuffle(r.Random, tiles, r.Pace)
	tiles = tiles[:r.Graph.Cells()/4]
	r.Step(maze.Step{Event: scatterBegin, Cell: maze.NoCell, N: int32(len(tiles))})

	var buf [4]maze.Cell
	for _, tile := range tiles {
		walls, closesRing := wallsRound(r, tile, buf[:0])
		if closesRing {
			r.Step(maze.Step{Event: scatterRefuse, Cell: tile})
			continue
		}
		setRock(r, tile, true)
		for _, wall := range walls {
			r.Union(r.SetOf(tile), wall)
		}
		r.SetTally(r.Tally() + 1)
		r.Step(maze.Step{Event: scatterDrop, Cell: tile})
	}
	return maze.Step{Event: scatterDone, Cell: maze.NoCell, N: int32(r.Tally())}
}

// wallsRound appends the set of each stretch of wall round a tile, and reports whether two are of one set.
func wallsRound(r *maze.Run, tile maze.Cell, sets []maze.Cell) (_ []maze.Cell, closesRing bool) {
	rows := r.Graph.Rows()
	x, y := int(tile)%rows.Width, int(tile)/rows.Width
	var ring [8]maze.Cell // clockwise from north; NoCell is floor
	for i, to := range [8][2]int{{x, y - 1}, {x + 1, y - 1}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}, {x - 1, y + 1}, {x - 1, y}, {x - 1, y - 1}} {
		ring[i] = tileAt(rows, to[0], to[1])
		if ring[i] == maze.NoCell {
			ring[i] = rim
		} else if r.Mark(ring[i]) != maze.Rock {
			ring[i] = maze.NoCell
		}
	}
	for i, wall := range ring {
		// Two sides touch across the corner between them.
		continuesStretch := ring[(i+7)%8] != maze.NoCell || i%2 == 0 && ring[(i+6)%8] != maze.NoCell
		if wall == maze.NoCell || continuesStretch {
			continue
		}
		set := r.SetOf(wall)
		if slices.Contains(sets, set) {
			return nil, true
		}
		sets = append(sets, set)
	}
	return sets, false
}
