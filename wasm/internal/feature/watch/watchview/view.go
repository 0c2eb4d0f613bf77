//go:build js && wasm

// Package watchview is the main view: one maze being generated, then solved.
package watchview

import (
	"cmp"

	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

const firstSolver = "dfs"

// A Tool is a button under the maze's settings.
type Tool func(p *player.Player) h.Node

type view struct {
	*player.Player
	tools []Tool
	// nextSolver is the one that Solve would run while the settings name none.
	nextSolver string
	// keepSeed is set if Generate should reuse the seed.
	keepSeed bool
}

// New returns the Watch view.
func New(p *player.Player, tools ...Tool) shell.View {
	v := &view{Player: p, tools: tools, nextSolver: firstSolver}
	p.App.OnChange(func(c shell.Change) { v.nextSolver = cmp.Or(c.After.Get(settings.Solve), v.nextSolver) })
	return v
}

func (v *view) Render() h.Node {
	var side h.Node
	switch v.App.Settings().Get(settings.UI) {
	case "full":
		side = h.El(".side", &ControlsCard{View: v}, v.Panels())
	case "explain":
		side = h.El(".side", v.Panels())
	}
	return h.El(".view.watch", h.Class("with-side", side != nil), h.El(".lead", v.StageCard(), v.Transport().Bar()), side)
}

func (v *view) Key(k browser.Key) (used bool) {
	used = v.Player.Key(k)
	if used || k.Released || k.Command || k.Repeat || v.App.Settings().Get(settings.UI) != "full" {
		return used
	}
	switch k.Name {
	case "g":
		v.generate()
	case "s":
		v.solve()
	default:
		return false
	}
	return true
}

func (v *view) Shortcuts() []widget.Shortcut {
	return append([]widget.Shortcut{{Keys: "G", Does: "Generate"}, {Keys: "S", Does: "Solve"}}, v.Player.Shortcuts()...)
}

// generate makes a new maze, with a new seed unless the user is keeping one.
func (v *view) generate() {
	r := remake(v.App.Wanted())
	r.Play = true
	if !v.keepSeed {
		r.Settings = r.Without(settings.Seed)
	}
	v.App.Ask(r)
}

func (v *view) solver() string { return cmp.Or(v.App.Wanted().Get(settings.Solve), v.nextSolver) }

// solve runs the chosen solver on the maze, finishing the maze first if need be.
func (v *view) solve() {
	s := v.App.Wanted().With(settings.Solve, v.solver()).With(settings.Phase, "solve")
	v.App.Ask(shell.Request{Settings: s, Restart: true, Play: true})
}

func (v *view) chooseSolver(name string) {
	if v.App.Wanted().Has(settings.Solve) {
		v.App.Set(settings.Solve, name)
	} else {
		v.nextSolver = name
	}
}

func (v *view) animate(generating, solving bool) {
	value := "none"
	switch {
	case generating && solving:
		value = "both"
	case generating:
		value = "gen"
	case solving:
		value = "solve"
	}
	s := v.App.Wanted().With(settings.Animate, value)
	v.App.Change(s)
	if t := v.Transport(); t.Clock.Playing() && !playback.Animates(s, t.Solving) {
		t.Seek(playback.End)
	}
}
