//go:build js && wasm

package editview

import (
	"syscall/js"

	"clew/maze/settings"
	"clew/maze/shape"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/model/outline"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
)

// applyOutline generates a maze inside an outline, or inside none if absent is nil.
func (v *View) applyOutline(job *browser.Job, before settings.Settings, of *shape.Shape, size shape.Size, absent []bool) {
	s, err := outline.With(before, of, size, absent, job.Pace)
	if err == nil {
		v.app.Dismiss("error")
		v.editing = settings.Settings{} // even the same outline must be shown afresh
		if s.Get(settings.View) != name {
			s = s.Without(settings.Solve)
		}
		r := shell.Request{Settings: s, Restart: true, Title: "Outline"}
		if !before.Has(settings.Maze) && v.editor != nil && v.editor.Painted != nil {
			r.Series = outlineStrokes
		}
		err = v.app.Apply(job, r)
	}
	if err != nil {
		v.revert(job)
		v.app.Complain(err)
	} else if s.Get(settings.Gen) != before.Get(settings.Gen) {
		v.app.Notify(shell.Notice{Text: outline.GaveWay})
	}
}

// trace generates a maze inside a figure.
func (v *View) trace(find func(job *browser.Job) (*outline.Figure, error)) {
	v.app.StartTask("Tracing the outline", func(job *browser.Job) error {
		figure, err := find(job)
		if err != nil {
			return err
		}
		s := v.app.Wanted()
		size, absent, err := v.sizes.Fit(figure, s, job.Pace)
		if err == nil {
			// The corners of a figure are seldom far apart.
			v.applyOutline(job, s.With(settings.Ends, "farthest"), s.Shape(), size, absent)
			v.app.Announce("Made a maze inside the outline.")
		}
		return err
	})
}

// UseAsOutline generates a maze inside the shape in a picture file.
func (v *View) UseAsOutline(file js.Value) {
	v.trace(func(job *browser.Job) (*outline.Figure, error) { return widget.PictureOutline(job, file) })
}

func (v *View) traceWord(text string) {
	v.trace(func(job *browser.Job) (*outline.Figure, error) { return widget.WordOutline(job, text) })
}
