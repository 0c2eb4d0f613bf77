package mazefile

import (
	"bytes"
	"errors"
	"slices"

	"clew/maze"
	"clew/maze/internal/mazetext"
	"clew/maze/shape"
)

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
			p.text[p.at(maze.Cell(c))+wide-1] = mazetext.MudMark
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
