package draw

import (
	"math"
	"strconv"
	"strings"

	"clew/maze"
	"clew/maze/shape"
)

// Labels are the numbers that a picture writes in its cells, named as in the labels
// setting: "g", "h", "f", "ghf", "order", "coords" or "id". Anything else is none.
type Labels string

// LabelPlaces is the decimal places of g, h and f in a cell.
const LabelPlaces = 1

// AreLengths reports whether the labels give g, h or f.
func (l Labels) AreLengths() bool { return l == "g" || l == "h" || l == "f" || l == "ghf" }

// NarrowestLabelled returns how wide a cell must be, in CSS pixels, for its labels to be written.
func (l Labels) NarrowestLabelled() float64 {
	switch l {
	case "ghf":
		return 30
	case "coords":
		return 24
	case "g", "h", "f", "order", "id":
		return 15
	}
	return math.Inf(1)
}

// narrowestArrowed is the same for the arrows of the tree.
const narrowestArrowed = 10

// SetTrail shows a route as a pale band, beneath any labels. Its cells need not touch.
func (p *Picture) SetTrail(route []maze.Cell) {
	p.trail = make(map[maze.Cell][2]maze.Cell, len(route))
	for i, c := range route {
		p.trail[c] = [2]maze.Cell{route[max(i-1, 0)], route[min(i+1, len(route)-1)]}
	}
}

func (s *sketch) isLabelled() bool {
	return s.camera.Scale >= s.Labels.NarrowestLabelled()*s.camera.Ratio
}

// cornerSize is the height, in cell widths, of an id in a corner that the thread leaves free.
func (p *Picture) cornerSize() float64 {
	digits := len(strconv.Itoa(p.Layout.Graph.Cells() - 1))
	return min(0.22, 0.44/float64(digits))
}

// HasCornerLabels reports whether cells, some CSS pixels wide, have room for their ids to leave the middle to the thread and the markers.
func (p *Picture) HasCornerLabels(cellWidth float64) bool {
	return p.Labels == "id" && p.Layout.Shape.Square && !p.Layout.IsWoven() && p.cornerSize()*cellWidth >= 11
}

func (s *sketch) labelsCorners() bool { return s.HasCornerLabels(s.camera.Scale / s.camera.Ratio) }

// labelsMiddles reports whether the middles of the cells must be kept clear.
func (s *sketch) labelsMiddles() bool { return s.isLabelled() && !s.labelsCorners() }

// showsEstimates reports whether flood fill's numbers are in the cells.
func (s *sketch) showsEstimates() bool {
	return s.Tint == maze.ByEstimate && !s.Plain && !s.labelsMiddles() && s.camera.Scale >= 18*s.camera.Ratio
}

// textsOf returns what goes in the middle of a cell, and in its top corners.
func (s *sketch) textsOf(c maze.Cell) (middle, left, right string) {
	state := s.State
	reached := state.Mark(c) != maze.Untouched || state.Parent(c) != maze.NoCell
	switch {
	case !s.isLabelled():
	case s.Labels == "coords":
		middle = s.Layout.Name(c % maze.Cell(s.Layout.Tiling.Cells()))
		if s.Layout.Floors > 1 && s.Layout.Shape.Grid {
			middle = strings.TrimSuffix(middle, ",0")
		} else {
			middle = s.Layout.Name(c)
		}
	case s.Labels == "id":
		middle = strconv.Itoa(int(c))
	case s.Labels == "order":
		if order := state.Order(c); order > 0 && reached {
			middle = strconv.Itoa(order)
		}
	case s.Labels == "h":
		middle = state.Heuristic(c).Text(LabelPlaces)
	case !reached:
	case s.Labels == "g":
		middle = state.CostSoFar(c).Text(LabelPlaces)
	case s.Labels == "ghf":
		left, right = state.CostSoFar(c).Text(LabelPlaces), state.Heuristic(c).Text(LabelPlaces)
		fallthrough
	default:
		middle = (state.CostSoFar(c) + state.Heuristic(c)).Text(LabelPlaces)
	}
	return middle, left, right
}

