//go:build js && wasm

package tourview

import (
	"clew/maze/settings"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

// Button is for the header. The teacher's tools are behind it.
func (f *Feature) Button() h.Node {
	return h.Button("Lesson", func() {
		f.Dialogs.Open(&shell.Dialog{Title: "Give a lesson", Class: "lesson-dialog", Render: f.renderTools})
	})
}

func (f *Feature) renderTools() h.Node {
	shown := f.Controller.Shown()
	hasRun := showsRuns(shown) && shown.Get(settings.Predict) != "test"
	tool := func(control h.Node, purpose string) h.Node {
		return h.If(control != nil, h.El("li", control, h.El("p", purpose)))
	}
	adding := "Begin a tour with the moment on screen. Each stop has a heading, a caption and perhaps a question."
	if f.isOn() {
		adding = "Add the moment on screen to this tour."
	}
	return h.El(".stack",
		h.If(!hasRun, h.El("p", "Go to Watch or Race to present a run, or to add a stop.")),
		h.El("ul.lesson-tools",
			tool(h.Button("Present", f.present, h.Disabled(!hasRun)), "Fill the screen, in large text. A clicker moves on, and Escape comes back."),
			tool(h.Button("Add a stop", f.addStop, h.Disabled(!hasRun)), adding),
			tool(h.If(f.isOn(), f.handoutButton()), "Each stop with its picture, and the answers on a page of their own."),
			tool(h.If(f.isOn(), f.slidesButton()), "A zip with a picture of each stop. Save has the tour as a file."),
			tool(f.Lessons(), "Tours of recursion, union-find and A*, to give as they are or to change.")))
}

func (f *Feature) handoutButton() h.Node { return h.Button("Print a handout", f.printHandout) }
func (f *Feature) slidesButton() h.Node  { return h.Button("Save as slides", f.saveSlides) }
