//go:build js && wasm

package searchview

import (
	"weak"

	"clew/maze/link"
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/search"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/player"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// A shortfall is what is known of whether a finished run's route is the cheapest.
type shortfall struct {
	of   weak.Pointer[playback.Timeline]
	text string
	job  *jobs.Job
}

func (s *shortfall) follow(p *player.Player) {
	run := p.Run()
	if run == s.of.Value() || !p.Solving() || !run.Done() || !p.Picture.Maze.SolvedBy(run.State()) {
		return
	}
	s.job.Cancel()
	route := run.State().Thread()
	*s = shortfall{of: weak.Make(run)}
	carvedByClew := !p.Plan.Given && !p.Picture.Grid && p.Plan.Generator.Name != settings.Custom
	hasOneRoute := carvedByClew && p.Plan.Settings.Int(settings.Loops) == 0 && len(run.Run().Maze.Goals) == 1
	if hasOneRoute { // which is then the cheapest
		return
	}
	s.job = browser.Go(func(job *jobs.Job) {
		s.text = search.Shortfall(run.Run(), route, job.Pace)
	})
}

func (f *feature) StepExtra(p *player.Player) h.Node {
	text := ""
	if run := p.Run(); run == f.shortfall.of.Value() && run.Done() {
		text = f.shortfall.text
	}
	if p.Solving() && text == "" {
		text = link.Overestimate(p.Run().Run().Maze.Search)
		if text != "" && p.Run().Algorithm().Optimal != "" {
			text += ", so the route may not be the cheapest."
		} else {
			text = ""
		}
	}
	return h.If(text != "", h.El("p.caveat", h.Icon(widget.WarningIcon), text))
}
