package worksheet

import (
	"math"
	"slices"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/draw/svg"
	"clew/maze/settings"
	"clew/maze/shape"
)

// A figure is one maze at its place on a page, with the signs at its ends.
type figure struct {
	*writer
	sheet  *Worksheet
	layout *shape.Layout
	// maze is nil in a snapshot of one that is unfinished.
	maze *maze.Maze
	// route is drawn if there is one. labels are a trail's, by cell.
	route  []maze.Cell
	labels []string

	// camera maps the plane to the page.
	camera draw.Camera
	// box holds the maze, area also its signs, and slot all that there is room for.
	box, area, slot rect
	wall            float64
	ends            []end
	// taken are the parts of the slot that something other than a cell has been given.
	taken  []rect
	reader shape.SideReader
	pace   maze.Pace
}

// newFigure puts a maze in the middle of a page's nth place.
func (s *Worksheet) newFigure(w *writer, n int, l *shape.Layout, m *maze.Maze, pace maze.Pace) *figure {
	cell := s.cellFor(l)
	l = l.InColumns(s.floorColumns)
	f := &figure{writer: w, sheet: s, layout: l, maze: m, reader: shape.SideReader{Layout: l}, pace: pace}
	corner := point{X: float64(margin + n%s.columns*(s.slotWidth+gutter)), Y: float64(s.top + n/s.columns*(s.slotHeight+gutter/2))}
	f.slot = spanning(corner, shifted(corner, float64(s.slotWidth), float64(s.slotHeight-s.underMaze)))

	b := s.bounds(l)
	middle, centre := draw.Between(f.slot.Min, f.slot.Max, 0.5), draw.Between(b.Min, b.Max, 0.5)
	f.camera = draw.Camera{Scale: cell, Origin: shifted(middle, -centre.X*cell, -centre.Y*cell)}
	f.box = f.onPage(b)
	// The signs grow into any room that the maze leaves.
	room := float64(s.signRoom)
	if s.Illustrated() {
		room = max(room, min(f.box.Min.Y-f.slot.Min.Y, float64(min(s.slotWidth, s.slotHeight))/4))
	}
	f.area = spanning(point{X: f.slot.Min.X, Y: f.box.Min.Y - room}, point{X: f.slot.Max.X, Y: f.box.Max.Y + room})

	// Past these widths of a cell, its walls grow no thicker.
	thickness, widest := s.Settings.Get(settings.Walls), map[string]float64{"thin": 114, "medium": 139, "thick": 160}
	f.wall = draw.WallShare(l, thickness) * min(cell, widest[thickness])
	return f
}

// at returns where a point of the plane falls, to a hundredth of a millimetre, which keeps the SVG short.
func (f *figure) at(p point) point {
	p = f.camera.ToScreen(p)
	return point{X: math.Round(10*p.X) / 10, Y: math.Round(10*p.Y) / 10}
}

func (f *figure) onPage(r rect) rect { return rect{Min: f.at(r.Min), Max: f.at(r.Max)} }

// cells visits those that are part of the maze.
func (f *figure) cells(yield func(maze.Cell) bool) {
	for c := range maze.Cell(f.layout.Graph.Cells()) {
		f.pace.At(int(c))
		if f.layout.Graph.Has(c) && !yield(c) {
			return
		}
	}
}

// draw draws a worksheet's maze.
func (f *figure) draw(doodles *maze.Random) {
	f.placeEnds()
	f.drawFloor()
	f.drawPatches()
	f.drawMud()
	f.drawRoute()
	if f.sheet.net {
		// The net's own ends, mud and white paper are left out.
		f.openView(draw.NetCamera(f.layout))
		draw.WriteNet(&f.Writer, draw.NewPicture(f.layout, f.maze.State()), "class", f.pace)
		f.Close()
	} else {
		f.drawWalls()
		f.drawSeams()
		f.nameFloors()
	}
	f.drawLabels()
	f.numberPortals()
	f.drawEnds()
	f.drawDoodles(doodles)
}

