//go:build js && wasm

package shell

import (
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
)

// This file is about the opening maze: the one that Clew chooses for a page with no settings.

// openingSpeed is slow enough for a newcomer to follow each step.
const openingSpeed = "2"

// chooseOpening returns the address of a maze with the shape of the screen. It is small enough to finish
// at that speed, and too large to share the screen with a diagram.
func (s *Screen) chooseOpening() (address string) {
	size, embeddedAddress := "15x10", ""
	if pageGlue.Call("isUprightPhone").Bool() {
		size, embeddedAddress = "10x11", "size=14x15"
	}
	if browser.Embedded() { // the page around it says what it is
		return embeddedAddress
	}
	s.opening = settings.Settings{}.With(settings.Size, size).With(settings.Speed, openingSpeed).With(settings.Seed, browser.RandomSeed())
	return s.opening.Link()
}

// IsOpeningMaze reports whether settings show the opening maze, and so none that the user has chosen.
func (s *Screen) IsOpeningMaze(other settings.Settings) bool {
	return s.opening.Has(settings.Seed) && s.opening.SameMaze(other)
}

// withStandIn lets a view that is being entered show its own first maze in place of the opening one.
func (s *Screen) withStandIn(view View, to settings.Settings) settings.Settings {
	if !s.IsOpeningMaze(to) {
		return to
	}
	s.standIn = view.FirstMaze(to)
	return s.standIn
}

// withOpeningBack undoes withStandIn, unless the user has changed the maze since.
func (s *Screen) withOpeningBack(from settings.Settings) settings.Settings {
	if !from.SameMaze(s.standIn) {
		return from
	}
	return from.Without(settings.MazeKeys()...).WithMazeOf(s.opening)
}

// namesOnlyAView reports whether settings say nothing of what their view is to show.
func namesOnlyAView(s settings.Settings) bool {
	return s.Without(settings.View, settings.UI, settings.Theme).Link() == settings.Settings{}.Link()
}

// dropOpeningSpeed keeps the slow pace from following the user to another maze or view.
func (s *Screen) dropOpeningSpeed(r *controller.Request) {
	shown := s.controller.Shown()
	isStillSlow := s.IsOpeningMaze(shown) && r.Get(settings.Speed) == openingSpeed
	movesOn := !s.IsOpeningMaze(r.Settings) || r.Get(settings.View) != shown.Get(settings.View)
	if isStillSlow && movesOn && r.Source.IsUser() && !r.FromLink {
		r.Settings = r.Without(settings.Speed)
	}
}
