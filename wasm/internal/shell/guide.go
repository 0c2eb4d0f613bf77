//go:build js && wasm

package shell

import (
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/widget/h"
)

// A Guide leads the reader through the tour in the settings, whichever view its stops are in.
type Guide interface {
	// Check gives a request the settings of its stop, or refuses it. It changes nothing else until show is called.
	Check(job *jobs.Job, r *controller.Request) (show func(), err error)
	// AddTo returns a link to what is on screen, marked if that is not the stop's own moment.
	AddTo(link settings.Settings) settings.Settings
	// ID returns what stands for the tour in a link that has no room for it.
	ID() string
	// Key is offered each key before the view is.
	Key(k browser.Key) (used bool)
	// Heading draws the stop's heading with the way to the others, and Words its caption. Both are nil with no tour.
	// sentence, which may be nil, is drawn too wherever the caption is not about the step on screen.
	Heading() h.Node
	Words(sentence h.Node) []h.Node
	// Editor draws what takes the place of both while the tour is edited, or returns nil.
	Editor() h.Node
}

// noGuide serves a page that was built without tours.
type noGuide struct{}

func (noGuide) Check(*jobs.Job, *controller.Request) (func(), error) { return func() {}, nil }
func (noGuide) AddTo(link settings.Settings) settings.Settings       { return link }
func (noGuide) ID() string                                           { return "" }
func (noGuide) Key(browser.Key) bool                                 { return false }
func (noGuide) Heading() h.Node                                      { return nil }
func (noGuide) Words(h.Node) []h.Node                                { return nil }
func (noGuide) Editor() h.Node                                       { return nil }
