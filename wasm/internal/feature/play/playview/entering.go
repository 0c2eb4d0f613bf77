//go:build js && wasm

package playview

import (
	"clew/maze/settings"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/player"
	"clew/wasm/internal/widget/h"
)

// This file says which game the other views lead to, and which maze they get back.

// Button leads from a player's maze to Play.
func (v *View) Button(*player.Player) h.Node {
	return h.Button("Walk this maze", func() {
		if !v.Controls.Form.Blocks() {
			v.Controller.Ask(func(s settings.Settings) controller.Request { return controller.AsIs(v.playing(s)) })
		}
	})
}

// playing returns the game of the maze that s shows in another view: one already begun, or else a new one with no doors.
func (v *View) playing(s settings.Settings) settings.Settings {
	if v.session != nil && v.settings.SameMaze(s) {
		return dungeon.WithDungeonOf(s, v.settings).Without(settings.Step, settings.Phase)
	}
	if last, ok := v.games.Last(); ok && last.SameMaze(s) {
		return dungeon.WithDungeonOf(s, last).Without(settings.Step, settings.Phase)
	}
	return dungeon.OfMaze(s)
}

// Enter goes back to an unfinished game, or else to the journey. A maze of the
// user's own is played instead, since it could not be made again.
func (v *View) Enter(from settings.Settings) settings.Settings {
	if from.Has(settings.Maze) || from.Get(settings.Gen) == settings.Custom {
		return v.playing(from.Without(settings.Minotaur))
	}
	aside := v.asItWasShown(from)
	v.setAside = &aside
	if v.session != nil && !v.game.Won() && (v.level < 0 || v.game.Begun()) {
		return dungeon.WithDungeonOf(from, v.settings)
	}
	if last, ok := v.games.Last(); ok {
		return dungeon.WithDungeonOf(from, last)
	}
	return v.enterJourney(from)
}

// asItWasShown returns a maze without the keys that were added only to overrule a level's defaults.
func (v *View) asItWasShown(inPlay settings.Settings) settings.Settings {
	s := inPlay.InView(settings.WatchView)
	for _, k := range settings.MazeKeys() {
		if !v.Controller.Pending().Has(k) && s.Without(k).SameMaze(s) {
			s = s.Without(k)
		}
	}
	return s
}

// Leave gives back the maze that Enter set aside, if the user only looked in.
// Once they have moved, or opened a file, the maze on screen goes with them.
func (v *View) Leave(present settings.Settings) settings.Settings {
	if v.setAside != nil && !present.Has(settings.Maze) {
		return dungeon.WithDungeonOf(present, *v.setAside).Without(settings.View)
	}
	if v.session != nil && v.plan.Puzzle != nil && present.SameMaze(v.settings) {
		present = present.Without(settings.Minotaur).WithMazeOf(v.plan.Puzzle.Plain)
	}
	return present.Without(settings.Ghost, settings.Keys, settings.Minotaur).WithMazeOf(present)
}
