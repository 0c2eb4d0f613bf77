//go:build js && wasm

package filesview

import (
	"slices"
	"syscall/js"

	"clew/wasm/internal/feature/files"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

// firstOfRun returns the first format of the run on screen that suits it, or nil.
func (s *saver) firstOfRun(shown *shell.Shown) *shell.Format {
	if i := slices.IndexFunc(s.formats, func(f *shell.Format) bool { return f.Run != nil && f.Why(shown) == "" }); i >= 0 {
		return s.formats[i]
	}
	return nil
}

// subjects splits the formats in two, so that neither list is long.
func (s *saver) subjects(shown *shell.Shown, chosen *shell.Format) h.Node {
	first := s.firstOfRun(shown)
	if first == nil {
		return nil
	}
	button := func(label string, pressed bool, format string) h.Node {
		return h.Button(label, func() {
			if !pressed {
				s.format = format
			}
		}, h.Bool("aria-pressed", pressed))
	}
	return h.El(".subjects", h.A("role", "group"), h.Label("What to save"),
		button("The maze alone", chosen.Run == nil, "json"), button("What is on screen", chosen.Run != nil, first.Name))
}

func (s *saver) runControls(format *shell.Format) h.Node {
	if format.Run.Controls == nil {
		return nil
	}
	return h.El("div", s.saveOnEnter(), format.Run.Controls(&s.form))
}

func (s *saver) saveOnEnter() h.Attr {
	return h.On("keydown", func(event js.Value) {
		if event.Get("key").String() == "Enter" && event.Get("target").Get("type").String() == "text" {
			event.Call("preventDefault")
			s.save()
		}
	})
}

// runName returns the name of a run's file, less its extension.
func (s *saver) runName(shown *shell.Shown, format *shell.Format) string {
	subject := "race"
	if shown.Algorithm != nil {
		subject = shown.Algorithm.Name
	}
	name := files.Name(subject, shown.Picture.Layout)
	switch {
	case format.Run.FileName != nil:
		name = format.Run.FileName()
	case format.Run.Still:
		name = files.AtStep(name, s.Screen.Status().Step)
	case format.Run.Variant != nil:
		name += "-" + format.Run.Variant()
	}
	return name
}

func (s *saver) closed() {
	s.job.Cancel()
	for _, f := range s.formats {
		if f.Run != nil && f.Run.Reset != nil {
			f.Run.Reset()
		}
	}
}
