package draw

import (
	"strconv"
	"strings"

	"clew/maze"
	"clew/maze/shape"
)

// svgCellWidth is a cell's width in an SVG's units.
const svgCellWidth = 24

// SVG returns a picture as an SVG document of plain paths.
func SVG(p *Picture, palette *Palette, pace maze.Pace) string {
	var parts [layerCount + 2][]byte
	StreamSVG(func(part int, piece []byte) { parts[part] = append(parts[part], piece...) }, p, palette, pace)
	var svg strings.Builder
	for _, part := range parts {
		svg.Write(part)
	}
	return svg.String()
}

// StreamSVG is [SVG] a piece at a time. The layers of a drawing grow together, so each piece belongs to a numbered
// part, and the document is the parts in order. Part 0 is the opening tag. The memory of a piece is used again.
func StreamSVG(write func(part int, piece []byte), p *Picture, palette *Palette, pace maze.Pace) {
	camera := cameraAt(p.Layout, svgCellWidth)
	width, height := int(camera.Width), int(camera.Height)
	write(0, []byte(SVGRoot(width, height, `width="`+strconv.Itoa(width)+`" height="`+strconv.Itoa(height)+`"`+pathDefaults)+"\n"))

	var s sketch
	s.begin(p, palette, camera)
	var writers [layerCount]svgWriter
	const run, piece = 1 << 10, 1 << 19
	for first, cells := 0, p.Layout.Graph.Cells(); first < cells; first += run {
		if pace != nil {
			pace()
		}
		s.addCells(maze.Cell(first), maze.Cell(min(first+run, cells)-1))
		for i, layer := range s.layers() {
			w := &writers[i]
			layer.Replay(w)
			layer.Reset()
			w.endBoxes()
			if len(w.out) > piece || first+run >= cells {
				write(1+i, w.out)
				w.out = w.out[:0]
			}
		}
	}
	var markers Drawing
	s.addMarkers(&markers)
	write(1+layerCount, append(markers.AppendSVG(nil), "</svg>\n"...))
}

// SVGRoot returns the tag that opens an SVG document of a size in its own units.
// attributes are markup, and are not escaped.
func SVGRoot(width, height int, attributes string) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" ` + attributes + ` viewBox="0 0 ` + strconv.Itoa(width) + " " + strconv.Itoa(height) + `">`
}

// pathDefaults are what the elements of [Drawing.AppendSVG] expect of their parent.
const pathDefaults = ` fill="none" stroke-linejoin="round"`

// AppendSVG appends the drawing as SVG elements, for a parent with fill="none".
func (d *Drawing) AppendSVG(out []byte) []byte {
	w := svgWriter{out: out}
	d.Replay(&w)
	w.endBoxes()
	return w.out
}

// SVGCamera returns the camera with which [SVG] draws a layout, for adding marks to the result.
func SVGCamera(l *shape.Layout) Camera { return cameraAt(l, svgCellWidth) }
