//go:build js && wasm

package playview

import (
	"clew/maze/settings"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/saved"
	"clew/wasm/internal/model/activity"
)

// ActivityIn is part of activity.Source.
func (v *View) ActivityIn(s settings.Settings) (a activity.Activity, found bool) {
	if s.Get(settings.View) != settings.PlayView {
		return a, false
	}
	game := dungeon.WithDungeonOf(settings.Settings{}, s).Without(settings.Ghost)
	return activity.Activity{
		Kind: activity.Game, Title: saved.Title(s), ID: game.Link(), Scoring: "Reach the chest in as few moves as you can.",
		Start: game.WithKeysOf(s, settings.Code, settings.Language).With(settings.UI, "player"),
	}, true
}

// Progress is part of activity.Source.
func (v *View) Progress() activity.Progress {
	return activity.Progress{Keys: v.games.Keys(v.saveSlot.Name())}
}

func (v *View) sendResult() {
	a, _ := v.ActivityIn(v.settings)
	v.Results.Send(a, v.game.Score().Efficiency(), 100)
}
