package main

import (
	"math/rand/v2"
	"slices"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/settings"
	"clew/maze/shape"
)

// parseSettings reads settings text or a whole link, and refuses what only the page can run.
func parseSettings(text string) (settings.Settings, error) {
	s, err := settings.Parse(text)
	if err != nil {
		return s, err
	}
	if s.Get(settings.View) == settings.RaceView {
		s = firstLane(s)
	}
	for _, k := range []settings.Key{settings.Gen, settings.Solve} {
		if s.Get(k) == settings.Custom {
			return s, k.Refuse(settings.Custom, "a student's code runs only in the page")
		}
	}
	return s, nil
}

// firstLane returns the settings of a race's first runner, which is what the page saves.
func firstLane(s settings.Settings) settings.Settings {
	runners := s.Lanes()
	for _, runner := range runners {
		if generate.Named(runner.Name, s.Get(settings.Pick)) != nil {
			return s.With(settings.Gen, runners[0].Name).Without(settings.Solve, settings.Phase)
		}
	}
	return runners[0].In(s).With(settings.Solve, runners[0].Name).Without(settings.Phase)
}

// chanceSolvers are those whose route depends on the seed.
var chanceSolvers = []string{"tremaux", "random-mouse"}

// withSeed picks a seed as the page does, if s has none and the result depends on it.
// given says that the walls exist already.
func withSeed(c *console, s settings.Settings, given bool) settings.Settings {
	usesChance := !given || s.Get(settings.Ends) == "random" || slices.Contains(chanceSolvers, s.Get(settings.Solve))
	if s.Has(settings.Seed) || !usesChance {
		return s
	}
	// No vowels, so that no seed is a word, and nothing that is easily misread.
	const letters = "23456789bcdfghjkmnpqrstvwxz"
	seed := make([]byte, 6)
	for i := range seed {
		seed[i] = letters[rand.IntN(len(letters))]
	}
	c.note("picked seed=%s", seed)
	return s.With(settings.Seed, string(seed))
}

// errLooseSettings is for settings that were typed with spaces between them.
const errLooseSettings = usageError(`too many arguments: join the settings with & and put them in quotes, as in "solve=astar&seed=week3"`)

func shapeName(s *shape.Shape) string        { return s.Name }
func algorithmName(a *maze.Algorithm) string { return a.Name }
