//go:build js && wasm

package watchview

import (
	"strconv"

	"github.com/hexops/vecty"

	"clew/maze/generate"
	"clew/maze/settings"
	"clew/maze/solve"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/model/scenes"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// A ControlsCard chooses the maze and its algorithms.
type ControlsCard struct {
	h.Core
	View *view `vecty:"prop"`
}

// Render is part of vecty.Component.
func (c *ControlsCard) Render() vecty.ComponentOrHTML {
	v, app := c.View, c.View.App
	s := app.Wanted()
	pick := app.Select("Grow from", settings.Pick, remake,
		h.Options("mix", "A mix of newest and random", "newest", "The newest cell", "random", "A random cell", "oldest", "The oldest cell"))
	awaitsSolving := !v.Solving() && v.Run().Done()
	var tools []h.Node
	for _, tool := range v.tools {
		tools = append(tools, tool(v.Player))
	}
	// A search's options appear once it is chosen, and the rarer switches then make room for them.
	var search h.Node
	if solver := solve.Named(v.solver()); solver != nil && solver.Traits != 0 && (s.Has(settings.Solve) || v.solver() != firstSolver || s.Has(settings.Diagonal)) {
		search = h.Of(&SearchOptions{App: app, Solver: solver})
	}
	switches := h.El(".switches",
		h.Switch("Animate generating", playback.Animates(s, false), func(on bool) { v.animate(on, playback.Animates(s, true)) }),
		h.Switch("Animate solving", playback.Animates(s, true), func(on bool) { v.animate(playback.Animates(s, false), on) }))
	shapeRow := h.Of(&player.ShapeRow{App: app, Request: remake})
	// So does the size of a map, to leave room for the frontier.
	foldsShape := search != nil && (s.Has(settings.Maze) || generate.IsMap(generate.Named(s.Get(settings.Gen), "")))
	title := "Seed, loops, floors and more"
	if foldsShape {
		title = "Map"
	}
	return c.Show(h.Card("Maze", h.Class("controls", true),
		h.If(!foldsShape, shapeRow),
		h.El(".row",
			c.makers(s),
			h.Button("Generate", v.generate, h.Class("primary", !awaitsSolving))),
		h.If(s.Get(settings.Gen) == "growing-tree", h.Of(pick)),
		h.El(".row",
			h.Select(v.solver(), player.SolverOptions(app), v.chooseSolver, h.Label("Solver")),
			h.Button("Solve", v.solve, h.Class("primary", awaitsSolving))),
		search, h.If(search == nil, switches),
		&player.Extras{App: app, Keys: []settings.Key{settings.Regions, settings.Mask}, Request: remake},
		h.Fold(title, h.El(".options", h.If(foldsShape, shapeRow), c.options(s), h.If(search != nil, switches))), h.El(".tools", tools)))
}

// makers lists the generators, the maps and the scenes.
func (c *ControlsCard) makers(s settings.Settings) h.Node {
	app := c.View.App
	value, options := s.Get(settings.Gen), player.MakerOptions(app)
	for i, scene := range scenes.All {
		options = append(options, h.Option{Value: strconv.Itoa(i), Text: scene.Title, Group: "Scenes"})
		if i == scenes.Held(s) {
			value = strconv.Itoa(i)
		}
	}
	return h.Select(value, options, func(name string) {
		if i, err := strconv.Atoi(name); err == nil {
			app.Ask(shell.Request{Settings: scenes.All[i].In(app.Wanted()).Without(settings.Solve), Restart: true})
		} else {
			app.Ask(remake(app.Wanted().With(settings.Gen, name)))
		}
	}, h.Label("Generator"))
}

func (c *ControlsCard) options(s settings.Settings) []h.Node {
	v, app := c.View, c.View.App
	number := func(label string, k settings.Key) *widget.TextField {
		field := app.Field(label, k, refinish, h.Numeric)
		field.Disabled = s.Has(settings.Maze) || k == settings.Loops && generate.IsMap(generate.Named(s.Get(settings.Gen), ""))
		return field
	}
	seed := app.Field("Seed", settings.Seed, func(s settings.Settings) shell.Request {
		v.keepSeed = s.Has(settings.Seed)
		return remake(s)
	})
	newEnds := func(s settings.Settings) shell.Request { return refinish(s.Without(settings.Start, settings.Goal)) }
	floors := player.FloorOptions(s.Shape())
	for i := 1; i < len(floors) && floors[i].Unfit == ""; i++ {
		if generate.IsMap(generate.Named(s.Get(settings.Gen), "")) {
			floors[i].Unfit = "a map has one floor"
		} else if s.Get(settings.Diagonal) == "on" {
			floors[i].Unfit = "not with diagonal moves"
		}
	}
	return []h.Node{
		h.El(".seed", seed, h.Switch("Keep this seed", v.keepSeed, func(on bool) { v.keepSeed = on })),
		h.Of(number("Loops %", settings.Loops)), h.Of(number("Mud %", settings.Mud)),
		h.Of(app.Select("Floors", settings.Floors, remake, floors)),
		h.Of(app.Select("Ends", settings.Ends, newEnds, player.EndsOptions())),
		h.Of(player.PlaceField(app, "Start", settings.Start, s.Get(settings.Start), refinish)),
		h.Of(player.PlaceField(app, "Goal", settings.Goal, s.Get(settings.Goal), refinish)),
		h.El(".whole", app.Select("Colour cells", settings.Colour, shell.Plainly,
			h.Options("algorithm", "As the algorithm sees them", "distance", "By distance from the start", "none", "Not at all")))}
}

// remake asks for the maze of some settings to be generated, and left unsolved.
func remake(s settings.Settings) shell.Request {
	return shell.Request{Settings: s.Without(settings.Maze, settings.Solve, settings.Phase), Restart: true}
}

// refinish is for a setting that only shows in the finished maze, so it goes straight there.
func refinish(s settings.Settings) shell.Request {
	return shell.Request{Settings: s.Without(settings.Phase).With(settings.Step, "end")}
}
