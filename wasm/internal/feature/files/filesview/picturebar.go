//go:build js && wasm

package filesview

import (
	"clew/wasm/internal/feature/files/picture"
	"clew/wasm/internal/widget/h"
)

// leastCrop is in pixels.
const leastCrop = 3

// renderBar says what to do next, above the picture, and has the tools for it.
func (v *pictureView) renderBar() h.Node {
	headline, advice := v.prompt()
	tools := v.renderTools()
	if v.cropping {
		tools = v.renderCropButtons()
	}
	return h.El(".picture-bar", h.El("p", h.A("role", "status"), h.El("b", headline), " ", h.El("span", advice)), tools)
}

func (v *pictureView) isStuck() bool { return v.routed && v.photo.Route == "" && v.photo.Ends != nil }

func (v *pictureView) prompt() (headline, advice string) {
	switch {
	case v.cropping:
		return "Crop the picture.", "Drag a box round the maze, or tap two corners."
	case len(v.handles()) == 0:
		return "Tap the start.", "Then tap the goal, and Clew finds the route."
	case len(v.handles()) == 1:
		return "Now tap the goal.", "To move the start, drag it."
	case v.rereading || !v.routed:
		return "Looking for the route…", ""
	case v.isStuck() && v.overlay().Mask != nil:
		return "No route was found.", "The start reaches the stripes. Erase a false wall, or move an end."
	case v.isStuck():
		return "No route was found.", "Erase a false wall, or move an end."
	}
	return "A route was found.", [...]string{
		picture.Start:     "If it crosses a wall, draw that wall in.",
		picture.Goal:      "Tap to move the goal.",
		picture.DrawWall:  "Draw across a gap to close it.",
		picture.EraseWall: "Rub over a wall to open it.",
	}[v.edits.Tool]
}

func (v *pictureView) renderTools() h.Node {
	tool := func(t picture.Tool, label string) h.Node {
		isTooSoon := len(v.handles()) < min(int(t), 2)
		return h.Button(label, func() { v.choose(t) }, h.Bool("aria-pressed", v.edits.Tool == t), h.Disabled(isTooSoon))
	}
	// Undo keeps the focus when it runs out of strokes, which a disabled button would not.
	undo := h.IconButton("Undo the last stroke", "M9 14L4 9l5-5M4 9h10a6 6 0 010 12h-3", v.undoStroke, h.Bool("aria-disabled", len(v.edits.Strokes) == 0))
	return h.El(".picture-tools", h.A("role", "group"), h.Label("What a tap on the picture does"),
		tool(picture.Start, "Start"), tool(picture.Goal, "Goal"), tool(picture.DrawWall, "Draw wall"), tool(picture.EraseWall, "Erase wall"), undo)
}

func (v *pictureView) renderCropButtons() h.Node {
	crop := picture.Between(v.corners)
	return h.El(".picture-tools",
		h.Button("Crop to this", func() { v.endCrop(crop) }, h.Primary, h.Disabled(min(picture.Size(crop)) < leastCrop)),
		h.Button("Whole picture", func() { v.endCrop(v.photo.Whole) }),
		h.Button("Cancel", func() { v.endCrop(v.edits.Crop) }))
}
