//go:build js && wasm

package raceview

import (
	"strconv"

	"clew/maze/words"
	"clew/wasm/internal/feature/race"
	"clew/wasm/internal/widget/h"
)

var columns = [...]string{"Steps", "Cells visited", "Route length", "Route cost", "Peak memory"}

// unknown stands for a figure that a lane does not have yet, or never will.
const unknown = -1

func figuresOf(lane *race.Lane) [len(columns)]int {
	route, known := lane.Route()
	if !known || route.Moves < 0 {
		route = race.Route{Moves: unknown, Cost: unknown}
	}
	return [...]int{lane.Run.Position(), lane.Visited(), route.Moves, route.Cost, lane.Run.State().Peak()}
}

func (v *view) scores() h.Node {
	var figures [mostLanes][len(columns)]int
	var most [len(columns)]int
	for i, lane := range v.race.Lanes {
		figures[i] = figuresOf(lane)
		for column, figure := range figures[i] {
			most[column] = max(most[column], figure)
		}
	}
	var heads, groups []h.Node
	for _, column := range columns {
		heads = append(heads, h.El("th", h.A("scope", "col"), column))
	}
	across := h.A("colspan", strconv.Itoa(len(columns)))
	for i, lane := range v.race.Lanes {
		var cells []h.Node
		for column, figure := range figures[i] {
			text := "–"
			if figure != unknown {
				text = words.Number(figure)
			}
			cells = append(cells, h.El("td", h.Style{"--share", strconv.Itoa(100 * max(figure, 0) / max(most[column], 1))}, text))
		}
		var why h.Node
		if lane.Failed() {
			why = h.El("tr", h.El("td.why", across, lastWords(lane)))
		}
		groups = append(groups, h.El("tbody",
			h.El("tr", h.El("th", h.A("scope", "rowgroup"), across, lane.Run.Algorithm().Title+" ", v.badge(lane))),
			h.El("tr.figures", cells), why))
	}
	return h.Card("Scores", h.Class("race-scores", true), h.El("table", h.El("thead", h.El("tr", heads)), groups),
		h.El("p.muted", "Shorter bars are better. Peak memory is the most entries that the stack, queue, heap or sets have held."))
}

func lastWords(lane *race.Lane) string {
	step, _ := lane.Run.Step()
	return lane.Run.Run().Sentence(step, lane.Run.State())
}

// standings says how the race stands, for screen readers.
func (v *view) standings() string {
	text := "Step " + words.Number(v.transport.Clock.Position()) + "."
	for _, lane := range v.race.Lanes {
		status := v.status(lane)
		if status == "" {
			status = words.Count(lane.Visited(), "cell", "cells") + " visited"
		}
		text += " " + lane.Run.Algorithm().Title + ": " + status + "."
	}
	return text
}
