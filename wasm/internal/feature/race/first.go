package race

import "clew/maze/settings"

// firstMap is open enough for a heuristic to help. In a perfect maze, A* expands nearly as many cells as breadth-first search.
const firstMap = "gen=scatter&size=17x17&seed=1&start=2,8&goal=14,8"

// OnFirstMap returns the race that is shown to someone who has no maze of their own yet.
func OnFirstMap(s settings.Settings) settings.Settings {
	if _, generating := Entrants(s); generating {
		return s
	}
	ground, _ := settings.Parse(firstMap) // it is fixed, and tested
	if !s.Has(settings.Race) {
		s = s.With(settings.Race, "bfs,astar")
	}
	return s.WithMazeOf(ground)
}
