//go:build js && wasm

package raceview

import (
	"slices"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/solve"
	"clew/wasm/internal/feature/race"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// firstGenerators fit every shape, and look as unlike each other as generators can.
const firstGenerators = "backtracker,kruskal,prim,blobby"

func (v *view) controls() h.Node {
	s := v.app.Wanted()
	names, generating := race.Entrants(s)
	kind := func(label string, ofGenerators bool) h.Node {
		return h.Button(label, func() {
			if ofGenerators != generating {
				v.switchKind(ofGenerators)
			}
		}, h.Bool("aria-pressed", ofGenerators == generating))
	}
	number := func(label string, k settings.Key) *widget.TextField {
		field := v.app.Field(label, k, remake, h.Numeric)
		field.Disabled = !generating && (s.Has(settings.Maze) || k == settings.Loops && generate.IsMap(generate.Named(s.Get(settings.Gen), "")))
		return field
	}
	var maker, options h.Node
	var generators []*maze.Algorithm
	if generating {
		for _, name := range names {
			generators = append(generators, generate.Named(name, ""))
		}
	} else {
		maker = h.Of(v.app.Select("Maze made by", settings.Gen, remake, player.MakerOptions(v.app)))
	}
	if !v.race.Generating {
		options = v.options()
	}
	return h.Card("Race", h.Class("race-controls", true),
		// First, so that on a phone they share the screen with the lanes.
		h.El(".row.race-buttons",
			h.Button("Add a lane", v.addLane, h.Disabled(len(names) == mostLanes)),
			h.Button("New maze", func() { v.app.Ask(remake(v.app.Wanted().Without(settings.Seed))) }, h.Primary)),
		h.El(".row.kinds", h.A("role", "group"), h.Label("What to race"), kind("Solvers", false), kind("Generators", true)),
		&player.ShapeRow{App: v.app, Request: remake, Generators: generators, NeedsSquares: race.NeedsSquares(s)},
		h.El(".options", number("Loops %", settings.Loops), number("Mud %", settings.Mud), v.app.Field("Seed", settings.Seed, remake), h.El(".whole", maker)),
		options, &player.Extras{App: v.app, Request: restart, Keys: []settings.Key{settings.Diagonal, settings.Floors, settings.Regions, settings.Ends, settings.Start, settings.Goal, settings.Mask}})
}

func allFit(s settings.Settings) bool {
	names, _ := race.Entrants(s)
	return !slices.ContainsFunc(names, func(name string) bool { return link.Misfit(generate.Named(name, ""), s) != "" })
}

// solversFit reports whether a race of solvers can run on the maze on screen.
func (v *view) solversFit(s settings.Settings) bool {
	shown := v.app.View().Shown()
	if shown == nil || shown.Picture == nil {
		return true
	}
	plan := shown.Plan
	if m := shown.Picture.Maze; m != nil {
		// Edit's plan does not hold its maze. With no ends named, there is nothing to refuse.
		plan, _ = link.ForMaze(shown.Picture.Layout, m, settings.Settings{}, nil)
	}
	return race.FirstMisfit(v.app.Plans(), plan, s) == ""
}

func (v *view) start(s settings.Settings) { v.app.Ask(restart(s)) }

func restart(s settings.Settings) shell.Request {
	// Watch's solver is unused here, but Watch would refuse one that no longer fits.
	if solver := solve.Named(s.Get(settings.Solve)); solver != nil && (s.Get(settings.Diagonal) == "on" && !solver.Traits.Has(maze.TakesDiagonal) ||
		s.Int(settings.Mud) > 0 && solver.Traits.Has(maze.NeedsEvenCosts)) {
		s = s.Without(settings.Solve)
	}
	return shell.Request{Settings: s, Restart: true}
}

func remake(s settings.Settings) shell.Request {
	if link.Misfit(generate.Named(s.Get(settings.Gen), ""), s) != "" {
		s = s.Without(settings.Gen) // unused in a race of generators, but Watch would refuse it
	}
	return restart(s.Without(settings.Maze))
}

func (v *view) switchKind(generators bool) {
	s := v.app.Wanted()
	next := s.With(settings.Race, v.otherRace)
	if _, generating := race.Entrants(next); generating != generators || !allFit(next) || !generating && !v.solversFit(next) {
		next = s.Without(settings.Race)
		if generators {
			next = s.With(settings.Race, firstGenerators)
		}
	}
	v.otherRace = s.Get(settings.Race)
	v.start(next)
}

func (v *view) setLanes(lanes []settings.Lane) { v.start(v.app.Wanted().WithLanes(lanes)) }

// addLane adds the first algorithm that fits and is not yet racing.
func (v *view) addLane() {
	options := player.SolverOptions(v.app)
	if v.race.Generating {
		options = player.GeneratorOptions(v.app)
	}
	names, _ := race.Entrants(v.settings)
	at := slices.IndexFunc(options, func(o h.Option) bool { return o.Unfit == "" && !slices.Contains(names, o.Value) })
	v.setLanes(append(v.settings.Lanes()[:min(len(names), mostLanes-1)], settings.Lane{Name: options[at].Value}))
	if len(v.race.Lanes) == mostLanes-1 {
		h.Focus(".lane select") // the button is about to go, or be disabled
	}
}
