package pixelart

import (
	"clew/maze"
	"clew/maze/shape"
	"clew/wasm/internal/feature/play/dungeon"
)

type ground uint8

const (
	unknown ground = iota
	floor
	wall
)

// A tile is a square of the dungeon, as far as the player knows it.
type tile struct {
	ground ground
	// cell is the cell that the tile stands for, or maze.NoCell for one between cells.
	cell maze.Cell
	// glow is the brightest glow of the cells that show the tile.
	glow     uint8
	crossing crossing
}

// tiles is one floor of a square maze, as wall and floor tiles. All drawing reads the
// maze through it, and it tells nothing of a cell that has not been seen.
//
// Cells are every second tile, with walls or doorways between them; but in a maze
// that was made of tiles, each cell is one.
type tiles struct {
	game  *dungeon.Game
	floor int
	pitch int
	glow  []uint8 // by cell; may be nil
	sides *shape.SideReader
}

func tilesOf(g *dungeon.Game) tiles {
	t := tiles{game: g, pitch: 2, sides: &shape.SideReader{Layout: g.Layout}}
	if g.IsTiled {
		t.pitch = 1
	}
	return t
}

// place returns the tile of a cell.
func (t tiles) place(c maze.Cell) (x, y int) {
	size := t.game.Layout.Size
	return int(c)%size.W*t.pitch + 1, int(c)/size.W%size.H*t.pitch + 1
}

func (t tiles) cell(column, row int) maze.Cell {
	size := t.game.Layout.Size
	if uint(column) >= uint(size.W) || uint(row) >= uint(size.H) {
		return maze.NoCell
	}
	return maze.Cell((t.floor*size.H+row)*size.W + column)
}

// cellsAround returns the first and last column or row of the cells that touch a tile's.
func (t tiles) cellsAround(at int) (first, last int) {
	if t.pitch == 1 {
		return at - 2, at
	}
	return (at - 1) >> 1, at >> 1
}

func (t tiles) at(x, y int) tile {
	found := tile{cell: maze.NoCell}
	left, right := t.cellsAround(x)
	top, bottom := t.cellsAround(y)
	graph := t.game.Maze.Graph
	if t.pitch == 1 || x&y&1 == 1 {
		if c := t.cell((x-1)/t.pitch, (y-1)/t.pitch); c != maze.NoCell && graph.Has(c) {
			t.notice(c, &found)
			if found.ground != unknown {
				found.ground, found.cell = floor, c
			}
			t.noticeBridge(c, &found)
			return found
		}
	}
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			t.notice(t.cell(column, row), &found)
		}
	}
	if found.ground != unknown && t.pitch == 2 && (x+y)&1 == 1 {
		a, b := t.cell(left, top), t.cell(right, bottom)
		if a != maze.NoCell && b != maze.NoCell {
			if l := graph.Between(a, b); l != maze.NoLink && t.game.Maze.Open[l.Edge()] {
				found.ground = floor
			}
			t.noticeSteps(a, b, x&1 == 0, &found)
		}
	}
	return found
}

// notice makes a tile a known wall if c has been seen.
func (t tiles) notice(c maze.Cell, found *tile) {
	if c == maze.NoCell || t.game.Sight(c) == dungeon.Hidden {
		return
	}
	found.ground = wall
	if t.glow != nil {
		found.glow = max(found.glow, t.glow[c])
	}
}
