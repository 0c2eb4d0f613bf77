//go:build js && wasm

package predictview

import (
	"clew/maze/settings"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// offerExam opens the dialog that sets a test on the algorithm that a player is showing.
func (t *tutor) offerExam(p *player.Player) {
	s := t.Controller.Shown().With(settings.Predict, "test").Without(settings.View, settings.Phase)
	if !p.Solving() {
		s = s.Without(settings.Solve)
	}
	title := p.Run().Algorithm().Title
	var form widget.Form
	field := func(label string, k settings.Key, parts ...any) *widget.TextField {
		return &widget.TextField{Form: &form, Label: label, Value: s.Get(k), Parts: parts, Commit: func(text string, refuse func(error)) {
			var err error
			s, err = s.Set(k, text)
			refuse(err)
		}}
	}
	t.Dialogs.Open(&shell.Dialog{Title: "Set a test", Render: func() h.Node {
		return h.El(".stack",
			h.El("p", title+", on mazes like this one. Each student’s name decides their questions. They see no answers and no score, and hand in a file for you to mark."),
			field("Title (a new title gives new questions)", settings.Heading), field("Questions", settings.Questions, h.Numeric),
			h.El("p.muted", "Clew has no server. It cannot stop a student from getting help, or from finding the answers by marking their own file."),
			h.Button("Make the test", func() {
				if !form.Blocks() {
					t.Controller.Ask(controller.Exactly(controller.AsIs(s.With(settings.Questions, s.Get(settings.Questions)))))
				}
			}, h.Primary))
	}})
}
