//go:build js && wasm

package codeview

import (
	"strings"

	"clew/maze"
	"clew/maze/verdict"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/player"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

const rightIcon = "M12 3a9 9 0 100 18 9 9 0 000-18zM8 12.5l3 3 5-6"

// A report is a run on screen, with what is slow to work out about it.
type report struct {
	*student.JudgedRun
	console   string
	scores    []student.Score
	comparing *jobs.Job
}

// following returns the report of run, which is r if it has not changed. Either may be nil.
func (r *report) following(run *student.JudgedRun) *report {
	if r != nil && r.JudgedRun == run {
		return r
	}
	if r != nil {
		r.comparing.Cancel()
	}
	if run == nil {
		return nil
	}
	var console strings.Builder
	for _, line := range run.Output {
		console.WriteString("step " + words.Number(line.Step) + " › " + line.Text + "\n")
	}
	if run.MoreOutput {
		console.WriteString("Output stopped after " + words.Number(student.MaxOutput) + " lines, the most allowed.\n")
	}
	return &report{JudgedRun: run, console: console.String()}
}

func (r *report) role() verdict.Role { return r.Task.Role() }

func headline(r *student.JudgedRun) string {
	ending := "is correct on this maze"
	switch r.Verdict.Problem {
	case verdict.Loop:
		ending = "made a loop"
	case verdict.Unreachable:
		ending = "left cells unreachable"
	case verdict.IllegalMove:
		ending = "made an illegal move"
	case verdict.MissedGoal:
		ending = "missed the goal"
	case verdict.NotBest:
		ending = "missed a better route"
	case verdict.WrongMethod:
		ending = "does not follow the method"
	case verdict.NotRandom:
		ending = "is not random"
	case verdict.Error:
		ending = "has an error"
	case verdict.Timeout:
		ending = "had to be stopped"
	}
	if r.NotStarted() {
		ending = "could not be run"
	}
	return student.Subject(r.Task.Role(), r.Source) + " " + ending
}

func heading(right bool, text string) h.Node {
	icon := widget.WarningIcon
	if right {
		icon = rightIcon
	}
	return h.El("h3.outcome", h.Class("passed", right), h.Icon(icon), text)
}

// renderVerdict returns nil for a nil report.
func (f *Feature) renderVerdict(r *report, more ...any) h.Node {
	if r == nil {
		return nil
	}
	v := r.Verdict
	return h.El(".judgement", heading(v.OK(), headline(r.JudgedRun)), h.El("p", v.Message),
		h.El(".judgement-buttons",
			h.If(!v.OK(), h.Button("Show step "+words.Number(v.Step), func() { f.showFault(r) })),
			more))
}

func (r *report) renderConsole() h.Node {
	if r == nil || r.console == "" {
		return nil
	}
	return h.El(".console", h.El("h3", "Printed by your "+r.role().Noun()),
		h.El("pre", h.A("tabindex", "0"), h.A("role", "group"), h.Label("Printed by your "+r.role().Noun()), r.console))
}

// renderScores compares a correct run with one of Clew’s algorithms, beginning that work if need be.
func (r *report) renderScores() h.Node {
	if r == nil || !r.Verdict.OK() {
		return nil
	}
	if r.comparing == nil {
		r.comparing = browser.Go(func(job *jobs.Job) {
			r.scores = r.Compare(job.Pace)
		})
	}
	if r.scores == nil {
		return h.El("p.muted", "Comparing it with one of Clew’s…")
	}
	var rows []h.Node
	for _, score := range r.scores {
		var cells []h.Node
		for _, figure := range figuresOf(score, r.role()) {
			cells = append(cells, h.El("td", figure))
		}
		rows = append(rows, h.El("tr", h.El("th", h.A("scope", "row"), score.Title), cells))
	}
	var heads []h.Node
	for _, title := range [...][]string{{"On this grid", "Dead ends", "Moves in route"}, {"On this maze", "Cells visited", "Moves", "Cost"}}[r.role()] {
		heads = append(heads, h.El("th", h.A("scope", "col"), title))
	}
	return h.El("table.comparison", h.El("thead", h.El("tr", heads)), h.El("tbody", rows))
}

func figuresOf(score student.Score, role verdict.Role) []string {
	work, moves, cost := words.Number(score.Visited), words.Number(score.Moves), words.Number(score.Cost)
	switch {
	case role == verdict.Generator:
		work = words.Number(score.DeadEnds)
	case score.Visited < 0:
		work = "not marked"
	}
	if score.Moves < 0 {
		moves, cost = "no route", "–"
	}
	return []string{work, moves, cost}[:2+role]
}

// pointOut marks the fault on the picture of any player, and the line in the editor.
func (f *Feature) pointOut(p *player.Player) {
	if p == f.view.Player {
		f.view.highlight()
		f.view.follow()
	}
	flagFault(p, f.runOf(p.Run().Algorithm()))
}

func flagFault(p *player.Player, run *student.JudgedRun) {
	if run == nil || run.Verdict.From == maze.NoCell || p.Run().Position() < run.Verdict.Step {
		return
	}
	v := run.Verdict
	if wall := p.Plan.Layout.Graph.Between(v.From, v.At); wall != maze.NoLink {
		p.Picture.FlaggedWalls = append(p.Picture.FlaggedWalls, wall)
	} else {
		p.Picture.Flagged = append(p.Picture.Flagged, v.From, v.At)
	}
}
