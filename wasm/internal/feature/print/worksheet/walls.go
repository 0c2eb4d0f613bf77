package worksheet

import (
	"strconv"
	"unicode/utf8"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/shape"
)

// This file draws what lies in and between the cells.

const threadRed, routeGrey, mudGrey draw.Colour = 0xc8372d, 0xd9d9d9, 0x777777

func (f *figure) trace(d *draw.Drawing, c maze.Cell) {
	sides := f.reader.Sides(c)
	d.Move(f.at(sides[0].From))
	for _, side := range sides {
		d.Arc(f.at(side.To), side.Bend*f.camera.Scale)
	}
	d.Close()
}

// drawFloor tints the cells, which makes an outline easy to see, and fills any wall tiles.
func (f *figure) drawFloor() {
	var d draw.Drawing
	if tint := f.sheet.Theme.Floor; tint != white && f.sheet.Illustrated() {
		for c := range f.cells {
			f.trace(&d, c)
		}
		d.Fill(tint)
	}
	if f.layout.KeepIslands {
		for c := range maze.Cell(f.layout.Graph.Cells()) {
			f.pace.At(int(c))
			if !f.layout.Graph.Has(c) {
				f.trace(&d, c)
			}
		}
		d.Fill(f.sheet.Theme.Wall)
	}
	f.drawing("floor", &d)
}

func (f *figure) isOpen(l maze.Link) bool { return l != maze.NoLink && f.maze.Open[l.Edge()] }

// doors returns the sides that are left open at the ends.
func (f *figure) doors() map[maze.Cell][]shape.Side {
	doors := map[maze.Cell][]shape.Side{}
	for _, e := range f.ends {
		if e.hasDoor {
			doors[e.cell] = append(doors[e.cell], e.door.Side)
		}
	}
	return doors
}

func (f *figure) drawWalls() {
	picture := draw.NewPicture(f.layout, f.maze.State())
	picture.Doors = f.doors()
	var d draw.Drawing
	draw.TraceWalls(&d, picture, f.at, f.camera.Scale, f.pace)
	d.Stroke(f.sheet.Theme.Wall, f.wall)
	f.drawing("walls", &d)
}

// drawMud spots each muddy cell, or writes its cost if costs differ.
func (f *figure) drawMud() {
	if f.maze.Mud == nil {
		return
	}
	var d draw.Drawing
	reach := f.clearWidth(f.maze.Start)
	for c := range f.cells {
		at := f.at(f.layout.Centre(c))
		switch {
		case !f.maze.Mud[c]:
		case f.maze.Costs != nil:
			d.Text(at, 0.6*reach, 0x555555, strconv.Itoa(int(f.maze.Cost(c))))
		default:
			for _, spot := range [...]point{{X: -0.22, Y: -0.18}, {X: 0.23, Y: -0.11}, {X: -0.04, Y: 0.24}} {
				d.Circle(along(at, spot, reach), 0.085*reach)
			}
		}
	}
	d.Fill(mudGrey)
	f.drawing("mud", &d)
}

// clearWidth returns the width of the largest circle within c's walls, taking the centre of a circle for an ordinary cell.
func (f *figure) clearWidth(c maze.Cell) float64 { return min(f.widthOf(c), f.camera.Scale) }

func (f *figure) widthOf(c maze.Cell) float64 {
	reach := 1.0
	for _, side := range f.reader.Sides(c) {
		reach = min(reach, distance(f.layout.Centre(c), side.Middle()))
	}
	if f.layout.IsWoven() {
		reach *= draw.CorridorShare
	}
	return 2*reach*f.camera.Scale - f.wall
}

// drawRoute lays a red thread on a grey band, because a photocopy makes the thread alone look like a wall.
func (f *figure) drawRoute() {
	if f.route == nil {
		return
	}
	var d draw.Drawing
	width := f.clearWidth(f.maze.Start)
	for _, colour := range [...]draw.Colour{routeGrey, threadRed} {
		for i := range f.route {
			f.pace.At(i)
			f.threadThrough(&d, i)
		}
		if colour == routeGrey {
			d.Stroke(colour, 0.62*width)
		} else if f.inColour {
			d.Stroke(colour, min(0.16*width, 14))
		} else {
			d.Stroke(0x666666, min(0.1*width, 8))
		}
	}
	f.drawing("route", &d)
}

