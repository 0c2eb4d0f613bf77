package mazefile

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"clew/maze"
	"clew/maze/shape"
)

// foldedTitle heads block text with more tiles than a maze may have cells. It
// tells the reader to fold the tiles back into rooms.
const foldedTitle = "Clew block text, version 1: rooms at odd rows and columns"

// FitsText returns the reason why a layout cannot be written as text, if there is one.
func FitsText(spec shape.Spec) error {
	if !spec.IsPlainSquares() {
		return errors.New("text can hold only a square maze on one floor: save this one as JSON, SVG or PNG")
	}
	return nil
}

func checkText(l *shape.Layout, m *maze.Maze) error {
	if err := FitsText(l.Spec); err != nil {
		return err
	}
	return CostsFitText(m)
}

// IsTiled reports whether a maze is one floor of square tiles, with all its walls whole tiles.
func IsTiled(l *shape.Layout, m *maze.Maze) bool {
	return l.KeepIslands && l.Mask != nil && l.IsPlainSquares() && !slices.Contains(m.Open, false)
}

// A page is text in which cell x,y is at column x*across+margin and line y*down+margin.
type page struct {
	text                 []byte
	stride               int
	w                    int
	across, down, margin int
}

func newPage(size shape.Size, across, down, margin int, fill byte) *page {
	p := &page{stride: size.W*across + margin + 1, w: size.W, across: across, down: down, margin: margin}
	row := append(bytes.Repeat([]byte{fill}, p.stride-1), '\n')
	p.text = bytes.Repeat(row, size.H*down+margin)
	return p
}

func (p *page) at(c maze.Cell) int {
	return (int(c)/p.w*p.down+p.margin)*p.stride + int(c)%p.w*p.across + p.margin
}

func (p *page) lines() (lines []line) {
	for at := 0; at < len(p.text); at += p.stride {
		lines = append(lines, line{text: bytes.TrimRight(p.text[at:at+p.stride], " \n")})
	}
	return lines
}

// between returns where the wall between two cells begins.
func (p *page) between(a, b maze.Cell) (at int, level bool) {
	a, b = min(a, b), max(a, b)
	if int(b-a) == p.w {
		return p.at(b) - p.stride, true
	}
	return p.at(b) - 1, false
}

// draw writes a maze's floor and marks over whatever is on the page.
func (p *page) draw(m *maze.Maze, route []maze.Cell, floor byte, pace maze.Pace) {
	g, wide := m.Graph, max(1, p.across-1)
	for c := range maze.Cell(g.Cells()) {
		pace.At(int(c))
		at := p.at(c)
		for i := range wide {
			p.text[at+i] = floor
			if !g.Has(c) {
				p.text[at+i] = '#'
			}
		}
	}
	for e := range maze.Edge(g.Edges() * p.margin) {
		pace.At(int(e))
		if at, level := p.between(g.From(e.Link()), g.To(e.Link())); m.Open[e] {
			p.text[at] = floor
			if level {
				p.text[at+wide-1] = floor
			}
		}
	}
	for i, c := range route {
		pace.At(i)
		p.text[p.at(c)] = '.'
		if i > 0 && p.margin > 0 && g.Between(route[i-1], c) != maze.NoLink { // a diagonal has no place between
			at, level := p.between(route[i-1], c)
			p.text[at] = '.'
			if !level {
				p.text[at-1] = '.'
			}
		}
	}
	for c, muddy := range m.Mud {
		if muddy {
			p.text[p.at(maze.Cell(c))+wide-1] = mudMark
		}
	}
	for _, c := range m.Goals {
		p.text[p.at(c)] = 'G'
	}
	if at := p.at(m.Start); m.IsGoal(m.Start) && wide > 1 {
		copy(p.text[at:], "SG")
	} else {
		p.text[at] = 'S'
	}
}

// WriteText writes whichever text opens again as the same maze.
func WriteText(l *shape.Layout, m *maze.Maze, route []maze.Cell, pace maze.Pace) ([]byte, error) {
	if IsTiled(l, m) {
		return WriteBlocks(l, m, route, pace)
	}
	return WriteThin(l, m, route, pace)
}

// WriteThin returns a maze as "+--+" text, with dots along route.
func WriteThin(l *shape.Layout, m *maze.Maze, route []maze.Cell, pace maze.Pace) ([]byte, error) {
	if err := checkText(l, m); err != nil {
		return nil, err
	}
	m = withoutMoves(l, m)
	p := newPage(l.Size, 3, 2, 1, '-')
	for y := range 2*l.Size.H + 1 {
		for x := range l.Size.W + 1 {
			pace.At(y*(l.Size.W+1) + x)
			p.text[y*p.stride+3*x] = "+|"[y%2]
		}
	}
	p.draw(m, route, ' ', pace)
	return p.text, nil
}

// WriteBlocks returns a maze as "#" tiles, with dots along route. A thin wall
// becomes a tile of its own, so W×H rooms take 2W+1 by 2H+1 tiles.
func WriteBlocks(l *shape.Layout, m *maze.Maze, route []maze.Cell, pace maze.Pace) ([]byte, error) {
	if err := checkText(l, m); err != nil {
		return nil, err
	}
	m = withoutMoves(l, m)
	if IsTiled(l, m) {
		// Spaces at the edge would be lost as indentation or trailing blanks.
		floor, grid := byte(' '), tileGrid{w: l.Size.W, h: l.Size.H}
		ring := grid.border()
		if open := slices.DeleteFunc(ring, func(c maze.Cell) bool { return l.Mask[c] }); len(open) >= min(grid.w, grid.h) || grid.w < 5 {
			floor = '-'
		}
		p := newPage(l.Size, 1, 1, 0, '#')
		p.draw(m, route, floor, pace)
		text := p.text
		if r := (&reader{pace: pace}); r.tileWidth(p.lines()) > 1 {
			// Its walls happen to come in twos or threes. The size says that each is a tile.
			text = fmt.Appendf(nil, "%d %d\n%s", grid.w, grid.h, text)
		}
		return appendHiddenMud(text, l, m), nil
	}
	p := newPage(l.Size, 2, 2, 1, '#')
	p.draw(m, route, ' ', pace)
	if tooManyCells(2*l.Size.W+1, 2*l.Size.H+1) {
		return append([]byte(foldedTitle+"\n"), p.text...), nil
	}
	return p.text, nil
}

// readFolded reads block text under foldedTitle.
func (r *reader) readFolded(rows []line) error {
	left := indentOf(rows[0].text)
	width := len(rows[0].text) - left
	for i, l := range rows {
		holdsRooms := width%2 == 1 && width >= 3 && len(rows) >= 3
		endsInRooms := i == len(rows)-1 && i%2 == 1
		if len(l.text) != left+width || !holdsRooms || endsInRooms {
			return l.fault("this block text has been cut short or changed")
		}
	}
	p, err := newRooms(width/2, len(rows)/2)
	if err != nil {
		return err
	}
	p.role = usualRoomRoles()
	for c := range maze.Cell(len(p.walls)) {
		r.pace.At(int(c))
		x, y := left+int(c)%p.w*2+1, int(c)/p.w*2+1
		p.mark(c, rows[y].text[x])
		if rows[y].text[x+1] == '#' {
			p.walls[c] |= 1 << east
		}
		if rows[y+1].text[x] == '#' {
			p.walls[c] |= 1 << south
		}
	}
	r.leftOut = nil
	r.note("There are too many tiles to keep each as a cell, so they were folded back into rooms.")
	err = r.finishRooms(p)
	r.result.Form = "Clew block text"
	return err
}
