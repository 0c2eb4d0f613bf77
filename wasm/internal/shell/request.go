//go:build js && wasm

package shell

import (
	"errors"

	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// A Request asks for some settings to be shown.
type Request struct {
	settings.Settings
	// Restart begins the run again even if the maze and algorithm are the same.
	Restart bool
	// Play is set when the user asked for motion, which overrides reduced motion.
	Play bool
	// RunsOn is set when playing moves to its next phase by itself, which changes no setting.
	RunsOn bool
	// FromLink is set if the settings replace all others, as an address or the API's load does.
	FromLink bool
	// NewEntry gives a new maze or view an entry in the browser's history.
	NewEntry bool
	// Series names a run of small changes to the user's own maze, such as strokes of a tool.
	// Only the last of a series is kept as earlier work, and none counts as replacing the maze.
	Series string
	// Title is what a maze of the user's own is kept as.
	Title string
}

var errCancelled = errors.New("the work was cancelled")

// Change shows new settings for the user, or tells them why it cannot.
func (a *App) Change(s settings.Settings) { a.Ask(Request{Settings: s}) }

// Set changes one setting to what the user chose.
func (a *App) Set(k settings.Key, value string) {
	if s, err := a.Wanted().Set(k, value); !a.Complain(err) {
		a.Change(s)
	}
}

// Ask is Change for any request. A refused field blocks one that starts a run.
func (a *App) Ask(r Request) {
	if r.RunsOn || !r.Restart || !a.Form.Blocks() {
		a.Submit(r, func(err error) {
			// A field that was refused meanwhile has already said why.
			if !a.Form.Blocks() {
				a.Complain(err)
			}
		})
	}
}

// Submit makes a request for the user, and calls refuse if it is refused.
func (a *App) Submit(r Request, refuse func(error)) {
	if !r.RunsOn {
		a.dismissErrors()
	}
	r.NewEntry = true
	a.begin(r, a.joinQueue(), func(err error) {
		if err != nil && err != errCancelled {
			refuse(err)
		}
	})
}

// Apply shows a request and waits until it is on screen, at its step. If a
// later request replaces it, Apply waits for that one instead.
func (a *App) Apply(job *browser.Job, r Request) error {
	t := a.takeTurn(job)
	if t == nil {
		t = a.joinQueue()
	}
	done, before := make(chan error, 1), a.view
	a.begin(r, t, func(err error) { done <- err })
	if err := <-done; err != nil {
		return err
	}
	if a.view != before {
		_, _ = job.Await(page.Call("painted")) // never rejects
	}
	for a.isMoving() {
		job.Sleep(1)
	}
	return nil
}

// GoTo moves to another view, as its tab does.
func (a *App) GoTo(name string) {
	if view := a.viewNamed(name); view != nil && view != a.viewNamed(a.Wanted().Get(settings.View)) {
		a.Change(view.Enter(a.view.Leave(a.Wanted()).InView(name)))
	}
}

func (a *App) viewNamed(name string) View {
	for _, t := range a.parts.Tabs {
		if t.Name == name {
			return t.View
		}
	}
	return nil
}

// Commit returns what a text field does with the value of a setting. request says what to ask for.
func (a *App) Commit(k settings.Key, request func(settings.Settings) Request) widget.Commit {
	return func(text string, refuse func(error)) {
		if s, err := a.Wanted().Set(k, text); err != nil {
			refuse(err)
		} else {
			a.Submit(request(s), refuse)
		}
	}
}

// Field returns the text field of a setting. parts go on its input element.
func (a *App) Field(label string, k settings.Key, request func(settings.Settings) Request, parts ...any) *widget.TextField {
	return &widget.TextField{Form: &a.Form, Label: label, Value: a.Wanted().Get(k), Commit: a.Commit(k, request), Parts: parts}
}

// Select returns the drop-down list of a setting.
func (a *App) Select(label string, k settings.Key, request func(settings.Settings) Request, options []h.Option) *widget.SelectField {
	return &widget.SelectField{Label: label, Value: a.Wanted().Get(k), Options: options, OnChange: func(value string) {
		a.Ask(request(a.Wanted().With(k, value)))
	}}
}

// Plainly is the request that changes settings and nothing else.
func Plainly(s settings.Settings) Request { return Request{Settings: s} }
