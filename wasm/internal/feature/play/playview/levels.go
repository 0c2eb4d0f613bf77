//go:build js && wasm

package playview

import (
	"strconv"

	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

var levels = [...]struct{ name, title string }{{"easy", "Easy"}, {"normal", "Normal"}, {"hard", "Hard"}, {"nightmare", "Nightmare"}}

func levelTitle(name string) string {
	for _, level := range levels {
		if level.name == name {
			return level.title
		}
	}
	return "Custom"
}

// namedLevel returns the level that settings name, with normal standing in for custom.
func namedLevel(s settings.Settings) string {
	if name := s.Get(settings.Level); name != settings.Custom {
		return name
	}
	return "normal"
}

func (v *View) Actions() h.Node {
	return h.El(".view-actions",
		h.El("button", h.A("type", "button"), h.OnClick(v.chooseLevel), h.A("aria-haspopup", "dialog"),
			h.El("span.visually-hidden", "Level: "), levelTitle(dungeon.LevelOf(v.settings)), h.Icon("M7 10l5 5 5-5")),
		h.Button("Today's dungeon", v.playToday, h.Class("play-today", true)), h.Button("New game", v.newGame, h.Primary))
}

func (v *View) start(s settings.Settings) {
	v.app.CloseDialog()
	v.app.Ask(shell.Request{Settings: s, Restart: true})
	v.focus()
}

// newGame makes another dungeon like this one.
func (v *View) newGame() {
	s := v.app.Wanted()
	if s.Has(settings.Maze) {
		s = dungeon.AtLevel(s, namedLevel(s))
	}
	v.start(dungeon.ByNewestRules(s).Without(settings.Seed))
}

func (v *View) playToday() {
	s := v.app.Wanted().Without(settings.Shape)
	v.start(dungeon.AtLevel(s, namedLevel(s)).With(settings.Seed, glue.Call("today").String()))
}

// chooseLevel opens the dialog of levels, with their best scores, and of the custom dungeon.
func (v *View) chooseLevel() {
	v.letGo()
	var bests [len(levels)]dungeon.Best
	for i, level := range levels {
		bests[i] = dungeon.ReadBest(&v.store, dungeon.LevelBestName(dungeon.AtLevel(v.settings, level.name)))
	}
	form := &customDungeon{view: v, draft: v.settings}
	if form.draft.Has(settings.Maze) {
		form.draft = dungeon.AtLevel(form.draft, namedLevel(form.draft))
	}
	form.draft = form.draft.Without(settings.Seed, settings.Mask, settings.Start, settings.Goal)
	v.app.OpenDialog(&shell.Dialog{Title: "Choose a dungeon", Class: "play-levels", Render: func() h.Node {
		var choices []h.Node
		for i, level := range levels {
			choices = append(choices, h.El("button.play-level", h.A("type", "button"), h.Bool("aria-current", level.name == dungeon.LevelOf(v.settings)),
				h.OnClick(func() { v.start(dungeon.AtLevel(v.app.Wanted(), level.name)) }),
				h.El("strong", level.title), h.El("span", dungeon.Describe(dungeon.AtLevel(v.settings, level.name))), h.El("span.muted", describeBest(bests[i]))))
		}
		return h.El(".stack", choices, h.Button("Today's dungeon", v.playToday), h.Fold("Custom", &CustomForm{Dungeon: form}))
	}})
}

func describeBest(best dungeon.Best) string {
	switch {
	case best.Damaged && best.Wins == 0:
		return "The saved best score is damaged. It has been kept."
	case best.Wins == 0:
		return "Not won yet"
	}
	return "Best: " + strconv.Itoa(best.Efficiency()) + "% · " + describeScore(best.Score) + " · " + words.Count(best.Wins, "win", "wins")
}
