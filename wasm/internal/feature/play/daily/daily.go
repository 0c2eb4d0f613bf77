// Package daily keeps the streak of today's dungeon, and writes a result to paste.
package daily

import (
	"slices"
	"strconv"
	"time"

	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/model/storage"
)

const streakKey, streakVersion = "daily", "1"

// A Streak is the days in a row whose dungeon was won, at any level.
type Streak struct {
	dungeon.Record
	Longest int
	// last is the date of the latest dungeon won, days the streak that it ended, and levels those won on it.
	last   string
	days   int
	levels []string
}

// ReadStreak returns the stored streak.
func ReadStreak(store storage.Store) *Streak {
	s := &Streak{}
	s.Record = dungeon.OpenRecord(store, streakKey, func(version string, fields []string) bool {
		if version != streakVersion || len(fields) < 4 {
			return false
		}
		days, _ := strconv.Atoi(fields[1])
		longest, _ := strconv.Atoi(fields[2])
		if dayNumber(fields[0]) == 0 || days < 1 || longest < days {
			return false
		}
		s.last, s.levels = fields[0], fields[3:]
		s.days, s.Longest = days, longest
		return true
	})
	return s
}

// Days returns the streak on a date. It lasts until a whole day has been missed.
func (s *Streak) Days(today string) int {
	if dayNumber(today)-dayNumber(s.last) > 1 {
		return 0
	}
	return s.days
}

// HasWon reports whether a date's dungeon is the latest that was won.
func (s *Streak) HasWon(date string) bool { return s.last == date }

// IsCurrent reports whether a seed is that of today's dungeon, or of yesterday's, which may have been begun before midnight.
func IsCurrent(seed, today string) bool {
	late := dayNumber(today) - dayNumber(seed)
	return dayNumber(seed) > 0 && (late == 0 || late == 1)
}

// Win records that a date's dungeon was won at a level, and reports whether it is known to have been won before.
func (s *Streak) Win(date, level string) (again bool) {
	switch gap := dayNumber(date) - dayNumber(s.last); {
	case gap == 0 && slices.Contains(s.levels, level):
		return true
	case gap == -1:
		// Yesterday's, after today's. Further back than that, the clock was wrong when the record was made.
		again = s.days > 1
		if !again {
			s.days = 2
		}
	case gap == 0:
		s.levels = append(s.levels, level)
	case gap == 1:
		s.last, s.days, s.levels = date, s.days+1, []string{level}
	default:
		s.last, s.days, s.levels = date, 1, []string{level}
	}
	s.Longest = max(s.Longest, s.days)
	s.Write(streakVersion, append([]string{s.last, strconv.Itoa(s.days), strconv.Itoa(s.Longest)}, s.levels...)...)
	return again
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
