package worksheet

import (
	"strconv"
	"strings"

	"clew/maze/draw"
	"clew/wasm/internal/feature/print/art"
)

// Attributes of text.
const (
	bold    = ` font-weight="700"`
	centred = ` text-anchor="middle"`
)

// A writer builds the SVG of a page.
type writer struct {
	strings.Builder
	rightToLeft, inColour bool
}

// put writes markup with a number in place of each of its first # signs.
//
//go:noinline
func (w *writer) put(markup string, numbers ...int) {
	for _, n := range numbers {
		before, after, _ := strings.Cut(markup, "#")
		w.put(before + strconv.Itoa(n))
		markup = after
	}
	w.WriteString(markup)
}

// text writes one line. Unless room is 0, the browser shrinks it to that width if need be.
func (w *writer) text(x, y, size, room int, attributes, text string) {
	w.put(`<text x="#" y="#" font-size="#" data-room="#"`+attributes+">", x, y, size, room)
	w.put(strings.ReplaceAll(strings.ReplaceAll(text, "&", "&amp;"), "<", "&lt;") + "</text>")
}

// toward returns the attribute of text that lies to the right of its point if side is 1, and to the left if it is -1.
func (w *writer) toward(side int) string {
	if side < 0 != w.rightToLeft {
		return ` text-anchor="end"`
	}
	return ""
}

func filled(c draw.Colour) string { return ` fill="` + c.String() + `"` }

// drawing writes d and empties it.
func (w *writer) drawing(class string, d *draw.Drawing) {
	w.put(`<g class="` + class + `" fill="none" direction="ltr">`)
	w.Write(d.AppendSVG(nil))
	w.put("</g>")
	d.Reset()
}

// picture centres a drawing on a point. facing is 1, or -1 for its mirror image.
func (w *writer) picture(d art.Drawing, at point, size float64, facing, degrees int) {
	// Scaled in two steps, since put writes whole numbers.
	w.put(`<g class="picture" transform="translate(# #)rotate(#)scale(# #)scale(.01)translate(-50 -50)" stroke-width="`+art.Pen+`">`,
		int(at.X), int(at.Y), degrees, facing*int(size), int(size))
	for _, shape := range d.Shapes(w.inColour) {
		w.put(`<path d="` + shape.Path + `" fill="` + shape.Fill + `" stroke="` + shape.Stroke + `"/>`)
	}
	w.put("</g>")
}
