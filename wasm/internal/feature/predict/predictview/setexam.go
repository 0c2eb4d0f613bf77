//go:build js && wasm

package predictview

import (
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/predict"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// TeacherTool sets a test on the algorithm that is on screen.
func (page Needs) TeacherTool() h.Node {
	shown := page.Screen.View().Shown()
	canAsk := shown != nil && shown.Algorithm != nil && shown.Algorithm.Quiz != nil
	purpose := "Ask each student what the algorithm on screen will do next."
	if !canAsk {
		purpose = "First show one of these in Watch: " + words.Either(predict.Quizzed()) + "."
	}
	return widget.Tool(h.Button("Set a Predict test", func() { page.offerExam(shown) }, h.Disabled(!canAsk)), purpose)
}

func (page Needs) offerExam(shown *shell.Shown) {
	s := page.Controller.Shown().With(settings.Predict, "test").Without(settings.View, settings.Phase)
	if !shown.Solving {
		s = s.Without(settings.Solve)
	}
	title := shown.Algorithm.Title
	var form widget.Form
	field := func(label string, k settings.Key, parts ...any) *widget.TextField {
		return &widget.TextField{Form: &form, Label: label, Value: s.Get(k), Parts: parts, Commit: func(text string, refuse func(error)) {
			var err error
			s, err = s.Set(k, text)
			refuse(err)
		}}
	}
	page.Dialogs.Open(&shell.Dialog{Title: "Set a Predict test", Class: "set-exam", Render: func() h.Node {
		return h.El(".stack",
			h.El("p", "The test is about "+title+", on mazes like this one. Each student’s name decides their questions. They see no answers and no score, and hand in a file for you to mark."),
			field("Title (a new title gives new questions)", settings.Heading), field("Questions", settings.Questions, h.Numeric),
			h.El("p.muted", "Clew has no server. It cannot stop a student from getting help, or from finding the answers by marking their own file."),
			h.Button("Make the test", func() {
				if !form.Blocks() {
					page.Controller.Ask(controller.Exactly(controller.AsIs(s.With(settings.Questions, s.Get(settings.Questions)))))
				}
			}, h.Primary))
	}})
}
