//go:build js && wasm

package playview

import (
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/storage"
	"clew/wasm/internal/shell"
)

const (
	soundKey = "sound"
	// lastKey holds the link of the unfinished game that was played last.
	lastKey = "last"
)

// A warningStore says once that it cannot save.
type warningStore struct {
	storage.Store
	notices *shell.Notices
	warned  bool
}

func (s *warningStore) Set(key, text string) error {
	err := s.Store.Set(key, text)
	if err != nil && text != "" && !s.warned {
		s.warned = true
		s.notices.Show(shell.Notice{Text: words.Sentence(err.Error() + ", so you can play but your game and scores will not be saved")})
	}
	return err
}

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
	if !v.saveSlot.Save(v.game) {
		return
	}
	unfinished := v.game.Moves() > 0 && !v.game.Won()
	if unfinished && v.listed {
		return
	}
	v.listed = unfinished
	if unfinished {
		v.Library.Keep(gameKind, v.saveSlot.Name(), "Unfinished game: "+v.title(), v.dungeonSettings().Link())
	} else if v.game.Won() {
		v.Library.Forget(gameKind, v.saveSlot.Name())
	}
	// The game itself is safe, so a link too long to store is no cause for a warning.
	if link := v.dungeonSettings().Link(); unfinished {
		_ = v.store.Store.Set(lastKey, link)
	} else if v.store.Get(lastKey) == link {
		_ = v.store.Set(lastKey, "")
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
		next.saveSlot, next.game, damaged = dungeon.OpenSaveSlot(&v.store, behind.game.Fresh(), job.Pace)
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
