//go:build js && wasm

package playview

import (
	"clew/maze/settings"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/library"
	"clew/wasm/internal/shell"
)

const (
	soundKey = "sound"
	// lastKey holds the link of the unfinished game that was played last.
	lastKey = "last"
)

func (v *View) unfinished() (last settings.Settings, ok bool) {
	last, _, err := last.Merge(v.store.Get(lastKey))
	return last, err == nil && last.Has(settings.Seed)
}

// save keeps the game, unless that would overwrite what another tab has saved.
func (v *View) save() {
	if v.saveSlot.ChangedElsewhere() {
		v.followOtherTab()
		return
	}
	v.saveSlot.Save(v.game)
	unfinished := v.game.Moves() > 0 && !v.game.Won()
	if unfinished && v.listed {
		return
	}
	v.listed = unfinished
	work := library.Work{Kind: gameKind, Name: v.saveSlot.Name(), Title: "Unfinished game: " + v.title(), Text: v.dungeonSettings().Link()}
	if unfinished {
		v.Library.KeepWork(work)
	} else if v.game.Won() {
		v.Library.Unlist(work.ID())
	}
	if link := v.dungeonSettings().Link(); unfinished {
		v.store.Set(lastKey, link)
	} else if v.store.Get(lastKey) == link {
		v.store.Set(lastKey, "")
	}
}

// followOtherTab takes up the game that another tab has saved in this dungeon, if there is one.
func (v *View) followOtherTab() {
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
		v.show(next, behind.settings)
		v.explain(damaged, false)
		switch {
		case damaged || next.game.Moves() == behind.game.Moves():
		case !next.game.Begun():
			v.noteReplaced(behind.game, "This game was won or restarted in another tab, so this one is back at the start.")
		default:
			v.Notices.Show(shell.Notice{Topic: gameTopic, Text: "You played on in another tab, so this one has caught up."})
			v.noticeGoesOnMove = true
		}
		v.changed()
		return nil
	})
}
