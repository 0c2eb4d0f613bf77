//go:build js && wasm

package playview

import (
	"clew/maze"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/sounds"
	"clew/wasm/internal/widget/h"
)

// This file answers what the player does in a game.

// happened answers an event of the walker.
func (v *View) happened(event dungeon.Event) {
	g := v.game
	v.status = v.describe()
	switch event {
	case dungeon.Barred:
		v.status = "You need the key to this door. " + v.status
	case dungeon.Undone:
		v.status = "You took back a move. " + v.status
		v.saveMove()
		v.API.Emit("step")
	case dungeon.Bumped:
		v.status = "A wall is in the way. " + v.status
	case dungeon.NoPortal:
		v.status = "There is no portal here. " + v.status
	case dungeon.Teleported:
		v.status = "The portal took you to " + dungeon.FloorName(g.Floor()) + ". " + v.status
		fallthrough
	case dungeon.Stepped, dungeon.Waited:
		v.status = g.News() + v.status
		v.setAside = nil
		if v.noticeGoesOnMove {
			v.noticeGoesOnMove = false
			v.Notices.Dismiss(gameTopic)
		}
		v.mapPanel.showFloor(g.Floor())
		v.saveMove()
		v.API.Emit("step")
		if g.Won() {
			v.won()
		}
	}
	v.sound(sounds.Of(event, g))
	v.changed()
}

func (v *View) changed() {
	v.world.stir()
	v.Screen.Wake()
	h.RefreshLive()
}

func (v *View) hint() {
	if v.paused || v.game.Won() {
		return
	}
	v.game.AskHint()
	v.status = v.describe()
	if v.game.Shortest() < 0 {
		v.status = "No route leads to a chest. " + v.status
	}
	v.sound(sounds.Hint)
	v.saveMove()
	v.changed()
}

// walkTo answers a tap on a cell.
func (v *View) walkTo(c maze.Cell) {
	switch g := v.game; {
	case v.paused || g.Won() || c == maze.NoCell && g.HasMinotaur():
	case c == g.Cell() && browser.DoubleClicked(): // the first half brought the hero here
	case c == g.Cell():
		v.walker.TakePortal()
	case !v.walker.WalkTo(c):
		v.status = "You have not found a way there yet. " + v.walker.Describe()
	}
	v.changed()
}
