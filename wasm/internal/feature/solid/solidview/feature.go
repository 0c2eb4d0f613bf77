//go:build js && wasm

// Package solidview shows mazes on 3D objects, in Watch and in Play, and saves them as
// pictures, nets and STL. The geometry is in packages solid and mesh.
package solidview

import (
	"syscall/js"

	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

const noticeTopic = "webgl"

// Needs are the parts of the page that the 3D view uses.
type Needs struct {
	Controller *controller.Controller
	Screen     *shell.Screen
	Notices    *shell.Notices
}

// A Feature is what the 3D views of one page share.
type Feature struct {
	Needs
	stage *stage
	// broken is set while WebGL is missing or lost, and solids are shown flat.
	broken bool
}

// New returns the 3D views.
func New(page Needs) *Feature {
	f := &Feature{Needs: page}
	f.stage = newStage(f)
	glue.Call("onChange", browser.Handler(func(args []js.Value) {
		if args[0].Bool() {
			f.giveUp("The browser closed the 3D view, so the solid is shown unfolded.")
		} else {
			f.retry()
		}
	}))
	return f
}

// A Feature is the extension that shows a player's solids in 3D.
var _ interface {
	player.RendererSource
	player.StageToolSource
	player.ShortcutSource
} = (*Feature)(nil)

// Shortcuts is part of player.ShortcutSource.
func (f *Feature) Shortcuts() []widget.Shortcut {
	return []widget.Shortcut{{Keys: "Shift + arrows", Does: "Turn a solid"}}
}

func (f *Feature) unfolded() bool { return f.broken || f.Controller.Shown().IsOn(settings.Unfold) }

// Renderer is part of player.RendererSource.
func (f *Feature) Renderer(p *player.Player) player.Renderer {
	f.stage.player = p
	if !p.Plan.Layout.Shape.Solid {
		f.stage.release()
		f.Notices.Dismiss(noticeTopic)
		return nil
	}
	if f.unfolded() {
		return nil
	}
	return f.stage
}

// StageTool switches between the solid and its flat view.
func (f *Feature) StageTool(p *player.Player) h.Node {
	switch {
	case p.Plan == nil || !p.Plan.Layout.Shape.Solid:
		return nil
	case f.unfolded():
		return h.Button("Fold up", func() {
			f.Controller.Ask(controller.Set(settings.Unfold, "off"))
			f.retry()
		}, h.Class("solid-fold", true))
	}
	return h.Button("Unfold", func() { f.Controller.Ask(controller.Set(settings.Unfold, "on")) }, h.Class("solid-fold", true))
}

// giveUp falls back to the flat view, and says why if that changes what is on screen.
func (f *Feature) giveUp(why string) {
	if f.stage.picture != nil {
		f.Notices.Show(shell.Notice{Text: why, Topic: noticeTopic})
	}
	f.broken = true
	f.stage.release()
	f.update()
}

func (f *Feature) retry() {
	f.broken = false
	f.Notices.Dismiss(noticeTopic)
	f.update()
}

func (f *Feature) update() {
	if f.stage.player != nil {
		f.stage.player.Update()
	}
	f.Screen.Wake()
}
