package draw

import (
	"fmt"
	"math"

	"clew/maze/draw/svg"
	"clew/maze/shape"
)

// WriteSVG writes the drawing as SVG elements, for a parent with fill="none".
func (d *Drawing) WriteSVG(w *svg.Writer) {
	backend := svgBackend{w: w}
	d.Replay(&backend)
	backend.endBoxes()
}

// An svgBackend turns drawing commands into elements. Boxes of one colour in a row share an element.
type svgBackend struct {
	w           *svg.Writer
	path, boxes svg.Path
	boxColour   Colour
}

func (b *svgBackend) Move(p Point)          { b.path.Add("M", p.X, p.Y) }
func (b *svgBackend) Line(p Point)          { b.path.Add("L", p.X, p.Y) }
func (b *svgBackend) Quad(control, p Point) { b.path.Add("Q", control.X, control.Y, p.X, p.Y) }
func (b *svgBackend) Close()                { b.path.Add("Z") }

func (b *svgBackend) Arc(p Point, bend float64) {
	b.path.Add("A", math.Abs(bend), math.Abs(bend), 0, 0, sweep(bend), p.X, p.Y)
}

// sweep is the flag that says whether an arc is clockwise.
func sweep(bend float64) float64 {
	if bend > 0 {
		return 1
	}
	return 0
}

func (b *svgBackend) Circle(centre Point, r float64) {
	b.Move(shifted(centre, -r, 0))
	b.path.Add("a", r, r, 0, 1, 1, 2*r, 0, r, r, 0, 1, 1, -2*r, 0)
	b.Close()
}

func (b *svgBackend) Fill(c Colour) {
	b.endBoxes()
	b.w.Element("path", svg.A("d", b.path), svg.A("fill", c))
	b.path = b.path[:0]
}

func (b *svgBackend) Stroke(c Colour, width float64)       { b.stroke(c, width, "round") }
func (b *svgBackend) StrokeSquare(c Colour, width float64) { b.stroke(c, width, "square") }

func (b *svgBackend) stroke(c Colour, width float64, ends string) {
	b.endBoxes()
	b.w.Element("path", svg.A("d", b.path), svg.A("stroke", c), svg.A("stroke-width", width), svg.A("stroke-linecap", ends))
	b.path = b.path[:0]
}

func (b *svgBackend) Box(r shape.Rect, c Colour) {
	if c != b.boxColour {
		b.endBoxes()
	}
	b.boxColour = c
	b.boxes.Add("M", r.Min.X, r.Min.Y)
	b.boxes.Add("h", r.Max.X-r.Min.X)
	b.boxes.Add("v", r.Max.Y-r.Min.Y)
	b.boxes.Add("h", r.Min.X-r.Max.X)
	b.boxes.Add("Z")
}

func (b *svgBackend) endBoxes() {
	if len(b.boxes) > 0 {
		b.w.Element("path", svg.A("d", b.boxes), svg.A("fill", b.boxColour))
		b.boxes = b.boxes[:0]
	}
}

func (b *svgBackend) Text(centre Point, size float64, c Colour, text string) {
	b.endBoxes()
	b.w.Text("text", text, svg.A("x", centre.X), svg.A("y", centre.Y+0.35*size),
		svg.A("font-family", "sans-serif"), svg.A("text-anchor", "middle"), svg.A("font-size", size), svg.A("fill", c))
}

// Clip opens an inner svg element, which hides what overflows it.
func (b *svgBackend) Clip(r shape.Rect) {
	b.endBoxes()
	width, height := r.Max.X-r.Min.X, r.Max.Y-r.Min.Y
	b.w.Open("svg", svg.A("x", r.Min.X), svg.A("y", r.Min.Y), svg.A("width", width), svg.A("height", height),
		svg.A("viewBox", fmt.Sprintf("%.2f %.2f %.2f %.2f", r.Min.X, r.Min.Y, width, height)))
}

func (b *svgBackend) Unclip() {
	b.endBoxes()
	b.w.Close()
}
