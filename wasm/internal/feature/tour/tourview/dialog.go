//go:build js && wasm

package tourview

import (
	"clew/maze/settings"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// Button is for the header. The teacher's tools are behind it.
func (f *Feature) Button() h.Node {
	return h.Button("For teachers", func() {
		f.Dialogs.Open(&shell.Dialog{Title: "For teachers", Class: "lesson-dialog", Render: f.renderTools})
	})
}

func (f *Feature) renderTools() h.Node {
	shown := f.Controller.Shown()
	hasRun := showsRuns(shown) && shown.Get(settings.Predict) != "test"
	adding := "Make a tour that begins with the step on screen. Each stop has a heading, a caption and perhaps a question."
	if f.isOn() {
		adding = "Add the moment on screen to this tour."
	}
	return h.El(".stack",
		h.If(!hasRun, h.El("p", "Go to Watch or Race to present a run, or to add a stop.")),
		h.El("ul.lesson-tools",
			widget.Tool(h.Button("Present", f.present, h.Disabled(!hasRun)), "Show this run on the whole screen, in large text. Press Escape to come back."),
			widget.Tool(h.Button("Add a stop", f.addStop, h.Disabled(!hasRun)), adding),
			widget.Tool(h.If(f.isOn(), f.handoutButton()), "Each stop with its picture, and the answers on a page of their own."),
			widget.Tool(h.If(f.isOn(), f.slidesButton()), "A zip with a picture of each stop. To keep the tour itself as a file, press Save."),
			widget.Tool(f.Lessons(), "Tours of recursion, union-find and A*, which you can use or change."),
			f.Tools()))
}

func (f *Feature) handoutButton() h.Node { return h.Button("Print a handout", f.printHandout) }
func (f *Feature) slidesButton() h.Node  { return h.Button("Save as slides", f.saveSlides) }
