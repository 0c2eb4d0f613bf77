//go:build js && wasm

package raceview

import (
	"slices"
	"strconv"

	"clew/wasm/internal/feature/race"
	"clew/wasm/internal/player"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

var places = [mostLanes]string{"1st", "2nd", "3rd", "4th"}

// status returns a lane's place or fate, or "" while it runs.
func (v *view) status(lane *race.Lane) string {
	if lane.Failed() {
		return "Stopped"
	}
	if place := v.race.Place(lane); place > 0 {
		return places[place-1]
	}
	return ""
}

func (v *view) lanes(editable bool) h.Node {
	count := len(v.race.Lanes)
	var cards []h.Node
	for i := range count {
		cards = append(cards, v.lane(i, editable))
	}
	if editable && count == mostLanes-1 {
		cards = append(cards, h.Button("+ Add a fourth", v.addLane, h.Class("empty-lane", true)))
	}
	return h.El(".lanes", h.A("data-cards", strconv.Itoa(len(cards))), cards)
}

func (v *view) lane(i int, editable bool) h.Node {
	lane, number := v.race.Lanes[i], strconv.Itoa(i+1)
	title := h.El("h2", lane.Run.Algorithm().Title)
	var remove h.Node
	if editable {
		options := player.SolverOptions(v.app)
		if v.race.Generating {
			options = player.GeneratorOptions(v.app)
		}
		// The user acts on the lanes as they are drawn, which may have changed by then.
		names, _ := race.Entrants(v.settings)
		title = h.Select(lane.Name, options, func(name string) {
			v.setLanes(slices.Concat(names[:i], []string{name}, names[i+1:]))
		}, h.Label("Algorithm in lane "+number))
		remove = h.If(len(v.race.Lanes) > fewestLanes, h.IconButton("Remove lane "+number, "M7 7l10 10M17 7L7 17", func() {
			v.setLanes(slices.Concat(names[:i], names[i+1:]))
			h.Focus(".lane select")
		}))
	}
	return h.El(".card.lane", h.Class("removable", editable && len(v.race.Lanes) > fewestLanes),
		h.El(".lane-head", title, v.live(func() h.Node { return v.badge(lane) }), remove),
		v.stages[i].Render(),
		v.live(func() h.Node {
			if v.pictures[i] == nil {
				return nil
			}
			return widget.Legend(v.pictures[i], lane.Run.Algorithm(), v.app.Palette(), v.stages[i].CellWidth())
		}))
}

func (v *view) badge(lane *race.Lane) h.Node {
	status := v.status(lane)
	return h.If(status != "", h.El("span.place", h.Class("first", status == places[0]), status))
}
