//go:build js && wasm

// Package scormview makes SCORM packages for a teacher and, inside one, joins the page to its course site.
package scormview

import (
	"syscall/js"

	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/shell"
)

// Needs are the parts of the page that SCORM uses.
type Needs struct {
	Controller *controller.Controller
	Notices    *shell.Notices
	Dialogs    *shell.Dialogs
	Links      *shell.Links
	Library    *shell.Library
	Results    *shell.Results
}

// A Feature is SCORM.
type Feature struct {
	Needs
	// NeedsPython, if not nil, reports whether a link has code in Python or asks for some.
	NeedsPython func(settings.Settings) bool
}

// New returns SCORM.
func New(page Needs) *Feature { return &Feature{Needs: page} }

// Formats is for the API's save.
func (f *Feature) Formats() []*shell.Format {
	write := func(job *jobs.Job, _ *shell.Shown, _ shell.SaveOptions) (js.Value, error) {
		a, source := f.Results.ActivityIn(f.Links.Link())
		if source == nil {
			return js.Value{}, errNoScore
		}
		return f.makePackage(job, a)
	}
	return []*shell.Format{{Name: "scorm", OfLink: true, Write: write}}
}

// Resume returns, in a package, the settings text to open in place of the address, and otherwise "".
// Every feature must have been made by then, since it merges their work.
func (f *Feature) Resume() string {
	if !browser.InPackage() {
		return ""
	}
	link := platformGlue.Get("link").String()
	start, _ := settings.Parse(link)
	a, source := f.Results.ActivityIn(start)
	if source == nil {
		f.Notices.Show(shell.Notice{Text: "This package is damaged, so scores are not sent. Tell your teacher."})
		return link
	}
	return beginVisit(f.Needs, a).Place().Link()
}
