//go:build js && wasm

// Package shell is the page around the views: the header, notices, dialogs, the address
// bar, the user's library and the page's API. It names no feature; main hands it their views.
package shell

import (
	"cmp"
	"strings"
	"syscall/js"

	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/links"
	"clew/wasm/internal/widget/h"
)

var pageGlue = browser.Glue("page")

// A Page is the whole page, in parts. Each feature is handed the parts that it uses.
type Page struct {
	Controller *controller.Controller
	Screen     *Screen
	Controls   *Controls
	Notices    *Notices
	Dialogs    *Dialogs
	Links      *Links
	Library    *Library
	API        *API
	Results    *Results
	Memory     *MemoryGuard

	features Features
	menuOpen bool
	// lettersNeedMaze is set if letter keys work only while a canvas has the focus.
	lettersNeedMaze bool
}

// Features are what the features give the page.
type Features struct {
	Views []Tab
	// Actions draw the header's buttons, and ImmersedActions those that an [Immersive] view keeps.
	Actions, ImmersedActions []func() h.Node
	// Code is nil if students cannot write algorithms.
	Code Code
	// Address, if not "", is settings text to open in place of the page's own address.
	Address string
}

// Code is the one owner of the student's code. The settings that are shown never hold any.
type Code interface {
	// Check gives a request the programs that it will run, or refuses it. It changes nothing
	// else until show is called.
	Check(job *jobs.Job, r *controller.Request) (show func(), err error)
	// AddTo returns settings with the code that a link to them needs.
	AddTo(s settings.Settings) settings.Settings
	// AddSolutionTo returns an exercise's settings with the code in its editors.
	AddSolutionTo(s settings.Settings) settings.Settings
	// ID returns what stands for that code in a link that has no room for it, and Describe says what it is.
	ID(s settings.Settings) string
	Describe(s settings.Settings) []string
}

// New returns a page that features can be built on, once the user's work has been read.
func New() *Page {
	p := &Page{Controller: controller.New(), Notices: &Notices{}, Results: &Results{}}
	p.Screen = newScreen(p.Controller)
	p.Controls = newControls(p.Controller)
	p.Dialogs = &Dialogs{notices: p.Notices}
	p.Memory = &MemoryGuard{controller: p.Controller, notices: p.Notices}
	p.Controller.OnShow(p.Memory.warn)
	p.Library = newLibrary(p.Controller, p.Screen, p.Notices, p.Dialogs)
	p.Links = &Links{controller: p.Controller, screen: p.Screen, notices: p.Notices, library: p.Library}
	p.API = newAPI(p.Controller, p.Screen, p.Links)
	return p
}

// Start shows what the address asks for.
func (p *Page) Start(features Features) {
	p.features = features
	p.Screen.tabs = features.Views
	p.Links.code = features.Code
	p.Controller.Start(controlled{Page: p}, nil)
	addressGlue.Call("watch", browser.Callback(func(args []js.Value) { p.Controller.Do(p.Links.visit(args[0].String())) }))
	browser.OnKey(p.key)
	browser.Go(p.openFirst)
}

// openFirst falls back on the usual maze if the address is refused or cancelled.
func (p *Page) openFirst(job *jobs.Job) {
	address := cmp.Or(p.features.Address, addressGlue.Call("address").String())
	if strings.Trim(address, "?#") == "" {
		address = p.Screen.chooseOpening()
	}
	p.Library.migrate(job)
	look := links.Look(address)
	pageGlue.Call("applyLook", look.Get(settings.Theme), look.Get(settings.UI), "")
	h.Mount("app", p.render)

	err := p.Controller.DoAndWait(job, p.Links.visit(address))
	for p.Screen.view == nil {
		p.Notices.ShowError(err)
		usual := controller.Exactly(controller.Request{Settings: look, Restart: true})
		err = p.Controller.DoAndWait(job, usual.From(controller.Script))
	}
	job.Wait(browser.Painted())
	p.Controller.WaitUntilSettled(job)
	apiGlue.Call("shown", p.API.state())
}
