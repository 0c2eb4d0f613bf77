//go:build js && wasm

package raceview

import (
	"fmt"

	"clew/maze/settings"
	"clew/maze/solve"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/race"
	"clew/wasm/internal/model/choices"
	"clew/wasm/internal/player"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// options are the choices of a race of solvers: diagonal moves for all, and each lane's own.
func (v *view) options() h.Node {
	parts := []h.Node{v.diagonals()}
	for i, lane := range v.settings.Lanes() {
		var fields []h.Node
		for _, k := range race.Options(lane.Name) {
			fields = append(fields, v.option(i, lane, k))
		}
		if fields != nil {
			parts = append(parts, h.El(".lane-options", h.El("h3", solve.Named(lane.Name).Title), fields))
		}
	}
	return h.Fold("Diagonals and each lane’s options", parts)
}

func (v *view) diagonals() h.Node {
	label, with := "Diagonal moves", v.settings.With(settings.Diagonal, "on")
	unfit := v.searchMisfit(with)
	if unfit == "" {
		unfit = race.FirstMisfit(v.Controller.Plans(), v.race.Lanes[0].Plan, with)
	}
	if unfit != "" {
		label += " (" + unfit + ")"
	}
	return v.Controls.Switch(label, settings.Diagonal, restart, h.Disabled(unfit != ""))
}

func (v *view) option(i int, lane settings.Lane, k settings.Key) h.Node {
	label, value := fmt.Sprintf("Lane %d %s", i+1, k), lane.In(v.settings).Get(k)
	unfit := func(value string) string { return v.searchMisfit(v.settings.With(k, value)) }
	var options []h.Option
	switch k {
	case settings.Heuristic:
		options = player.HeuristicOptions("Auto")
	case settings.Ties:
		options = player.TiesOptions()
	default:
		field := &widget.TextField{Form: &v.Controls.Form, Label: label, Value: value, Parts: []any{h.A("inputmode", "decimal")}}
		field.Commit = func(text string, refuse func(error)) {
			v.Controls.Type(refuse, func(s settings.Settings) (controller.Request, error) {
				s, err := race.Choose(s, i, k, text)
				return restart(s), err
			})
		}
		if k == settings.Order {
			field.Parts = []any{h.A("autocapitalize", "off")}
			if why := unfit("wsen"); why != "" {
				field.Disabled, field.Label = true, label+" ("+why+")"
			}
		}
		return h.Of(field)
	}
	for j, option := range options {
		options[j].Unfit = unfit(option.Value)
	}
	return widget.Select(label, value, options, func(value string) {
		v.Controller.Ask(func(s settings.Settings) controller.Request {
			s, _ = race.Choose(s, i, k, value) // every choice on the list is good
			return restart(s)
		})
	})
}

func (v *view) searchMisfit(s settings.Settings) string {
	return choices.SolverMisfit(v.Controller.Plans(), v.race.Lanes[0].Plan, "", s)
}
