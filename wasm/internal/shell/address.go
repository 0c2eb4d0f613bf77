//go:build js && wasm

package shell

import (
	"strconv"

	"clew/maze/settings"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/widget/h"
)

// longestLink is a length that browsers, mail programs and course sites all keep whole.
const longestLink = 8000

// FitsInLink reports whether settings are short enough to share as a link.
func (a *App) FitsInLink(s settings.Settings) bool {
	return len(s.Get(settings.Maze))+len(s.Get(settings.Mask))+len(s.Get(settings.Code)) <= longestLink
}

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

// Link returns the settings of the address bar: the place, less whatever is too long for a link.
func (a *App) Link() settings.Settings {
	s := a.WithCode(a.Place())
	for _, packed := range [...]settings.Key{settings.Maze, settings.Mask, settings.Code} {
		if !a.FitsInLink(s) {
			s = s.Without(packed)
		}
	}
	return s
}

// WriteAddress brings the address bar up to date.
func (a *App) WriteAddress() {
	page.Call("writeAddress", a.Link().Link())
	if fits := a.FitsInLink(a.WithCode(a.settings)); fits == a.abridged {
		a.abridged = !fits
		if a.Dismiss("too long"); !fits {
			a.Notify(Notice{Topic: "too long", Text: "This is too long to keep in a link, so the address bar leaves it out. Save it as a file to keep it."})
		}
	}
}

// OpenLink returns the "Open in Clew" link, where the whole app is not on show.
func (a *App) OpenLink() h.Node {
	if a.settings.Get(settings.UI) == "full" && !page.Call("embedded").Bool() {
		return nil
	}
	return h.El("a.open-link", h.A("href", page.Call("addressOf", a.Link().Without(settings.UI).Link()).String()),
		h.A("target", "_blank"), h.A("rel", "noopener"), "Open in Clew")
}
