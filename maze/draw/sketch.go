package draw

import (
	"math"
	"strconv"

	"clew/maze"
	"clew/maze/shape"
)

// A sketch draws cells as vectors, in layers: floors, then walls, then the thread.
// What it draws for a cell depends only on that cell and its edges, so any part of
// a maze can be redrawn by itself.
type sketch struct {
	*Picture
	palette *Palette
	camera  Camera
	reader  shape.SideReader

	floors, rules, band, faintWalls, walls, thread, details Drawing

	wallWidth float64
	// crisp puts every corner on a whole pixel, which suits only upright cells.
	crisp bool

	// ends and cellWalls are used again for each cell.
	ends      []Point
	cellWalls []wall
}

// dimLight is the light below which a cell is only remembered.
const dimLight = 128

func (s *sketch) begin(p *Picture, palette *Palette, camera Camera) {
	s.Picture, s.palette, s.camera = p, palette, camera
	s.reader.Layout = p.Layout
	s.wallWidth = max(1, min(camera.Scale*0.085, 6*camera.Ratio))
	if p.WallShare > 0 {
		s.wallWidth = max(1, camera.Scale*p.WallShare)
	}
	s.crisp = p.Layout.Shape.Square
	if s.crisp {
		s.wallWidth = math.Round(s.wallWidth)
	}
}

func (s *sketch) threadWidth() float64 {
	return max(1.2*s.camera.Ratio, min(s.camera.Scale*0.11, 9*s.camera.Ratio))
}

func (s *sketch) at(p Point) Point {
	p = s.camera.ToScreen(p)
	if s.crisp {
		return Point{X: math.Floor(p.X + 0.5), Y: math.Floor(p.Y + 0.5)}
	}
	return p
}

// wallAt is at for a wall, whose middle is half-way across a pixel if its width is odd.
func (s *sketch) wallAt(p Point) Point {
	if s.crisp && int(s.wallWidth)&1 == 1 {
		return shifted(s.at(p), 0.5, 0.5)
	}
	return s.at(p)
}

// addCells sketches a run of cells. Each run ends its strokes: a canvas
// rasterises many short paths much faster than one long one.
func (s *sketch) addCells(first, last maze.Cell) {
	band, faint, walls, thread := len(s.band.ops), len(s.faintWalls.ops), len(s.walls.ops), len(s.thread.ops)
	for c := first; c <= last; c++ {
		s.addCell(c)
	}
	if len(s.band.ops) > band {
		s.band.Stroke(s.palette.Card.Mix(s.palette.Accent, 85), s.middleSize(0.4, 0))
	}
	stroke := (*Drawing).Stroke
	if s.crisp {
		stroke = (*Drawing).StrokeSquare
	}
	if len(s.faintWalls.ops) > faint {
		stroke(&s.faintWalls, s.Background(s.palette).Mix(s.palette.Ink, 80), s.wallWidth)
	}
	if len(s.walls.ops) > walls {
		stroke(&s.walls, s.palette.Ink, s.wallWidth)
	}
	if len(s.thread.ops) > thread {
		s.thread.Stroke(s.threadPen())
	}
}

// threadPen makes the thread a pale band where numbers are written over it.
func (s *sketch) threadPen() (colour Colour, width float64) {
	if s.labelsMiddles() {
		return s.palette.Card.Mix(s.palette.Accent, 85), 0.34 * s.camera.Scale
	}
	return s.palette.Accent, s.threadWidth()
}

const layerCount = 7

func (s *sketch) layers() [layerCount]*Drawing {
	return [...]*Drawing{&s.floors, &s.rules, &s.band, &s.faintWalls, &s.walls, &s.thread, &s.details}
}

// flush moves the layers into d, bottom first. Only details has texts, so its
// list of them becomes d's.
func (s *sketch) flush(d *Drawing) {
	for _, layer := range s.layers() {
		d.ops = append(d.ops, layer.ops...)
		layer.ops = layer.ops[:0]
	}
	d.texts = s.details.texts
}

func (s *sketch) addCell(c maze.Cell) {
	present := s.Layout.Graph.Has(c)
	if s.Light(c) == 0 || !present && !s.Layout.KeepIslands {
		return
	}
	sides, centre := s.reader.Sides(c), s.Layout.Centre(c)
	if present && s.Layout.IsWoven() {
		s.addWovenFloor(c, sides, centre)
	} else {
		s.addFloor(sides, centre, s.CellColour(c, s.palette))
		s.addRules(sides)
	}
	if !s.Grid {
		s.addWalls(c, sides)
	}
	if present {
		s.addTrail(c, sides, centre)
		s.addThread(c, sides, centre)
		s.addDetails(c, sides, centre)
	}
}

func (s *sketch) addFloor(sides []shape.Side, centre Point, colour Colour) {
	switch {
	case colour == s.Background(s.palette):
	case s.crisp:
		s.floors.Box(shape.Rect{Min: s.at(sides[0].From), Max: s.at(sides[1].To)}, colour)
	default:
		// Slightly oversize, or smoothing would leave a hairline between neighbours.
		swell := 1 + 1.2/s.camera.Scale
		s.floors.Move(s.at(Between(centre, sides[0].From, swell)))
		for _, side := range sides {
			s.floors.Arc(s.at(Between(centre, side.To, swell)), side.Bend*s.camera.Scale*swell)
		}
		s.floors.Fill(colour)
	}
}

