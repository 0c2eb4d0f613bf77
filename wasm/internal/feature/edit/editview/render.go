//go:build js && wasm

package editview

import (
	"strconv"

	"clew/maze"
	"clew/maze/settings"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/edit"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

type tool struct {
	edit.Tool
	key, title, icon, hint string
	// pans is set for the tool that only moves the view.
	pans bool
}

var tools = []tool{
	{edit.Walls, "1", "Walls", "M4 20V4h16v16h-6M4 12h8M12 8v8", "Tap a wall to build or remove it. Drag along walls, or through them, to change many.", false},
	{edit.Start, "2", "Start", "M12 5a7 7 0 100 14 7 7 0 000-14zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z", "Tap or drag to move the start.", false},
	{edit.Goal, "3", "Goal", "M6 6h12v12H6zM10 10h4v4h-4z", "Tap or drag to move the nearest goal.", false},
	{edit.MoreGoals, "4", "Add goal", "M4 10h10v10H4zM18 3v6M15 6h6", "Tap a cell to add a goal, or a goal to remove it.", false},
	{edit.Mud, "5", "Mud", "M7 6a2 2 0 100 4 2 2 0 000-4zM17 7a2 2 0 100 4 2 2 0 000-4zM11 15a2 2 0 100 4 2 2 0 000-4z", "Choose a cost, then tap or drag over cells. To remove mud, paint it with the same cost, or with 1.", false},
	{edit.Outline, "6", "Outline", "M9 20l-5-5L14 5l6 6-9 9zM9 10l6 6M9 20h11", "Tap or drag to remove cells, or to bring them back. A new maze fills the cells that are left.", false},
	{key: "7", title: "Move", icon: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3", hint: "Zoom in, then drag to look around.", pans: true},
}

// Render is part of shell.View.
func (v *View) Render() h.Node {
	said := v.said
	if said == "" {
		said = "Arrows move, Space edits."
	}
	return h.El(".view.edit.with-side", h.Class("panning", v.tool.pans),
		h.El(".lead", h.El(".card.stage-card", v.stage.Render(),
			h.El(".stage-foot", h.El("p.said", h.Class("keys", v.said == ""), said), h.El(".stage-buttons", v.stage.Tools())))),
		h.El(".side", v.toolCard(), v.mazeCard(), v.outlineCard()))
}

func (v *View) toolCard() h.Node {
	buttons := make([]h.Node, len(tools))
	for i, t := range tools {
		buttons[i] = h.El("button.tool", h.A("type", "button"), h.Bool("aria-pressed", t == v.tool), h.A("title", t.title+" ("+t.key+")"),
			h.OnClick(func() { v.choose(t) }), h.Icon(t.icon), t.title)
	}
	paints := v.tool.Tool == edit.Mud || v.tool.Tool == edit.Outline || v.tool == tools[0] && v.editor.Tiled
	// Not disabled outright, since a button that has the focus would lose it.
	travel := func(label, icon string, back, possible bool) h.Node {
		return h.Button(label, func() { v.travel(back) }, h.Bool("aria-disabled", !possible), h.Icon(icon))
	}
	return h.Card("Edit", h.El(".tool-grid", h.A("role", "group"), h.Label("Tools"), buttons,
		&widget.SelectField{Label: "Brush", Value: strconv.Itoa(v.brush), Options: h.Options("1", "1", "3", "3", "5", "5", "9", "9"),
			OnChange: func(value string) { v.brush, _ = strconv.Atoi(value) }, Disabled: !paints}),
		v.toolRow(),
		h.El(".row.edit-buttons",
			travel("Undo", "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3", true, v.undo.can(true)),
			travel("Redo", "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3", false, v.undo.can(false)),
			h.Button("Done", v.leave, h.Primary)))
}

// toolRow says how to use the tool, beside the control that only it has.
func (v *View) toolRow() h.Node {
	hint := v.tool.hint
	var control h.Node
	switch {
	case v.tool == tools[0]:
		control = h.Button("Clear walls", v.clearWalls)
		if v.editor.Tiled {
			hint = "Tap or drag to draw obstacles. To erase, start on an obstacle."
		} else if v.editor.CanBeGround() {
			hint = "Tap or drag to build or remove walls. Clear them all to draw obstacles on open ground."
		}
	case v.tool.Tool == edit.Mud:
		control = widget.Select("Cost", strconv.Itoa(v.cost), h.NumberOptions(maze.MaxCost), func(value string) { v.cost, _ = strconv.Atoi(value) })
	}
	return h.El(".tool-row", h.El("p.hint", hint), control)
}

// leave goes back to Watch, which shows the maze finished instead of making it again.
func (v *View) leave() {
	v.do(func(*jobs.Job, *edit.Editor) bool {
		v.Controller.Ask(func(s settings.Settings) controller.Request {
			return controller.AsIs(s.InView(settings.WatchView).Without(settings.Solve).With(settings.Step, "end"))
		})
		h.Focus(".watch canvas")
		return false
	})
}

func (v *View) mazeCard() h.Node {
	return h.Card("This maze",
		widget.Findings(v.report, v.Controller.Shown(), true, v.showFaults, func(on bool) {
			v.showFaults = on
			v.redraw()
		}),
		h.Switch("Show the route", v.showRoute, func(on bool) {
			v.showRoute = on
			v.do(func(*jobs.Job, *edit.Editor) bool { return true })
		}))
}

func (v *View) outlineCard() h.Node {
	l := v.editor.Layout
	return h.Card("Shape of a word or picture", h.El("p.hint", "Make a new maze in the shape of a word or a picture. Separate parts are joined by bridges."),
		widget.WordRow(v.traceWord),
		h.El(".row.edit-buttons", widget.FileButton("Use a picture…", "image/*", v.UseAsOutline),
			h.Button("Remove outline", func() {
				v.do(func(job *jobs.Job, e *edit.Editor) bool {
					if e.Layout.Mask != nil && !e.Layout.KeepIslands {
						v.applyOutline(job, e, v.sizes.Plain(v.Controller.Pending(), e.Layout.Size), nil)
					}
					return false
				})
			}, h.Bool("aria-disabled", l.Mask == nil || l.KeepIslands))))
}
