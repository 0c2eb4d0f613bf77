package main

import (
	"clew/maze/poster"
	"clew/maze/settings"
)

// makePoster takes any settings that an embed does, even a race, a tour or a student's code.
func makePoster(c *console, text string, f format, file string) error {
	s, err := settings.Parse(text)
	if err != nil {
		return err
	}
	out, err := openOutput(c, file)
	if err != nil {
		return err
	}
	stopsHaveSeeds := s.Has(settings.Tour)
	if !stopsHaveSeeds {
		s = withSeed(c, s, s.Has(settings.Maze))
	}
	c.progress.begin("Drawing the poster")
	picture, err := poster.Of(s, nil)
	if err != nil {
		return err
	}
	return out.write([]byte(f.ofPoster(s, picture) + "\n"))
}
