//go:build js && wasm

package watchview

import (
	"slices"
	"strings"

	"clew/maze"
	"clew/maze/scene"
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/model/choices"
	"clew/wasm/internal/player"
	"clew/wasm/internal/widget/h"
)

// renderSearchOptions gives the choices that a solver takes, and the labels that it can fill.
func (v *view) renderSearchOptions(solver *maze.Algorithm) h.Node {
	s, takes := v.Controller.Pending(), solver.Traits.Has
	labels := h.Options("none", "No numbers", "g", "Show g", "h", "Show h", "f", "Show f", "ghf", "Show g, h, f", "order", "Show order", "coords", "Show x,y", "id", "Show ids")
	labels = slices.DeleteFunc(labels, func(option h.Option) bool { return !scene.CanLabel(solver, option.Value) })
	shownLabels := s.Get(settings.Labels)
	if !scene.CanLabel(solver, shownLabels) {
		shownLabels = "none"
	}
	heuristics := player.HeuristicOptions("Auto h")
	for i, option := range heuristics {
		heuristics[i].Unfit = v.searchMisfit(settings.Heuristic, option.Value)
	}
	heuristic := h.Select(s.Get(settings.Heuristic), heuristics, v.Controls.Setter(settings.Heuristic, v.atThisStep), h.Label("Heuristic"))
	return h.El(".search-options",
		h.El(".row",
			h.If(takes(maze.TakesHeuristic), heuristic),
			h.Select(shownLabels, labels, v.Controls.Setter(settings.Labels, controller.AsIs), h.Label("Numbers on the cells")),
			h.If(takes(maze.KeepsTree), v.Controls.Switch("Arrows", settings.Tree, controller.AsIs))),
		v.renderSearchFold(solver))
}

func (v *view) renderSearchFold(solver *maze.Algorithm) h.Node {
	var names []string
	add := func(trait maze.Traits, name string, control h.Node) h.Node {
		if !solver.Traits.Has(trait) {
			return nil
		}
		names = append(names, name)
		return control
	}
	order := v.Controls.Field("Order", settings.Order, v.atThisStep, h.A("autocapitalize", "off"))
	diagonals, unfit := "Diagonal moves", v.searchMisfit(settings.Diagonal, "on")
	if unfit != "" {
		order.Disabled = true
		diagonals = "Diagonal moves and an order: each " + unfit
	}
	controls := []h.Node{
		add(maze.TakesWeight, "weight", h.Of(v.Controls.Field("Weight", settings.Weight, v.atThisStep, h.A("inputmode", "decimal")))),
		add(maze.TakesTies, "ties", h.Of(v.Controls.Select("Ties", settings.Ties, v.atThisStep, player.TiesOptions()))),
		add(maze.TakesOrder, "order", h.Of(order)),
		add(maze.TakesDiagonal, "diagonals", v.Controls.Switch(diagonals, settings.Diagonal, v.atThisStep, h.Disabled(unfit != ""))),
	}
	if names == nil {
		return nil
	}
	return h.Fold(words.Capitalised(strings.Join(names, ", ")), h.El(".options", controls))
}

// searchMisfit says why a choice of search does not suit the maze on screen, or returns "".
func (v *view) searchMisfit(k settings.Key, value string) string {
	return choices.SolverMisfit(v.Controller.Plans(), v.Plan, "", v.Settings().With(k, value))
}

// atThisStep shows the changed search where the old one was paused, so that the two can be compared.
func (v *view) atThisStep(s settings.Settings) controller.Request {
	here := v.Transport().Status().Resuming(v.Settings())
	return controller.AsIs(s.WithKeysOf(here, settings.Step, settings.Phase))
}
