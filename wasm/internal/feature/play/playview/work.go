//go:build js && wasm

package playview

import (
	"errors"
	"strings"

	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/library"
	"clew/wasm/internal/shell"
)

// gameKind is the kind of earlier work whose text is a dungeon's link. On a second line
// it may have a game that was replaced; otherwise the dungeon's own save is meant.
const gameKind = "game"

func (v *View) dungeonSettings() settings.Settings {
	return dungeon.WithDungeonOf(settings.Settings{}, v.settings)
}

func (v *View) title() string {
	if v.level >= 0 {
		return levelName(v.level)
	}
	return levelTitle(dungeon.LevelOf(v.settings)) + ", " + strings.ToLower(v.game.Layout.Shape.Title) + ", seed " + words.Quote(v.settings.Get(settings.Seed))
}

// restart begins the same dungeon again.
func (v *View) restart() { v.replaceGame(v.game.Fresh(), "Back at the start.") }

// replaceGame plays another game in this dungeon, leaving a way back to the one in hand.
func (v *View) replaceGame(g *dungeon.Game, said string) {
	if before := v.game; before.Begun() || g.Begun() {
		v.show(&session{plan: v.plan, game: g, saveSlot: v.saveSlot}, v.settings)
		v.save()
		v.noteReplaced(before, said)
	}
	v.paused = false
	v.focus()
	v.changed()
}

func (v *View) noteReplaced(g *dungeon.Game, said string) {
	if !g.Begun() || g.Won() {
		return
	}
	text := v.dungeonSettings().Link() + "\n" + g.Record()
	v.Library.Replace(shell.Replacement{
		Work: library.Work{Kind: gameKind, Name: text, Title: "Game after " + words.Count(g.Moves(), "move", "moves") + ": " + v.title(), Text: text},
		Said: said, Topic: gameTopic, Undo: func() { v.replaceGame(g, "Your earlier game is back.") },
	})
}

func (v *View) restore(_ library.Item, text string) {
	link, record, _ := strings.Cut(text, "\n")
	v.Notices.StartTask("Opening your game", func(job *jobs.Job) error {
		s, err := settings.Parse(link)
		if err == nil {
			err = v.Controller.DoAndWait(job, inDungeon(s).From(controller.Control))
		}
		if err != nil || record == "" || v.Screen.View() != v {
			return err
		}
		in := v.session
		g := in.game.Restored(record, job.Pace)
		if g == nil {
			return errors.New("that game does not fit its dungeon any more")
		}
		if v.session == in && v.Screen.View() == v {
			v.replaceGame(g, "Your earlier game is back.")
		}
		return nil
	})
}
