//go:build js && wasm

package shell

import (
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/widget/h"
)

// controlled is the page as its controller sees it: a controller.Page.
type controlled struct {
	*Page
	browser.Clock
}

func (p controlled) NewJob() *jobs.Job   { return p.Notices.newTask() }
func (p controlled) Gesture() int        { return addressGlue.Call("gesture").Int() }
func (p controlled) ShowError(err error) { p.Notices.ShowError(err) }

func (p controlled) Render() {
	p.Screen.Wake()
	h.Refresh()
}

func (p controlled) WriteAddress(shown settings.Settings, newEntry bool) {
	p.Links.write(shown, newEntry)
}

func (p controlled) ReturnToShown() <-chan struct{} {
	return browser.Settled(addressGlue.Call("returnToShown"))
}

func (p controlled) Check(job *jobs.Job, r *controller.Request) (controller.Build, error) {
	build, err := p.check(job, r)
	if r.Source.IsUser() {
		err = settings.OnScreen(err)
	}
	return build, err
}

func (p controlled) check(job *jobs.Job, r *controller.Request) (controller.Build, error) {
	if r.Source.IsUser() {
		p.Notices.DismissErrors()
	}
	showStop, err := p.Screen.Guide.Check(job, r)
	if err != nil {
		return nil, err
	}
	view := p.Screen.viewFor(r.Settings)
	if view == nil {
		return nil, settings.View.Refuse(r.Get(settings.View), "there is no such view")
	}
	if r.FromLink && namesOnlyAView(r.Settings) {
		r.Settings = view.FirstMaze(r.Settings)
	}
	if !r.Has(settings.Seed) {
		r.Settings = r.With(settings.Seed, browser.RandomSeed())
	}
	p.Screen.dropOpeningSpeed(r)
	showCode, err := p.checkCode(job, r)
	if err != nil {
		return nil, err
	}
	if !p.Memory.allowsRequest(*r) { // before the view's check, whose layout takes much of that memory
		return nil, controller.ErrCancelled
	}
	build, err := view.Check(job, r)
	if err != nil {
		return nil, err
	}
	if !p.Library.allowsRequest(*r) {
		return nil, controller.ErrCancelled
	}
	before := p.Controller.Shown()
	return func(job *jobs.Job) func() {
		showView := build(job)
		return func() {
			p.makeWayFor(view, controller.Transition{Request: *r, Before: before, After: p.Controller.Shown()})
			showCode()
			showView()
			showStop()
		}
	}, nil
}

func (p *Page) checkCode(job *jobs.Job, r *controller.Request) (show func(), err error) {
	if p.features.Code == nil {
		r.Plans = r.Plans.With(nil)
		return func() {}, nil
	}
	return p.features.Code.Check(job, r)
}

// makeWayFor puts away whatever belonged to what a view is about to replace.
func (p *Page) makeWayFor(view View, t controller.Transition) {
	isFirst, otherView := p.Screen.view == nil, view != p.Screen.view
	p.Screen.change(view, t)
	p.menuOpen = false
	if isFirst {
		return
	}
	if otherView || t.FromLink {
		p.Controls.Form.Clear()
	}
	if otherView || t.FromLink || t.Moved() {
		p.Dialogs.Close()
	}
	otherRun := t.Moved() || t.Before.Get(settings.Solve) != t.After.Get(settings.Solve)
	if otherRun && t.EditGroup == "" {
		browser.CollectSoon()
	}
}
