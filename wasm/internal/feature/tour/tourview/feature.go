//go:build js && wasm

// Package tourview shows a tour: its stops and questions, its editor, its handout and its slides.
package tourview

import (
	"syscall/js"

	"clew/maze/settings"
	"clew/maze/tourfile"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/tour"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/library"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// Needs are the parts of the page that tours use.
type Needs struct {
	Controller *controller.Controller
	Screen     *shell.Screen
	Notices    *shell.Notices
	Dialogs    *shell.Dialogs
	Links      *shell.Links
	Library    *shell.Library
	API        *shell.API
	Results    *shell.Results
}

// Others is what other features do for tours.
type Others struct {
	// Slide returns a PNG of the run on screen.
	Slide func(job *jobs.Job, class string) (js.Value, error)
	// Lessons draws the link to the tours that come with Clew.
	Lessons func() h.Node
	// PredictKey gives the answers to the question that Predict has on screen, or "".
	PredictKey func() string
	// Tools draws the rest of the teacher's tools.
	Tools func() []h.Node
}

// A Feature is the page's shell.Guide.
type Feature struct {
	Needs
	Others
	score tour.Score

	// tour is the one in the settings, or else the one that waits at asideAt for the reader to come back to Watch or Race.
	tour    *tour.Tour
	asideAt string
	// arriving is set while the steps up to the stop are played.
	arriving bool

	caption, reason widget.Markdown
	answers         [tourfile.MostAnswers]widget.Markdown
	editor          editor
	exporting       *export
}

// New returns the feature, and makes it the screen's guide.
func New(page Needs, others Others) *Feature {
	f := &Feature{Needs: page, Others: others}
	f.Screen.Guide, f.score.Finished = f, f.sendResult
	f.API.AddMethod("next", f.apiTurn(1))
	f.API.AddMethod("previous", f.apiTurn(-1))
	f.API.AddReport(func(state map[string]any) {
		state["stop"], state["stops"] = 0, 0
		if f.isOn() {
			state["stop"], state["stops"] = f.index()+1, len(f.tour.Stops)
		}
	})
	f.Library.AddKind(shell.Kind{Name: tour.Kind, One: "tour", Many: "tours", Open: f.openKept, Picture: picture})
	return f
}

// isOn reports whether a tour is on screen.
func (f *Feature) isOn() bool { return f.tour != nil && f.Controller.Shown().Has(settings.Tour) }

func (f *Feature) index() int { return f.tour.Index(f.Controller.Shown()) }

func (f *Feature) stop() *tourfile.Stop { return &f.tour.Stops[f.index()] }

func (f *Feature) keep() { f.tour.Keep(f.Library.Library) }

// Open returns the request that shows the first stop of a tour's file.
func (f *Feature) Open(job *jobs.Job, s settings.Settings, file []byte) (*controller.Request, error) {
	t, err := tour.Read(string(file), job.Pace)
	if err != nil {
		return nil, err
	}
	return &controller.Request{Settings: t.In(s, 0), FromLink: true, Done: func(err error) {
		if err == nil && f.isOn() && f.tour.Packed == t.Packed && f.Controller.Shown().ShowsEverything() {
			f.keep()
		}
	}}, nil
}

func (f *Feature) openKept(_ library.Item, text string) {
	f.Controller.Do(controller.Command{Label: "Opening the tour", Run: func(job *jobs.Job, s settings.Settings) (*controller.Request, error) {
		return f.Open(job, s, []byte(text))
	}})
}

// picture is the maze of a tour's first stop.
func picture(job *jobs.Job, _ library.Item, text string) h.Node {
	t, err := tourfile.Parse(text)
	if err != nil {
		return nil
	}
	return widget.MazeThumbnail(job, t.Stops[0].Settings)
}
