//go:build js && wasm

package predictview

import (
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/predict"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

func (v *examView) Render() h.Node {
	var start, question, handIn, link h.Node
	if v.attempt == nil {
		start = v.renderStart()
	} else {
		question, handIn = v.renderQuestion(), v.renderHandIn()
	}
	legend := widget.Legend(v.picture, v.exam.Algorithm, v.Screen.Palette(), v.stage.CellWidth())
	if !v.Controller.Shown().ShowsEverything() {
		link = v.Links.OpenInClew()
	}
	return h.El(".view.exam.with-side",
		h.El(".lead", h.El(".card.stage-card", v.stage.Render(), h.El(".stage-foot", legend, h.El(".stage-buttons", v.stage.Tools())))),
		h.El(".side", start, question, handIn, v.renderTeacher(), link))
}

func (v *examView) title() string {
	return v.exam.Activity().Title
}

func (v *examView) renderStart() h.Node {
	return h.Card(v.title(),
		h.El("p", v.exam.Algorithm.Title+": "+words.Count(v.exam.Questions, "question", "questions")+
			" on what it does next. Your name decides which questions you get. You can change an answer until you hand in, and your teacher marks them."),
		widget.Labelled("Your name", h.El("input.exam-name", h.A("type", "text"), h.Flag("readonly", v.Results.StudentName != ""), h.A("autocomplete", "name"), h.A("spellcheck", "false"), h.A("value", v.Results.StudentName),
			h.Bool("aria-invalid", v.said != ""), h.A("aria-describedby", "exam-refusal"),
			h.OnEnter(v.start))),
		h.If(v.said != "", h.El("p.refusal", h.A("id", "exam-refusal"), h.A("role", "alert"), h.Icon(widget.WarningIcon), v.said)),
		h.Button("Start the test", v.start, h.Primary))
}

func (v *examView) start() {
	if v.exam == nil || v.attempt != nil {
		return
	}
	name, err := predict.CleanName(h.ValueOf(".exam-name"))
	if err != nil {
		v.said = words.Sentence(err.Error())
		h.Focus(".exam-name")
	} else {
		v.attempt, v.said = predict.StartAttempt(v.listing.Store(), v.exam, name), ""
		h.Focus(".exam-choices")
	}
	v.show()
}

func (v *examView) progress() string {
	return "Question " + words.Number(v.attempt.Number+1) + " of " + words.Number(v.exam.Questions)
}

func (v *examView) renderQuestion() h.Node {
	s, p := v.attempt, v.problem()
	var choices []h.Node
	for i := range p.Choices {
		choices = append(choices, h.El("button", h.A("type", "button"), h.Bool("aria-pressed", i == s.Chosen()), h.OnClick(func() { v.choose(i) }),
			h.El("b", predict.Letter(i)), h.El("span", " "+p.Name(i)+" "), h.El("span.facts", p.Facts(i))))
	}
	answer := "If several are right, any of them counts."
	if s.Chosen() >= 0 {
		answer = "Your answer is " + p.Answer(s.Chosen()) + "."
	}
	// At either end a button is only marked as off, since disabling it would drop the focus.
	return h.Card(v.progress(),
		h.El("p", h.El("strong", v.exam.Algorithm.Title+". "+p.Ask)), h.El("p.muted", p.Situation()),
		h.El(".exam-choices", h.A("role", "group"), h.A("tabindex", "-1"), h.Label(p.Ask), choices), h.El("p.muted", answer),
		h.El(".row", h.Button("Previous", func() { v.turn(-1) }, h.Bool("aria-disabled", s.Number == 0)),
			h.Button("Next", func() { v.turn(1) }, h.Bool("aria-disabled", s.Number == v.exam.Questions-1))))
}

func (v *examView) renderHandIn() h.Node {
	s := v.attempt
	return h.Card(v.title(),
		h.El("p", s.Name+" has answered "+words.Number(v.exam.Questions-s.Unanswered())+" of "+words.Number(v.exam.Questions)+"."),
		h.El(".row", h.Button("Hand in", v.handIn, h.Class("primary", s.Unanswered() == 0)), h.If(v.Results.StudentName == "", h.Button("Change name", v.changeName))),
		h.El("p.muted", h.A("role", "status"), v.said))
}

func (v *examView) handIn() {
	s := v.attempt
	if s == nil || browser.DoubleClicked() {
		return
	}
	s.Reread()
	browser.Download(s.Text(), s.Name+" - Predict.txt", "text/plain;charset=utf-8")
	v.Notices.NoteDownload()
	v.said = "Give the downloaded file to your teacher."
	if s.Unanswered() > 0 {
		v.said += " It has no answer to " + words.Count(s.Unanswered(), "question", "questions") + ". You can carry on, and hand in again."
	}
	if right, isScored := s.FirstScore(); isScored {
		v.Results.Send(v.exam.Activity(), right, v.exam.Questions)
	}
}

func (v *examView) changeName() {
	if v.attempt != nil && !browser.DoubleClicked() {
		v.attempt.Leave()
		v.attempt, v.said = nil, ""
		v.show()
		h.Focus(".exam-name")
	}
}

func (v *examView) renderTeacher() h.Node {
	if v.attempt != nil || !v.Controller.Shown().ShowsEverything() {
		return nil
	}
	leave := h.Button("Leave the test", func() {
		v.Controller.Ask(func(s settings.Settings) controller.Request { return controller.AsIs(v.Leave(s)) })
	})
	return h.Card("For the teacher",
		h.El("p.muted", "“Share or embed” gives this test’s link for your class. Keep the link. To mark their files, open it and press “For teachers”."), h.El(".row", leave))
}
