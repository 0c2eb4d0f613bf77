//go:build js && wasm

package widget

import (
	"slices"

	"clew/maze"
	"clew/maze/draw"
	"clew/wasm/internal/model/legend"
	"clew/wasm/internal/widget/h"
)

// Legend explains the colours and markers of a picture, whose cells are some CSS pixels wide.
func Legend(picture *draw.Picture, algorithm *maze.Algorithm, palette *draw.Palette, cellWidth float64) h.Node {
	var entries []h.Node
	for _, entry := range legend.Of(picture, algorithm, palette, cellWidth) {
		swatch := h.El("span.swatch", h.Class(entry.Kind, true), h.Style{"--paint", paintOf(entry)})
		marker := slices.Contains([]string{"start", "goal", "current", "outline", "portal"}, entry.Kind)
		entries = append(entries, h.El("li", h.Class("marker", marker), h.If(entry.Kind != "note", swatch), entry.Text))
	}
	return h.El("ul.legend", h.Label("Legend"), entries)
}

func paintOf(entry legend.Entry) string {
	switch c := entry.Colours; {
	case c == nil:
		return "none"
	case entry.Kind == "mud":
		return "radial-gradient(" + c[0].String() + " 30%, transparent 36%) 0 0 / 50% 50%"
	case entry.Kind == "wide":
		return "linear-gradient(90deg, " + c[0].String() + " 33%, " + c[1].String() + " 0 66%, " + c[2].String() + " 0)"
	default:
		return c[0].String()
	}
}