func (s *sketch) wallLayer(c maze.Cell, l maze.Link) *Drawing {
	if s.Light(c) < dimLight || l != maze.NoLink && s.State.IsUnknown(l.Edge()) {
		return &s.faintWalls
	}
	return &s.walls
}

func (s *sketch) addWalls(c maze.Cell, sides []shape.Side) {
	s.cellWalls = s.appendWalls(s.cellWalls[:0], c, sides)
	var pen *Drawing
	for i := range s.cellWalls {
		w := &s.cellWalls[i]
		layer := s.wallLayer(c, w.link)
		if layer != pen || w.from != s.cellWalls[i-1].to {
			pen = layer
			pen.Move(s.wallAt(w.from))
		}
		pen.Arc(s.wallAt(w.to), w.bend*s.camera.Scale)
	}
}

// addThread joins the middles of the sides that the thread crosses, with a rounded turn.
func (s *sketch) addThread(c maze.Cell, sides []shape.Side, centre Point) {
	if s.State.ThreadLen() < 2 || s.trail != nil && s.labelsMiddles() {
		return
	}
	s.ends = s.ends[:0]
	alongRing := len(sides) > 0 && sides[0].Bend != 0
	for _, side := range sides {
		if side.Link != maze.NoLink && s.State.IsThreaded(side.Link.Edge()) {
			s.ends = append(s.ends, side.Middle())
			alongRing = alongRing && side.Bend == 0
		}
	}
	if g := s.State.Graph(); g != s.Layout.Graph {
		for _, l := range g.Links(c) {
			if g.IsDiagonal(l.Edge()) && s.State.IsThreaded(l.Edge()) {
				s.ends = append(s.ends, Between(centre, s.Layout.Centre(g.To(l)), 0.5))
			}
		}
	}
	to := s.camera.ToScreen
	if len(s.ends) != 2 {
		for _, end := range s.ends {
			s.thread.Move(to(end))
			s.thread.Line(to(centre))
		}
		return
	}
	a, b := s.ends[0], s.ends[1]
	s.thread.Move(to(a))
	if alongRing {
		s.thread.Quad(to(Between(Between(a, b, 0.5), centre, 2)), to(b))
		return
	}
	const straightShare = 0.25
	s.thread.Line(to(Between(a, centre, straightShare)))
	s.thread.Quad(to(centre), to(Between(b, centre, straightShare)))
	s.thread.Line(to(b))
}

// addDetails draws what must not rely on colour alone: mud, faults, chalk marks and estimates.
func (s *sketch) addDetails(c maze.Cell, sides []shape.Side, centre Point) {
	scale, at := s.camera.Scale, s.camera.ToScreen(centre)
	s.addArrow(c, sides, centre)
	s.addLabels(c, at)
	if s.IsMuddy(c) && !s.showsCost(c) {
		for _, spot := range [...]Point{{X: -0.2, Y: -0.16}, {X: 0.21, Y: -0.1}, {X: -0.04, Y: 0.22}} {
			s.floors.Circle(shifted(at, spot.X*scale, spot.Y*scale), 0.065*scale)
		}
		s.floors.Fill(s.Background(s.palette).Mix(s.palette.Mud, s.Light(c)))
	}
	if s.Plain {
		return
	}
	if s.State.Mark(c) == maze.Fault {
		cross, reach, width := at, 0.16*scale, s.wallWidth*0.8
		if s.labelsMiddles() { // clear of the label
			cross, reach, width = shifted(at, -0.28*scale, 0.3*scale), reach/2, width/2
		}
		for _, slope := range [...]float64{-reach, reach} {
			s.details.Move(shifted(cross, -reach, -slope))
			s.details.Line(shifted(cross, reach, slope))
		}
		s.details.Stroke(s.palette.Ink, width)
	}
	for _, side := range sides {
		if side.Link == maze.NoLink || side.Link&1 == 1 {
			continue
		}
		marks := s.State.Chalk(side.Link.Edge())
		for i := range marks {
			s.details.Circle(s.camera.ToScreen(Between(side.Middle(), side.To, 0.5*float64(1-2*(i&1))*float64(1-i/2))), 0.075*scale)
		}
		if marks > 0 {
			s.details.Fill(s.palette.Ink)
		}
	}
	if s.showsEstimates() && s.State.Distance(c) >= 0 {
		text := strconv.Itoa(int(s.State.Distance(c)))
		if s.State.Mark(c) != maze.Untouched { // clear of the thread
			s.details.Circle(at, scale*0.29)
			s.details.Fill(s.CellColour(c, s.palette))
		}
		s.details.Text(at, scale*min(0.36, 1.0/float64(len(text))), s.palette.Ink, text)
	}
}

// Draw adds a whole picture to d as vectors, however many cells are in view.
func Draw(d *Drawing, p *Picture, palette *Palette, camera Camera) {
	var s sketch
	s.begin(p, palette, camera)
	s.details.texts = d.texts
	p.Layout.Within(grown(camera.rectToPlane(camera.frame()), reach), s.addCells)
	s.flush(d)
	s.addMarkers(d)
}
