//go:build js && wasm

// Package watchview is the main view: one maze being generated, then solved.
package watchview

import (
	"cmp"

	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

const firstSolver = "dfs"

// A Tool is a button under the maze's settings.
type Tool func(p *player.Player) h.Node

// Needs are the parts of the page that Watch uses.
type Needs struct {
	Controller *controller.Controller
	Controls   *shell.Controls
	Screen     *shell.Screen
	// FirstTour draws the link to the first tour, if the page has one.
	FirstTour func() h.Node
}

type view struct {
	Needs
	*player.Player
	tools []Tool
	// nextSolver is the one that Solve would run while the settings name none.
	nextSolver string
	// keepSeed is set if Generate should reuse the seed.
	keepSeed bool
}

// New returns the Watch view.
func New(page Needs, p *player.Player, tools ...Tool) shell.View {
	v := &view{Needs: page, Player: p, tools: tools, nextSolver: firstSolver}
	v.Controller.OnShow(func(t controller.Transition) { v.nextSolver = cmp.Or(t.After.Get(settings.Solve), v.nextSolver) })
	return v
}

func (v *view) Render() h.Node {
	scene := player.Scene{Class: "watch", Stage: v.StageCard(), Tools: v.renderWelcome()}
	if v.HasDiagram() {
		scene.Class += " with-diagram"
	}
	switch ui := v.Controller.Shown().Get(settings.UI); {
	case ui == "present":
		return v.Slide()
	case ui == "full" && v.HasDiagram():
		scene.Diagram, scene.Side = h.El(".beside", v.StructureCard()), append([]h.Node{v.renderControls()}, v.PanelsWith(nil)...)
	case ui == "full":
		scene.Side = append([]h.Node{v.renderControls()}, v.Panels()...)
	case ui == "explain":
		scene.Side = v.Panels()
	}
	return v.Transport().Arrange(scene)
}

// renderWelcome says what is being watched, until the user has a maze of their own.
func (v *view) renderWelcome() h.Node {
	s := v.Controller.Shown()
	if !v.Screen.IsOpeningMaze(s) || !s.ShowsEverything() || s.Has(settings.Tour) {
		return nil
	}
	return h.El("p.card.welcome", h.El("strong", "Watch an algorithm make a maze, step by step."),
		" Then press Solve to look for the way through it. ", v.FirstTour())
}

func (v *view) Key(k browser.Key) (used bool) {
	used = v.Player.Key(k)
	if used || !k.IsPlainPress() || !v.Settings().ShowsEverything() {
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
	v.Controls.Start(func(s settings.Settings) controller.Request {
		if !v.keepSeed {
			s = s.Without(settings.Seed)
		}
		r := remake(s)
		r.Play = true
		return r
	})
}

func (v *view) solver() string {
	return cmp.Or(v.Controller.Pending().Get(settings.Solve), v.nextSolver)
}

// solve runs the chosen solver on the maze, finishing the maze first if need be.
func (v *view) solve() {
	v.Controls.Start(func(s settings.Settings) controller.Request {
		s = s.With(settings.Solve, v.solver()).With(settings.Phase, "solve")
		return controller.Request{Settings: s, Restart: true, Play: true}
	})
}

func (v *view) chooseSolver(name string) {
	if v.Controller.Pending().Has(settings.Solve) {
		v.Controller.Ask(controller.Set(settings.Solve, name))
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
	v.Controller.Ask(controller.Set(settings.Animate, value))
	watched := generating
	if v.Solving() {
		watched = solving
	}
	if v.Transport().Clock.Playing() && !watched {
		v.Transport().Seek(playback.End)
	}
}
