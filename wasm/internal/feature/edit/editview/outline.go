//go:build js && wasm

package editview

import (
	"syscall/js"

	"clew/maze/settings"
	"clew/maze/shape"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/edit"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/outline"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
)

// outlineRequest asks for a maze inside an outline, or inside none if absent is nil.
func (v *View) outlineRequest(job *jobs.Job, before settings.Settings, size shape.Size, absent []bool) (controller.Request, error) {
	s, err := outline.With(before, before.Shape(), size, absent, job.Pace)
	if err != nil {
		return controller.Request{}, err
	}
	v.Notices.Dismiss(shell.ErrorTopic)
	v.editing = settings.Settings{} // even the same outline must be shown afresh
	if v.Screen.View() != v {
		s = s.Without(settings.Solve)
	}
	return controller.Request{Settings: s, Restart: true, Title: "Outline", Done: func(err error) {
		if err == nil && s.Get(settings.Gen) != before.Get(settings.Gen) {
			v.Notices.Show(shell.Notice{Text: outline.GaveWay})
		}
	}}, nil
}

// applyOutline generates a maze inside what the editor has left, or puts the editor back if it cannot.
func (v *View) applyOutline(job *jobs.Job, e *edit.Editor, size shape.Size, absent []bool) {
	before := v.Controller.Pending().Without(settings.Step)
	if before.Shape() != e.Layout.Shape { // as for a link that holds a maze, and nothing else
		before = before.With(settings.Shape, e.Layout.Shape.Name)
	}
	r, err := v.outlineRequest(job, before, size, absent)
	if !before.Has(settings.Maze) && e.Painted != nil {
		r.EditGroup = outlineStrokes
	}
	v.Notices.ShowError(err)
	if err != nil || !v.showAndWait(job, controller.Exactly(r)) {
		v.revert(job)
	}
}

// trace generates a maze inside a figure.
func (v *View) trace(find func(job *jobs.Job) (*outline.Figure, error)) {
	run := func(job *jobs.Job, s settings.Settings) (*controller.Request, error) {
		figure, err := find(job)
		if err != nil {
			return nil, err
		}
		size, absent, err := v.sizes.Fit(figure, s, job.Pace)
		if err != nil {
			return nil, err
		}
		// The corners of a figure are seldom far apart.
		r, err := v.outlineRequest(job, s.With(settings.Ends, "farthest"), size, absent)
		return &r, err
	}
	v.Controller.Do(controller.Command{Source: controller.Script, Label: "Tracing the outline", Run: run, Done: func(err error) {
		v.Notices.ShowError(err)
		if err == nil {
			shell.Announce("Made a maze inside the outline.")
		}
	}})
}

// UseAsOutline is shell.OutlineTaker. It generates a maze inside the shape in a picture file.
func (v *View) UseAsOutline(file js.Value) {
	v.trace(func(job *jobs.Job) (*outline.Figure, error) { return widget.PictureOutline(job, file) })
}

func (v *View) traceWord(text string) {
	v.trace(func(job *jobs.Job) (*outline.Figure, error) { return widget.WordOutline(job, text) })
}
