//go:build js && wasm

package shell

import (
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/model/plans"
	"clew/wasm/internal/widget/h"
)

// A Preparation is a request on its way to the screen.
type Preparation struct {
	Request
	// Plans makes its mazes. It takes the place of the app's only if the request is shown.
	Plans *plans.Cache

	app  *App
	job  *browser.Job
	turn *turn
	// action numbers the click or key that it came from.
	action int
	// done are told how it ends: its own caller, and those of the requests that it replaced.
	done []func(error)
}

func (a *App) begin(r Request, t *turn, done func(error)) {
	if !r.Has(settings.Seed) {
		r.Settings = r.With(settings.Seed, browser.RandomSeed())
	}
	p := &Preparation{Request: r, app: a, turn: t, action: addressGlue.Call("action").Int(), done: []func(error){done}}
	t.request = &p.Request
	p.job = a.StartTask("Making the maze", func(job *browser.Job) error {
		err := errCancelled
		defer func() { p.end(err) }()
		a.awaitTurn(t, job)
		err = p.prepare()
		return nil
	})
}

func (p *Preparation) prepare() (err error) {
	a := p.app
	view := a.viewNamed(p.Get(settings.View))
	if view == nil {
		return settings.View.Refuse(p.Get(settings.View), "there is no such view")
	}
	if !a.weigh(p.Request) {
		return errCancelled
	}
	before := a.plans
	if earlier := a.pending; earlier != nil {
		// This request is built on that one, and will do its work too.
		before, p.Restart, p.FromLink = earlier.Plans, p.Restart || earlier.Restart, p.FromLink || earlier.FromLink
	}
	var programs plans.Programs
	showCode := func() {}
	if a.HasCode() {
		programs, showCode, err = a.parts.Code.Prepare(&p.Request, before.Programs())
		if err != nil {
			return err
		}
	}
	p.Plans = before.With(programs)
	showView, err := view.Prepare(p.job, p)
	if p.job.Cancelled() {
		return errCancelled
	}
	if err == nil {
		p.Accept()
		a.pending = nil
		a.commit(view, p, func() {
			showCode()
			showView()
		})
	}
	return err
}

// Accept says that the request will not be refused. Only now does it replace
// an earlier one that is still being prepared, and let later ones begin.
func (p *Preparation) Accept() {
	a := p.app
	if earlier := a.pending; earlier != nil && earlier != p {
		p.done, earlier.done = append(earlier.done, p.done...), nil
		p.NewEntry = p.NewEntry || earlier.NewEntry
		earlier.job.Cancel()
	}
	if !p.job.Cancelled() {
		a.pending = p
	}
	a.endTurn(p.turn)
}

func (p *Preparation) end(err error) {
	a := p.app
	a.endTurn(p.turn)
	if a.pending == p {
		a.pending = nil
	}
	a.Wake()
	h.Refresh()
	for _, done := range p.done {
		done(err)
	}
}

func (a *App) commit(view View, p *Preparation, show func()) {
	s := p.Without(settings.Step, settings.Code, settings.Omitted)
	if p.RunsOn {
		s = s.WithKeysOf(a.settings, settings.Phase)
	}
	before, left, first := a.settings, a.view, a.view == nil
	moved := view != left || !before.SameMaze(s) || before.Get(settings.Exercise) != s.Get(settings.Exercise)
	if view != left && !first {
		left.Hide()
		h.Replace()
	}
	if !first && (moved || p.FromLink) {
		a.CloseDialog() // it was about what is being replaced
	}
	if view != left || p.FromLink {
		a.Form.Clear()
	}
	if p.NewEntry && moved {
		addressGlue.Call("newEntry", p.action)
	}
	a.view, a.settings, a.plans, a.menuOpen, a.framesHeld = view, s, p.Plans, false, false
	if first || before.Get(settings.Theme) != s.Get(settings.Theme) {
		a.palette = nil
	}
	page.Call("applyLook", s.Get(settings.Theme), s.Get(settings.UI), s.Get(settings.View))
	show()
	if !first && p.Series == "" && (moved || before.Get(settings.Solve) != s.Get(settings.Solve)) {
		browser.CollectSoon()
	}
	change := Change{p.Request, before, s}
	a.keepMaze(change)
	for _, changed := range a.changed {
		changed(change)
	}
	a.WriteAddress()
}
