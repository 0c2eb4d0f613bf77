//go:build js && wasm

package printview

import (
	"syscall/js"

	"clew/maze/settings"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/print/rules"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/outline"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

func (v *view) chosenOutline() string { return v.outline.Chosen(v.Controller.Pending()) }

func (v *view) outlineList() h.Node {
	options := h.Options("", "None")
	for _, ready := range outline.ReadyMades {
		options = append(options, h.Option{Value: ready.Title, Text: ready.Title})
	}
	options = append(options, h.Option{Value: rules.OwnOutline, Text: "A word or a picture"})
	return h.Of(&widget.SelectField{Label: "Outline", Value: v.chosenOutline(), Options: options, OnChange: v.chooseOutline, Disabled: v.Controller.Pending().Shape().Solid})
}

func (v *view) chooseOutline(title string) {
	s := v.Controller.Pending().Without(settings.Step)
	v.outline.Choose(title, s)
	if title == "" {
		if plain, had := v.outline.Removed(s); had {
			v.Controller.Ask(controller.Exactly(controller.AsIs(plain)))
		}
	}
	for _, ready := range outline.ReadyMades {
		if ready.Title == title {
			v.trace(title, func(*jobs.Job) (*outline.Figure, error) { return ready.Figure(), nil })
		}
	}
}

func (v *view) ownOutline() h.Node {
	return h.If(v.chosenOutline() == rules.OwnOutline, h.El(".stack",
		widget.WordRow(func(word string) {
			v.trace(rules.OwnOutline, func(job *jobs.Job) (*outline.Figure, error) { return widget.WordOutline(job, word) })
		}),
		h.El(".row", widget.FileButton("Use a picture…", "image/*", func(file js.Value) {
			v.trace(rules.OwnOutline, func(job *jobs.Job) (*outline.Figure, error) { return widget.PictureOutline(job, file) })
		}))))
}

// trace makes the mazes inside a figure.
func (v *view) trace(title string, find func(job *jobs.Job) (*outline.Figure, error)) {
	v.Controller.Do(controller.Command{Source: controller.Input, Label: "Tracing the outline", Run: func(job *jobs.Job, before settings.Settings) (*controller.Request, error) {
		figure, err := find(job)
		if err != nil {
			return nil, err
		}
		s, err := v.outline.Inside(figure, title, before, job.Pace)
		if err != nil {
			return nil, err
		}
		return &controller.Request{Settings: s, Title: "Outline", Done: func(err error) {
			if err == nil && s.Get(settings.Gen) != before.Get(settings.Gen) {
				v.Notices.Show(shell.Notice{Text: outline.GaveWay})
			}
		}}, nil
	}})
}
