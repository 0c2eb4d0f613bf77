package choices_test

import (
	"testing"

	"clew/maze"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/wasm/internal/model/choices"
	"clew/wasm/internal/model/plans"
)

func parse(t *testing.T, text string) settings.Settings {
	s, err := settings.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// A shape that the list offers must never be refused for what the old one left behind.
func TestEveryShapeOnOfferCanBeMade(t *testing.T) {
	for _, text := range []string{
		"size=9x5&goal=8,4&floors=2&regions=2", "gen=eller", "solve=jps&heuristic=octile&order=wsen", "diagonal=on&solve=astar", "shape=circle&size=4",
	} {
		before := parse(t, text)
		for _, option := range shape.All() {
			if choices.ShapeMisfit(option, before, []*maze.Algorithm{before.Generator()}, "") != "" {
				continue
			}
			after, mazes := choices.Reshaped(before, option.Name), new(plans.Cache)
			plan, err := mazes.Check(after, nil)
			if err == nil {
				err = mazes.CanSolve(plan, after.Get(settings.Solve), after)
			}
			if err != nil {
				t.Errorf("%s as a %s: %v", text, option.Name, err)
			}
		}
	}
}

func TestOnlyASolverThatNoLongerFitsIsDropped(t *testing.T) {
	for _, c := range []struct {
		text      string
		mud, kept bool
	}{
		{"solve=jps", false, true},
		{"solve=jps", true, false},
		{"solve=astar&diagonal=on", true, true},
		{"solve=wall-follower&diagonal=on", false, false},
		{"solve=custom", true, true},
	} {
		if kept := choices.WithoutUnfitSolver(parse(t, c.text), c.mud).Has(settings.Solve); kept != c.kept {
			t.Errorf("%s with mud %v: kept is %v", c.text, c.mud, kept)
		}
	}
}
