package dungeon

import (
	"slices"
	"strings"

	"clew/maze/settings"
	"clew/maze/words"
)

// Levels are the names of the levels, easiest first.
var Levels = [...]string{"easy", "normal", "hard", "nightmare"}

// LevelTitle returns what players call a level, or settings.Custom.
func LevelTitle(name string) string { return words.Capitalised(name) }

// AtLevel returns s in view=play with a level's own dungeon, by the newest rules: only the shape
// is kept of the keys that describe a maze, and there is no seed yet.
func AtLevel(s settings.Settings, name string) settings.Settings {
	fresh := ByNewestRules(WithDungeonOf(s, settings.Settings{})).Without(settings.Step, settings.Phase).With(settings.Level, name)
	if s.Has(settings.Maze) {
		return fresh
	}
	return fresh.WithKeysOf(s, settings.Shape)
}

// ByNewestRules returns s in the version that new games have.
func ByNewestRules(s settings.Settings) settings.Settings { return s.With(settings.Version, "2") }

// OfMaze returns the new game in the maze that s describes, with no doors and no Minotaur.
func OfMaze(s settings.Settings) settings.Settings {
	game := ByNewestRules(s).Without(settings.Keys, settings.Minotaur).With(settings.View, settings.PlayView)
	if game.WithMazeOf(s).Int(settings.Keys) > 0 { // those of a level
		game = game.With(settings.Keys, "0")
	}
	return game.WithMazeOf(s)
}

// PuzzleAtLevel is AtLevel for a puzzle with a Minotaur.
func PuzzleAtLevel(s settings.Settings, name string) settings.Settings {
	return AtLevel(s.Without(settings.Shape), name).With(settings.Minotaur, "on")
}

// SameKindAtLevel is PuzzleAtLevel if s has a Minotaur, and otherwise AtLevel.
func SameKindAtLevel(s settings.Settings, name string) settings.Settings {
	return AtLevel(s, name).WithKeysOf(s, settings.Minotaur)
}

// SameDungeon reports whether two settings describe one game.
func SameDungeon(a, b settings.Settings) bool { return a.SameMaze(b) && SameRules(a, b) }

// SameRules reports whether two settings would make one game of the same maze.
func SameRules(a, b settings.Settings) bool {
	return !slices.ContainsFunc([]settings.Key{settings.Version, settings.Light, settings.Keys}, func(k settings.Key) bool { return a.Get(k) != b.Get(k) })
}

// LevelOf returns the level whose dungeon s describes, or settings.Custom if s departs from it.
func LevelOf(s settings.Settings) string {
	pure := SameKindAtLevel(s, s.Get(settings.Level)).WithKeysOf(s, settings.Seed, settings.Version)
	if !SameDungeon(s, pure) || s.Get(settings.Map) != pure.Get(settings.Map) {
		return settings.Custom
	}
	return s.Get(settings.Level)
}

// WithDungeonOf returns s in view=play with the maze, level and rules of other.
func WithDungeonOf(s, other settings.Settings) settings.Settings {
	keys := append(settings.MazeKeys(), settings.Version, settings.Level, settings.Light, settings.Map, settings.Keys, settings.Minotaur, settings.Ghost)
	return s.WithKeysOf(other, keys...).With(settings.View, settings.PlayView)
}

// Describe says what the dungeon of some settings is like.
func Describe(s settings.Settings) string {
	if s.HasMinotaur() {
		return words.Number(s.Size().W) + " by " + words.Number(s.Size().H) + " cells. You can see the whole maze."
	}
	var parts []string
	switch floors := s.Int(settings.Floors); {
	case s.Shape().Solid:
		parts = append(parts, words.Number(s.Shape().Cells(s.Size()))+" cells on one surface")
	case floors == 1:
		parts = append(parts, "one floor")
	case s.Int(settings.Regions) > 1:
		parts = append(parts, words.Number(floors)+" floors, each in parts that are joined by portals")
	default:
		parts = append(parts, words.Number(floors)+" floors joined by portals")
	}
	if keys := s.Int(settings.Keys); keys > 0 {
		parts = append(parts, words.Count(keys, "locked door", "locked doors"))
	}
	if light := s.Int(settings.Light); light > 3 {
		parts = append(parts, "a bright torch")
	} else if light < 3 {
		parts = append(parts, "a dim torch")
	}
	if s.Get(settings.Map) == "folded" {
		parts = append(parts, "a map that shows only when you open it")
	}
	return words.Sentence(strings.Join(parts, ", "))
}
