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
	v.start(func(s settings.Settings) settings.Settings {
		return dungeon.WithDungeonOf(s, daily.Dungeon(v.store, today()))
	})
}

// countDaily adds a win to the streak, if it is of today's dungeon. Otherwise days is 0.
func (v *View) countDaily() (days int, again bool) {
	date := daily.DateOf(v.settings)
	if !daily.IsCurrent(date, today()) {
		return 0, false
	}
	streak := daily.ReadStreak(v.store)
	if streak.Damaged {
		v.Notices.Show(shell.Notice{Topic: gameTopic, Text: "Your saved count of days in a row is damaged, so it starts again. The damaged record has been kept."})
	}
	again = streak.Win(date, dungeon.LevelOf(v.settings))
	return streak.Days(today()), again
}

func (v *View) judgeDaily() {
	streak := daily.ReadStreak(v.store)
	v.verdict.streak = "Your winning streak is " + words.Count(streak.Days(today()), "day", "days") + ". Your record is " + words.Count(streak.Longest, "day", "days") + "."
	v.verdict.daily = daily.Result{
		Date: daily.DateOf(v.settings), Level: dungeon.LevelTitle(dungeon.LevelOf(v.settings)), Streak: v.result.Streak, Again: v.result.Again, Game: v.game,
	}.Text()
}

func (v *View) renderStreak() h.Node {
	streak := daily.ReadStreak(v.store)
	text := "Won " + words.Count(streak.Days(today()), "day", "days") + " in a row"
	if streak.HasWon(today()) {
		text += ", including today"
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
	v.copy(v.verdict.daily+"\n"+shell.Address(v.dungeonSettings().Without(settings.Ghost)), "Copied your result and the link to this dungeon. They do not show where the chest is.")
}
