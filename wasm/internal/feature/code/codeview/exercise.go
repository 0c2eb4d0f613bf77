//go:build js && wasm

package codeview

import (
	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// This file is what a student sees of an exercise.

// Heading is part of shell.Immersive.
func (v *view) Heading() h.Node {
	if v.workspace.Exercise() == nil {
		return nil
	}
	return h.El("p.heading", "Exercise")
}

// Actions is part of shell.View.
func (v *view) Actions() h.Node {
	return h.If(v.workspace.Exercise() != nil && !browser.Embedded(), h.Button("Leave the exercise", v.leaveExercise))
}

// renderExercise gives the title, the brief and the rules of the exercise that is open.
func (v *view) renderExercise() h.Node {
	e := v.workspace.Exercise()
	if e == nil {
		return nil
	}
	brief := h.El(".markdown.plain", h.A("dir", "auto"), e.Brief)
	if !e.PlainBrief {
		brief = v.brief.Show(e.Brief)
	}
	var rules []h.Node
	for _, role := range e.Roles() {
		rules = append(rules, h.El("li", student.DescribeRules(verdict.SuiteOf(v.Controller.Shown()), role)))
		if role == verdict.Generator {
			rules = append(rules, h.El("li.muted", "A perfect maze has exactly one route between any two cells."))
		}
	}
	return h.El("section.card.exercise", h.Label("Exercise"),
		h.El("h2", h.A("dir", "auto"), e.Title),
		h.If(e.Brief != "", h.El(".brief", brief)),
		h.El(".to-pass", h.El("h3", "To pass"), h.El("ul", rules)))
}

func (v *view) leaveExercise() {
	v.Controller.Ask(func(s settings.Settings) controller.Request {
		return withoutOwnCode(s.Without(settings.Exercise).Without(settings.RuleKeys()...))
	})
}

// TeacherTools sets exercises and marks them.
func (f *Feature) TeacherTools() []h.Node {
	return []h.Node{
		widget.Tool(h.Button("Set an exercise", f.setting.show), "Write a programming task, and give it to your class as a link."),
		widget.Tool(h.Button("Mark hand-ins", f.showMarking), "Mark the files that students hand in for an exercise or a Predict test."),
	}
}