// addLabels writes a cell's numbers, and its cost where mud has several.
func (s *sketch) addLabels(c maze.Cell, at Point) {
	scale := s.camera.Scale
	if !s.Layout.Shape.Square {
		scale *= 0.78 // less of such a cell is room for text
	}
	write := func(dx, dy, size, width float64, colour Colour, text string) {
		if text != "" {
			digits := float64(len(text)) - 0.5*float64(strings.Count(text, ".")+strings.Count(text, ","))
			s.details.Text(shifted(at, dx*scale, dy*scale), scale*min(size, width/(0.68*digits)), colour, text)
		}
	}
	soft := s.palette.Ink.Mix(s.palette.Card, 50)
	switch middle, left, right := s.textsOf(c); {
	case s.labelsCorners():
		size := s.cornerSize()
		write(-0.4+0.33*size*float64(len(middle)), -0.41+size/2, size, 1, s.palette.Ink, middle)
	case left != "":
		write(-0.23, -0.28, 0.2, 0.42, soft, left)
		write(0.23, -0.28, 0.2, 0.42, soft, right)
		write(0, 0.06, 0.31, 0.62, s.palette.Ink, middle)
	case s.Labels == "coords":
		write(0, 0, 0.28, 0.8, soft, middle)
	default:
		write(0, 0, 0.42, 0.74, s.palette.Ink, middle)
	}
	if s.showsCost(c) {
		write(0.34, 0.33, 0.25, 0.3, s.palette.Mud.Mix(s.palette.Ink, 90), strconv.Itoa(int(s.Maze.Cost(c))))
	}
}

// showsCost reports whether a muddy cell has its cost written in it, in place of spots.
func (s *sketch) showsCost(c maze.Cell) bool {
	return s.IsMuddy(c) && s.ShowsCosts(s.camera.Scale/s.camera.Ratio)
}

// ShowsCosts reports whether muddy cells, some CSS pixels wide, have their cost in place of dots.
func (p *Picture) ShowsCosts(cellWidth float64) bool {
	return p.Maze != nil && cellWidth >= 22 && (p.Maze.Costs != nil || cellWidth >= p.Labels.NarrowestLabelled())
}

// toward returns the place on the plane where the way from c to another cell leaves c.
func (s *sketch) toward(c, other maze.Cell, sides []shape.Side) (edge Point, found bool) {
	for _, side := range sides {
		if side.Link != maze.NoLink && s.Layout.Graph.To(side.Link) == other {
			return side.Middle(), true
		}
	}
	if !s.Layout.IsPlainSquares() || other == c {
		return edge, false // a portal
	}
	from, to := s.Layout.Centre(c), s.Layout.Centre(other)
	return Between(from, to, 0.5/max(math.Abs(to.X-from.X), math.Abs(to.Y-from.Y))), true
}

// addTrail draws the band of the trail through a cell.
func (s *sketch) addTrail(c maze.Cell, sides []shape.Side, centre Point) {
	others, onTrail := s.trail[c]
	if !onTrail || s.labelsCorners() && s.State.ThreadLen() > 0 {
		return
	}
	for _, other := range others {
		if edge, found := s.toward(c, other, sides); found {
			s.band.Move(s.camera.ToScreen(centre))
			s.band.Line(s.camera.ToScreen(edge))
		}
	}
}

// addArrow points from a cell to its parent, across the side or corner between them.
func (s *sketch) addArrow(c maze.Cell, sides []shape.Side, centre Point) {
	parent := s.State.Parent(c)
	if !s.Tree || parent == maze.NoCell || s.camera.Scale < narrowestArrowed*s.camera.Ratio {
		return
	}
	edge, found := s.toward(c, parent, sides)
	if !found {
		return
	}
	size := 0.24
	if s.isLabelled() {
		size = 0.13
	}
	s.traceArrow(&s.details, centre, edge, size)
	s.details.Stroke(s.palette.Ink.Mix(s.palette.Midway, 90), max(s.camera.Ratio, 0.03*s.camera.Scale))
}

// traceArrow adds an arrow that points away from a cell's centre, and reaches some way each side of its middle.
func (s *sketch) traceArrow(d *Drawing, centre, middle Point, reach float64) {
	length := math.Hypot(middle.X-centre.X, middle.Y-centre.Y)
	dx, dy := (middle.X-centre.X)/length, (middle.Y-centre.Y)/length
	at := func(ahead, aside float64) Point {
		return s.camera.ToScreen(shifted(middle, reach*(ahead*dx-aside*dy), reach*(ahead*dy+aside*dx)))
	}
	d.Move(at(-1, 0))
	d.Line(at(1, 0))
	d.Move(at(0.3, -0.6))
	d.Line(at(1, 0))
	d.Line(at(0.3, 0.6))
}
