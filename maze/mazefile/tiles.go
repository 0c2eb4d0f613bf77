package mazefile

import (
	"bytes"
	"fmt"
	"slices"

	"clew/maze"
)

// A tileGrid is a rectangle of tiles, row by row.
type tileGrid struct {
	w, h  int
	tiles []byte
	count [256]int
	// rows says where each row stands in the file. A picture has none.
	rows []line
	wall [256]bool
	role [256]Role
}

func (g *tileGrid) isOpen(c maze.Cell) bool { return !g.wall[g.tiles[c]] }

// border returns the cells round the edge, clockwise from the top left.
func (g *tileGrid) border() []maze.Cell {
	ring := make([]maze.Cell, 0, 2*(g.w+g.h))
	for x := range g.w {
		ring = append(ring, maze.Cell(x))
	}
	for y := 1; y < g.h; y++ {
		ring = append(ring, maze.Cell(y*g.w+g.w-1))
	}
	for x := g.w - 2; x >= 0 && g.h > 1; x-- {
		ring = append(ring, maze.Cell((g.h-1)*g.w+x))
	}
	for y := g.h - 2; y > 0 && g.w > 1; y-- {
		ring = append(ring, maze.Cell(y*g.w))
	}
	return ring
}

// find returns the first cells, up to limit, that hold a tile.
func (g *tileGrid) find(tile byte, limit int) (cells []maze.Cell) {
	for from := 0; len(cells) < min(limit, g.count[tile]); from++ {
		from += bytes.IndexByte(g.tiles[from:], tile)
		cells = append(cells, maze.Cell(from))
	}
	return cells
}

// readTiles reads any text in which a character or number is a cell.
func (r *reader) readTiles() error {
	folded := bytes.HasPrefix(r.lines[0].text, []byte(foldedTitle))
	b, err := r.findBody()
	if err != nil {
		return err
	}
	if folded {
		return r.readFolded(b.rows)
	}
	b.rows, err = r.splitRows(b)
	if err != nil {
		return err
	}
	return r.readRows(b)
}

// readRows reads a body in which each tile is one byte.
func (r *reader) readRows(b *body) error {
	w, err := r.checkSize(b, widest(b.rows), b.rows)
	if err != nil {
		return err
	}
	g, err := r.newTileGrid(b.rows, w)
	if err != nil {
		return err
	}
	if matched, err := r.readNumberedWalls(g, b); matched {
		return err
	}
	r.result.Form = "tiles"
	if err := r.chooseWalls(g, b); err != nil {
		return err
	}
	trail, err := r.guessRoles(g)
	if err != nil {
		return err
	}
	start, goals := r.applyRoles(g)
	if err := r.buildTiles(g); err != nil {
		return err
	}
	// Marks in the grid count for more than a program's variables, and the user's for more than a header.
	marked := start != maze.NoCell && goals != nil
	marksWin := marked && (r.inSource || r.Roles != nil)
	if b.ends != nil && !marksWin {
		err = r.headerEnds(g, b)
		if err != nil && !r.inSource {
			return err
		}
	}
	hasTrail := slices.Contains(trail[:], true)
	drawn := func(c maze.Cell) bool { return trail[g.tiles[c]] && g.role[g.tiles[c]] == Floor }
	if r.result.Maze.Goals == nil {
		r.tileEnds(g, start, goals)
		if hasTrail {
			r.endsOfTrail(drawn, start != maze.NoCell, goals != nil, g.gaps() != nil)
		}
	}
	if hasTrail {
		r.checkTrail(drawn, trail['.'])
	}
	return nil
}

func widest(rows []line) (w int) {
	for _, l := range rows {
		w = max(w, len(l.text))
	}
	return w
}

// checkSize holds the header's size against the rows, and returns the width.
func (r *reader) checkSize(b *body, w int, rows []line) (int, error) {
	if len(b.size) == 0 {
		return w, nil
	}
	h, first, second := len(rows), b.size[0], b.size[len(b.size)-1]
	spaced := slices.ContainsFunc(rows, func(l line) bool { return bytes.IndexByte(l.text, ' ') >= 0 })
	for _, size := range [...][2]int{{first, second}, {second, first}, {2*first + 1, 2*second + 1}, {2*second + 1, 2*first + 1}} {
		if size == [2]int{w, h} {
			return w, nil
		}
	}
	isWiderThanRows := first == h && second > w || second == h && first > w
	switch {
	case len(b.size) == 1 && first == h:
		return w, nil
	case len(b.size) == 1 && first != w:
		r.guess(fmt.Sprintf("The number on line %d is not the maze's size, and was skipped.", b.sizeAt.number))
		return w, nil
	case tooManyCells(first, second):
		return 0, errTooManyCells
	case spaced && min(first, second) >= min(w, h) && isWiderThanRows:
		r.guess("The header is wider than the rows, so they were filled out with floor.")
		return first + second - h, nil
	}
	return 0, b.sizeAt.fault(fmt.Sprintf("the header says %s, but there are %d rows of %d tiles", dimensions(first, second), h, w))
}

// newTileGrid fills out short rows with floor.
func (r *reader) newTileGrid(rows []line, w int) (*tileGrid, error) {
	if tooManyCells(w, len(rows)) {
		return nil, errTooManyCells
	}
	if w == 0 {
		return nil, rows[0].fault("there is no maze here")
	}
	g := &tileGrid{w: w, h: len(rows), rows: rows, tiles: bytes.Repeat([]byte{' '}, w*len(rows))}
	short, written := -1, 0
	for y, l := range rows {
		r.did(w)
		copy(g.tiles[y*w:], l.text)
		for _, c := range l.text {
			g.count[c]++
		}
		written += len(l.text)
		if len(l.text) < w && short < 0 {
			short = y
		}
	}
	if short >= 0 && g.count[' '] == 0 {
		r.guess(fmt.Sprintf("Line %d is shorter than the longest row. Short rows were filled out with floor.", rows[short].number))
	}
	g.count[' '] += len(g.tiles) - written
	return g, nil
}

// buildTiles makes the result a maze of g's floor tiles.
func (r *reader) buildTiles(g *tileGrid) error {
	spec := squareSpec(g.w, g.h)
	spec.Mask, spec.KeepIslands = make([]bool, len(g.tiles)), true
	var mud []bool
	if slices.Contains(g.role[:], Mud) {
		mud = make([]bool, len(g.tiles))
	}
	for c, tile := range g.tiles {
		r.pace.At(c)
		spec.Mask[c] = g.wall[tile]
		if mud != nil {
			mud[c] = g.role[tile] == Mud
		}
	}
	if !slices.Contains(spec.Mask, false) {
		err := &Error{Line: 1, Cause: "every tile is a wall, so there is nowhere to walk"}
		if g.rows != nil {
			err.Line = int(g.rows[0].number)
		}
		return err
	}
	m, err := r.build(spec)
	if err != nil {
		return err
	}
	for e := range m.Open {
		m.Open[e] = true
	}
	m.Mud = mud
	return nil
}
