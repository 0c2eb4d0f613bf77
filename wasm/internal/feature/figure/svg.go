package figure

import (
	"errors"
	"strconv"
	"strings"

	"clew/maze"
	"clew/maze/draw"
)

// mostSVGCells keeps the drawing of one panel, which cannot pause, short.
const mostSVGCells = 20_000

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
	sheet := Arrange(panels, size, palette)
	var titles []string
	for _, p := range panels {
		titles = append(titles, p.Title)
	}
	out := []byte(draw.SVGRoot(int(sheet.Width), int(sheet.Height),
		attribute("width", sheet.Width)+attribute("height", sheet.Height)+`fill="none" stroke-linejoin="round"`) +
		"\n<title>" + escape(strings.Join(titles, " · ")) + "</title>\n")
	var d draw.Drawing
	texts := sheet.Surround(&d, panels, palette)
	out = d.AppendSVG(out)
	for i, slot := range sheet.Slots {
		d.Reset()
		draw.Draw(&d, panels[i].Picture, palette, slot.Camera)
		pace()
		// An inner svg element moves its contents, and hides what is out of view.
		out = append(out, "<svg "+attribute("x", slot.At.X)+attribute("y", slot.At.Y)+
			attribute("width", slot.Camera.Width)+attribute("height", slot.Camera.Height)+`font-weight="600">`+"\n"...)
		out = append(d.AppendSVG(out), "</svg>\n"...)
		pace()
	}
	for _, t := range texts {
		out = append(out, "<text "+attribute("x", t.At.X)+attribute("y", t.At.Y+0.35*t.Size)+attribute("font-size", t.Size)...)
		if t.Bold {
			out = append(out, `font-weight="600" `...)
		}
		out = append(out, `font-family="sans-serif" fill="`+t.Colour.String()+`">`+escape(t.Text)+"</text>\n"...)
	}
	return string(append(out, "</svg>\n"...)), nil
}

// attribute writes a whole number of pixels.
func attribute(name string, value float64) string {
	return name + `="` + strconv.Itoa(int(value+0.25)) + `" `
}

func escape(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(strings.ReplaceAll(text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;")
}
