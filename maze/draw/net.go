package draw

import (
	"fmt"
	"math"

	"clew/maze"
	"clew/maze/draw/svg"
	"clew/maze/shape"
)

// A net is drawn in tenths of a millimetre. It fits A4 and US Letter in landscape inside
// half-inch margins, even in WebKit, which prints it a fifteenth larger.
const (
	paperWidth, paperHeight = 2350, 1700
	tabDepth                = 80
	netMargin               = tabDepth + 30
	largestNetCell          = 500

	smallestNetLetter, largestNetLetter = 18, 40

	paperGrey, letterGrey = 0x8a8a8a, 0x555555
)

// HasNet reports whether a shape can be folded from one piece of paper.
func HasNet(s *shape.Shape) bool { return s.Name == "cube" || s.Name == "cylinder" }

// NetCamera returns the camera with which [Net] draws a layout, for adding marks to the result.
func NetCamera(l *shape.Layout) Camera {
	extent := l.Tiling.Extent()
	scale := min((paperWidth-2*netMargin)/extent.X, (paperHeight-2*netMargin)/extent.Y, largestNetCell)
	origin := Point{X: (paperWidth - extent.X*scale) / 2, Y: (paperHeight - extent.Y*scale) / 2}
	return Camera{Width: paperWidth, Height: paperHeight, Ratio: 1, Scale: scale, Origin: origin}
}

// Net returns an SVG page to cut out, fold and glue. Each tab goes under the edge with its letter.
func Net(p *Picture, pace maze.Pace) string {
	var w svg.Writer
	OpenSVG(&w, paperWidth, paperHeight, svg.A("width", fmt.Sprint(paperWidth/10, "mm")), svg.A("height", fmt.Sprint(paperHeight/10, "mm")))
	w.Text("title", p.Layout.Shape.Title+" maze: cut out, fold, and glue each tab under the edge with its letter")
	w.Open("g", svg.A("id", "paper"))
	var paper Drawing
	paper.Box(shape.Rect{Max: Point{X: paperWidth, Y: paperHeight}}, 0xffffff)
	paper.WriteSVG(&w)
	w.Close()
	WriteNet(&w, p, "id", pace)
	w.Close()
	return w.String()
}

// WriteNet writes the parts of a net, as seen by [NetCamera]. Each is a group, named by the
// attribute nameBy: "id" in a file of its own, or "class" where several nets share a page.
func WriteNet(w *svg.Writer, p *Picture, nameBy string, pace maze.Pace) {
	camera := NetCamera(p.Layout)
	n := net{Picture: p, scale: camera.Scale, origin: camera.Origin}
	endPart := func(name string, style svg.Attribute) {
		w.Open("g", svg.A(nameBy, name), style)
		n.WriteSVG(w)
		w.Close()
		n.Reset()
	}
	n.drawTabs()
	endPart("tabs", svg.Attribute{})
	n.drawFolds()
	endPart("folds", svg.A("stroke-dasharray", "3 12"))
	TraceWalls(&n.Drawing, p, n.at, n.scale, pace)
	n.Stroke(0, min(0.13*n.scale, 16))
	endPart("walls", svg.Attribute{})
	n.drawMarks(pace)
	endPart("marks", svg.Attribute{})
}

type net struct {
	*Picture
	Drawing
	scale  float64
	origin Point
}

func (n *net) at(p shape.Point) Point {
	return Point{X: n.origin.X + p.X*n.scale, Y: n.origin.Y + p.Y*n.scale}
}

func (n *net) line(from, to shape.Point) {
	n.Move(n.at(from))
	n.Line(n.at(to))
}

// drawTabs puts a tab on the first bank of each seam, and its letter on both.
// The other bank is cut along, so its letter goes inside the maze.
func (n *net) drawTabs() {
	for i, seam := range n.Layout.Seams() {
		from, to := n.at(seam.Line[0]), n.at(seam.Line[1])
		middle, label := Between(from, to, 0.5), n.at(seam.LabelAt)
		beyond := func(share, depth float64) Point {
			p, out := Between(from, to, share), depth/math.Hypot(label.X-middle.X, label.Y-middle.Y)
			return Point{X: p.X + (label.X-middle.X)*out, Y: p.Y + (label.Y-middle.Y)*out}
		}
		letter, length := string(rune('A'+seam.Pair)), math.Hypot(to.X-from.X, to.Y-from.Y)
		if i%2 == 0 {
			bevel := min(0.3, 1.2*tabDepth/length)
			outline := func() {
				n.Move(from)
				n.Line(beyond(bevel, tabDepth))
				n.Line(beyond(1-bevel, tabDepth))
				n.Line(to)
			}
			outline()
			n.Fill(0xeeeeee)
			outline()
			n.Stroke(paperGrey, 2)
			n.Text(beyond(0.5, tabDepth/2+5), largestNetLetter, letterGrey, letter)
		} else {
			n.line(seam.Line[0], seam.Line[1])
			n.Stroke(paperGrey, 2)
			size, share := min(max(0.4*n.scale, smallestNetLetter), largestNetLetter), 0.5
			inset := 0.7 * size
			if cells := int(math.Round(length / n.scale)); cells%2 == 0 { // a wall may meet the middle
				share += inset / length
			}
			n.Text(beyond(share, -inset), size, letterGrey, letter)
		}
	}
}

// drawFolds dots the foot of each tab and, on a cube, the lines between faces.
func (n *net) drawFolds() {
	for i, seam := range n.Layout.Seams() {
		if i%2 == 0 {
			n.line(seam.Line[0], seam.Line[1])
		}
	}
	if face := float64(n.Layout.Size.W); !n.Layout.Shape.Grid {
		for i := 1.0; i <= 3; i++ {
			n.line(shape.Point{X: i * face, Y: face}, shape.Point{X: i * face, Y: 2 * face})
			if i < 3 {
				n.line(shape.Point{X: face, Y: i * face}, shape.Point{X: 2 * face, Y: i * face})
			}
		}
	}
	n.Stroke(paperGrey, 2)
}

// drawMarks draws the thread, any mud, the start as a ring and each goal as a square.
func (n *net) drawMarks(pace maze.Pace) {
	palette, reader := PaperPalette(), shape.SideReader{Layout: n.Layout}
	for c := range maze.Cell(n.Layout.Graph.Cells()) {
		pace.At(int(c))
		if n.IsMuddy(c) {
			n.Circle(n.at(n.Layout.Centre(c)), 0.3*n.scale)
			n.Fill(0xcccccc)
		}
	}
	for c := range maze.Cell(n.Layout.Graph.Cells()) {
		pace.At(int(c))
		for _, side := range reader.Sides(c) {
			if side.Link != maze.NoLink && n.State.IsThreaded(side.Link.Edge()) {
				n.line(n.Layout.Centre(c), side.Middle())
			}
		}
	}
	if n.State.ThreadLen() > 1 {
		n.Stroke(palette.Accent, min(0.13*n.scale, 16))
	}
	if n.Maze == nil {
		return
	}
	n.Circle(n.at(n.Layout.Centre(n.Maze.Start)), 0.22*n.scale)
	n.Stroke(palette.Accent, 0.12*n.scale)
	for _, goal := range n.Maze.Goals {
		centre := n.Layout.Centre(goal)
		n.Box(shape.Rect{Min: n.at(shape.Point{X: centre.X - 0.25, Y: centre.Y - 0.25}), Max: n.at(shape.Point{X: centre.X + 0.25, Y: centre.Y + 0.25})}, palette.Accent)
	}
}
