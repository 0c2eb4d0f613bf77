//go:build js && wasm

package raceview

import (
	"strconv"

	"clew/maze/settings"
	"clew/maze/solve"
	"clew/wasm/internal/feature/race"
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
	unfit := player.Unfit(v.app, "", with)
	if unfit == "" {
		unfit = race.FirstMisfit(v.app.Plans(), v.race.Lanes[0].Plan, with)
	}
	if unfit != "" {
		label += " (" + unfit + ")"
	}
	return h.Switch(label, v.app.Wanted().Get(settings.Diagonal) == "on", func(on bool) {
		s := v.app.Wanted().Without(settings.Diagonal)
		if on {
			s = s.With(settings.Diagonal, "on")
		}
		v.start(s)
	}, h.Disabled(unfit != ""))
}

func (v *view) option(i int, lane settings.Lane, k settings.Key) h.Node {
	label, value := "Lane "+strconv.Itoa(i+1)+" "+string(k), lane.In(v.settings).Get(k)
	unfit := func(value string) string { return player.Unfit(v.app, "", v.settings.With(k, value)) }
	var choices []h.Option
	switch k {
	case settings.Heuristic:
		choices = h.Options("auto", "Auto", "manhattan", "Manhattan", "euclidean", "Euclidean", "octile", "Octile", "chebyshev", "Chebyshev", "zero", "Zero")
	case settings.Ties:
		choices = h.Options("nearest", "Least h", "first", "First in", "last", "Last in")
	default:
		field := &widget.TextField{Form: &v.app.Form, Label: label, Value: value, Parts: []any{h.A("inputmode", "decimal")}, Commit: func(text string, refuse func(error)) {
			if s, err := race.Choose(v.app.Wanted(), i, k, text); err != nil {
				refuse(err)
			} else {
				v.app.Submit(restart(s), refuse)
			}
		}}
		if k == settings.Order {
			field.Parts = []any{h.A("autocapitalize", "off")}
			field.Disabled = unfit("wsen") != ""
			if field.Disabled {
				field.Label += " (" + unfit("wsen") + ")"
			}
		}
		return h.Of(field)
	}
	for j, choice := range choices {
		choices[j].Unfit = unfit(choice.Value)
	}
	return widget.Select(label, value, choices, func(value string) {
		s, _ := race.Choose(v.app.Wanted(), i, k, value) // every choice on the list is good
		v.start(s)
	})
}
