//go:build js && wasm

// Package solidview shows mazes on 3D objects, in Watch and in Play, and saves them as
// pictures, nets and STL. The geometry is in packages solid and mesh.
package solidview

import (
	"syscall/js"

	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

const noticeTopic = "webgl"

// A Feature is what the 3D views of one page share.
type Feature struct {
	app   *shell.App
	stage *stage
	// broken is set while WebGL is missing or lost, and solids are shown flat.
	broken bool
	// building counts the games whose geometry is on its way.
	building int
}

// New returns the 3D views.
func New(app *shell.App) *Feature {
	f := &Feature{app: app}
	f.stage = newStage(f)
	app.WaitWhile(func() bool { return f.stage.loading != nil || f.building > 0 })
	glue.Call("onChange", browser.Callback(func(args []js.Value) {
		if args[0].Bool() {
			f.giveUp("The browser took away the 3D view, so the solid is shown unfolded.")
		} else {
			f.retry()
		}
	}))
	return f
}

// Extension shows a player's solids in 3D.
func (f *Feature) Extension() player.Extension {
	return player.Extension{Renderer: f.rendererFor, StageTool: f.foldButton, Shortcuts: []widget.Shortcut{{Keys: "Shift + arrows", Does: "Turn a solid"}}}
}

func (f *Feature) unfolded() bool { return f.broken || f.app.Settings().Get(settings.Unfold) == "on" }

func (f *Feature) rendererFor(p *player.Player) player.Renderer {
	f.stage.player = p
	if !p.Plan.Layout.Shape.Solid {
		f.stage.release()
		f.app.Dismiss(noticeTopic)
		return nil
	}
	if f.unfolded() {
		return nil
	}
	return f.stage
}

// foldButton switches between the solid and its flat view.
func (f *Feature) foldButton(p *player.Player) h.Node {
	switch {
	case p.Plan == nil || !p.Plan.Layout.Shape.Solid:
		return nil
	case f.unfolded():
		return h.Button("Fold up", func() {
			f.app.Set(settings.Unfold, "off")
			f.retry()
		}, h.Class("solid-fold", true))
	}
	return h.Button("Unfold", func() { f.app.Set(settings.Unfold, "on") }, h.Class("solid-fold", true))
}

// giveUp falls back to the flat view, and says why if that changes what is on screen.
func (f *Feature) giveUp(why string) {
	if f.stage.picture != nil {
		f.app.Notify(shell.Notice{Text: why, Topic: noticeTopic})
	}
	f.broken = true
	f.stage.release()
	f.update()
}

func (f *Feature) retry() {
	f.broken = false
	f.app.Dismiss(noticeTopic)
	f.update()
}

func (f *Feature) update() {
	if f.stage.player != nil {
		f.stage.player.Update()
	}
	f.app.Wake()
	h.Refresh()
}
