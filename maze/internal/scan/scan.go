// Package scan finds a maze in a picture, and turns it into tiles.
//
// It first looks for a grid. A clean picture of tiles is read as it stands (upright.go).
// Otherwise the likeliest styles of wall are tried in turn (search.go):
//
//	ink.go                  how much each pixel looks like wall
//	components.go group.go  which ink is the maze, and which a caption or a frame
//	straighten.go           its tilt
//	lattice.go grid.go      the spacing of its walls, and whether they really keep to it
//	walls.go                which tiles are wall. If any is in doubt, the user is asked
//
// Any other picture is traced, by a search over its pixels between two places:
//
//	photo.go contrast.go    what floor looks like at those places, and so what is wall
//	drawnroute.go           a route that is drawn in already, which is not wall
//	hull.go                 what lies outside the maze
//	trace.go                the faintest walls that leave a way, and small tiles over the floor
//
// The two places are the user's taps, or else two coloured marks (marks.go) or doors (doors.go).
// They are never guessed. Time and memory grow in line with the number of pixels.
package scan

import (
	"cmp"
	"errors"
	"fmt"

	"clew/maze"
)

// A Shade says whether walls are darker or lighter than the floor.
type Shade uint8

const (
	// EitherShade leaves it to the scanner.
	EitherShade Shade = iota
	// Dark walls stand on a light floor.
	Dark
	// Light walls stand on a dark floor.
	Light
)

// Options are what the user has said about a picture. Places are in the pixels of the whole picture.
type Options struct {
	Look
	// Pixels makes each pixel a tile.
	Pixels bool
	// Taps are the start and the goal, if there are two.
	Taps    []Point
	Strokes []Stroke
}

// A Look is the options that decide what a grid's walls are.
type Look struct {
	// Crop is the part to read, unless it is empty.
	Crop  Box
	Walls Shade
	// Threshold, from 1 to 99, is how much of a clear wall's contrast makes a pixel wall.
	Threshold int
}

// ErrTooLarge is the answer to a picture that has more tiles than a maze may have cells.
var ErrTooLarge = errors.New("the maze is too large")

// usualThreshold finds ordinary walls.
const usualThreshold = 42

// threshold returns the user's, if there is one.
func (s *scanner) threshold(usual int) int { return min(cmp.Or(max(s.Threshold, 0), usual), 99) }

type scanner struct {
	Options
	effort
	// image is the part of the picture that is read.
	image *Image
}

// Read finds the maze in an image. If neither the options nor the picture give its ends, they are None.
func Read(m *Image, options Options, pace maze.Pace) (*Tiles, error) {
	s := &scanner{Options: options, effort: effort{pace: pace}, image: m}
	if crop := options.Crop.within(Box{0, 0, m.light.w, m.light.h}); crop.width() > 0 && crop.height() > 0 {
		s.image = m.crop(crop)
	}
	t, err := s.read()
	if err == nil && t.Light && s.Walls == EitherShade {
		t.note("The walls are lighter than the floor.")
	}
	return t, err
}

func (s *scanner) read() (*Tiles, error) {
	isTapped := len(s.Taps) == 2
	isCorrected := len(s.Strokes) > 0 || s.Threshold > 0
	if isTapped && isCorrected && !s.Pixels {
		return s.trace([2]Point(s.Taps)), nil
	}
	grid, err := s.anyGrid()
	switch {
	case err != nil:
		return nil, err
	case isTapped:
		return s.between(grid, [2]Point(s.Taps)), nil
	case grid != nil && !grid.clear:
		return s.tilesOf(s.survey()), nil
	case grid != nil:
		return s.findGridEnds(grid), nil
	}
	return s.findTracedEnds(), nil
}

// between returns the grid with ends at two places, if it is a clear one that they fit, or else a tracing.
func (s *scanner) between(grid *Tiles, places [2]Point) *Tiles {
	if grid == nil || !grid.clear || !grid.exact && len(grid.Wall) < fewestTiles {
		return s.trace(places)
	}
	// Two taps on walls show that the grid was read inside out.
	isOnFloor := !grid.Wall[grid.tileNear(places[0], true)] || !grid.Wall[grid.tileNear(places[1], true)]
	start, goal := grid.FloorNear(places[0]), grid.FloorNear(places[1])
	fits := isOnFloor && grid.isNear(start, places[0]) && grid.isNear(goal, places[1])
	if !s.Pixels && !(fits && (grid.exact || s.joins(grid, start, goal))) {
		return s.trace(places)
	}
	grid.Start, grid.Goal = start, goal
	return grid
}

// anyGrid returns the picture's grid, or nil. The search is not repeated for each tap.
func (s *scanner) anyGrid() (grid *Tiles, err error) {
	if s.Pixels {
		return s.readAsPixels()
	}
	kept := s.image.memo.grid.Load()
	if kept == nil || kept.look != s.Look {
		kept = &keptGrid{look: s.Look}
		kept.grid, kept.err = s.findGrid()
		s.image.memo.grid.Store(kept)
	}
	return kept.grid.copy(), kept.err
}

func dimensions(w, h int) string { return fmt.Sprintf("%d×%d", w, h) }
