//go:build js && wasm

// Package editview is the view in which a maze is changed by hand, or given an outline.
package editview

import (
	"fmt"
	"slices"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/link"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/edit"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/choices"
	"clew/wasm/internal/model/inspect"
	"clew/wasm/internal/model/outline"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// Needs are the parts of the page that Edit uses.
type Needs struct {
	Controller *controller.Controller
	Controls   *shell.Controls
	Screen     *shell.Screen
	Notices    *shell.Notices
}

// A View is Edit.
type View struct {
	shell.Basic
	Needs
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
	worker *jobs.Job

	tool                  tool
	brush, cost           int
	cursor                edit.Cursor
	cursorShown           bool
	showRoute, showFaults bool
	said                  string
}

// New returns the Edit view.
func New(page Needs, sizes *outline.Sizes) *View {
	v := &View{Needs: page, sizes: sizes, undo: undoer{Needs: page}, tool: tools[0], brush: 1, cost: maze.MudCost, showRoute: true}
	v.stage = widget.NewStage(page.Screen, "The maze. Arrow keys move the cursor, and Space uses the tool.")
	v.stage.OnPointer, v.stage.Overlay, v.stage.HoldsTouches = v.point, v.overlay, true
	page.Controller.OnShow(v.undo.changed)
	return v
}

// Button leads from a player's maze to Edit.
func (v *View) Button(*player.Player) h.Node {
	return h.Button("Edit", func() {
		if v.Controller.Pending().Shape().Solid {
			v.Notices.Show(shell.Notice{Text: "Only flat mazes can be edited. Choose a flat shape, such as Square.", IsError: true})
		} else if !v.Controls.Form.Blocks() {
			v.Screen.GoTo(settings.EditView)
			h.Focus(`.tool[aria-pressed="true"]`)
		}
	}, h.Icon(widget.PencilIcon))
}

// UndoKeys lets a player take back a Generate that replaced an edited maze.
func (v *View) UndoKeys() player.KeyHandler { return undoKeys{v} }

type undoKeys struct{ view *View }

func (u undoKeys) Key(_ *player.Player, k browser.Key) (used bool) { return u.view.undoKey(k) }

// CanShow is part of shell.View.
func (v *View) CanShow(s settings.Settings) bool { return !s.Shape().Solid }

// Check is part of shell.View.
func (v *View) Check(job *jobs.Job, r *controller.Request) (controller.Build, error) {
	if v.editor != nil && v.editing.SameMaze(r.Settings) {
		return controller.Ready(func() {}), nil
	}
	plan, err := r.Plans.Check(r.Settings, job.Pace)
	if err != nil {
		return nil, err
	}
	if of := plan.Layout.Shape; of.Solid {
		return nil, fmt.Errorf("editing is for flat shapes, and the %s is a solid", of.Title)
	}
	return func(job *jobs.Job) func() { return v.build(job, r, plan) }, nil
}

func (v *View) build(job *jobs.Job, r *controller.Request, plan *link.Plan) (show func()) {
	r.Plans.Complete(plan, job.Pace)
	l := plan.Layout
	var outline []bool
	if r.Has(settings.Mask) {
		// An outline that cannot be read is as good as none, for a maze that does not depend on it.
		outline, _ = mazefile.UnpackMask(r.Get(settings.Mask), l.Shape, l.Size, job.Pace)
	} else if !l.KeepIslands {
		outline = slices.Clone(l.Mask)
	}
	e := edit.New(l, playback.Generate(job, plan), outline)
	report, picture := v.survey(e, job.Pace)
	return func() {
		if v.editor == nil || !choices.SameCells(v.editor.Layout, l) {
			v.cursor = e.Face(edit.Cursor{Cell: e.Maze.Start}, 1, 0)
			v.cursorShown, v.said = false, ""
		}
		v.editor, v.editing = e, r.Settings
		v.report, v.picture = report, picture
		v.redraw()
	}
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
	return choices.WithoutUnfitSolver(s, slices.Contains(v.editor.Maze.Mud, true))
}

// Frame is part of shell.View.
func (v *View) Frame(seconds float64) (again bool) { return v.stage.Frame(seconds) }

// Shown is part of shell.View.
func (v *View) Shown() *shell.Shown {
	return &shell.Shown{Plan: &link.Plan{Settings: v.editing, Layout: v.picture.Layout, Given: true}, Picture: v.picture}
}
