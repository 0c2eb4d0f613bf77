package draw

import (
	"fmt"
	"math"

	"clew/maze"
	"clew/maze/shape"
)

// Markers are the few things drawn over the cells on every frame. They keep a
// least size, so that they can be found on a maze of millions.

func (s *sketch) addMarkers(d *Drawing) {
	s.addFloorLabels(d)
	s.addSeams(d)
	if s.Grid {
		d.Rect(s.camera.rectToScreen(s.Layout.Bounds()))
		d.Stroke(s.palette.Muted, s.camera.Ratio)
	}
	g := s.Layout.Graph
	for portal := range maze.Edge(g.Portals()) {
		for _, c := range [...]maze.Cell{g.From(portal.Link()), g.To(portal.Link())} {
			if s.Light(c) > 0 {
				s.addPortal(d, portal, c)
			}
		}
	}
	s.addRings(d)
	s.addEnds(d)
	for _, c := range s.Flagged {
		s.addFlag(d, c)
	}
	s.addReturn(d)
	for _, l := range s.FlaggedWalls {
		s.addWallMarker(d, l)
	}
	if s.FocusWall != maze.NoLink {
		s.addWallMarker(d, s.FocusWall)
	} else if s.Focus != maze.NoCell && s.keepsMiddlesClear() {
		s.addOutline(d, s.Focus, s.palette.Accent)
	} else if s.Focus != maze.NoCell {
		s.addDot(d, s.Focus, s.middleSize(0.28, 4), s.palette.Accent)
	}
	for _, c := range s.Outlined {
		s.addOutline(d, c, s.palette.Card)
		s.trace(d, c)
		d.Stroke(s.palette.Focus, s.markerSize(0.055, 2.5))
	}
	s.addAxes(d)
}

func (s *sketch) keepsMiddlesClear() bool { return s.labelsMiddles() || s.showsEstimates() }

// middleSize is markerSize for what is drawn in the middle of a cell. It stops short of an id in the corner.
func (s *sketch) middleSize(share, least float64) float64 {
	if s.labelsCorners() {
		share *= 0.56
	}
	return s.markerSize(share, least)
}

func (s *sketch) addFlag(d *Drawing, c maze.Cell) {
	if s.labelsMiddles() {
		d.Circle(s.centreOf(c), s.markerSize(0.47, 5))
		d.Stroke(s.palette.Accent, s.markerSize(0.05, 2))
		return
	}
	d.Circle(s.centreOf(c), s.middleSize(0.36, 5))
	d.Stroke(s.palette.Accent, s.middleSize(0.09, 2))
}

// addReturn draws an arrow back from the cell whose call has just returned.
func (s *sketch) addReturn(d *Drawing) {
	if s.Returned == maze.NoLink || s.camera.Scale < narrowestArrowed*s.camera.Ratio {
		return
	}
	g := s.State.Graph()
	c := g.From(s.Returned)
	edge, found := s.toward(c, g.To(s.Returned), s.reader.Sides(c))
	if !found {
		return
	}
	size := 0.24
	if s.isLabelled() || s.showsEstimates() {
		size = 0.14
	}
	s.traceArrow(d, s.Layout.Centre(c), Between(edge, s.Layout.Centre(c), size), size)
	d.Stroke(s.palette.Accent, s.middleSize(0.07, 1.5))
}

func (s *sketch) trace(d *Drawing, c maze.Cell) {
	sides := s.reader.Sides(c)
	d.Move(s.camera.ToScreen(sides[0].From))
	for _, side := range sides {
		d.Arc(s.camera.ToScreen(side.To), side.Bend*s.camera.Scale)
	}
}

func (s *sketch) addOutline(d *Drawing, c maze.Cell, colour Colour) {
	s.trace(d, c)
	d.Stroke(colour, s.markerSize(0.07, 3))
}

// markerSize is a share of a cell's width, but at least some CSS pixels.
func (s *sketch) markerSize(share, least float64) float64 {
	return max(share*s.camera.Scale, least*s.camera.Ratio)
}

func (s *sketch) centreOf(c maze.Cell) Point { return s.camera.ToScreen(s.Layout.Centre(c)) }

