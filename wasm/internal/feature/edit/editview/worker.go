//go:build js && wasm

package editview

import (
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/edit"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/shell"
)

// An action is one thing the user did. It reports whether the picture may have changed.
type action func(job *jobs.Job, e *edit.Editor) (changed bool)

// do queues an action. One job applies them in order, and finds the route
// whenever it has caught up, so the maze never changes under a search.
func (v *View) do(a action) {
	v.queue = append(v.queue, a)
	if v.worker != nil {
		return
	}
	v.worker = v.Notices.StartTask("Finding the route", func(job *jobs.Job) error {
		defer func() {
			v.worker, v.queue = nil, nil
			if job.Cancelled() && v.editor != nil {
				v.editing = settings.Settings{}
				v.Controller.Ask(controller.AsIs)
			}
		}()
		for len(v.queue) > 0 {
			changed := false
			for len(v.queue) > 0 && v.editor != nil {
				next := v.queue[0]
				v.queue = v.queue[1:]
				changed = next(job, v.editor) || changed
			}
			if v.editor == nil {
				break
			}
			if changed {
				v.refresh(job, v.editor)
			}
		}
		return nil
	})
}

func (v *View) refresh(job *jobs.Job, e *edit.Editor) {
	e.UpdateLayout(job.Pace)
	if report, picture := v.survey(e, job.Pace); e == v.editor {
		v.report, v.picture = report, picture
		v.redraw()
	}
}

// finish puts a stroke's result into the settings.
func (v *View) finish(job *jobs.Job, e *edit.Editor, result edit.Result, group string) {
	switch {
	case !result.Changed:
	case e.Painted != nil:
		v.applyOutline(job, e, e.Layout.Size, e.Outline)
	default:
		v.refresh(job, e)
		packed := mazefile.Pack(e.Layout, e.Maze, job.Pace)
		if e != v.editor {
			return
		}
		v.showAndWait(job, func(s settings.Settings) controller.Request {
			v.editing = s.WithPacked(packed, e.Layout.Spec)
			return controller.Request{Settings: v.editing, EditGroup: group, Title: "Edited maze"}
		})
	}
	v.said = result.Said
	if result.Changed && v.report != nil {
		result.Said += " " + v.report.RouteSentence()
	}
	shell.Announce(result.Said)
}

// revert throws away whatever is not yet in the settings.
func (v *View) revert(job *jobs.Job) {
	if v.editor != nil {
		v.editing = settings.Settings{}
		v.showAndWait(job, controller.AsIs)
	}
}

// showAndWait shows the result of a stroke. Undo is the way back from it, so it gets no entry in the history.
func (n Needs) showAndWait(job *jobs.Job, change controller.Change) (shown bool) {
	err := n.Controller.DoAndWait(job, change.From(controller.Script))
	n.Notices.ShowError(err)
	return err == nil
}
