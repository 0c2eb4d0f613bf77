//go:build js && wasm

package raceview

import (
	"slices"
	"strconv"
	"strings"

	"clew/maze/settings"
	"clew/wasm/internal/feature/race"
	"clew/wasm/internal/player"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

var places = [mostLanes]string{"1st", "2nd", "3rd", "4th"}

// status returns a lane's place or fate, or "" while it runs.
func (v *view) status(lane *race.Lane) string {
	if lane.GaveUp() {
		return "Gave up"
	}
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
	extent := v.stages[0].Viewport.Bounds
	stacks := count < mostLanes && extent.Max.X-extent.Min.X > 1.15*(extent.Max.Y-extent.Min.Y)
	return h.El(".lanes", h.A("data-cards", strconv.Itoa(count)), h.Style{"--lanes", strconv.Itoa(count)}, h.Class("stacks", stacks), cards)
}

func (v *view) lane(i int, editable bool) h.Node {
	lane, number := v.race.Lanes[i], strconv.Itoa(i+1)
	title := h.El("h2", lane.Run.Algorithm().Title)
	var remove h.Node
	if editable {
		options := player.SolverOptions(v.Controller, v.race.Lanes[0].Plan)
		if v.race.Generating {
			options = player.GeneratorOptions(v.Controller)
		}
		// The user acts on the lanes as they are drawn, which may have changed by then.
		lanes := v.settings.Lanes()
		menu := h.Select(lane.Name, options, func(name string) {
			v.setLanes(slices.Concat(lanes[:i], []settings.Lane{race.Renamed(lanes[i], name)}, lanes[i+1:]))
		}, h.Label("Algorithm in lane "+number))
		// A menu cannot wrap its text, so a narrow lane shows this copy of the name in its place.
		title = h.El(".lane-name", h.El("span", h.A("aria-hidden", "true"), lane.Run.Algorithm().Title), menu)
		remove = h.If(len(v.race.Lanes) > fewestLanes, h.IconButton("Remove lane "+number, "M7 7l10 10M17 7L7 17", func() {
			v.setLanes(slices.Concat(lanes[:i], lanes[i+1:]))
			h.Focus(".lane select")
		}))
	}
	// If one lane has a caption all keep room for it, so that their mazes line up.
	captioned := slices.ContainsFunc(v.race.Lanes, func(l *race.Lane) bool { return l.Caption != "" })
	return h.El(".card.lane", h.Class("removable", editable && len(v.race.Lanes) > fewestLanes),
		h.El(".lane-head", title, v.live(func() h.Node { return v.badge(lane) }), remove),
		h.If(captioned, h.El("p.lane-caption", lane.Caption)),
		v.stages[i].Render(),
		h.If(!v.race.Generating, v.live(func() h.Node {
			text, _ := v.race.Shortfall(lane)
			verdict, figures, found := strings.Cut(text, ":")
			return h.El("p.shortfall", verdict, h.If(found, h.El("span", ":"+figures)))
		})),
		v.live(func() h.Node {
			if v.pictures[i] == nil {
				return nil
			}
			return widget.Legend(v.pictures[i], lane.Run.Algorithm(), v.Screen.Palette(), v.stages[i].CellWidth())
		}))
}

func (v *view) badge(lane *race.Lane) h.Node {
	status := v.status(lane)
	return h.If(status != "", h.El("span.place", h.Class("first", status == places[0]), status))
}
