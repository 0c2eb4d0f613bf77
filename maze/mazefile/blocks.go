package mazefile

import (
	"bytes"
	"fmt"
	"slices"

	"clew/maze"
	"clew/maze/internal/mazegrid"
	"clew/maze/internal/mazetext"
	"clew/maze/internal/reading"
	"clew/maze/shape"
)

// Block text is tiles that any program can read. Two lines are Clew's own.
const (
	// foldedTitle heads text with more tiles than a maze may have cells, which are to be folded back into rooms.
	foldedTitle = "Clew block text, version 1: rooms at odd rows and columns"
	// hiddenMudTitle begins a last line, which lists the muddy tiles that show an S or a G instead.
	hiddenMudTitle = "Clew block text, version 1: mud under"
)

// WriteBlocks returns a maze as "#" tiles, with dots along route. A thin wall
// becomes a tile of its own, so W×H rooms take 2W+1 by 2H+1 tiles.
func WriteBlocks(l *shape.Layout, m *maze.Maze, route []maze.Cell, pace maze.Pace) ([]byte, error) {
	if err := checkText(l, m); err != nil {
		return nil, err
	}
	m = withoutMoves(l, m)
	if IsTiled(l, m) {
		return appendHiddenMud(writeTiles(l, m, route, pace), l, m), nil
	}
	p := newPage(l.Size, 2, 2, 1, '#')
	p.draw(m, route, ' ', pace)
	if (reading.Grid{W: 2*l.Size.W + 1, H: 2*l.Size.H + 1}).IsTooLarge() {
		return append([]byte(foldedTitle+"\n"), p.text...), nil
	}
	return p.text, nil
}

func writeTiles(l *shape.Layout, m *maze.Maze, route []maze.Cell, pace maze.Pace) []byte {
	floor, grid := byte(' '), reading.Grid(l.Size)
	openBorder := slices.DeleteFunc(grid.Border(), func(c maze.Cell) bool { return l.Mask[c] })
	if len(openBorder) >= min(grid.W, grid.H) || grid.W < 5 {
		floor = '-' // spaces at the edge would be lost as indentation or trailing blanks
	}
	p := newPage(l.Size, 1, 1, 0, '#')
	p.draw(m, route, floor, pace)
	var rows []mazetext.Line
	for row := range bytes.Lines(p.text) {
		rows = append(rows, mazetext.Line{Text: bytes.TrimRight(row, " \n")})
	}
	// If its walls happen to look like wide tiles or wide rooms, the size says that each character is a tile.
	d := &reading.Draft{Pace: pace}
	if _, hasPosts := mazegrid.FindPosts(d, rows); hasPosts || mazetext.TileWidth(d, rows) > 1 {
		return fmt.Appendf(nil, "%d %d\n%s", grid.W, grid.H, p.text)
	}
	return p.text
}

// readFolded reads block text under foldedTitle.
func readFolded(d *reading.Draft, data []byte) error {
	t, err := mazetext.Split(d, data, 2*maze.MaxCells)
	if err != nil {
		return err
	}
	rows := slices.DeleteFunc(t.Lines[1:], func(l mazetext.Line) bool { return l.First() != '#' })
	width := mazetext.Widest(rows)
	const damaged = "this block text has been cut short or changed"
	if at := slices.IndexFunc(rows, func(l mazetext.Line) bool { return len(l.Text) != width }); at >= 0 {
		return rows[at].Fault(damaged)
	}
	if min(width, len(rows)) < 3 || width*len(rows)%2 == 0 {
		return t.Lines[len(rows)].Fault(damaged)
	}
	p, err := mazegrid.NewRooms(d, width/2, len(rows)/2)
	if err != nil {
		return err
	}
	for c := range maze.Cell(len(p.Walls)) {
		d.Pace.At(int(c))
		x, y := int(c)%p.W*2+1, int(c)/p.W*2+1
		p.Mark(c, rows[y].Text[x])
		if rows[y].Text[x+1] == '#' {
			p.Walls[c] |= 1 << reading.East
		}
		if rows[y+1].Text[x] == '#' {
			p.Walls[c] |= 1 << reading.South
		}
	}
	d.Note("There are too many tiles to keep each as a cell, so they were folded back into rooms.")
	err = p.Read()
	d.Form = "Clew block text"
	return err
}

// appendHiddenMud adds that line to the text of a maze of tiles, if it needs one.
func appendHiddenMud(text []byte, l *shape.Layout, m *maze.Maze) []byte {
	var places []byte
	for _, end := range append([]maze.Cell{m.Start}, m.Goals...) {
		if m.Cost(end) > 1 {
			places = fmt.Appendf(places, " %s", l.Name(end))
		}
	}
	if places == nil {
		return text
	}
	return fmt.Appendf(text, "\n%s%s\n", hiddenMudTitle, places)
}

// cutHiddenMud parts a text from the places on that line.
func cutHiddenMud(text []byte) (rest, places []byte) {
	before, after, _ := bytes.Cut(text, []byte(hiddenMudTitle))
	places, more, _ := bytes.Cut(after, []byte("\n"))
	if len(bytes.TrimSpace(more)) > 0 || len(before) == 0 { // it is one of several mazes, or none
		return text, nil
	}
	return before, places
}

func layHiddenMud(d *reading.Draft, places []byte) {
	for place := range bytes.FieldsSeq(places) {
		d.Did(len(place))
		var x, y int
		_, err := fmt.Sscanf(string(place), "%d,%d", &x, &y)
		if c := reading.Grid(d.Layout.Size).Cell(x, y); err == nil && c != maze.NoCell && d.Maze.Graph.Has(c) {
			d.Maze.SetCost(c, maze.MudCost)
		}
	}
}
