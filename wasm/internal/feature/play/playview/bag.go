//go:build js && wasm

package playview

import (
	"fmt"
	"slices"

	"clew/maze/draw"
	"clew/maze/words"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/pixelart"
	"clew/wasm/internal/widget/h"
)

// renderBag shows the keys, gems and oil that the hero has, and the way of the draught.
func (v *View) renderBag() h.Node {
	g := v.game
	var entries []h.Node
	for key := range g.Keys() {
		if t := (dungeon.Thing{Kind: dungeon.Key, Index: key}); g.Holds(key) {
			entries = append(entries, h.El("li", thingIcon(t)))
		}
	}
	if found, all := g.Gems(); all > 0 {
		entries = append(entries, h.El("li", thingIcon(dungeon.Thing{Kind: dungeon.Gem}), words.Number(found)+" of "+words.Number(all)))
	}
	if g.OilLeft() > 0 {
		entries = append(entries, h.El("li", thingIcon(dungeon.Thing{Kind: dungeon.Oil}), words.Count(g.OilLeft(), "move", "moves")+" left"))
	}
	if draught := v.walker.Pose().Draught; draught.Towards.Kind != dungeon.Nothing {
		arrow := "M12 20V4M6 10l6-6 6 6"
		if draught.Way == dungeon.NoDirection {
			arrow = "M12 7a5 5 0 100 10 5 5 0 000-10"
		}
		entries = append(entries, h.El("li.play-draught", h.Style{"--turn", fmt.Sprintf("%ddeg", 45*int(draught.Way))}, h.A("title", draught.String()), h.Icon(arrow), "to the "+draught.Towards.Name()))
	}
	return h.If(entries != nil, h.El("ul.play-bag", entries))
}

// thingIcon returns a thing's sprite as a picture with a name, with one path for each colour.
func thingIcon(t dungeon.Thing) h.Node {
	var colours []uint32
	var outlines []string
	pixelart.Icon(t, func(x, y float64, rgb uint32) {
		if !slices.Contains(colours, rgb) {
			colours, outlines = append(colours, rgb), append(outlines, "")
		}
		outlines[slices.Index(colours, rgb)] += fmt.Sprintf("M%d %dh2v2h-2z", int(2*x), int(2*y))
	})
	paths := make([]h.Node, len(colours))
	for i, rgb := range colours {
		paths[i] = h.El("svg:path", h.A("d", outlines[i]), h.A("fill", draw.Colour(rgb).String()))
	}
	return h.El("svg:svg.thing-icon", h.A("viewBox", "-9 -12 18 24"), h.A("role", "img"), h.Label(t.Name()), paths)
}

// renderFinds lists, under the map, the keys and locked doors that have been seen and where they are.
func (a *mapPanel) renderFinds() h.Node {
	g := a.game
	var rows []h.Node
	for t := range g.Things(0) {
		if t.Kind != dungeon.Key && t.Kind != dungeon.Door || t.Opened {
			continue
		}
		note := " is on the map"
		if t.Kind == dungeon.Door && g.Holds(t.Index) {
			note = " opens with your key"
		} else if t.Kind == dungeon.Door {
			note = " is locked"
		}
		if g.Layout.Floors > 1 {
			note += " (" + dungeon.FloorName(g.Layout.FloorOf(t.Cell)) + ")"
		}
		rows = append(rows, h.El("li", h.El("span", h.A("aria-hidden", "true"), thingIcon(t)), "The "+t.Name()+note))
	}
	return h.If(rows != nil, h.El("ul.play-finds", rows))
}
