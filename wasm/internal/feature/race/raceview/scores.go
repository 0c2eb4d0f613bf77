//go:build js && wasm

package raceview

import (
	"strconv"

	"clew/maze"
	"clew/maze/words"
	"clew/wasm/internal/feature/race"
	"clew/wasm/internal/widget/h"
)

var columns = [...]string{"Steps", "Expanded", "Cells visited", "Route length", "Route cost", "Peak memory"}

const expandedColumn = 1

// A figure is one cell of the table. Its size sets the length of its bar.
type figure struct {
	text string
	size float64
}

func figuresOf(lane *race.Lane) [len(columns)]figure {
	count := func(n int) figure { return figure{words.Number(n), float64(n)} }
	unknown := figure{text: "–"}
	expanded, moves, cost := unknown, unknown, unknown
	if lane.Run.Algorithm().Traits.Has(maze.KeepsTree) {
		expanded = count(lane.Run.State().Expanded())
	}
	if route, known := lane.Route(); known && route.Moves >= 0 {
		moves, cost = count(route.Moves), figure{race.CostText(route.Cost, 2), route.Cost.Float()}
	}
	return [...]figure{count(lane.Run.Position()), expanded, count(lane.Visited()), moves, cost, count(lane.Run.State().Peak())}
}

func (v *view) scores() h.Node {
	var figures [mostLanes][len(columns)]figure
	var most [len(columns)]float64
	for i, lane := range v.race.Lanes {
		figures[i] = figuresOf(lane)
		for column, figure := range figures[i] {
			most[column] = max(most[column], figure.size)
		}
	}
	var heads, groups []h.Node
	shown := func(column int) bool { return column != expandedColumn || !v.race.Generating }
	for column, title := range columns {
		if shown(column) {
			heads = append(heads, h.El("th", h.A("scope", "col"), title))
		}
	}
	across := h.A("colspan", strconv.Itoa(len(heads)))
	for i, lane := range v.race.Lanes {
		var cells []h.Node
		for column, figure := range figures[i] {
			if shown(column) {
				cells = append(cells, h.El("td", h.Style{"--share", strconv.Itoa(int(100 * figure.size / max(most[column], 1)))}, figure.text))
			}
		}
		var why h.Node
		if remark := v.remark(lane); remark != "" {
			why = h.El("tr", h.El("td.why", across, remark))
		}
		groups = append(groups, h.El("tbody",
			h.El("tr", h.El("th", h.A("scope", "rowgroup"), across, lane.Title()+" ", v.badge(lane))),
			h.El("tr.figures", cells), why))
	}
	return h.Card("Scores", h.Class("race-scores", true), h.El("table", h.El("thead", h.El("tr", heads)), groups),
		h.El("p.muted", "The lane with the fewest steps comes first, even if its route is longer. Shorter bars are better. Peak memory is the largest number of items stored at one time."))
}

// remark says why a lane has no route, or how its route falls short.
func (v *view) remark(lane *race.Lane) string {
	if lane.Failed() {
		return lane.FinalSentence()
	}
	if text, better := v.race.Shortfall(lane); better != nil {
		return text + ", which " + better.Title() + " found."
	}
	return ""
}

// standings says how the race stands, for screen readers.
func (v *view) standings() string {
	text := "Step " + words.Number(v.transport.Clock.Position()) + "."
	for _, lane := range v.race.Lanes {
		status := v.status(lane)
		if status == "" {
			status = words.Count(lane.Visited(), "cell", "cells") + " visited"
		}
		text += " " + lane.Title() + ": " + status + "."
		if shortfall, better := v.race.Shortfall(lane); better != nil {
			text += " " + shortfall + "."
		}
	}
	return text
}
