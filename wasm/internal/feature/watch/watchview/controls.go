//go:build js && wasm

package watchview

import (
	"strconv"

	"clew/maze/settings"
	"clew/maze/solve"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/model/choices"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/model/scenes"
	"clew/wasm/internal/player"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// renderControls is the card that chooses the maze and its algorithms.
func (v *view) renderControls() h.Node {
	s := v.Controller.Pending()
	pick := v.Controls.Select("Grow from", settings.Pick, remake,
		h.Options("mix", "A mix of newest and random", "newest", "The newest cell", "random", "A random cell", "oldest", "The oldest cell"))
	awaitsSolving := !v.Solving() && v.Run().Done()
	var tools []h.Node
	for _, tool := range v.tools {
		tools = append(tools, tool(v.Player))
	}
	// A search's options appear once it is chosen.
	var search h.Node
	chosen := s.Has(settings.Solve) || v.solver() != firstSolver || s.Has(settings.Diagonal)
	if solver := solve.Named(v.solver()); chosen && solver != nil && solver.Traits != 0 {
		search = v.renderSearchOptions(solver)
	}
	switches := h.El(".switches",
		h.Switch("Animate generating", playback.Animates(s, false), func(on bool) { v.animate(on, playback.Animates(s, true)) }),
		h.Switch("Animate solving", playback.Animates(s, true), func(on bool) { v.animate(playback.Animates(s, false), on) }))
	shapeRow := h.Of(&player.ShapeRow{Controls: v.Controls, Then: remake})
	// The size of a map is then folded away, to leave room for the frontier.
	foldsShape := search != nil && (s.Has(settings.Maze) || s.MakesMap())
	title := "Seed, loops, floors and more"
	if foldsShape {
		title = "Map"
	}
	return h.Card("Maze", h.Class("controls", true),
		h.If(!foldsShape, shapeRow),
		h.El(".row",
			v.makers(s),
			h.Button("Generate", v.generate, h.Class("primary", !awaitsSolving))),
		h.If(s.Get(settings.Gen) == "growing-tree", h.Of(pick)),
		h.El(".row",
			h.Select(v.solver(), player.SolverOptions(v.Controller, v.Plan), v.chooseSolver, h.Label("Solver")),
			h.Button("Solve", v.solve, h.Class("primary", awaitsSolving))),
		search,
		&player.Extras{Controller: v.Controller, Keys: []settings.Key{settings.Regions, settings.Mask}, Then: remake},
		h.Fold(title, h.El(".options", h.If(foldsShape, shapeRow), v.options(s), switches)), h.El(".tools", tools))
}

// makers lists the generators, the maps and the scenes.
func (v *view) makers(s settings.Settings) h.Node {
	value, options := s.Get(settings.Gen), player.MakerOptions(v.Controller)
	for i, scene := range scenes.All {
		options = append(options, h.Option{Value: strconv.Itoa(i), Text: scene.Title, Group: "Scenes"})
		if i == scenes.Held(s) {
			value = strconv.Itoa(i)
		}
	}
	return h.Select(value, options, func(name string) {
		if i, err := strconv.Atoi(name); err == nil {
			v.Controller.Ask(func(s settings.Settings) controller.Request {
				return controller.Request{Settings: scenes.All[i].In(s).Without(settings.Solve), Restart: true}
			})
		} else {
			v.Controller.Ask(controller.SetThen(settings.Gen, name, remake))
		}
	}, h.Label("Generator"))
}

func (v *view) options(s settings.Settings) []h.Node {
	number := func(label string, k settings.Key) *widget.TextField {
		field := v.Controls.Field(label, k, refinish, h.Numeric)
		field.Disabled = !choices.Applies(k, s)
		return field
	}
	seed := v.Controls.Field("Seed", settings.Seed, func(s settings.Settings) controller.Request {
		v.keepSeed = s.Has(settings.Seed)
		return remake(s)
	})
	newEnds := func(s settings.Settings) controller.Request {
		return refinish(s.Without(settings.Start, settings.Goal))
	}
	return []h.Node{
		h.El(".seed", seed, h.Switch("Keep this seed", v.keepSeed, func(on bool) { v.keepSeed = on })),
		h.Of(number("Loops %", settings.Loops)), h.Of(number("Mud %", settings.Mud)),
		h.Of(v.Controls.Select("Floors", settings.Floors, remake, player.FloorOptions(s))),
		h.Of(v.Controls.Select("Ends", settings.Ends, newEnds, player.EndsOptions())),
		h.Of(player.PlaceField(v.Controls, "Start", settings.Start, s.Get(settings.Start), refinish)),
		h.Of(player.PlaceField(v.Controls, "Goal", settings.Goal, s.Get(settings.Goal), refinish)),
		h.El(".whole", v.Controls.Select("Colour cells", settings.Colour, controller.AsIs,
			h.Options("algorithm", "As the algorithm sees them", "distance", "By distance from the start", "none", "Not at all")))}
}

// remake asks for the maze of some settings to be generated, and left unsolved.
func remake(s settings.Settings) controller.Request {
	return controller.Request{Settings: s.Without(settings.Maze, settings.Solve, settings.Phase), Restart: true}
}

// refinish is for a setting that only shows in the finished maze, so it goes straight there.
func refinish(s settings.Settings) controller.Request {
	return controller.Request{Settings: s.Without(settings.Phase).With(settings.Step, "end")}
}
