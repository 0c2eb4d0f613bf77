//go:build js && wasm

package raceview

import (
	"slices"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/race"
	"clew/wasm/internal/model/choices"
	"clew/wasm/internal/player"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// firstGenerators fit every shape, and look as unlike each other as generators can.
const firstGenerators = "backtracker,kruskal,prim,blobby"

func (v *view) controls() h.Node {
	s := v.Controller.Pending()
	names, generating := race.Entrants(s)
	kind := func(label string, ofGenerators bool) h.Node {
		return h.Button(label, func() {
			if ofGenerators != generating {
				v.Controller.Ask(v.switchKind)
			}
		}, h.Bool("aria-pressed", ofGenerators == generating))
	}
	number := func(label string, k settings.Key) *widget.TextField {
		field := v.Controls.Field(label, k, remake, h.Numeric)
		field.Disabled = !generating && !choices.Applies(k, s)
		return field
	}
	var maker, options h.Node
	var generators []*maze.Algorithm
	if generating {
		for _, name := range names {
			generators = append(generators, generate.Named(name, ""))
		}
	} else {
		maker = h.Of(v.Controls.Select("Maze made by", settings.Gen, remake, player.MakerOptions(v.Controller)))
	}
	if !v.race.Generating {
		options = v.options()
	}
	return h.Card("Race", h.Class("race-controls", true),
		// First, so that on a phone they share the screen with the lanes.
		h.El(".row.race-buttons",
			h.Button("Add a lane", v.addLane, h.Disabled(len(names) == mostLanes)),
			h.Button("New maze", func() { v.Controls.Start(controller.SetThen(settings.Seed, "", remake)) }, h.Primary)),
		h.El(".row.kinds", h.A("role", "group"), h.Label("What to race"), kind("Solvers", false), kind("Generators", true)),
		&player.ShapeRow{Controls: v.Controls, Then: remake, Generators: generators, NeedsSquares: race.NeedsSquares(s)},
		h.El(".options", number("Loops %", settings.Loops), number("Mud %", settings.Mud), v.Controls.Field("Seed", settings.Seed, remake), h.El(".whole", maker)),
		options, &player.Extras{Controller: v.Controller, Then: restart, Keys: []settings.Key{settings.Diagonal, settings.Floors, settings.Regions, settings.Ends, settings.Start, settings.Goal, settings.Mask}})
}

func allFit(s settings.Settings) bool {
	names, _ := race.Entrants(s)
	return !slices.ContainsFunc(names, func(name string) bool { return link.Misfit(generate.Named(name, ""), s) != "" })
}

// solversFit reports whether a race of solvers can run on the maze on screen.
func (v *view) solversFit(s settings.Settings) bool {
	shown := v.Screen.View().Shown()
	if shown == nil || shown.Picture == nil {
		return true
	}
	plan := shown.Plan
	if m := shown.Picture.Maze; m != nil {
		// Edit's plan does not hold its maze. With no ends named, there is nothing to refuse.
		plan, _ = link.ForMaze(shown.Picture.Layout, m, settings.Settings{}, nil)
	}
	return race.FirstMisfit(v.Controller.Plans(), plan, s) == ""
}

func restart(s settings.Settings) controller.Request {
	// Watch's solver is unused here, but Watch would refuse one that no longer fits.
	return controller.Request{Settings: choices.WithoutUnfitSolver(s, s.Int(settings.Mud) > 0), Restart: true}
}

func remake(s settings.Settings) controller.Request {
	if link.Misfit(s.Generator(), s) != "" {
		s = s.Without(settings.Gen) // unused in a race of generators, but Watch would refuse it
	}
	return restart(s.Without(settings.Maze))
}

// switchKind returns the race of the other kind: the last one, if it still fits.
func (v *view) switchKind(s settings.Settings) controller.Request {
	_, wasGenerating := race.Entrants(s)
	generators := !wasGenerating
	next := s.With(settings.Race, v.otherRace)
	_, generating := race.Entrants(next)
	fits := allFit(next) && (generating || v.solversFit(next))
	if generating != generators || !fits {
		next = s.Without(settings.Race)
		if generators {
			next = s.With(settings.Race, firstGenerators)
		}
	}
	v.otherRace = s.Get(settings.Race)
	return restart(next)
}

func (v *view) setLanes(lanes []settings.Lane) {
	v.Controller.Ask(func(s settings.Settings) controller.Request { return restart(s.WithLanes(lanes)) })
}

// addLane adds the first algorithm that fits and is not yet racing.
func (v *view) addLane() {
	options := player.SolverOptions(v.Controller, v.race.Lanes[0].Plan)
	if v.race.Generating {
		options = player.GeneratorOptions(v.Controller)
	}
	names, _ := race.Entrants(v.settings)
	at := slices.IndexFunc(options, func(o h.Option) bool { return o.Unfit == "" && !slices.Contains(names, o.Value) })
	v.setLanes(append(v.settings.Lanes()[:min(len(names), mostLanes-1)], settings.Lane{Name: options[at].Value}))
	if len(v.race.Lanes) == mostLanes-1 {
		h.Focus(".lane select") // the button is about to be disabled
	}
}
