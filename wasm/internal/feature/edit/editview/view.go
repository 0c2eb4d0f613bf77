//go:build js && wasm

// Package editview is the view in which a maze is changed by hand, or given an outline.
package editview

import (
	"errors"
	"slices"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/link"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/solve"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/edit"
	"clew/wasm/internal/model/inspect"
	"clew/wasm/internal/model/outline"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

const name = "edit"

// A View is Edit.
type View struct {
	shell.Basic
	app   *shell.App
	sizes *outline.Sizes
	stage *widget.Stage
	undo  undoer

	// editor is nil while the view is hidden. editing describes its maze, but for a stroke in progress.
	editor  *edit.Editor
	editing settings.Settings
	picture *draw.Picture
	report  *inspect.Report

	// queue holds what the user has done and the worker has yet to apply.
	queue  []action
	worker *browser.Job

	tool                  tool
	brush, cost           int
	cursor                edit.Cursor
	cursorShown           bool
	showRoute, showFaults bool
	said                  string
}

// New returns the Edit view.
func New(app *shell.App, sizes *outline.Sizes) *View {
	v := &View{app: app, sizes: sizes, undo: undoer{app: app}, tool: tools[0], brush: 1, cost: maze.MudCost, showRoute: true}
	v.stage = widget.NewStage(app, "The maze. Arrow keys move the cursor, and Space uses the tool.")
	v.stage.OnPointer, v.stage.Overlay, v.stage.HoldsTouches = v.point, v.overlay, true
	app.OnChange(v.undo.changed)
	return v
}

// Button leads from a player's maze to Edit.
func (v *View) Button(*player.Player) h.Node {
	return h.El("button", h.A("type", "button"), h.OnClick(func() {
		if v.app.Wanted().Shape().Solid {
			v.app.Notify(shell.Notice{Text: "Only flat mazes can be edited. Choose a flat shape, such as Square.", IsError: true})
		} else if !v.app.Form.Blocks() {
			v.app.GoTo(name)
			h.Focus(`.tool[aria-pressed="true"]`)
		}
	}), h.Icon(pencilIcon), "Edit")
}

// Extension lets a player take back a Generate that replaced an edited maze.
func (v *View) Extension() player.Extension {
	return player.Extension{Key: func(_ *player.Player, k browser.Key) bool { return v.undoKey(k) }}
}

// Prepare is part of shell.View.
func (v *View) Prepare(job *browser.Job, r *shell.Preparation) (show func(), err error) {
	if v.editor != nil && v.editing.SameMaze(r.Settings) {
		return func() {}, nil
	}
	plan, err := r.Plans.Plan(r.Settings, job.Pace)
	if err != nil {
		return nil, err
	}
	l := plan.Layout
	if l.Shape.Solid {
		return nil, errors.New("editing is for flat shapes, and a " + l.Shape.Name + " is a solid")
	}
	r.Accept()
	var outline []bool
	if r.Has(settings.Mask) {
		// An outline that cannot be read is as good as none, for a maze that does not depend on it.
		outline, _ = mazefile.UnpackMask(r.Get(settings.Mask), l.Shape, l.Size, job.Pace)
	} else if !l.KeepIslands {
		outline = slices.Clone(l.Mask)
	}
	e := edit.New(l, player.Generate(job, plan), outline)
	report, picture := v.survey(e, job.Pace)
	return func() {
		if old := v.editor; old == nil || old.Layout.Shape != l.Shape || old.Layout.Size != l.Size || old.Layout.Floors != l.Floors {
			v.cursor, v.cursorShown, v.said = e.Face(edit.Cursor{Cell: e.Maze.Start}, 1, 0), false, ""
		}
		v.editor, v.editing, v.report, v.picture = e, r.Settings, report, picture
		v.redraw()
	}, nil
}

// survey inspects the maze as it now is.
func (v *View) survey(e *edit.Editor, pace maze.Pace) (*inspect.Report, *draw.Picture) {
	report := inspect.Inspect(e.Maze, pace)
	picture := draw.NewPicture(e.Layout, report.State(pace))
	picture.Grid = e.Tiled
	picture.Maze = e.Maze
	if v.showRoute {
		picture.State.LayThread(report.Route, pace)
	}
	return report, picture
}

func (v *View) redraw() {
	v.picture.Plain = !v.showFaults
	v.stage.Show(v.picture)
	h.Refresh()
}

// Hide is part of shell.View.
func (v *View) Hide() {
	v.editor, v.picture, v.report, v.queue, v.said = nil, nil, nil, nil, ""
	v.stage.Show(nil)
}

// Leave drops a solver that the mud painted here has ruled out.
func (v *View) Leave(s settings.Settings) settings.Settings {
	if solver := solve.Named(s.Get(settings.Solve)); solver != nil && solver.Traits.Has(maze.NeedsEvenCosts) && slices.Contains(v.editor.Maze.Mud, true) {
		return s.Without(settings.Solve)
	}
	return s
}

// Frame is part of shell.View.
func (v *View) Frame(seconds float64) (again bool) { return v.stage.Frame(seconds) }

// Shown is part of shell.View.
func (v *View) Shown() *shell.Shown {
	return &shell.Shown{Plan: &link.Plan{Settings: v.editing, Layout: v.picture.Layout, Given: true}, Picture: v.picture}
}

// An action is one thing the user did. It reports whether the picture may have changed.
type action func(job *browser.Job, e *edit.Editor) (changed bool)

// do queues an action. One job applies them in order, and finds the route
// whenever it has caught up, so the maze never changes under a search.
func (v *View) do(a action) {
	v.queue = append(v.queue, a)
	if v.worker != nil {
		return
	}
	v.worker = v.app.StartTask("Finding the route", func(job *browser.Job) error {
		defer func() {
			v.worker, v.queue = nil, nil
			if job.Cancelled() && v.editor != nil {
				v.editing = settings.Settings{}
				v.app.Change(v.app.Wanted())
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

func (v *View) refresh(job *browser.Job, e *edit.Editor) {
	e.Settle(job.Pace)
	if report, picture := v.survey(e, job.Pace); e == v.editor {
		v.report, v.picture = report, picture
		v.redraw()
	}
}

// finish puts a stroke's result into the settings.
func (v *View) finish(job *browser.Job, e *edit.Editor, result edit.Result) {
	switch {
	case !result.Changed:
	case e.Painted != nil:
		v.applyOutline(job, v.app.Wanted(), e.Layout.Shape, e.Layout.Size, e.Outline)
	default:
		v.refresh(job, e)
		packed := mazefile.Pack(e.Layout, e.Maze, job.Pace)
		if e != v.editor {
			return
		}
		v.editing = v.app.Wanted().WithPacked(packed, e.Layout.Spec)
		v.app.Complain(v.app.Apply(job, shell.Request{Settings: v.editing, Series: strokes, Title: "Edited maze"}))
	}
	v.said = result.Said
	if result.Changed && v.report != nil {
		result.Said += " " + v.report.RouteSentence()
	}
	v.app.Announce(result.Said)
	h.Refresh()
}

// revert throws away whatever is not yet in the settings.
func (v *View) revert(job *browser.Job) {
	if v.editor != nil {
		v.editing = settings.Settings{}
		v.app.Complain(v.app.Apply(job, shell.Request{Settings: v.app.Wanted()}))
	}
}
