//go:build js && wasm

package printview

import (
	"syscall/js"

	"clew/maze"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/print/worksheet"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/outline"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// own is the choice of a word or a picture.
const own = "own"

// An outlineChoice remembers the figure behind a mask, so that another age, size or shape can have it too.
type outlineChoice struct {
	sizes *outline.Sizes
	// mask has the cells of figure, which is nil if that is not known. title is a ready-made one's, or own.
	mask, title string
	figure      *outline.Figure
	// askedOver is set when the user has chosen a word or a picture, to the mask that it will replace.
	askedOver *string
}

// figureOf returns the figure that gave s its outline, or nil.
func (o *outlineChoice) figureOf(s settings.Settings) *outline.Figure {
	if !s.Has(settings.Mask) || s.Has(settings.Maze) {
		return nil
	}
	if s.Get(settings.Mask) != o.mask {
		o.mask, o.title, o.figure = s.Get(settings.Mask), own, nil
		if ready := outline.Recognise(s); ready != nil {
			o.title, o.figure = ready.Title, ready.Figure()
		}
	}
	return o.figure
}

// with returns s inside a figure's cells, with its ends where they can have openings.
func (o *outlineChoice) with(f *outline.Figure, title string, s settings.Settings, size shape.Size, absent []bool, pace maze.Pace) (settings.Settings, error) {
	s, err := outline.With(s, s.Shape(), size, absent, pace)
	if err == nil {
		o.mask, o.title, o.figure = s.Get(settings.Mask), title, f
	}
	return outline.EndsAtEdge(s, absent), err
}

// refitted returns s inside the present figure at a size that suits it, or else s as it is.
func (o *outlineChoice) refitted(f *outline.Figure, s settings.Settings) settings.Settings {
	if size, absent, err := o.sizes.Fit(f, s, nil); err == nil {
		if fitted, err := o.with(f, o.title, s, size, absent, nil); err == nil {
			return fitted
		}
	}
	return s
}

// carriedTo returns s, which has a new shape or size, with the outline that was there before if it can have it.
func (o *outlineChoice) carriedTo(s, before settings.Settings) settings.Settings {
	f := o.figureOf(before)
	switch {
	case f == nil || worksheet.CheckSize(s) != nil:
		return s
	case s.Shape() != before.Shape():
		return o.refitted(f, s.Without(settings.Size))
	}
	if absent, err := f.Cells(s.Shape(), s.Size(), nil); err == nil {
		if resized, err := o.with(f, o.title, s, s.Size(), absent, nil); err == nil {
			return resized
		}
	}
	return s
}

func (v *view) chosenOutline() string {
	s, o := v.Controller.Pending(), &v.outline
	if o.askedOver != nil && *o.askedOver != s.Get(settings.Mask) {
		o.askedOver = nil
	}
	o.figureOf(s)
	switch {
	case s.Shape().Solid:
		return ""
	case o.askedOver != nil:
		return own
	case !s.Has(settings.Mask) || s.Has(settings.Maze):
		return ""
	}
	return o.title
}

func (v *view) outlineList() h.Node {
	options := h.Options("", "None")
	for _, ready := range outline.ReadyMades {
		options = append(options, h.Option{Value: ready.Title, Text: ready.Title})
	}
	options = append(options, h.Option{Value: own, Text: "A word or a picture"})
	return h.Of(&widget.SelectField{Label: "Outline", Value: v.chosenOutline(), Options: options, OnChange: v.chooseOutline, Disabled: v.Controller.Pending().Shape().Solid})
}

func (v *view) chooseOutline(title string) {
	s, o := v.Controller.Pending().Without(settings.Step), &v.outline
	o.askedOver = nil
	if title == own {
		o.askedOver = new(s.Get(settings.Mask))
	}
	if title == "" && s.Has(settings.Mask) && !s.Has(settings.Maze) {
		size := o.sizes.Plain(s, s.Size())
		plain := s.Without(settings.Mask, settings.Start, settings.Goal).With(settings.Size, settings.SizeText(s.Shape(), size))
		if s.Has(settings.Age) || size == s.Size() && o.title != own {
			plain = plain.Without(settings.Size)
		}
		v.Controller.Ask(controller.Exactly(controller.AsIs(plain)))
	}
	for _, ready := range outline.ReadyMades {
		if ready.Title == title {
			v.trace(title, func(*jobs.Job) (*outline.Figure, error) { return ready.Figure(), nil })
		}
	}
}

func (v *view) ownOutline() h.Node {
	return h.If(v.chosenOutline() == own, h.El(".stack",
		widget.WordRow(func(word string) {
			v.trace(own, func(job *jobs.Job) (*outline.Figure, error) { return widget.WordOutline(job, word) })
		}),
		h.El(".row", widget.FileButton("Use a picture…", "image/*", func(file js.Value) {
			v.trace(own, func(job *jobs.Job) (*outline.Figure, error) { return widget.PictureOutline(job, file) })
		}))))
}

// trace makes the mazes inside a figure.
func (v *view) trace(title string, find func(job *jobs.Job) (*outline.Figure, error)) {
	v.Controller.Do(controller.Command{Source: controller.Input, Label: "Tracing the outline", Run: func(job *jobs.Job, before settings.Settings) (*controller.Request, error) {
		figure, err := find(job)
		if err != nil {
			return nil, err
		}
		if worksheet.CheckSize(before) != nil {
			before = before.Without(settings.Size)
		}
		size, absent, err := v.outline.sizes.Fit(figure, before, job.Pace)
		if err != nil {
			return nil, err
		}
		s, err := v.outline.with(figure, title, before, size, absent, job.Pace)
		if err != nil {
			return nil, err
		}
		if s.Get(settings.Gen) != before.Get(settings.Gen) {
			v.Notices.Show(shell.Notice{Text: outline.GaveWay})
		}
		return &controller.Request{Settings: s, Title: "Outline"}, nil
	}})
}
