//go:build js && wasm

package playview

import (
	"errors"

	"clew/maze/draw"
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/minimap"
	"clew/wasm/internal/feature/play/saved"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/library"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// This file has Play's part in the list of earlier work.

const gameIsBack = "Your earlier game is back."

var errDoesNotFit = errors.New("that game is damaged, or does not fit its dungeon any more")

func (v *View) joinLibrary() {
	v.Library.AddKind(shell.Kind{Name: saved.GameKind, One: "game", Many: "games", Open: v.openItem, Picture: v.pictureOf, InUse: v.isOpen})
	v.Library.AddKind(shell.Kind{Name: saved.ResultKind, One: "result", Many: "results", Open: v.openItem, Picture: v.pictureOf, InUse: v.isOpen})
	v.Library.Watch(v.followLibrary)
}

func (v *View) isOpen(item library.Item) bool {
	if v.Screen.View() != v {
		return false
	}
	if v.isOver() {
		return item.ID == v.result.ItemID()
	}
	return item.ID == saved.ItemID(v.saveSlot.Name())
}

func (v *View) pictureOf(job *jobs.Job, item library.Item, text string) h.Node {
	g := v.games.Replay(item, text, job.Pace)
	if g == nil {
		return nil
	}
	return widget.Thumbnail(func(canvas *browser.Canvas) { minimap.DrawThumbnail(targetOf(canvas), g, draw.PaperPalette()) })
}

func (v *View) dungeonSettings() settings.Settings {
	return dungeon.WithDungeonOf(settings.Settings{}, v.settings)
}

// restart begins the same dungeon again. After a win, it goes back to any game that is unfinished there.
func (v *View) restart() {
	if v.game.Won() {
		v.startDungeon(v.settings)
	} else {
		v.replaceGame(v.game.Fresh(), "Back at the start.")
	}
}

// replaceGame plays another game in this dungeon, leaving a way back to the one in hand.
func (v *View) replaceGame(g *dungeon.Game, said string) {
	in := v.session
	v.Library.BeforeReplacing("Your game", v.games.Keys(v.saveSlot.Name()), func() {
		if v.session == in && (in.game.Begun() || g.Begun()) {
			v.show(&session{plan: v.plan, game: g, saveSlot: v.saveSlot}, v.settings)
			v.saveMove()
			v.noteReplaced(in.game, said)
		}
		v.paused = false
		v.focus()
		v.changed()
	})
}

func (v *View) noteReplaced(g *dungeon.Game, said string) {
	if !g.Begun() || g.Won() {
		return
	}
	v.Library.Replace(shell.Replacement{
		Work: saved.SetAside(g.Record(), g.Lasting(v.settings)), Said: said, Topic: gameTopic, Undo: func() { v.replaceGame(g, gameIsBack) },
	})
}

func (v *View) openItem(item library.Item, text string) {
	v.Notices.StartTask("Opening your game", func(job *jobs.Job) error {
		s, record, err := saved.ReadText(text)
		if err == nil {
			err = v.Controller.DoAndWait(job, inDungeon(s).From(controller.Control))
		}
		switch {
		case err != nil || v.Screen.View() != v:
			return err
		case item.Kind == saved.ResultKind:
			return v.openResult(job, v.games.ResultOf(item))
		case record != "":
			return v.openRecord(job, record, func(g *dungeon.Game) { v.replaceGame(g, gameIsBack) })
		}
		return nil
	})
}

// openRecord plays a record through in the dungeon on screen, and gives it to use if that is still there.
func (v *View) openRecord(job *jobs.Job, record string, use func(*dungeon.Game)) error {
	in := v.session
	g := in.game.Restored(record, job.Pace)
	if g == nil {
		return errDoesNotFit
	}
	if v.session == in && v.Screen.View() == v {
		use(g)
	}
	return nil
}