// threadThrough joins the sides by which the route enters and leaves its ith cell. At a portal it stops in the middle.
func (f *figure) threadThrough(d *draw.Drawing, i int) {
	c := f.route[i]
	centre := f.layout.Centre(c)
	ends := [2]point{centre, centre}
	for end, next := range [...]int{i - 1, i + 1} {
		if next < 0 || next == len(f.route) {
			if e := f.endAt(c, next < 0); e.hasDoor {
				ends[end] = e.door.Middle()
			}
			continue
		}
		for _, side := range f.reader.Sides(c) {
			if f.isOpen(side.Link) && f.layout.Graph.To(side.Link) == f.route[next] {
				ends[end] = side.Middle()
			}
		}
	}
	d.Move(f.at(ends[0]))
	d.Quad(f.at(centre), f.at(ends[1]))
}

// drawLabels writes a trail. On an answer page the right labels are ringed.
func (f *figure) drawLabels() {
	if f.labels == nil {
		return
	}
	var d draw.Drawing
	width, longest := f.clearWidth(f.maze.Start), 2
	for _, c := range f.route {
		if f.labels[c] != "" {
			d.Circle(f.at(f.layout.Centre(c)), 0.46*width)
			d.Fill(white)
			d.Circle(f.at(f.layout.Centre(c)), 0.46*width)
			d.Stroke(f.accent(), 0.05*width)
		}
	}
	size := 0.68
	if table := f.sheet.Trail.Table; table > 0 {
		for _, label := range f.labels {
			longest = max(longest, utf8.RuneCountInString(label))
		}
		size = 1.2 / (float64(longest) + 0.15)
	}
	for c := range f.cells {
		if f.labels[c] != "" {
			d.Text(f.at(f.layout.Centre(c)), min(size*width, 110), black, f.labels[c])
		}
	}
	f.drawing("trail", &d)
}

// accent is the colour of arrows and marks.
func (f *figure) accent() draw.Colour {
	if f.inColour && (f.sheet.Illustrated() || f.route != nil) {
		return threadRed
	}
	return black
}

// portalAt returns the number of c's portal, or "".
func (f *figure) portalAt(c maze.Cell) string {
	g := f.layout.Graph
	for _, l := range g.Links(c) {
		if g.IsPortal(l.Edge()) {
			return strconv.Itoa(int(l.Edge()) + 1)
		}
	}
	return ""
}

func (f *figure) numberPortals() {
	var d draw.Drawing
	g, scale := f.layout.Graph, f.camera.Scale
	for portal := range maze.Edge(g.Portals()) {
		for _, c := range [...]maze.Cell{g.From(portal.Link()), g.To(portal.Link())} {
			at, number := f.at(f.layout.Centre(c)), f.portalAt(c)
			d.Circle(at, 0.4*scale)
			d.Fill(f.sheet.Theme.Wall)
			d.Circle(at, 0.34*scale)
			d.Fill(white)
			d.Text(at, scale*(0.56-0.07*float64(len(number))), black, number)
		}
	}
	f.drawing("portals", &d)
}

// floorLabel returns the part of the page that a floor's name may fill.
func (f *figure) floorLabel(floor int) rect {
	r := f.onPage(f.layout.FloorBounds(floor))
	width, height := r.Max.X-r.Min.X, min(f.at(point{}).Y-f.box.Min.Y, 70)
	half := min(0.3*width, 2.2*height)
	return spanning(shifted(r.Min, width/2-half, -height), shifted(r.Min, width/2+half, 0))
}

func (f *figure) nameFloors() {
	for floor := 0; floor < f.layout.Floors && f.layout.Floors > 1; floor++ {
		r := f.floorLabel(floor)
		height := r.Max.Y - r.Min.Y
		f.text(f.sheet.Words.Say("floor", floor+1), int(r.Min.X+r.Max.X)/2, int(r.Max.Y-0.35*height), int(0.6*height), int(r.Max.X-r.Min.X), centred)
	}
}

// drawSeams gives both banks of each cut in a solid one letter, and an arrowhead that shows which way round they meet.
func (f *figure) drawSeams() {
	var d draw.Drawing
	size := (f.at(point{}).Y - f.box.Min.Y) / 2 // the bounds leave room for two
	for _, seam := range f.layout.Seams() {
		from, to, label := seam.Line[0], seam.Line[len(seam.Line)-1], f.at(seam.LabelAt)
		length := distance(from, to)
		way := point{X: (to.X - from.X) / length, Y: (to.Y - from.Y) / length}
		d.Text(label, size, black, string(rune('A'+seam.Pair%26)))
		arrowhead(&d, along(label, way, 1.05*size), way, 0.35*size)
		d.Stroke(black, size/10)
		d.Move(f.at(from))
		for _, p := range seam.Line[1:] {
			d.Line(f.at(p))
		}
		d.Stroke(0xaaaaaa, f.wall/4)
	}
	f.drawing("seams", &d)
}
