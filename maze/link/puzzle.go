package link

import (
	"fmt"
	"strconv"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/minotaur"
	"clew/maze/settings"
)

// A Puzzle is what minotaur=on adds to a plan.
type Puzzle struct {
	// Minotaur is his first cell.
	Minotaur maze.Cell
	// Plain describes the same maze without him, for any view.
	Plain settings.Settings
}

const (
	leastPuzzleSide, mostPuzzleSide = 4, 15
	// A puzzle is the hardest in puzzleMazes mazes. If they hold none, the search goes on to mostPuzzleMazes.
	puzzleMazes, mostPuzzleMazes = 8, 200
)

// newPuzzle tries mazes of the kind that s describes, each with a seed and a goal of its own.
func newPuzzle(s settings.Settings, pace maze.Pace) (*Plan, error) {
	if why := puzzleMisfit(s); why != "" {
		return nil, settings.Minotaur.Refuse("on", why)
	}
	kind, random := settings.Settings{}.WithMazeOf(s), maze.NewRandom(s.Get(settings.Seed), "minotaur")
	size, bestPar := s.Size(), 0
	var best Puzzle
	for tried := 0; tried < puzzleMazes || bestPar == 0 && tried < mostPuzzleMazes; tried++ {
		candidate := kind.With(settings.Seed, strconv.Itoa(random.Below(1<<30))).With(settings.Goal, strconv.Itoa(random.Below(size.W*size.H)))
		p, err := New(candidate, Options{Pace: pace})
		if err != nil {
			return nil, err
		}
		if hero, at, par := minotaur.NewBoard(p.Maze(pace), pace).Hardest(bestPar, pace); par > 0 {
			best, bestPar = Puzzle{at, candidate.With(settings.Start, strconv.Itoa(int(hero)))}, par
		}
	}
	if bestPar == 0 {
		return nil, settings.Minotaur.Refuse("on", fmt.Sprintf("none of %d such mazes held a puzzle. Try another size, generator or share of loops", mostPuzzleMazes))
	}
	p, err := New(best.Plain, Options{Pace: pace})
	if err == nil {
		p.Settings, p.Puzzle = s, &best
	}
	return p, err
}

// puzzleMisfit says why the other settings leave no room for a Minotaur, or returns "".
func puzzleMisfit(s settings.Settings) string {
	generator := s.Generator()
	switch size := s.Size(); {
	case s.Has(settings.Maze) || s.Has(settings.Mask):
		return "his mazes are searched for, so they cannot be opened, edited or given an outline"
	case s.Shape().Name != "square":
		return "he steps sideways, up and down, so he needs the square shape, not " + s.Shape().Title
	case s.Int(settings.Floors) > 1 || s.Int(settings.Regions) > 1:
		return "he cannot take portals, so he needs one floor and one region"
	case min(size.W, size.H) < leastPuzzleSide || max(size.W, size.H) > mostPuzzleSide:
		return fmt.Sprintf("his maze must be from %d to %d cells each way", leastPuzzleSide, mostPuzzleSide)
	case generator == nil || generate.IsMap(generator):
		return "he needs one of the built-in maze generators, not " + settings.Gen.Title(s.Get(settings.Gen))
	case s.Int(settings.Keys) > 0:
		return "his maze has no doors, so it can have no keys"
	case s.Int(settings.Mud) > 0:
		return "his maze can have no mud"
	case s.Has(settings.Start) || s.Has(settings.Goal) || s.Has(settings.Ends):
		return "the puzzle chooses its own ends, so start, goal and ends cannot be set"
	}
	return ""
}
