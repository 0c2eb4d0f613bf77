//go:build js && wasm

package tourview

import (
	"fmt"
	"strconv"
	"strings"

	"clew/maze/settings"
	"clew/maze/tourfile"
	"clew/wasm/internal/feature/tour"
	"clew/wasm/internal/model/places"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// stopRow is the height of a stop in the editor's list, in CSS pixels, as in tour.css.
const stopRow = 34

// Editor is part of shell.Guide.
func (f *Feature) Editor() h.Node {
	if !f.isEditing() {
		return nil
	}
	return h.El("section.card.tour-editor", h.Label("Edit the tour"),
		h.El(".tour-head",
			f.text("input", &f.tour.Title, h.Label("Title of the tour"), h.A("placeholder", "Title of the tour")),
			h.Button("Add a stop", f.addStop, h.Primary), h.Button("Present", f.present), h.Button("Done", f.closeEditor)),
		h.El(".tour-stops", f.renderList(), f.renderListTools()),
		f.renderFields())
}

// text returns a field whose every keystroke is kept.
func (f *Feature) text(tag string, value *string, parts ...any) h.Node {
	if tag == "input" {
		parts = append(parts, h.A("type", "text"))
	}
	return h.El(tag, h.Value(*value), h.A("maxlength", strconv.Itoa(max(tour.LongestText, len(*value)))), h.A("dir", "auto"), parts,
		h.OnInput(func(typed string) {
			if f.isEditing() {
				*value = typed
				f.edited()
			}
		}))
}

// change returns what a control does to the stop on screen.
func (f *Feature) change(edit func(stop *tourfile.Stop)) func() {
	return func() {
		if f.isEditing() {
			edit(f.stop())
			f.edited()
		}
	}
}

func (f *Feature) renderList() h.Node {
	var rows []h.Node
	for i := range f.tour.Stops {
		current := h.Attr{}
		if i == f.index() {
			current = h.A("aria-current", "step")
		}
		rows = append(rows, h.El("li", h.El("button", h.A("type", "button"), current, h.OnClick(func() { f.goTo(i) }),
			h.El("b", strconv.Itoa(i+1)), " ", h.El("span", f.tour.Heading(i)))))
	}
	return h.El("ol", h.Label("Stops"), h.Reveal(f.index()*stopRow, (f.index()+1)*stopRow), rows)
}

func (f *Feature) renderListTools() h.Node {
	unless := func(fits bool) h.Attr { return h.Bool("aria-disabled", !fits) }
	stop, stops := f.index(), len(f.tour.Stops)
	return h.El(".list-tools",
		h.IconButton("Move this stop up", "M12 19V5M6 11l6-6 6 6", func() { f.move(-1) }, unless(stop > 0)),
		h.IconButton("Move this stop down", "M12 5v14M6 13l6 6 6-6", func() { f.move(1) }, unless(stop < stops-1)),
		h.IconButton("Delete this stop", "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13", f.remove, unless(stops > 1)))
}

func (f *Feature) renderFields() h.Node {
	stop := f.stop()
	caption := "Caption, in Markdown"
	if stop.Answers != nil {
		caption = "Question, in Markdown"
	}
	hasOtherMaze := f.planOfStop() == nil
	ringed := strings.ReplaceAll(places.ToField(stop.Settings.Get(settings.Point)), ";", "; ")
	return h.El(".stop-fields",
		widget.Labelled("Heading", f.text("input", &stop.Heading)),
		h.El(".row.rings",
			&widget.TextField{Form: &f.editor.form, Label: "Ringed cells", Value: ringed, Commit: f.typeRings, Disabled: hasOtherMaze, Parts: []any{h.A("placeholder", "1,1; 2,1")}},
			h.If(f.Controller.Shown().Get(settings.View) == settings.WatchView,
				h.Button("Tap to ring", func() { f.editor.ringing = !f.editor.ringing }, h.Bool("aria-pressed", f.editor.ringing), h.Disabled(hasOtherMaze)))),
		h.El(".whole", widget.Labelled(caption, f.text("textarea", &stop.Caption, h.A("rows", "3")))),
		f.renderAnswers(stop),
		h.El(".row.whole", f.renderAddAnswer(stop), h.Live(f.renderMoment)))
}

func (f *Feature) renderAddAnswer(stop *tourfile.Stop) h.Node {
	label, row := "Add an answer", len(stop.Answers)+1
	if stop.Answers == nil {
		label = "Make it a question"
	}
	return h.Button(label, f.change(func(stop *tourfile.Stop) {
		tour.AddAnswer(stop)
		h.Focus(fmt.Sprintf(".answer-fields:nth-child(%d) > [type=text]", row))
	}), h.Disabled(len(stop.Answers) == tourfile.MostAnswers), h.Class("add-answer", true))
}

func (f *Feature) renderAnswers(stop *tourfile.Stop) h.Node {
	if stop.Answers == nil {
		return nil
	}
	var rows []h.Node
	for i := range stop.Answers {
		answer, name := &stop.Answers[i], "Answer "+strconv.Itoa(i+1)
		markRight := f.change(func(stop *tourfile.Stop) { tour.MarkRight(stop, i) })
		rows = append(rows, h.El(".answer-fields",
			h.El("label.switch", h.El("input", h.A("type", "radio"), h.Bool("data-checked", answer.Right), h.Label(name+" is right"), h.OnClick(markRight)), "Right"),
			f.text("input", &answer.Text, h.Label(name), h.A("placeholder", name)),
			f.text("input", &answer.Reason, h.Label("Reply to "+strings.ToLower(name)), h.A("placeholder", "What to tell those who choose it")),
			h.IconButton("Remove "+strings.ToLower(name), widget.CloseIcon, f.change(func(stop *tourfile.Stop) {
				if i < len(stop.Answers) {
					tour.RemoveAnswer(stop, i)
				}
				h.Focus(".add-answer")
			}))))
	}
	return h.El(".whole.stack", rows, widget.Labelled("The reason, shown after any answer", f.text("textarea", &stop.Reason, h.A("rows", "1"))))
}

// renderMoment offers the two ways to make the screen and the stop agree again.
func (f *Feature) renderMoment() h.Node {
	if !f.isOn() || !f.isAway() {
		return h.El("p.muted.moment", "Go to the next step that you want to explain, then press Add a stop.")
	}
	return h.El(".row.moment", f.renderWayBack(), h.Button("Move the stop to this moment", f.retake))
}
