package figure

import (
	"clew/maze/draw"
	"clew/maze/shape"
	"clew/wasm/internal/model/legend"
)

// entriesOf returns a panel's legend, without the advice to zoom in that a file cannot take.
func entriesOf(p Panel, palette *draw.Palette, cellWidth float64) []legend.Entry {
	picture := *p.Picture
	if cellWidth < picture.Labels.NarrowestLabelled() {
		picture.Labels = ""
	}
	return legend.Of(&picture, p.Algorithm, palette, cellWidth)
}

// sampleWidth is in ems, with the gap before the text.
func sampleWidth(e legend.Entry) float64 {
	switch e.Kind {
	case "note":
		return 0
	case "wide":
		return 2.5
	}
	return 1.4
}

// flow sets entries in lines. Each place has its x in pixels, and its line as y.
func flow(entries []legend.Entry, size, width float64) (places []draw.Point, lines int) {
	x, overflow := 0.0, 0
	for _, e := range entries {
		length := sampleWidth(e)*size + textWidth(e.Text, size)
		if x > 0 && x+length > width {
			x, lines = 0, lines+1
		}
		if length > width {
			overflow = len(entries) + 4 // more lines than any room, so that it is set smaller
		}
		places, x = append(places, draw.Point{X: x, Y: float64(lines)}), x+length+size
	}
	return places, lines + 1 + overflow
}

// drawLegend shrinks a legend if need be, as one may grow from frame to frame.
func drawLegend(d *draw.Drawing, entries []legend.Entry, room shape.Rect, size float64, palette *draw.Palette) (texts []Text) {
	const leading = float64(legendRow) / legendSize
	places, lines := flow(entries, size, room.Max.X-room.Min.X)
	for float64(lines)*leading*size > room.Max.Y-room.Min.Y+1 {
		size *= 0.95
		places, lines = flow(entries, size, room.Max.X-room.Min.X)
	}
	for i, e := range entries {
		at := draw.Point{X: room.Min.X + places[i].X, Y: room.Min.Y + (places[i].Y+0.6)*leading*size}
		drawSample(d, e, at, size, palette)
		at.X += sampleWidth(e) * size
		texts = append(texts, Text{At: at, Size: size, Colour: palette.Muted, Text: e.Text})
	}
	return texts
}

func drawSample(d *draw.Drawing, e legend.Entry, left draw.Point, size float64, palette *draw.Palette) {
	middle, patch := draw.Point{X: left.X + size/2, Y: left.Y}, box(left.X, left.Y-size/2, (sampleWidth(e)-0.4)*size, size)
	switch e.Kind {
	case "note":
	case "start":
		d.Circle(middle, 0.36*size)
		d.Stroke(palette.Accent, 0.22*size)
	case "goal":
		d.Box(box(left.X+0.1*size, left.Y-0.4*size, 0.8*size, 0.8*size), palette.Accent)
	case "current":
		d.Circle(middle, 0.45*size)
		d.Fill(palette.Accent)
	case "outline":
		d.Rect(patch)
		d.Stroke(palette.Accent, 0.16*size)
	case "portal":
		d.Circle(middle, size/2)
		d.Fill(0x1b1530)
		draw.PortalStyleOf(0).Trace(d, middle, 0.33*size)
		d.Fill(draw.PortalStyleOf(0).Colour)
	case "mud":
		for i := range 4 {
			d.Circle(draw.Point{X: left.X + size*(0.28+0.44*float64(i%2)), Y: left.Y + size*(0.44*float64(i/2)-0.22)}, 0.13*size)
		}
		d.Fill(palette.Mud)
		d.Rect(patch)
		d.Stroke(palette.Muted, size/16)
	default:
		for i, colour := range e.Colours {
			width := (patch.Max.X - patch.Min.X) / float64(len(e.Colours))
			d.Box(box(left.X+float64(i)*width, patch.Min.Y, width, size), colour)
		}
		d.Rect(patch)
		d.Stroke(palette.Muted, size/16)
	}
}
