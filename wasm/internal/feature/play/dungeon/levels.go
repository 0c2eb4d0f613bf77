package dungeon

import (
	"strings"

	"clew/maze/settings"
	"clew/maze/words"
)

// AtLevel returns s in view=play with a level's own dungeon: only the shape is kept
// of the keys that describe a maze, and there is no seed yet.
func AtLevel(s settings.Settings, name string) settings.Settings {
	fresh := WithDungeonOf(s, settings.Settings{}).Without(settings.Step, settings.Phase).With(settings.Level, name)
	if s.Has(settings.Maze) {
		return fresh
	}
	return fresh.WithKeysOf(s, settings.Shape)
}

// LevelOf returns the level whose dungeon s describes, or settings.Custom if s departs from it.
func LevelOf(s settings.Settings) string {
	pure := AtLevel(s, s.Get(settings.Level)).With(settings.Seed, s.Get(settings.Seed))
	if !s.SameMaze(pure) || s.Get(settings.Light) != pure.Get(settings.Light) || s.Get(settings.Map) != pure.Get(settings.Map) {
		return settings.Custom
	}
	return s.Get(settings.Level)
}

// WithDungeonOf returns s in view=play with the maze, level, light and map of other.
func WithDungeonOf(s, other settings.Settings) settings.Settings {
	keys := append(settings.MazeKeys(), settings.Level, settings.Light, settings.Map)
	return s.WithKeysOf(other, keys...).With(settings.View, "play")
}

// Describe says what the dungeon of some settings is like.
func Describe(s settings.Settings) string {
	var parts []string
	switch floors := s.Int(settings.Floors); {
	case s.Shape().Solid:
		parts = append(parts, words.Number(s.Shape().Cells(s.Size()))+" cells on one surface")
	case floors == 1:
		parts = append(parts, "one floor")
	case s.Int(settings.Regions) > 1:
		parts = append(parts, words.Number(floors)+" floors in parts that only portals join")
	default:
		parts = append(parts, words.Number(floors)+" floors joined by portals")
	}
	if light := s.Int(settings.Light); light > 3 {
		parts = append(parts, "a bright torch")
	} else if light < 3 {
		parts = append(parts, "a dim torch")
	}
	if s.Get(settings.Map) == "folded" {
		parts = append(parts, "the map in your pocket")
	}
	return words.Sentence(strings.Join(parts, ", "))
}
