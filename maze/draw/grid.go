package draw

import (
	"math"
	"strconv"

	"clew/maze"
	"clew/maze/shape"
)

// narrowestRuled is the least width of a cell, in CSS pixels, at which a map is ruled.
const narrowestRuled = 7

// smallestAxisText is the least size of the axes' numbers, in CSS pixels. Smaller ones would only be specks.
const smallestAxisText = 6

// axisRoom is in cell widths. Round a tiny maze, whose cells are large, the numbers need less of one.
func (p *Picture) axisRoom() float64 {
	side := float64(max(p.Layout.Size.W, p.Layout.Size.H))
	if side < 8 && !p.Grid {
		return 0.1 + side/16
	}
	return max(0.6, side/32)
}

// addRules draws the faint lines on a tile's right and below it.
func (s *sketch) addRules(sides []shape.Side) {
	if !s.Grid || s.camera.Scale < narrowestRuled*s.camera.Ratio {
		return
	}
	width := math.Round(s.camera.Ratio)
	near, far := s.at(sides[0].From), s.at(sides[1].To)
	colour := s.palette.Card.Mix(s.palette.Ink, 34)
	s.rules.Box(shape.Rect{Min: Point{X: far.X - width, Y: near.Y}, Max: far}, colour)
	s.rules.Box(shape.Rect{Min: Point{X: near.X, Y: far.Y - width}, Max: far}, colour)
}

// addAxes numbers the columns and rows, as many as have room. When the map is zoomed
// in, the numbers stay at the edge of the view.
func (s *sketch) addAxes(d *Drawing) {
	if !s.Grid && !s.Axes {
		return
	}
	camera := s.camera
	size := min(max(13*camera.Ratio, min(0.35*camera.Scale, 24*camera.Ratio)), 0.62*s.axisRoom()*camera.Scale)
	if size < smallestAxisText*camera.Ratio {
		return
	}
	if !s.Layout.IsPlainSquares() {
		s.addFloorAxes(d, size)
		return
	}
	every := 1
	for i := 0; float64(every)*camera.Scale < 0.75*size*float64(1+len(strconv.Itoa(max(s.Layout.Size.W, s.Layout.Size.H)-1))); i++ {
		every = every * [...]int{4, 5, 4}[i%3] / 2 // 1, 2, 5, 10, 20
	}
	rowDigits := float64(len(strconv.Itoa(s.Layout.Size.H - 1)))
	top, left := max(camera.Origin.Y, 1.6*size), max(camera.Origin.X, size*(0.45+0.66*rowDigits))
	view := camera.rectToPlane(camera.frame())
	if camera.Origin.Y < size {
		d.Box(shape.Rect{Max: Point{X: camera.Width, Y: top}}, s.palette.Card)
	}
	if camera.Origin.X < size {
		d.Box(shape.Rect{Max: Point{X: left, Y: camera.Height}}, s.palette.Card)
	}
	for x := max(int(view.Min.X), 0) / every * every; x < min(s.Layout.Size.W, int(view.Max.X)+1); x += every {
		if at := camera.ToScreen(Point{X: float64(x) + 0.5}); at.X > left || x == 0 && camera.Origin.X >= size {
			d.Text(Point{X: at.X, Y: top - 0.8*size}, size, s.palette.Muted, strconv.Itoa(x))
		}
	}
	for y := max(int(view.Min.Y), 0) / every * every; y < min(s.Layout.Size.H, int(view.Max.Y)+1); y += every {
		if at := camera.ToScreen(Point{Y: float64(y) + 0.5}); at.Y > top || y == 0 && camera.Origin.Y >= size {
			text := strconv.Itoa(y)
			d.Text(Point{X: left - size*(0.45+0.33*float64(len(text))), Y: at.Y}, size, s.palette.Muted, text)
		}
	}
}

// addFloorAxes numbers the columns and rows of each floor, whatever the shape of its cells.
func (s *sketch) addFloorAxes(d *Drawing, size float64) {
	l := s.Layout
	for floor := range l.Floors {
		corner, first := s.camera.ToScreen(l.FloorBounds(floor).Min), maze.Cell(floor*l.Tiling.Cells())
		free := math.Inf(-1)
		for x := range l.Size.W {
			if at := s.centreOf(first + maze.Cell(x)); at.X >= free {
				d.Text(Point{X: at.X, Y: corner.Y - 0.8*size}, size, s.palette.Muted, strconv.Itoa(x))
				free = at.X + 1.6*size
			}
		}
		for y := range l.Size.H {
			text := strconv.Itoa(y)
			// Triangles point up and down by turns, so a row's middle is between those of two cells.
			row := first + maze.Cell(y*l.Size.W)
			middle := Between(s.centreOf(row), s.centreOf(row+maze.Cell(min(1, l.Size.W-1))), 0.5)
			at := Point{X: corner.X - size*(0.45+0.33*float64(len(text))), Y: middle.Y}
			d.Text(at, size, s.palette.Muted, text)
		}
	}
}
