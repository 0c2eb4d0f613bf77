//go:build js && wasm

package shell

import (
	"strconv"

	"clew/maze/settings"
	"clew/wasm/internal/model/playback"
)

// Status says where the view's playback is. A view with none is done.
func (a *App) Status() Status {
	if a.view == nil || a.view.Playback() == nil {
		return Status{Done: true}
	}
	return a.view.Playback().Status()
}

// Moment returns settings that open paused at the present step, or where a jump is heading.
func (a *App) Moment() settings.Settings {
	if a.view.Playback() == nil {
		return a.settings
	}
	at := a.Status()
	s := a.settings.With(settings.Step, strconv.Itoa(at.Target)).Without(settings.Phase)
	if at.Done && !at.Jumping || at.Target == playback.End {
		s = s.With(settings.Step, "end")
	}
	if !at.Solving && s.Has(settings.Solve) {
		s = s.With(settings.Phase, "generate")
	}
	return s
}

// WithCode returns settings with whatever code of the student's a link to them needs.
func (a *App) WithCode(s settings.Settings) settings.Settings {
	if a.HasCode() {
		return a.parts.Code.AddTo(s)
	}
	return s
}

// Place returns the moment when paused, and otherwise settings that play.
func (a *App) Place() settings.Settings {
	if a.Status().Playing {
		return a.settings
	}
	return a.Moment()
}

// DescribeCode names each piece of the student's code that a link to some settings carries.
func (a *App) DescribeCode(s settings.Settings) []string {
	if a.HasCode() {
		return a.parts.Code.Describe(s)
	}
	return nil
}