// drawPicture draws a maze as the screen shows it, with a worksheet's doors, signs and numbers of portals.
func (f *figure) drawPicture(picture draw.Picture, palette *draw.Palette) {
	f.placeEnds()
	f.drawPatches()
	picture.Layout = f.layout
	picture.Doors = f.doors()
	camera := draw.SVGCamera(f.layout)
	var d draw.Drawing
	draw.Draw(&d, &picture, palette, camera)
	f.openView(camera)
	d.WriteSVG(&f.Writer)
	f.Close()
	f.numberPortals()
	f.drawEnds()
}

// openView opens an element for what is drawn with another camera.
func (f *figure) openView(camera draw.Camera) {
	r := f.onPage(rect{Min: camera.ToPlane(point{}), Max: camera.ToPlane(point{X: camera.Width, Y: camera.Height})})
	draw.OpenSVG(&f.Writer, int(camera.Width), int(camera.Height), leftToRight,
		svg.A("x", r.Min.X), svg.A("y", r.Min.Y), svg.A("width", r.Max.X-r.Min.X), svg.A("height", r.Max.Y-r.Min.Y))
}

// caption writes what goes under the maze.
func (f *figure) caption(text, link string) {
	f.sheet.writeCaption(f.writer, int(f.slot.Min.X), int(f.captionTop()), text, link)
}

// captionTop is at the foot of a page with one illustrated maze, and otherwise close under the maze.
func (f *figure) captionTop() float64 {
	if f.sheet.Illustrated() && f.sheet.columns*f.sheet.rows == 1 {
		return f.slot.Max.Y
	}
	return f.area.Max.Y
}

func (f *figure) isTaken(r rect) bool {
	return slices.ContainsFunc(f.taken, func(other rect) bool { return overlap(r, other) })
}

// isClear reports whether a part of the page has nothing on it.
func (f *figure) isClear(r rect) bool {
	if f.isTaken(r) {
		return false
	}
	r = grown(r, f.wall/2+2)
	onPlane, clear := rect{Min: f.camera.ToPlane(r.Min), Max: f.camera.ToPlane(r.Max)}, true
	f.layout.Within(onPlane, func(first, last maze.Cell) {
		for c := first; c <= last && clear; c++ {
			if f.isDrawn(c) {
				clear = !overlap(around(f.layout.Centre(c), 0.3), onPlane) &&
					!slices.ContainsFunc(f.reader.Sides(c), func(side shape.Side) bool { return overlap(spanning(side.From, side.To), onPlane) })
			}
		}
	})
	return clear
}

// isDrawn reports whether c is part of the maze, or one of its wall tiles.
func (f *figure) isDrawn(c maze.Cell) bool {
	return c != maze.NoCell && (f.layout.KeepIslands || f.layout.Graph.Has(c))
}

// drawDoodles scatters small drawings over the empty parts of the slot.
func (f *figure) drawDoodles(random *maze.Random) {
	if !f.sheet.Illustrated() || f.route != nil {
		return
	}
	const tries = 120
	most := 2 + 10/(f.sheet.columns*f.sheet.rows)
	free := rect{Min: f.slot.Min, Max: point{X: f.slot.Max.X, Y: f.captionTop()}}
	size := min(max(float64(f.sheet.signRoom)*0.38, 70), 125)
	var placed []point
	for try := 0; try < tries && len(placed) < most; try++ {
		at := point{X: free.Min.X + float64(random.Below(int(free.Max.X-free.Min.X))), Y: free.Min.Y + float64(random.Below(int(free.Max.Y-free.Min.Y)))}
		crowded := slices.ContainsFunc(placed, func(other point) bool { return distance(at, other) < 2.7*size })
		if !crowded && holds(free, around(at, 0.6*size)) && f.isClear(around(at, 0.8*size)) {
			f.picture(f.sheet.Theme.Doodles[len(placed)%2], at, size*float64(70+random.Below(31))/100, 1-2*random.Below(2), random.Below(51)-25)
			placed = append(placed, at)
		}
	}
}
