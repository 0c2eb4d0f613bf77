package figure

import (
	"cmp"
	"errors"
	"strings"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/draw/svg"
)

// mostSVGCells keeps the drawing of one panel, which cannot pause, short.
const mostSVGCells = 20_000

var bold = svg.A("font-weight", 600)

// CheckSVG refuses a panel with too many cells in view.
func CheckSVG(p Panel) error {
	l, view := p.Picture.Layout, p.view()
	cells := l.Graph.Cells()
	if p.View != (Panel{}).View && view.Max.Y-view.Min.Y < mostSVGCells {
		cells = 0
		l.Within(view, func(first, last maze.Cell) { cells += int(last-first) + 1 })
	}
	if cells > mostSVGCells {
		return errors.New("a figure in lines holds at most 20,000 cells; zoom in, or save a slide")
	}
	return nil
}

// SVG returns panels as an SVG document. Its words and numbers are text.
func SVG(panels []Panel, size Size, palette *draw.Palette, pace maze.Pace) (string, error) {
	if err := CheckSVG(panels[0]); err != nil {
		return "", err
	}
	board := cmp.Or(panels[0].Board, &Board{})
	size.Width -= board.Width
	sheet := Arrange(panels, size, palette)
	boardLeft := sheet.Width
	sheet.Width, sheet.Height = sheet.Width+board.Width, max(sheet.Height, board.Height)
	var titles []string
	for _, p := range panels {
		titles = append(titles, p.Title)
	}
	var w svg.Writer
	draw.OpenSVG(&w, int(sheet.Width), int(sheet.Height), pixels("width", sheet.Width), pixels("height", sheet.Height))
	w.Text("title", strings.Join(titles, " · "))
	var d draw.Drawing
	texts := sheet.DrawBackground(&d, panels, palette)
	d.WriteSVG(&w)
	for i, slot := range sheet.Slots {
		d.Reset()
		draw.Draw(&d, panels[i].Picture, palette, slot.Camera)
		pace()
		// An inner svg element moves its contents, and hides what is out of view.
		w.Open("svg", pixels("x", slot.At.X), pixels("y", slot.At.Y), pixels("width", slot.Camera.Width), pixels("height", slot.Camera.Height), bold)
		d.WriteSVG(&w)
		w.Close()
		pace()
	}
	writeTexts(&w, texts)
	if board.Width > 0 {
		w.Open("svg", pixels("x", boardLeft), pixels("width", board.Width), pixels("height", board.Height), svg.A("overflow", "visible"))
		w.Open("g", bold)
		board.Drawing.WriteSVG(&w)
		w.Close()
		writeTexts(&w, board.Texts)
		w.Close()
	}
	w.Close()
	return w.String(), nil
}

func writeTexts(w *svg.Writer, texts []Text) {
	for _, t := range texts {
		var weight svg.Attribute
		if t.Bold {
			weight = bold
		}
		w.Text("text", t.Text, pixels("x", t.At.X), pixels("y", t.At.Y+0.35*t.Size), pixels("font-size", t.Size),
			weight, svg.A("font-family", "sans-serif"), svg.A("fill", t.Colour))
	}
}

// pixels returns an attribute that is a whole number of them.
func pixels(name string, value float64) svg.Attribute { return svg.A(name, int(value+0.25)) }
