package daily

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/model/storage"
)

const streakKey, streakVersion = "daily", "2"

// someLevel stands for the level of a day that version 1 only counted.
const someLevel = "?"

// A Streak is the days whose dungeon was won, at any level. It keeps them all, so that the order of wins cannot matter.
// It is stored as the longest streak, then a field for each day, such as "2031-04-09:easy,normal".
type Streak struct {
	dungeon.Record
	Longest int
	// levels are those won on each day, by its dayNumber.
	levels map[int][]string
}

// ReadStreak returns the stored streak.
func ReadStreak(store storage.Store) *Streak {
	s := &Streak{levels: map[int][]string{}}
	s.Record = dungeon.OpenRecord(store, streakKey, func(version string, fields []string) bool {
		return version == "1" && s.readVersion1(fields) || version == streakVersion && s.read(fields)
	})
	return s
}

func (s *Streak) read(fields []string) bool {
	longest, _ := strconv.Atoi(fields[0])
	levels := map[int][]string{}
	for _, field := range fields[1:] {
		date, names, _ := strings.Cut(field, ":")
		levels[dayNumber(date)] = strings.Split(names, ",")
	}
	if longest < 1 || levels[0] != nil {
		return false
	}
	s.Longest, s.levels = longest, levels
	return true
}

// readVersion1 takes the latest date won, the streak that it ended, the longest streak, and that date's levels.
func (s *Streak) readVersion1(fields []string) bool {
	const century = 36_525
	if len(fields) < 4 {
		return false
	}
	last := dayNumber(fields[0])
	days, _ := strconv.Atoi(fields[1])
	longest, _ := strconv.Atoi(fields[2])
	if days < 1 || days > min(last, longest, century) {
		return false
	}
	for day := last - days + 1; day < last; day++ {
		s.levels[day] = []string{someLevel}
	}
	s.Longest, s.levels[last] = longest, fields[3:]
	return true
}

// Days returns the streak on a date. It lasts until a whole day has been missed.
func (s *Streak) Days(today string) (days int) {
	last := dayNumber(today)
	if !s.HasWon(today) {
		last--
	}
	for s.levels[last-days] != nil {
		days++
	}
	return days
}

// HasWon reports whether a date's dungeon was won.
func (s *Streak) HasWon(date string) bool { return s.levels[dayNumber(date)] != nil }

// Win records that a date's dungeon was won at a level, and reports whether it may have been won before.
func (s *Streak) Win(date, level string) (again bool) {
	day := dayNumber(date)
	isNew := s.add(day, level)
	s.write()
	return !isNew || slices.Contains(s.levels[day], someLevel)
}

func (s *Streak) add(day int, level string) (isNew bool) {
	won := s.levels[day]
	isNew = !slices.Contains(won, level) && (level != someLevel || won == nil)
	if isNew {
		s.levels[day] = append(won, level)
	}
	return isNew
}

// Merge adds the wins in other to those in store. It returns how many were new, and the longest streak if that has grown.
func Merge(store, other storage.Store) (wins, longest int) {
	mine, theirs := ReadStreak(store), ReadStreak(other)
	for day, levels := range theirs.levels {
		for _, level := range levels {
			if mine.add(day, level) {
				wins++
			}
		}
	}
	before := mine.Longest
	mine.Longest = max(before, theirs.Longest)
	if wins > 0 || mine.Longest > before {
		mine.write()
	}
	if mine.Longest > before {
		longest = mine.Longest
	}
	return wins, longest
}

// write also brings the longest streak up to date.
func (s *Streak) write() {
	var fields []string
	inARow := 0
	for _, day := range slices.Sorted(maps.Keys(s.levels)) {
		if s.levels[day-1] == nil {
			inARow = 0
		}
		inARow++
		s.Longest = max(s.Longest, inARow)
		slices.Sort(s.levels[day])
		fields = append(fields, dateOfDay(day)+":"+strings.Join(s.levels[day], ","))
	}
	s.Write(streakVersion, append([]string{strconv.Itoa(s.Longest)}, fields...)...)
}
