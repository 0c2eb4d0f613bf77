//go:build js && wasm

package watchview

import (
	"strings"

	"github.com/hexops/vecty"

	"clew/maze"
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

// SearchOptions are the choices that the chosen solver takes, and the labels that it can fill.
type SearchOptions struct {
	h.Core
	App    *shell.App      `vecty:"prop"`
	Solver *maze.Algorithm `vecty:"prop"`
}

// Render is part of vecty.Component.
func (o *SearchOptions) Render() vecty.ComponentOrHTML {
	app, takes := o.App, o.Solver.Traits.Has
	var labels []h.Option
	for _, option := range h.Options("none", "No numbers", "g", "Show g", "h", "Show h", "f", "Show f", "ghf", "Show g, h, f", "order", "Show order", "coords", "Show x,y") {
		if playback.CanLabel(o.Solver, option.Value) {
			labels = append(labels, option)
		}
	}
	shownLabels := app.Wanted().Get(settings.Labels)
	if !playback.CanLabel(o.Solver, shownLabels) {
		shownLabels = "none"
	}
	heuristics := o.fitting(settings.Heuristic,
		"auto", "Auto h", "manhattan", "Manhattan", "euclidean", "Euclidean", "octile", "Octile", "chebyshev", "Chebyshev", "zero", "Zero")
	return o.Show(h.El(".search-options",
		h.El(".row",
			h.If(takes(maze.TakesHeuristic), h.Select(app.Wanted().Get(settings.Heuristic), heuristics, o.setter(settings.Heuristic), h.Label("Heuristic"))),
			h.Select(shownLabels, labels, func(value string) { app.Set(settings.Labels, value) }, h.Label("Numbers on the cells")),
			h.If(takes(maze.KeepsTree), h.Switch("Arrows", app.Wanted().Get(settings.Tree) == "on", func(on bool) { app.Set(settings.Tree, onOrAbsent(on)) }))),
		o.fold()))
}

func (o *SearchOptions) fold() h.Node {
	app, takes := o.App, o.Solver.Traits.Has
	var names []string
	add := func(trait maze.Traits, name string, control h.Node) h.Node {
		if !takes(trait) {
			return nil
		}
		names = append(names, name)
		return control
	}
	order := app.Field("Order", settings.Order, o.atThisStep, h.A("autocapitalize", "off"))
	diagonals, unfit := "Diagonal moves", player.Unfit(app, "", app.Settings().With(settings.Diagonal, "on"))
	order.Disabled = unfit != ""
	if order.Disabled {
		diagonals = "Diagonal moves and an order: each " + unfit
	}
	controls := []h.Node{
		add(maze.TakesWeight, "weight", h.Of(app.Field("Weight", settings.Weight, o.atThisStep, h.A("inputmode", "decimal")))),
		add(maze.TakesTies, "ties", h.Of(app.Select("Ties", settings.Ties, o.atThisStep, h.Options("nearest", "Least h", "first", "First in", "last", "Last in")))),
		add(maze.TakesOrder, "order", h.Of(order)),
		add(maze.TakesDiagonal, "diagonals", h.Switch(diagonals, app.Wanted().Get(settings.Diagonal) == "on",
			func(on bool) { o.setter(settings.Diagonal)(onOrAbsent(on)) }, h.Disabled(unfit != ""))),
	}
	if names == nil {
		return nil
	}
	return h.Fold(strings.TrimSuffix(words.Sentence(strings.Join(names, ", ")), "."), h.El(".options", controls))
}

func onOrAbsent(on bool) string {
	if on {
		return "on"
	}
	return ""
}

// fitting returns options, with those that do not suit the maze disabled.
func (o *SearchOptions) fitting(k settings.Key, valuesAndTexts ...string) []h.Option {
	options := h.Options(valuesAndTexts...)
	for i, option := range options {
		options[i].Unfit = player.Unfit(o.App, "", o.App.Settings().With(k, option.Value))
	}
	return options
}

func (o *SearchOptions) setter(k settings.Key) func(string) {
	return func(value string) { o.App.Ask(o.atThisStep(o.App.Wanted().With(k, value))) }
}

// atThisStep shows the changed search where the old one was paused, so that the two can be compared.
func (o *SearchOptions) atThisStep(s settings.Settings) shell.Request {
	return shell.Plainly(s.WithKeysOf(o.App.Place(), settings.Step, settings.Phase))
}
