package worksheet

import (
	"fmt"

	"clew/maze/draw"
	"clew/maze/draw/svg"
	"clew/wasm/internal/feature/print/art"
)

// Attributes of text.
var (
	bold        = svg.A("font-weight", 700)
	centred     = svg.A("text-anchor", "middle")
	leftToRight = svg.A("direction", "ltr")
)

func filled(c draw.Colour) svg.Attribute { return svg.A("fill", c) }

// A writer adds what a page is made of to its SVG.
type writer struct {
	svg.Writer
	rightToLeft, inColour bool
}

// text writes one line. Unless room is 0, the browser shrinks it to that width if need be.
func (w *writer) text(text string, x, y, size, room int, style ...svg.Attribute) {
	place := []svg.Attribute{svg.A("x", x), svg.A("y", y), svg.A("font-size", size), svg.A("data-room", room)}
	w.Text("text", text, append(place, style...)...)
}

// toward returns the attribute of text that lies to the right of its point if side is 1, and to the left if it is -1.
func (w *writer) toward(side int) svg.Attribute {
	if side < 0 != w.rightToLeft {
		return svg.A("text-anchor", "end")
	}
	return svg.Attribute{}
}

// frame draws a box with round corners.
func (w *writer) frame(b Box, radius, lineWidth int, c draw.Colour) {
	w.Element("rect", svg.A("x", b.Left), svg.A("y", b.Top), svg.A("width", b.Width), svg.A("height", b.Height),
		svg.A("rx", radius), svg.A("stroke-width", lineWidth), svg.A("fill", "none"), svg.A("stroke", c))
}

// drawing writes d and empties it.
func (w *writer) drawing(class string, d *draw.Drawing) {
	w.Open("g", svg.A("class", class), svg.A("fill", "none"), leftToRight)
	d.WriteSVG(&w.Writer)
	w.Close()
	d.Reset()
}

// picture centres a drawing on a point. facing is 1, or -1 for its mirror image.
func (w *writer) picture(d art.Drawing, at point, size float64, facing, degrees int) {
	scale := float64(int(size)) / 100
	transform := fmt.Sprintf("translate(%d %d)rotate(%d)scale(%g %g)translate(-50 -50)", int(at.X), int(at.Y), degrees, float64(facing)*scale, scale)
	w.Open("g", svg.A("class", "picture"), svg.A("transform", transform), svg.A("stroke-width", art.Pen))
	for _, shape := range d.Shapes(w.inColour) {
		w.Element("path", svg.A("d", shape.Path), svg.A("fill", shape.Fill), svg.A("stroke", shape.Stroke))
	}
	w.Close()
}
