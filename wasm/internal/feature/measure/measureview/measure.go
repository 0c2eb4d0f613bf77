//go:build js && wasm

// Package measureview is the Measure dialog: figures for the maze on screen, and a
// chart that compares the generators.
package measureview

import (
	"fmt"
	"strconv"

	"clew/maze/link"
	"clew/maze/measure"
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/measure/compare"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

var columns = [...]string{"Dead ends", "Junctions", "Route length", "Longest path"}

// Needs are the parts of the page that Measure uses.
type Needs struct {
	Notices *shell.Notices
	Dialogs *shell.Dialogs
}

type dialog struct {
	Needs
	plan     *link.Plan
	settings settings.Settings
	// unfinished is set if the maze on screen is still being made.
	unfinished bool
	// figures is nil until they are known, and comparison until it is asked for.
	figures    *measure.Figures
	comparison *compare.Comparison
	// comparer is nil unless the comparison is running.
	measurer, comparer *jobs.Job
}

// Tool returns the button that opens the dialog for a player's maze.
func Tool(page Needs) func(*player.Player) h.Node {
	return func(p *player.Player) h.Node { return h.Button("Measure", func() { open(page, p) }) }
}

func open(page Needs, p *player.Player) {
	d := &dialog{Needs: page, plan: p.Plan, settings: p.Settings(), unfinished: p.Picture.Maze == nil}
	d.measurer = d.Notices.StartTask("Measuring the maze", func(job *jobs.Job) error {
		defer func() { d.measurer = nil }()
		playback.Generate(job, d.plan)
		job.Progress = -1
		figures := measure.Of(d.plan.MazeWithMoves(d.settings, job.Pace), job.Pace)
		d.figures = &figures
		return nil
	})
	d.Dialogs.Open(&shell.Dialog{Title: "Measure", Class: "measure-dialog", Render: d.render, OnClose: func() {
		d.measurer.Cancel()
		d.comparer.Cancel()
	}})
}

func (d *dialog) render() h.Node {
	about := "This maze"
	if d.unfinished {
		about = "This maze, once it is finished"
	}
	if d.settings.IsOn(settings.Diagonal) {
		about += ", with diagonal moves"
	}
	label := fmt.Sprintf("Compare over %d seeds", compare.Seeds)
	if d.comparer != nil {
		label = "Stop"
	}
	return h.El(".stack",
		h.El("h3", about), d.tiles(),
		h.El(".compare-head", h.El("h3", "Every generator"), h.Button(label, d.toggleComparison, h.Primary)),
		d.chart())
}

func (d *dialog) tiles() h.Node {
	values := [len(columns)]string{"–", "–", "–", "–"}
	notes := [...]string{"one way out", "three ways or more", "start to goal", "furthest two cells"}
	if f := d.figures; f != nil {
		values = [...]string{words.Number(f.DeadEnds), words.Number(f.Junctions), words.Number(f.Route), words.Number(f.Longest)}
		notes = [...]string{tenths(100*f.DeadEnds, f.Cells) + "% of cells", tenths(100*f.Junctions, f.Cells) + "% of cells", "fewest moves from start to goal", "moves between the two furthest cells"}
		if f.Route < 0 {
			values[2], notes[2] = "None", "no route reaches the goal"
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
	return fmt.Sprintf("%s.%d", words.Number(n/10), n%10)
}

func (d *dialog) toggleComparison() {
	if d.comparer != nil {
		d.comparer.Cancel()
		d.comparer = nil
		return
	}
	c := compare.New(d.plan, d.settings)
	d.comparison = c
	d.comparer = browser.Go(func(job *jobs.Job) {
		const chartInterval = 150 // milliseconds
		due := browser.Within(0)
		for c.Done < compare.Seeds {
			if err := c.Next(job.Pace); err != nil {
				d.Notices.ShowError(err)
				break
			}
			if due() {
				due = browser.Within(chartInterval)
				h.RefreshLive()
			}
		}
		d.comparer = nil
		shell.Announce("Compared the generators over " + words.Count(c.Done, "seed", "seeds") + ".")
	})
}

func (d *dialog) chart() h.Node {
	c := d.comparison
	if c == nil {
		return h.El("p.muted", "One maze may not be typical. Make 100 with each generator, and see what kind of maze each one usually makes.")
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
	caption := "Each bar is an average, and its line goes from the smallest value to the largest. They come from " + words.Count(c.Done, "seed", "seeds") +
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
