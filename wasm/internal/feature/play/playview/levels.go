//go:build js && wasm

package playview

import (
	"fmt"

	"clew/maze/settings"
	"clew/maze/shape"
	"clew/maze/words"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

// namedLevel returns the level that settings name, with normal standing in for custom.
func namedLevel(s settings.Settings) string {
	if name := s.Get(settings.Level); name != settings.Custom {
		return name
	}
	return "normal"
}

func (v *View) Actions() h.Node {
	if v.journeyMap.isOpen() {
		return nil // it has them all
	}
	if v.level >= 0 {
		return h.Button("Journey", v.journeyMap.open)
	}
	return h.El("button", h.A("type", "button"), h.OnClick(v.chooseLevel), h.A("aria-haspopup", "dialog"),
		h.El("span.visually-hidden", "Level: "), dungeon.LevelTitle(dungeon.LevelOf(v.settings)), h.Icon("M7 10l5 5 5-5"))
}

// start begins a game, which is chosen from the settings in force when its turn comes.
func (v *View) start(choose func(settings.Settings) settings.Settings) {
	v.Dialogs.Close()
	v.Controller.Ask(func(s settings.Settings) controller.Request {
		return controller.Request{Settings: choose(s), Restart: true}
	})
	v.focus()
}

// startDungeon begins the game in some settings.
func (v *View) startDungeon(game settings.Settings) {
	v.start(func(s settings.Settings) settings.Settings { return dungeon.WithDungeonOf(s, game) })
}

// newGame makes another dungeon like this one.
func (v *View) newGame() {
	v.start(func(s settings.Settings) settings.Settings {
		if s.Has(settings.Maze) {
			s = dungeon.AtLevel(s, namedLevel(s))
		}
		return dungeon.ByNewestRules(s).Without(settings.Seed)
	})
}

// chooseLevel opens the dialog of levels, with their best scores, and of the custom dungeon.
func (v *View) chooseLevel() {
	v.letGo()
	// kind is the shape, or the Minotaur, that the levels are offered on.
	kind := dungeon.SameKindAtLevel(v.settings, "normal")
	form := &customDungeon{view: v, draft: v.settings}
	if form.draft.Has(settings.Maze) {
		form.draft = dungeon.AtLevel(form.draft, namedLevel(form.draft))
	}
	form.draft = form.draft.Without(settings.Seed, settings.Mask, settings.Start, settings.Goal)
	v.Dialogs.Open(&shell.Dialog{Title: "Choose a dungeon", Class: "play-levels", Render: func() h.Node {
		var kinds, choices []h.Node
		offer := func(title string, s settings.Settings) {
			kinds = append(kinds, h.Button(title, func() { kind = s }, h.Bool("aria-pressed", s.Shape() == kind.Shape() && s.HasMinotaur() == kind.HasMinotaur())))
		}
		for _, s := range shape.All() {
			name := s.Name
			if name == "square" {
				name = "" // the default stays out of links
			}
			offer(s.Title, dungeon.AtLevel(settings.Settings{}.With(settings.Shape, name), "normal"))
		}
		offer("Minotaur", dungeon.PuzzleAtLevel(settings.Settings{}, "normal"))
		for _, level := range dungeon.Levels {
			s := dungeon.SameKindAtLevel(kind, level)
			isCurrent := level == dungeon.LevelOf(v.settings) && s.Shape() == v.settings.Shape() && s.HasMinotaur() == v.settings.HasMinotaur()
			choices = append(choices, h.El("button.play-level", h.A("type", "button"), h.Bool("aria-current", isCurrent),
				h.OnClick(func() { v.startDungeon(s) }),
				h.El("strong", dungeon.LevelTitle(level)), h.El("span", dungeon.Describe(s)), h.El("span.muted", v.describeBests(s))))
		}
		return h.El(".stack", h.El(".play-ways", h.Button("The journey", v.journeyMap.open), h.Button("Today's dungeon", v.playToday), v.renderStreak()),
			h.El(".play-shapes", h.A("role", "group"), h.Label("Kind of dungeon"), kinds), choices, h.Fold("Custom", form.render()))
	}})
}

// describeBests gives a level's best score, and any that was made by the rules of version 1.
func (v *View) describeBests(s settings.Settings) string {
	best, earlier := dungeon.ReadBest(v.store, dungeon.LevelBestName(s)), dungeon.ReadBest(v.store, dungeon.LevelBestName(s.With(settings.Version, "1")))
	switch {
	case s.HasMinotaur() || earlier.Wins == 0 && !earlier.Damaged:
		return describeBest(best)
	case best.Wins == 0 && !best.Damaged:
		return describeBest(earlier) + " (earlier rules)"
	}
	return describeBest(best) + ". " + describeBest(earlier) + " (earlier rules)"
}

func describeBest(best dungeon.Best) string {
	switch {
	case best.Damaged && best.Wins == 0:
		return "The saved best score is damaged. It has been kept."
	case best.Wins == 0:
		return "Not won yet"
	}
	return fmt.Sprintf("Best: %d%% efficiency · %s · %s", best.Efficiency(), describeScore(best.Score), words.Count(best.Wins, "win", "wins"))
}