func (s *sketch) addDot(d *Drawing, c maze.Cell, radius float64, colour Colour) {
	d.Circle(s.centreOf(c), radius*1.2)
	d.Fill(s.palette.Card)
	d.Circle(s.centreOf(c), radius)
	d.Fill(colour)
}

// addEnds draws the start as a ring and each goal as a square.
func (s *sketch) addEnds(d *Drawing) {
	if s.Maze == nil {
		return
	}
	size := s.middleSize(0.22, 4)
	// An end with a number in it is drawn round the number.
	numbered := func(c maze.Cell) (at Point, reach float64) {
		middle, left, _ := s.textsOf(c)
		at = s.centreOf(c)
		switch {
		case s.showsEstimates() && s.labelsCorners():
			return at, 0.22 * s.camera.Scale
		case s.labelsCorners():
		case left != "":
			return shifted(at, 0, 0.1*s.camera.Scale), 0.29 * s.camera.Scale
		case middle != "" || s.showsEstimates():
			return at, 0.41 * s.camera.Scale
		}
		return at, 0
	}
	for _, goal := range s.goalsToDraw(size) {
		if at, reach := numbered(goal); reach > 0 {
			d.Rect(grown(shape.Rect{Min: at, Max: at}, reach))
			d.Stroke(s.palette.Accent, s.markerSize(0.05, 2))
		} else if s.Light(goal) > 0 {
			d.Box(grown(shape.Rect{Min: at, Max: at}, size*1.2), s.palette.Card)
			d.Box(grown(shape.Rect{Min: at, Max: at}, size), s.palette.Accent)
		}
	}
	if at, reach := numbered(s.Maze.Start); reach > 0 {
		d.Circle(at, 1.05*reach)
		d.Stroke(s.palette.Accent, s.markerSize(0.05, 2))
	} else if s.Light(s.Maze.Start) > 0 {
		s.addDot(d, s.Maze.Start, size*1.1, s.palette.Accent)
		d.Circle(s.centreOf(s.Maze.Start), size*0.55)
		d.Fill(s.palette.Card)
	}
}

// goalsToDraw thins out a crowd of goals to those in view, and to one in each square of some pixels.
func (s *sketch) goalsToDraw(pixels float64) (goals []maze.Cell) {
	const crowd = 1000
	if len(s.Maze.Goals) <= crowd {
		return s.Maze.Goals
	}
	view := grown(shape.Rect{Max: Point{X: s.camera.Width, Y: s.camera.Height}}, s.camera.Scale)
	taken := map[[2]int32]bool{}
	for _, goal := range s.Maze.Goals {
		at := s.centreOf(goal)
		inView := view.Min.X <= at.X && at.X <= view.Max.X && view.Min.Y <= at.Y && at.Y <= view.Max.Y
		square := [2]int32{int32(at.X / pixels), int32(at.Y / pixels)}
		if inView && !taken[square] {
			goals, taken[square] = append(goals, goal), true
		}
	}
	return goals
}

// addWallMarker shows a wall that stands as a bar, and one that is open as a bridge.
func (s *sketch) addWallMarker(d *Drawing, l maze.Link) {
	g := s.Layout.Graph
	for _, way := range [...]maze.Link{l, l.Back()} {
		centre := s.Layout.Centre(g.From(way))
		if !s.labelsMiddles() {
			d.Circle(s.camera.ToScreen(centre), s.middleSize(0.12, 2.5))
			d.Fill(s.palette.Accent)
		}
		for _, side := range s.reader.Sides(g.From(way)) {
			switch {
			case side.Link != way:
				continue
			case s.isShut(way):
				d.Move(s.camera.ToScreen(side.From))
				d.Arc(s.camera.ToScreen(side.To), side.Bend*s.camera.Scale)
			case s.labelsMiddles():
				d.Move(s.camera.ToScreen(Between(centre, side.Middle(), 0.85)))
				d.Line(s.camera.ToScreen(side.Middle()))
			default:
				d.Move(s.camera.ToScreen(centre))
				d.Line(s.camera.ToScreen(side.Middle()))
			}
			d.Stroke(s.palette.Accent, s.middleSize(0.14, 3))
		}
	}
}

