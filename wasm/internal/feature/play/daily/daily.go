// Package daily chooses today's dungeon, keeps its streak, and writes a result to paste.
package daily

import (
	"time"

	"clew/maze/settings"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/model/storage"
)

// usualLevel is the same for everyone, so that results can be compared.
const usualLevel = "normal"

// Dungeon returns a date's dungeon. If a link has led the player to begin it at another level, it returns that one.
func Dungeon(store storage.Store, date string) settings.Settings {
	for _, level := range append([]string{usualLevel}, dungeon.Levels[:]...) {
		fresh, _ := dungeon.Generate(atLevel(date, level), nil) // no level is refused
		if _, g, _ := dungeon.OpenSaveSlot(store, fresh, nil); g.Begun() {
			return atLevel(date, level)
		}
	}
	return atLevel(date, usualLevel)
}

func atLevel(date, level string) settings.Settings {
	return dungeon.AtLevel(settings.Settings{}, level).With(settings.Seed, date)
}

// DateOf returns the date whose dungeon s describes, at any level, or "".
func DateOf(s settings.Settings) string {
	date := s.Get(settings.Seed)
	if dayNumber(date) == 0 {
		return ""
	}
	if level := dungeon.LevelOf(s); level == settings.Custom || !dungeon.SameDungeon(s, atLevel(date, level)) {
		return ""
	}
	return date
}

// IsCurrent reports whether a date is today, or yesterday, whose dungeon may have been begun before midnight.
func IsCurrent(date, today string) bool {
	late := dayNumber(today) - dayNumber(date)
	return dayNumber(date) > 0 && (late == 0 || late == 1)
}

// dayNumber counts the days from the start of the calendar to a date such as 2031-04-09, or returns 0 if it is not one.
func dayNumber(date string) int {
	const secondsInDay = 24 * 60 * 60
	var firstDay time.Time
	day, err := time.Parse(time.DateOnly, date)
	if err != nil || day.Before(firstDay) {
		return 0
	}
	return 1 + int((day.Unix()-firstDay.Unix())/secondsInDay)
}

// dateOfDay undoes dayNumber.
func dateOfDay(day int) string { return time.Time{}.AddDate(0, 0, day-1).Format(time.DateOnly) }
