//go:build js && wasm

package tourview

import (
	"fmt"
	"strconv"

	"clew/maze/settings"
	"clew/maze/tourfile"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/tour"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// letters name a question's answers, and are their keys. They skip those that are shortcuts, or look like digits.
const letters = "ABCDEHLMQ"

// mostDots is the longest tour that has a dot for each stop. A longer one has a list.
const mostDots = 14

const (
	backIcon, onwardIcon = "M15 5l-7 7 7 7", "M9 5l7 7-7 7"
	rightIcon            = "M5 13l4 4 10-11"
)

// Heading is part of shell.Guide.
func (f *Feature) Heading() h.Node {
	if !f.isOn() {
		return nil
	}
	stop, stops := f.index(), len(f.tour.Stops)
	// They stay enabled at the ends: disabling one would drop the keyboard's focus.
	turn := func(label, icon string, direction int) h.Node {
		_, found := f.beside(f.Controller.Shown(), direction)
		return h.IconButton(label, icon, func() { f.turn(direction) }, h.Bool("aria-disabled", !found))
	}
	var own h.Node
	if f.Controller.Shown().ShowsEverything() {
		own = h.El(".tour-tools", h.Button("Edit the tour", f.openEditor), h.Button("Present", f.present), h.IconButton("Close the tour", widget.CloseIcon, f.close))
	}
	return h.El(".stop-heading",
		h.El("h2", h.A("aria-live", "polite"), h.A("aria-atomic", "true"), h.A("dir", "auto"),
			h.El("span.visually-hidden", fmt.Sprintf("Stop %d of %d: ", stop+1, stops)), f.tour.Heading(stop)),
		h.Live(f.renderWayBack), f.renderScore(),
		h.El("nav.stops", h.Label("Stops of the tour"), turn("Previous stop", backIcon, -1), f.renderStops(), turn("Next stop", onwardIcon, 1)),
		own)
}

func (f *Feature) renderWayBack() h.Node {
	if !f.isOn() || !f.isAway() {
		return nil
	}
	return h.Button("Back to the stop", func() {
		f.revisit()
		h.Focus(".stops > :last-child")
	}, h.Class("way-back", true))
}

func (f *Feature) renderStops() h.Node {
	var dots []h.Node
	var options []h.Option
	for i, stop := range f.tour.Stops {
		label, current := fmt.Sprintf("%d. %s", i+1, f.tour.Heading(i)), h.Attr{}
		if i == f.index() {
			current = h.A("aria-current", "step")
		}
		options = append(options, h.Option{Value: strconv.Itoa(i), Text: label})
		dots = append(dots, h.El("button", h.A("type", "button"), h.Label(label), h.A("title", label), current,
			h.Class("asks", tour.Asks(stop)), h.OnClick(func() { f.goTo(i) })))
	}
	list := h.Select(strconv.Itoa(f.index()), options, func(value string) {
		stop, _ := strconv.Atoi(value)
		f.goTo(stop)
	}, h.Label("Stop"))
	count := h.El("span", h.A("aria-hidden", "true"), fmt.Sprintf("%d of %d", f.index()+1, len(dots)))
	return h.El(".stop-choice", h.If(len(dots) <= mostDots, h.El(".dots", dots)), h.El(".stop-list", count, list))
}

// Words is part of shell.Guide.
func (f *Feature) Words(sentence h.Node) []h.Node {
	if !f.isOn() {
		return nil
	}
	stop := *f.stop()
	caption := stop.Caption
	if f.exporting != nil && f.exporting.showsAnswer && stop.Answers == nil {
		caption = f.PredictKey()
	}
	// Reveal asks for something new at each stop, and so scrolls back to the top.
	words := h.El(".stop-words", h.A("tabindex", "0"), h.A("role", "group"), h.Label("Caption"), h.Reveal(0, f.index()),
		h.El(".caption", h.A("aria-live", "polite"), f.caption.Show(caption)), f.renderQuestion(stop))
	return []h.Node{words, h.Live(func() h.Node {
		saysItAll := stop.Caption != "" && stop.Settings.Has(settings.Step)
		return h.If(sentence != nil && f.isOn() && (f.isAway() || !saysItAll), h.El(".step-said", sentence))
	})}
}

// chosen returns the answer that is marked. An export shows none of the reader's.
func (f *Feature) chosen() (answer int, answered bool) {
	if f.exporting != nil {
		return f.stop().RightAnswer(), f.exporting.showsAnswer
	}
	return f.score.Chosen(f.index())
}

func (f *Feature) renderQuestion(stop tourfile.Stop) h.Node {
	if stop.Answers == nil {
		return nil
	}
	at := f.index()
	chosen, answered := f.chosen()
	var buttons []h.Node
	for i, answer := range stop.Answers {
		sign, mark := h.El("b", letters[i:i+1]), ""
		switch {
		case answered && answer.Right:
			sign, mark = h.El("b", h.Icon(rightIcon)), "right"
		case answered && i == chosen:
			sign, mark = h.El("b", h.Icon(widget.CloseIcon)), "wrong"
		}
		buttons = append(buttons, h.El("button", h.A("type", "button"), h.Class(mark, mark != ""), h.Bool("aria-pressed", answered && i == chosen),
			h.OnClick(func() { f.choose(at, i) }),
			h.El("span", h.A("aria-hidden", "true"), sign), f.answers[i].Show(answer.Text), h.If(mark != "", h.El("span.visually-hidden", " ("+mark+")"))))
	}
	var reply h.Node
	if answered {
		verdict := h.El("strong", "Not quite. ")
		if stop.Answers[chosen].Right {
			verdict = h.El("strong.right", "Right! ")
		}
		reply = h.El("div", h.If(f.exporting == nil, verdict), f.reason.Show(tour.Reason(stop, chosen)))
	}
	return h.El(".question", h.El(".answers", h.A("role", "group"), h.Label("Answers"), buttons), h.El(".reply", h.A("role", "status"), reply))
}

// renderScore is for the last stop, once every question is answered.
func (f *Feature) renderScore() h.Node {
	result, finished := f.score.Result()
	isLast := f.index() == len(f.tour.Stops)-1
	if !finished || f.exporting != nil || !isLast {
		return nil
	}
	return h.El("p.tour-score", h.El("span", h.A("role", "status"), fmt.Sprintf("Your score: %d of %d", result.Score, result.OutOf)),
		h.IconButton("Start again", "M5 5v5h5M5.5 10a7 7 0 111 6.5", func() {
			f.startAgain()
			h.Focus(".stops > :last-child")
		}))
}

func (f *Feature) present() {
	f.Dialogs.Close()
	f.editor.open = false
	f.Controller.Ask(controller.Set(settings.UI, "present"))
	h.Focus(".presenting canvas")
}

// close loses nothing: a tour that was edited is in the library, and any other came from a link or a file.
func (f *Feature) close() {
	f.Controller.Ask(func(s settings.Settings) controller.Request {
		return controller.AsIs(s.Without(settings.Tour, settings.Point))
	})
	h.Focus(".stage canvas")
}
