//go:build js && wasm

package predictview

import (
	"strconv"
	"syscall/js"

	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/predict"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

func (t *tutor) StepExtra(p *player.Player) h.Node {
	algorithm := p.Run().Algorithm()
	if algorithm.Name == "" || algorithm.Name == settings.Custom {
		return nil
	}
	on := t.isOn()
	toggle := h.Switch("Predict", on, func(on bool) {
		value := ""
		if on {
			value = "on"
			shell.RevealMaze()
		}
		t.Controller.Ask(controller.Set(settings.Predict, value))
	})
	var body h.Node
	switch {
	case on && algorithm.Quiz == nil:
		body = h.El("p.quiz.muted", "To predict, choose "+words.Either(predict.Quizzed())+".")
	case on:
		body = t.renderQuiz(p)
	}
	return h.El(".predict", toggle, body)
}

func (t *tutor) renderQuiz(p *player.Player) h.Node {
	names := p.Picture.Names()
	ask, hint := "Press Go to reach the next choice.", ""
	point := func(event string, option int) h.Attr {
		return h.OnOften(event, func(js.Value) {
			t.pointed = option
			p.Update()
		})
	}
	var buttons []h.Node
	if p.Run().Done() {
		ask = "No choices are left."
	} else if t.isAsking(p) {
		ask, hint = t.question.Ask, "Choose a cell on the maze, or its letter. To skip the question, press Go."
		if t.question.Wall {
			hint = "Choose a wall on the maze, or its letter. To skip the question, press Go."
		}
		for i, option := range t.options {
			name := names.Of(option.Cell)
			if t.question.Wall {
				name += "|" + names.Of(option.Other)
			}
			buttons = append(buttons, h.El("button", h.A("type", "button"), h.El("b", predict.Letter(i)), " "+name,
				point("pointerover", i+1), point("pointerout", 0), point("focusin", i+1), point("focusout", 0),
				h.OnClick(func() {
					t.guess(p, option)
					if t.reply.Right {
						h.Focus(".guesses")
					}
				})))
		}
	}
	verdict := h.El("span.muted", hint)
	if t.hasReply(p) {
		word := "Not quite. "
		if t.reply.Right {
			word = "Right! "
		}
		verdict = h.El("span", h.El("strong", h.Class("right", t.reply.Right), word), words.Plain(names.Narrate(t.reply.Why, t.reply.About, nil)))
	}
	var score, again h.Node
	outOf := t.score.Asked
	if p.Run().Done() && outOf > 0 {
		outOf, again = max(outOf, t.questions), h.Button("Try again", func() { t.tryAgain(p) }, h.Class("try-again", true))
	}
	if outOf > 0 {
		score = h.El("span.quiz-score", words.Number(t.score.Right)+" of "+words.Number(outOf))
	}
	return h.El(".quiz", h.El("p.quiz-reply", h.A("role", "status"), verdict), h.El("p.ask", h.El("strong", ask), score),
		h.El(".guesses", h.A("role", "group"), h.A("tabindex", "-1"), h.A("data-step", strconv.Itoa(t.question.Position)), h.Label(ask), buttons, again))
}
