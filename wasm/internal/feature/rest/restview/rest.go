//go:build js && wasm

// Package restview answers an embedding page that wants to close a figure for a while.
package restview

import (
	"syscall/js"

	"clew/maze/poster"
	"clew/maze/settings"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/rest"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/shell"
)

// Needs are the parts of the page that resting uses.
type Needs struct {
	Controller *controller.Controller
	Screen     *shell.Screen
	Links      *shell.Links
	Library    *shell.Library
	API        *shell.API
}

// Add adds the call that site/src/rest.js makes. It gives a picture of the figure, or false if closing it would lose something.
func Add(page Needs) {
	page.API.AddMethod("rest", func(job *jobs.Job, _ settings.Settings, args []js.Value) (shell.Answer, error) {
		page.Controller.Settle(job)
		link, isUsed := page.Links.Link(), args[0].Truthy()
		// An exercise's link leaves out any code that came from elsewhere.
		lacksCode := link.Has(settings.Exercise) && page.Links.DescribeCode(link) != nil
		if lacksCode || !rest.ComesBack(link, isUsed) || page.Library.Writing() || page.Library.Problem() != nil {
			return shell.Answer{Value: false}, nil
		}
		panels := page.Screen.Panels()
		if panels == nil {
			return shell.Answer{Value: false}, nil
		}
		p := poster.Draw(panels, link, poster.ToKeep)
		return shell.Answer{Value: map[string]any{"src": p.Address(), "alt": p.Alt, "padding": p.Padding}}, nil
	})
}
