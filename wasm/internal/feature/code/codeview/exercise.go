//go:build js && wasm

package codeview

import (
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// renderExercise gives the title and brief of the exercise that is open.
func (v *view) renderExercise() h.Node {
	e := v.workspace.Exercise()
	if e == nil {
		return nil
	}
	goal := "Make a perfect maze."
	if e.Asks(student.Solver) {
		goal = "Find " + map[string]string{"any": "a", "shortest": "a shortest", "cheapest": "a cheapest"}[v.Controller.Shown().Get(settings.Require)] + " route."
	}
	return h.El("section.card.exercise", h.Label("Exercise"),
		h.El(".row", h.El("h2", h.A("dir", "auto"), e.Title), h.If(!browser.Embedded(), h.IconButton("Leave the exercise", widget.CloseIcon, v.leaveExercise))),
		h.If(e.Brief != "", h.El("p.brief.scrolls", h.A("dir", "auto"), h.A("tabindex", "0"), e.Brief)),
		h.El("p.muted", "To pass: "+goal))
}

func (v *view) leaveExercise() {
	v.Controller.Ask(func(s settings.Settings) controller.Request {
		return withoutOwnCode(s.Without(settings.Exercise, settings.Require))
	})
}

// renderForTeachers is left out of an exercise that is embedded, where only students see it.
func (v *view) renderForTeachers() h.Node {
	if v.workspace.Exercise() != nil && browser.Embedded() {
		return nil
	}
	return h.El(".for-teachers", h.A("role", "group"), h.Label("For teachers"), h.Button("Set an exercise…", v.setting.show), v.MarkButton())
}

// MarkButton opens the table of marks.
func (f *Feature) MarkButton() h.Node { return h.Button("Mark hand-ins…", f.showMarking) }
