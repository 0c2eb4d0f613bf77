//go:build js && wasm

package playview

import (
	"strings"

	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/shell"
)

// saveMove keeps what the player has just done.
func (v *View) saveMove() {
	v.playedHere = true
	v.save()
}

// save keeps the game, unless that would overwrite what has been saved elsewhere.
func (v *View) save() {
	switch {
	case v.isOver(): // its slot is free, and may hold another game
	case v.saveSlot.ChangedElsewhere():
		v.followSave()
	case v.playedHere: // a tab that only looks on could overwrite a move that it has yet to hear of
		v.games.Save(v.saveSlot, v.game, v.settings)
	}
}

// followLibrary takes up what another tab, a backup or the list of earlier work has changed.
func (v *View) followLibrary() {
	v.soundOn = v.store.Get(soundKey) == "on"
	if v.progress != nil {
		v.readProgress()
	}
	browser.Go(v.games.ListMerged)
	if v.Screen.View() == v {
		v.followSave()
		v.changed()
	} else if v.session != nil && v.saveSlot.ChangedElsewhere() {
		v.session = nil // coming back opens whatever is saved
	}
}

// followSave takes up the game that has been saved in this dungeon from elsewhere, if there is one.
func (v *View) followSave() {
	if v.following || v.game.Won() || !v.saveSlot.ChangedElsewhere() {
		return
	}
	v.following = true
	behind := v.session
	v.Notices.StartTask("Opening your game", func(job *jobs.Job) error {
		defer func() { behind.following = false }()
		next, damaged := &session{plan: behind.plan, paused: behind.paused}, false
		next.saveSlot, next.game, damaged = dungeon.OpenSaveSlot(v.store, behind.game.Fresh(), job.Pace)
		if v.session != behind || v.Screen.View() != v {
			return nil
		}
		if v.journeyMap.isOpen() {
			v.journeyMap.over = next
		}
		v.show(next, behind.settings)
		v.explain(damaged, false)
		if !damaged && next.game.Moves() != behind.game.Moves() {
			v.explainCatchingUp(behind.game)
		}
		v.changed()
		return nil
	})
}

func (v *View) explainCatchingUp(behind *dungeon.Game) {
	said := "This game was played further in another tab or a backup, so you now see the newer game."
	if !v.game.Begun() {
		said = "This game was won, restarted or deleted in another tab, so this one is back at the start."
		result, _ := v.games.LastResult(v.saveSlot.Name())
		isInResult := strings.HasPrefix(dungeon.MovesOf(result.Record), dungeon.MovesOf(behind.Record()))
		if !isInResult {
			v.noteReplaced(behind, said)
			return
		}
	}
	v.Notices.Show(shell.Notice{Topic: gameTopic, Text: said})
	v.noticeGoesOnMove = true
}
