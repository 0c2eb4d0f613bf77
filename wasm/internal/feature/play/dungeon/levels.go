package dungeon

import "clew/maze/settings"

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
