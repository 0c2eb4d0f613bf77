//go:build js && wasm

package shell

import (
	"syscall/js"

	"clew/maze/draw"
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/widget/h"
)

// A Tab is a view and its name in links. One with no title is not in the header.
// Of those with one name, the first that can show some settings gets them.
type Tab struct {
	Name, Title string
	View        View
	// Dark is set for a view that is dark in either theme.
	Dark bool
	// Actions, if not nil, draw the header's buttons in place of the usual ones.
	Actions []func() h.Node
}

// A Screen is the view that is showing, with its frames and colours.
type Screen struct {
	// Guide is never nil.
	Guide Guide

	controller *controller.Controller
	tabs       []Tab
	view       View
	frames     *browser.Frames
	palette    *draw.Palette
	// opening is empty if the page was opened with settings.
	opening settings.Settings
	// standIn has the maze that the last view to be entered showed in its place.
	standIn settings.Settings
}

func newScreen(c *controller.Controller) *Screen {
	s := &Screen{Guide: noGuide{}, controller: c}
	s.frames = browser.NewFrames(func(seconds float64) bool {
		// A job gets one turn between frames, so slow ones would make a long command crawl.
		return s.view != nil && !c.InLongCommand() && s.view.Frame(seconds)
	})
	pageGlue.Call("watchTheme", browser.Handler(func([]js.Value) {
		s.palette = nil
		s.Wake()
	}))
	return s
}

// View returns the view on screen, which is nil until the first maze is.
func (s *Screen) View() View { return s.view }

// Status says where the view's playback is.
func (s *Screen) Status() playback.Status {
	if s.view == nil || s.view.Playback() == nil {
		return playback.Status{Done: true}
	}
	return s.view.Playback().Status()
}

// Wake asks for a frame.
func (s *Screen) Wake() { s.frames.Wake() }

// Palette returns the colours of the present theme. It is a new one when the theme changes.
func (s *Screen) Palette() *draw.Palette {
	if s.palette == nil {
		s.palette = draw.NewPalette(func(name string) draw.Colour { return draw.Colour(pageGlue.Call("colour", name).Int()) })
	}
	return s.palette
}

// Announce has a screen reader say something.
func Announce(text string) { pageGlue.Call("announce", text) }

// RevealMaze scrolls to the maze, which on a phone may be far from the control that was used.
func RevealMaze() { pageGlue.Call("revealMaze") }

// GoTo moves to another view, as its tab does.
func (s *Screen) GoTo(name string) {
	s.controller.Do(controller.Command{Run: func(_ *jobs.Job, from settings.Settings) (*controller.Request, error) {
		if name == from.Get(settings.View) {
			return nil, nil
		}
		if from.Get(settings.View) == s.controller.Shown().Get(settings.View) { // a view that is still on its way has nothing to put away
			from = s.view.Leave(from)
		}
		to := s.withOpeningBack(from).InView(name)
		if view := s.viewFor(to); view != nil {
			to = view.Enter(s.withStandIn(view, to))
		}
		return &controller.Request{Settings: to}, nil
	}})
}

// InViewThatFits returns settings as they are or, if their view cannot show their maze, in the usual one.
func (s *Screen) InViewThatFits(wanted settings.Settings) settings.Settings {
	if view := s.viewFor(wanted); view != nil && view.CanShow(wanted) {
		return wanted
	}
	return wanted.Without(settings.View)
}

// viewFor returns the view that some settings name, or nil. If it cannot show them, its Check says why.
func (s *Screen) viewFor(wanted settings.Settings) (view View) {
	for _, tab := range s.tabs {
		if tab.Name != wanted.Get(settings.View) {
			continue
		}
		view = tab.View
		if view.CanShow(wanted) {
			break
		}
	}
	return view
}

func (s *Screen) change(view View, t controller.Transition) {
	if s.view == nil || t.Before.Get(settings.Theme) != t.After.Get(settings.Theme) {
		s.palette = nil
	}
	if s.view != nil && s.view != view {
		s.view.Hide()
		h.Replace()
	}
	s.view = view
	pageGlue.Call("applyLook", t.After.Get(settings.Theme), t.After.Get(settings.UI), t.After.Get(settings.View))
}

// currentTab returns the header's tab for the view on screen. A view that has none counts as part of the first.
func (s *Screen) currentTab() (current Tab) {
	for _, tab := range s.tabs {
		if tab.Title != "" && (current.View == nil || tab.View == s.view) {
			current = tab
		}
	}
	return current
}
