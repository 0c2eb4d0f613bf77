package draw

import (
	"strings"

	"clew/maze"
	"clew/maze/draw/svg"
	"clew/maze/shape"
)

// svgCellWidth is a cell's width in an SVG's units.
const svgCellWidth = 24

// SVG returns a picture as an SVG document of plain paths.
func SVG(p *Picture, palette *Palette, pace maze.Pace) string {
	var parts [layerCount + 2][]byte
	StreamSVG(func(part int, piece []byte) { parts[part] = append(parts[part], piece...) }, p, palette, pace)
	var document strings.Builder
	for _, part := range parts {
		document.Write(part)
	}
	return document.String()
}

// StreamSVG is [SVG] a piece at a time. The layers of a drawing grow together, so each piece belongs to a numbered
// part, and the document is the parts in order. Part 0 is the opening tag. The memory of a piece is used again.
func StreamSVG(write func(part int, piece []byte), p *Picture, palette *Palette, pace maze.Pace) {
	flush := func(part int, w *svg.Writer) {
		write(part, w.Bytes())
		w.Reset()
	}
	camera := SVGCamera(p.Layout)
	var root svg.Writer
	OpenSVG(&root, int(camera.Width), int(camera.Height), svg.A("width", camera.Width), svg.A("height", camera.Height))
	flush(0, &root)

	var s sketch
	s.begin(p, palette, camera)
	var backends [layerCount]svgBackend
	for i := range backends {
		backends[i].w = new(svg.Writer)
	}
	const batch, piece = 1 << 10, 1 << 19
	cells := p.Layout.Graph.Cells()
	for first := 0; first < cells; first += batch {
		if pace != nil {
			pace()
		}
		end := min(first+batch, cells)
		s.addCells(maze.Cell(first), maze.Cell(end-1))
		for i, layer := range s.layers() {
			backend := &backends[i]
			layer.Replay(backend)
			layer.Reset()
			backend.endBoxes()
			if backend.w.Len() > piece || end == cells {
				flush(1+i, backend.w)
			}
		}
	}
	var markers Drawing
	s.addMarkers(&markers)
	markers.WriteSVG(&root)
	root.Close()
	flush(1+layerCount, &root)
}

// OpenSVG opens an svg element with the paint that [Drawing.WriteSVG] expects of its parent.
func OpenSVG(w *svg.Writer, width, height int, attributes ...svg.Attribute) {
	w.OpenRoot(width, height, append(attributes, svg.A("fill", "none"), svg.A("stroke-linejoin", "round"))...)
}

// SVGCamera returns the camera with which [SVG] draws a layout.
func SVGCamera(l *shape.Layout) Camera { return cameraAt(l, svgCellWidth) }
