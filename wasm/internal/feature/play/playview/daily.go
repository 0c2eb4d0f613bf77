//go:build js && wasm

package playview

import (
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/feature/play/daily"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

func today() string { return glue.Call("today").String() }

func (v *View) playToday() {
	v.start(func(s settings.Settings) settings.Settings { return onSquares(s).With(settings.Seed, today()) })
}

// countDaily adds a win to the streak, if it is of today's dungeon.
func (v *View) countDaily() {
	date, level := v.settings.Get(settings.Seed), dungeon.LevelOf(v.settings)
	if level == settings.Custom || !daily.IsCurrent(date, today()) || !dungeon.SameDungeon(v.settings, dungeon.AtLevel(settings.Settings{}, level).With(settings.Seed, date)) {
		return
	}
	streak := daily.ReadStreak(v.store)
	if streak.Damaged {
		v.Notices.Show(shell.Notice{Topic: gameTopic, Text: "Your saved streak is damaged, so it starts afresh. The damaged record has been kept."})
	}
	again := streak.Win(date, level)
	v.verdict.streak = "Your streak is " + words.Count(streak.Days(today()), "day", "days") + ", and your longest " + words.Count(streak.Longest, "day", "days") + "."
	v.verdict.daily = daily.Result{Date: date, Level: levelTitle(level), Streak: streak.Days(today()), Again: again, Game: v.game}.Text()
}

func (v *View) renderStreak() h.Node {
	streak := daily.ReadStreak(v.store)
	text := "Streak: " + words.Count(streak.Days(today()), "day", "days")
	if streak.HasWon(today()) {
		text += ", with today"
	}
	return h.If(streak.Days(today()) > 0, h.El("p.journey-streak", text))
}

func (r *results) renderDaily() h.Node {
	verdict := &r.view.verdict
	return h.If(verdict.daily != "", h.El(".play-daily", h.El("pre", verdict.daily),
		h.El("div", h.El("strong", verdict.streak), h.El("p", daily.Legend), h.Button("Copy result", r.copyDaily))))
}

func (r *results) copyDaily() {
	v := r.view
	v.copy(v.verdict.daily+"\n"+shell.Address(v.dungeonSettings().Without(settings.Ghost)), "Copied your result and the link to this dungeon. They give nothing away.")
}
