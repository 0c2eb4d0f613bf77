//go:build js && wasm

package shell

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"syscall/js"

	"clew/maze/settings"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/playback"
)

// This file holds the API's calls that need no feature.

func (a *API) load(job *jobs.Job, _ settings.Settings, args []js.Value) (Answer, error) {
	request, err := a.links.follow(job, args[0].String())
	return Answer{Request: request}, err
}

// set keeps the step too, unless the run got there by playing.
func (a *API) set(job *jobs.Job, _ settings.Settings, args []js.Value) (Answer, error) {
	base := a.controller.Pending()
	if at := a.screen.Status(); at.StepChosen && !a.controller.Building() {
		base = at.PausedHere(base)
	}
	request, err := a.links.merge(job, base, args[0].String())
	return Answer{Request: &request}, err
}

// idle ends when everything that was asked before it has.
func (a *API) idle(job *jobs.Job, _ settings.Settings, _ []js.Value) (Answer, error) {
	a.controller.Settle(job)
	return Answer{}, nil
}

// playback returns that of the view which is showing once earlier calls have been.
func (a *API) playback(job *jobs.Job) (Playback, error) {
	a.controller.ShowPending(job)
	if p := a.screen.view.Playback(); p != nil {
		return p, nil
	}
	return nil, fmt.Errorf("the %s view has no steps", a.controller.Shown().Get(settings.View))
}

func (a *API) play(job *jobs.Job, _ settings.Settings, _ []js.Value) (Answer, error) {
	p, err := a.playback(job)
	switch {
	case err != nil:
		a.screen.view.SetPaused(false)
	case p.Sequel() != nil:
		return Answer{Request: new(p.Sequel()(a.controller.Shown()))}, nil
	default:
		p.Play()
	}
	return Answer{}, nil
}

func (a *API) pause(job *jobs.Job, _ settings.Settings, _ []js.Value) (Answer, error) {
	if p, err := a.playback(job); err == nil {
		p.Pause()
	} else {
		a.screen.view.SetPaused(true)
	}
	return Answer{}, nil
}

func (a *API) step(job *jobs.Job, _ settings.Settings, args []js.Value) (Answer, error) {
	n, ok := 1, true
	if !args[0].IsUndefined() {
		n, ok = wholeNumber(args[0])
	}
	if !ok {
		return Answer{}, errors.New("the number of steps must be a whole number")
	}
	p, err := a.playback(job)
	if err == nil {
		p.Skip(n)
	}
	return Answer{}, err
}

func (a *API) seek(job *jobs.Job, _ settings.Settings, args []js.Value) (Answer, error) {
	n, ok := wholeNumber(args[0])
	if Word(args[0]) == "end" {
		n, ok = playback.End, true
	}
	if !ok || n < 0 {
		return Answer{}, errors.New("the step to seek must be a whole number from 0, or “end”")
	}
	p, err := a.playback(job)
	if err == nil {
		p.Seek(n)
	}
	return Answer{}, err
}

// Word returns a call's argument as a name, without case or surrounding spaces.
func Word(arg js.Value) string {
	return strings.ToLower(strings.TrimSpace(arg.String()))
}

func wholeNumber(arg js.Value) (n int, ok bool) {
	if arg.Type() == js.TypeString && Word(arg) != "" {
		arg = js.Global().Call("Number", arg)
	}
	if arg.Type() != js.TypeNumber || arg.Float() != math.Floor(arg.Float()) {
		return 0, false
	}
	return int(min(max(arg.Float(), -1<<53), 1<<53)), true
}
