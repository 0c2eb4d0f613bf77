package draw

import (
	"math"
	"strconv"
	"strings"

	"clew/maze/shape"
)

// An svgWriter is the back end that writes SVG. Boxes of one colour in a row share an element.
type svgWriter struct {
	out, path, boxes []byte
	boxColour        Colour
}

func (w *svgWriter) Move(p Point) { w.path = appendCommand(w.path, "M", p.X, p.Y) }
func (w *svgWriter) Line(p Point) { w.path = appendCommand(w.path, "L", p.X, p.Y) }
func (w *svgWriter) Quad(control, p Point) {
	w.path = appendCommand(w.path, "Q", control.X, control.Y, p.X, p.Y)
}
func (w *svgWriter) Close() { w.path = append(w.path, 'Z') }

func (w *svgWriter) Arc(p Point, bend float64) {
	clockwise := 0.0
	if bend > 0 {
		clockwise = 1
	}
	w.path = appendCommand(w.path, "A", math.Abs(bend), math.Abs(bend), 0, 0, clockwise, p.X, p.Y)
}

func (w *svgWriter) Circle(centre Point, r float64) {
	w.Move(shifted(centre, -r, 0))
	w.path = appendCommand(w.path, "a", r, r, 0, 1, 1, 2*r, 0, r, r, 0, 1, 1, -2*r, 0)
	w.Close()
}

func (w *svgWriter) Fill(c Colour) { w.endPath(`fill="` + c.String() + `"`) }

func (w *svgWriter) Stroke(c Colour, width float64)       { w.stroke(c, width, "round") }
func (w *svgWriter) StrokeSquare(c Colour, width float64) { w.stroke(c, width, "square") }

func (w *svgWriter) stroke(c Colour, width float64, ends string) {
	w.endPath(`stroke="` + c.String() + string(appendCommand(nil, `" stroke-width="`, width)) + `" stroke-linecap="` + ends + `"`)
}

func (w *svgWriter) Box(r shape.Rect, c Colour) {
	if c != w.boxColour {
		w.endBoxes()
	}
	w.boxColour = c
	w.boxes = appendCommand(appendCommand(w.boxes, "M", r.Min.X, r.Min.Y), "h", r.Max.X-r.Min.X)
	w.boxes = append(appendCommand(appendCommand(w.boxes, "v", r.Max.Y-r.Min.Y), "h", r.Min.X-r.Max.X), 'Z')
}

func (w *svgWriter) Text(centre Point, size float64, c Colour, text string) {
	w.endBoxes()
	w.out = appendCommand(appendCommand(w.out, `<text x="`, centre.X), `" y="`, centre.Y+0.35*size)
	w.out = appendCommand(w.out, `" font-family="sans-serif" text-anchor="middle" font-size="`, size)
	w.out = append(w.out, `" fill="`+c.String()+`">`+escapeXML(text)+"</text>\n"...)
}

// Clip opens an inner svg element, which hides what overflows it.
func (w *svgWriter) Clip(r shape.Rect) {
	w.endBoxes()
	width, height := r.Max.X-r.Min.X, r.Max.Y-r.Min.Y
	w.out = appendCommand(appendCommand(w.out, `<svg x="`, r.Min.X), `" y="`, r.Min.Y)
	w.out = appendCommand(appendCommand(w.out, `" width="`, width), `" height="`, height)
	w.out = append(appendCommand(w.out, `" viewBox="`, r.Min.X, r.Min.Y, width, height), "\">\n"...)
}

func (w *svgWriter) Unclip() {
	w.endBoxes()
	w.out = append(w.out, "</svg>\n"...)
}

func (w *svgWriter) endPath(paint string) {
	w.endBoxes()
	w.element(w.path, paint)
	w.path = w.path[:0]
}

func (w *svgWriter) endBoxes() {
	if len(w.boxes) > 0 {
		w.element(w.boxes, `fill="`+w.boxColour.String()+`"`)
		w.boxes = w.boxes[:0]
	}
}

func (w *svgWriter) element(data []byte, paint string) {
	w.out = append(append(append(w.out, `<path d="`...), data...), `" `+paint+"/>\n"...)
}

// appendCommand writes numbers to two decimal places at most.
func appendCommand(out []byte, command string, numbers ...float64) []byte {
	out = append(out, command...)
	for i, number := range numbers {
		if i > 0 {
			out = append(out, ' ')
		}
		hundredths := int64(math.Round(number * 100))
		if hundredths < 0 {
			out, hundredths = append(out, '-'), -hundredths
		}
		out = strconv.AppendInt(out, hundredths/100, 10)
		if hundredths%100 != 0 {
			out = append(out, '.', byte('0'+hundredths/10%10))
		}
		if hundredths%10 != 0 {
			out = append(out, byte('0'+hundredths%10))
		}
	}
	return out
}

func escapeXML(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(strings.ReplaceAll(text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;")
}
