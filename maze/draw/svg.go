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
	camera := CameraAt(p.Layout, svgCellWidth)
	var s sketch
	s.begin(p, palette, camera)
	var layers [layerCount][]byte
	// A run at a time, so that only the text grows with the maze.
	const run = 1 << 10
	for first, cells := 0, p.Layout.Graph.Cells(); first < cells; first += run {
		if pace != nil {
			pace()
		}
		s.addCells(maze.Cell(first), maze.Cell(min(first+run, cells)-1))
		for i, layer := range s.layers() {
			layers[i] = layer.AppendSVG(layers[i])
			layer.Reset()
		}
	}
	var markers Drawing
	s.addMarkers(&markers)

	var svg strings.Builder
	width, height := int(camera.Width), int(camera.Height)
	svg.WriteString(SVGRoot(width, height, `width="`+strconv.Itoa(width)+`" height="`+strconv.Itoa(height)+`"`+pathDefaults) + "\n")
	for _, layer := range layers {
		svg.Write(layer)
	}
	svg.Write(markers.AppendSVG(nil))
	svg.WriteString("</svg>\n")
	return svg.String()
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
func SVGCamera(l *shape.Layout) Camera { return CameraAt(l, svgCellWidth) }
