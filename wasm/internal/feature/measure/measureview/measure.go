//go:build js && wasm

// Package measureview is the Measure dialog: figures for the maze on screen, and a
// chart that compares the generators.
package measureview

import (
	"strconv"

	"github.com/hexops/vecty"

	"clew/maze/link"
	"clew/maze/measure"
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/measure/compare"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

var columns = [...]string{"Dead ends", "Junctions", "Route length", "Longest path"}

type dialog struct {
	app  *shell.App
	plan *link.Plan
	// unfinished is set if the maze on screen is still being made.
	unfinished bool
	// figures is nil until they are known, and comparison until it is asked for.
	figures    *measure.Figures
	comparison *compare.Comparison
	// comparer is nil unless the comparison is running.
	measurer, comparer *browser.Job
}

// Button opens the dialog for a player's maze.
func Button(p *player.Player) h.Node { return h.Button("Measure", func() { open(p.App, p) }) }

func open(app *shell.App, p *player.Player) {
	d := &dialog{app: app, plan: p.Plan, unfinished: p.Picture.Maze == nil}
	d.measurer = app.StartTask("Measuring the maze", func(job *browser.Job) error {
		defer func() { d.measurer = nil }()
		m := player.Generate(job, d.plan)
		job.Progress = -1
		figures := measure.Of(m, job.Pace)
		d.figures = &figures
		return nil
	})
	app.OpenDialog(&shell.Dialog{Title: "Measure", Class: "measure-dialog", Render: func() h.Node { return h.Of(&MeasureDialog{State: d}) }, OnClose: func() {
		d.measurer.Cancel()
		d.comparer.Cancel()
	}})
}

// A MeasureDialog shows the figures of one maze, and of every generator.
type MeasureDialog struct {
	h.Core
	State *dialog `vecty:"prop"`
}

// Render is part of vecty.Component.
func (m *MeasureDialog) Render() vecty.ComponentOrHTML {
	d := m.State
	about := "This maze"
	if d.unfinished {
		about = "This maze, once it is finished"
	}
	label := "Compare over " + strconv.Itoa(compare.Seeds) + " seeds"
	if d.comparer != nil {
		label = "Stop"
	}
	return m.Show(h.El(".stack",
		h.El("h3", about), d.tiles(),
		h.El(".compare-head", h.El("h3", "Every generator"), h.Button(label, d.toggleComparison, h.Primary)),
		d.chart()))
}

func (d *dialog) tiles() h.Node {
	values := [len(columns)]string{"–", "–", "–", "–"}
	notes := [...]string{"one way out", "three ways or more", "start to goal", "furthest two cells"}
	if f := d.figures; f != nil {
		values = [...]string{words.Number(f.DeadEnds), words.Number(f.Junctions), words.Number(f.Route), words.Number(f.Longest)}
		notes = [...]string{tenths(100*f.DeadEnds, f.Cells) + "% of cells", tenths(100*f.Junctions, f.Cells) + "% of cells", "moves from start to goal", "moves between the two furthest cells"}
		if f.Route < 0 {
			values[2], notes[2] = "None", "the goal is walled off"
		}
		if f.AtLeast {
			values[3], notes[3] = values[3]+"+", "moves or more: too many loops to be sure"
		}
	}
	var tiles []h.Node
	for i, column := range columns {
		tiles = append(tiles, h.El("div", h.El("dt", column), h.El("dd", h.El("strong", values[i]), notes[i])))
	}
	return h.El("dl.measure-tiles", tiles)
}

// tenths writes a quotient to one decimal place.
func tenths(dividend, divisor int) string {
	n := (20*dividend + divisor) / (2 * divisor)
	return words.Number(n/10) + "." + strconv.Itoa(n%10)
}

func (d *dialog) toggleComparison() {
	if d.comparer != nil {
		d.comparer.Cancel()
		d.comparer = nil
		return
	}
	c := compare.New(d.plan)
	d.comparison = c
	d.comparer = browser.Go(func(job *browser.Job) {
		const chartInterval = 150 // milliseconds
		for drawn := 0.0; c.Done < compare.Seeds && !d.app.Complain(c.Next(job.Pace)); {
			if now := browser.Now(); now > drawn+chartInterval {
				drawn = now
				h.RefreshLive()
			}
		}
		d.comparer = nil
		d.app.Announce("Compared the generators over " + words.Count(c.Done, "seed", "seeds") + ".")
		h.Refresh()
	})
}

func (d *dialog) chart() h.Node {
	c := d.comparison
	if c == nil {
		return h.El("p.muted", "One maze may be a fluke. Make 100 with each generator, and see which kind of maze each tends to make.")
	}
	progress := h.If(d.comparer != nil, h.Progress("Seeds compared", float64(c.Done)/compare.Seeds))
	if c.Done == 0 {
		return h.El(".stack", progress)
	}
	var most [len(columns)]int
	for _, row := range c.Rows {
		for i, spread := range row.Spreads {
			most[i] = max(most[i], spread.Most, 1)
		}
	}
	heads := []h.Node{h.El("th", h.A("scope", "col"), "Generator")}
	for _, column := range columns {
		heads = append(heads, h.El("th", h.A("scope", "col"), column))
	}
	var rows []h.Node
	for _, row := range c.Rows {
		mine := !d.plan.Given && row.Generator.Name == d.plan.Generator.Name
		cells := []h.Node{h.El("th", h.A("scope", "row"), row.Generator.Title, h.If(mine, h.El("small", " in use")))}
		for i, spread := range row.Spreads {
			cells = append(cells, bar(spread, c.Done, most[i]))
		}
		rows = append(rows, h.El("tr", h.Class("mine", mine), cells))
	}
	caption := "Bars are averages, and lines run from least to most, over " + words.Count(c.Done, "seed", "seeds") +
		" at size " + c.Settings.Get(settings.Size) + " (" + words.Count(c.Cells, "cell", "cells") + ")."
	if c.Shrunk {
		caption += " That is smaller than this maze, to keep the wait short."
	}
	return h.El(".stack", progress, h.El("table.measure-chart", h.El("thead", h.El("tr", heads)), h.El("tbody", rows)), h.El("p.muted", caption))
}

func bar(spread compare.Spread, seeds, most int) h.Node {
	share := func(name string, total int) h.Style { return h.Style{name, strconv.Itoa(1000 * total / seeds / most)} }
	span := "from " + words.Number(spread.Least) + " to " + words.Number(spread.Most)
	return h.El("td", h.A("title", span), h.El("div", h.El("span.mean", words.Number((2*spread.Sum+seeds)/(2*seeds))),
		h.El("span.bar", h.A("role", "img"), h.Label(span), share("--mean", spread.Sum), share("--least", spread.Least*seeds), share("--most", spread.Most*seeds))))
}