func (s *sketch) addPortal(d *Drawing, portal maze.Edge, c maze.Cell) {
	at, radius := s.centreOf(c), s.markerSize(0.4, 7)
	if s.isLabelled() { // beside the number
		at, radius = shifted(at, 0.27*s.camera.Scale, 0.3*s.camera.Scale), s.markerSize(0.17, 4)
	}
	style := PortalStyleOf(portal)
	ring, face := style.Colour, Colour(0x1b1530)
	if s.palette.Ink == 0 { // paper
		ring, face = s.palette.Ink, s.palette.Card
	}
	if s.Carving && !s.State.IsOpen(portal) {
		ring, face = s.palette.Card.Mix(ring, 150), s.palette.Card.Mix(face, 110)
	}
	d.Circle(at, radius)
	d.Fill(ring)
	d.Circle(at, radius*0.84)
	d.Fill(face)
	style.Trace(d, at, radius*0.6)
	d.Fill(ring)
}

func floorLabelRoom(l *shape.Layout) float64 {
	extent := l.Tiling.Extent()
	return max(1.2, max(extent.X, extent.Y)/12)
}

func (s *sketch) addFloorLabels(d *Drawing) {
	l := s.Layout
	for floor := 0; floor < l.Floors && l.Floors > 1 && s.Veil == nil; floor++ {
		bounds, room := s.camera.rectToScreen(l.FloorBounds(floor)), floorLabelRoom(l)*s.camera.Scale
		if s.Axes {
			bounds.Min.Y -= s.axisRoom() * s.camera.Scale
		}
		size := min(room*0.7, max(15*s.camera.Ratio, room*0.45))
		d.Text(Point{X: (bounds.Min.X + bounds.Max.X) / 2, Y: bounds.Min.Y - size*0.85}, size, s.palette.Muted, fmt.Sprintf("Floor %d", floor+1))
	}
}

func seamLabelSize(l *shape.Layout) float64 {
	extent := l.Tiling.Extent()
	return max(0.6, max(extent.X, extent.Y)/50)
}

// addSeams gives both banks of each cut one letter and colour, and an arrowhead
// that shows which way round they meet.
func (s *sketch) addSeams(d *Drawing) {
	size := seamLabelSize(s.Layout) * s.camera.Scale
	for _, seam := range s.Layout.Seams() {
		colour := portalColours[seam.Pair%len(portalColours)]
		if !s.palette.IsDark() {
			colour = colour.Mix(0, 110)
		}
		label := s.camera.ToScreen(seam.LabelAt)
		d.Text(label, size, colour, string(rune('A'+seam.Pair%26)))
		from, to := seam.Line[0], seam.Line[len(seam.Line)-1]
		sin, cos := math.Sincos(math.Atan2(to.Y-from.Y, to.X-from.X))
		along := func(ahead, aside float64) Point {
			return shifted(label, size*(ahead*cos-aside*sin), size*(ahead*sin+aside*cos))
		}
		d.Move(along(0.7, -0.25))
		d.Line(along(1.05, 0))
		d.Line(along(0.7, 0.25))
		d.Stroke(colour, size/8)
		for i, p := range seam.Line {
			// The bank is underlined on the label's side, clear of the walls.
			p = shifted(s.camera.ToScreen(p), sin*s.seamOffset(seam), -cos*s.seamOffset(seam))
			if i == 0 {
				d.Move(p)
			} else {
				d.Line(p)
			}
		}
		d.Stroke(colour, size/9)
	}
}

// seamOffset is how far to the left of its direction a bank's line is drawn.
func (s *sketch) seamOffset(seam shape.Seam) float64 {
	from, to := seam.Line[0], seam.Line[len(seam.Line)-1]
	leftward := (to.Y-from.Y)*(seam.LabelAt.X-from.X) - (to.X-from.X)*(seam.LabelAt.Y-from.Y)
	return math.Copysign(s.wallWidth+2*s.camera.Ratio, leftward)
}
