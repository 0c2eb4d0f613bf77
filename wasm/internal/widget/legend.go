//go:build js && wasm

package widget

import (
	"strconv"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/settings"
	"clew/wasm/internal/widget/h"
)

// Legend explains the colours and markers of a picture.
func Legend(picture *draw.Picture, algorithm *maze.Algorithm, palette *draw.Palette, s settings.Settings) h.Node {
	var entries []h.Node
	add := func(kind, paint, text string) {
		marker := kind == "start" || kind == "goal" || kind == "current" || kind == "portal"
		entries = append(entries, h.El("li", h.Class("marker", marker), h.El("span.swatch", h.Class(kind, true), h.Style{"--paint", paint}), text))
	}
	const nearToFar = "linear-gradient(90deg, var(--near), var(--midway), var(--far))"
	if picture.Maze != nil {
		add("start", "none", "start")
		add("goal", "var(--accent)", "goal")
	}
	if picture.Maze == nil || !picture.Carving && len(algorithm.Legend) > 0 {
		add("current", "var(--accent)", "current")
	}
	if picture.Distances != nil {
		add("wide", nearToFar, "near the start to far")
	} else if s.Get(settings.Colour) != "none" {
		for _, meaning := range algorithm.Legend {
			switch {
			case algorithm.Tint == maze.BySet && meaning.Mark == maze.Visited:
				add("wide", "linear-gradient(90deg, "+palette.OfSet(1).String()+" 33%, "+palette.OfSet(2).String()+" 0 66%, "+palette.OfSet(3).String()+" 0)", meaning.Text)
			case algorithm.Tint == maze.ByDistance && meaning.Mark == maze.Visited, algorithm.Tint == maze.ByEstimate && meaning.Mark == maze.Untouched:
				add("wide", nearToFar, meaning.Text)
			default:
				add("", picture.MarkColour(meaning.Mark, palette).String(), meaning.Text)
			}
		}
	}
	if picture.Maze != nil && picture.Maze.Mud != nil {
		add("mud", "radial-gradient(var(--mud) 30%, transparent 36%) 0 0 / 50% 50%", "mud, costs "+strconv.Itoa(maze.MudCost))
	}
	if picture.Layout.Graph.Portals() > 0 {
		add("portal", "none", "portals, in matching pairs")
	}
	return h.El("ul.legend", h.Label("Legend"), entries)
}
