// Package scan finds a maze in a picture, and turns it into tiles.
//
// A clean picture of tiles is read as it stands (upright.go). Otherwise each likely
// style of wall is tried in turn, until one gives a reading that leaves no doubt (search.go):
//
//	ink.go                  how much each pixel looks like wall
//	components.go group.go  which ink is the maze, and which a caption or a frame
//	straighten.go           its tilt and perspective
//	lattice.go grid.go      the spacing of its walls, and whether they really keep to it
//	trace.go                failing that, small tiles laid over its passages
//	marks.go ends.go        its ends, from its colours and its doors
//
// Time and memory grow in line with the number of pixels.
package scan

import (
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

// Options overrule the scanner's guesses. The zero value overrules none.
type Options struct {
	// Crop is the part to read, unless it is empty.
	Crop  Box
	Walls Shade
	// Threshold, from 1 to 99, is how much of a clear wall's contrast makes a pixel wall.
	Threshold int
	// Pixels makes each pixel a tile.
	Pixels bool
	// Insist reads a picture that seems not to be a maze.
	Insist bool
}

// The reasons for which a picture is not read.
var (
	ErrOneShade = errors.New("the picture is all one shade: a maze needs walls that stand out from its floor")
	ErrNoMaze   = errors.New("this seems not to be a maze: its greys and colours show no grid, and no walls with passages between them")
	ErrTooLarge = errors.New("the maze is too large")
)

const (
	// workingPixels is as many as the first attempt looks at. A larger picture is reduced.
	workingPixels = 2_500_000
	// finestPixels is as many as any attempt looks at, for a maze too fine to be reduced.
	finestPixels = 17_000_000
	// After this much work at one size, counted in pixels visited, no further style is tried.
	patience, patiencePerPixel = 80_000_000, 60
	// The thresholds for ordinary walls, and for faint ones.
	usualThreshold, faintThreshold = 42, 22
)

const noMaze = "No grid was found, and this seems not to be a maze. Cropping it or moving the threshold may help."

type scanner struct {
	Options
	effort
	// image is the part of the picture that is read.
	image *Image
	// wall is the width of the likeliest walls in the style that was tried last.
	wall float64
	// The best readings so far, either of which may be nil.
	grid   *Tiles
	traced *tracing
}

// Read finds the maze in an image.
func Read(m *Image, options Options, pace maze.Pace) (*Tiles, error) {
	c := options.Crop
	c = (Box{max(c.Left, 0), max(c.Top, 0), min(c.Right, m.light.w), min(c.Bottom, m.light.h)})
	if c.width() > 0 && c.height() > 0 {
		m = m.crop(c)
	}
	s := &scanner{Options: options, effort: effort{pace: pace}, image: m}
	t, err := s.read()
	if err != nil {
		return nil, err
	}
	if t.Kind != Traced {
		doors, closed := t.doors()
		if closed < 0.75 {
			doors = nil
		}
		s.chooseEnds(t, doors)
	} else {
		s.chooseEnds(t, s.traced.doors)
		if t.Start == None {
			s.guessEnds(s.traced)
		}
	}
	if t.Light && s.Walls == EitherShade {
		t.note("The walls are lighter than the floor.")
	}
	return t, nil
}

func (s *scanner) read() (*Tiles, error) {
	shades := s.image.light.histogram(&s.effort)
	low, high := shades.quantile(0), 255
	for shades[high] == 0 {
		high--
	}
	if high-low < 32 {
		return nil, ErrOneShade
	}
	middle, pixels := byte((low+high+1)/2), shades.total()
	if s.Pixels {
		if t := s.readPixels(s.newBitmap(s.image, middle, s.Walls == Light)); t != nil {
			return t, nil
		}
		return nil, ErrTooLarge
	}
	greys, kinds := shades[low+(high-low)/4:high-(high-low)/4].total(), 0
	for _, n := range shades {
		kinds += min(n, 1)
	}
	flat := kinds <= 16
	var plain upright
	if s.Threshold == 0 && (flat || greys <= pixels/5*2) {
		plain = s.readPlain(middle)
	}
	if plain.narrow && plain.Tiles == nil && flat {
		return nil, ErrTooLarge
	}
	if plain.narrow && plain.Tiles != nil {
		_, closed := plain.doors()
		isPixelMap := plain.Kind == Pixels && (flat || closed >= 0.75)
		if plain.hasDoors() || isPixelMap {
			return s.doubted(plain.Tiles), nil
		}
	}

	s.search()
	if s.tracingWins() {
		s.grid = nil
	}
	// A small find in a clean picture of tiles is only a part of its map.
	whole := plain.Tiles != nil && (plain.regular || flat && max(plain.W, plain.H) <= 64)
	overrules := func(t *Tiles) bool { return !whole || !plain.narrow || t.area() > 0.3*plain.area() }
	gridWins := func() bool {
		isConvincing := s.grid.hasDoors() || s.grid.Light
		return overrules(s.grid) && (!whole || !plain.narrow || isConvincing)
	}
	tracingWins := func() bool {
		return !whole || s.traced.sure && overrules(s.traced.Tiles) && !plain.hasDoors()
	}
	switch {
	case s.grid != nil && gridWins():
		return s.doubted(s.grid), nil
	case s.traced != nil && s.traced.mazelike && tracingWins():
		s.traced.guess("No grid was found, so the passages were traced. Check the route against the picture.")
		return s.traced.Tiles, nil
	case whole:
		return s.doubted(plain.Tiles), nil
	case s.traced != nil && s.Insist:
		s.traced.guess(noMaze)
		return s.traced.Tiles, nil
	case plain.Tiles != nil && flat:
		plain.Gridless = true
		plain.guess("No grid was found, and this seems not to be a maze. Each pixel was read as a tile.")
		return plain.Tiles, nil
	case s.Insist:
		return s.readCoarsely(middle)
	}
	return nil, ErrNoMaze
}

// tracingWins reports whether the best grid was forced on a maze that has none, or is only a corner of it.
func (s *scanner) tracingWins() bool {
	grid, t := s.grid, s.traced
	if t == nil || !t.mazelike {
		return false
	}
	return grid == nil || t.sure && grid.forced ||
		len(grid.Wall) < 200 && (grid.area() < t.area()/4 || !grid.sure && grid.area() > 1.5*t.area())
}

// isTraced reports whether a tracing leaves no doubt.
func (s *scanner) isTraced() bool {
	return s.tracingWins() && s.traced.sure && (s.grid == nil || len(s.grid.Wall) < 200)
}

// readPlain reads the picture as upright tiles. Its walls are dark, unless only light ones make a border with doors.
func (s *scanner) readPlain(threshold byte) upright {
	u := s.readUpright(s.newBitmap(s.image, threshold, s.Walls == Light))
	isNarrowMaze := u.Tiles != nil && u.narrow
	if s.Walls != EitherShade || !isNarrowMaze || u.hasDoors() {
		return u
	}
	// A closed border one tile thick may look like a dark margin.
	_, closed := u.doors()
	light := s.readUpright(s.newBitmap(s.image, threshold, true))
	lightHasDoors := light.Tiles != nil && light.narrow && light.hasDoors()
	if lightHasDoors && (closed < 1 || light.margin != 1) {
		return light
	}
	return u
}

// doubted warns of tiles that have no doors and whose floor is in many pieces, as in a bar code.
func (s *scanner) doubted(t *Tiles) *Tiles {
	if !t.hasDoors() && len(t.Wall) > 200 && s.connected(t) < 0.4 {
		t.Gridless = t.Kind == Pixels
		t.guess("This seems not to be a maze: its floor is in many pieces.")
	}
	return t
}

// readCoarsely makes tiles of any picture, so that there is something to crop.
func (s *scanner) readCoarsely(threshold byte) (*Tiles, error) {
	w, h := s.image.Size()
	t := s.readPixels(s.newBitmap(s.image.reduce(min(1+max(w, h)/200, w, h), &s.effort), threshold, s.Walls == Light))
	if t == nil {
		return nil, ErrTooLarge
	}
	t.Scaled, t.Gridless = true, true
	t.guess(noMaze)
	return t, nil
}

func dimensions(w, h int) string { return fmt.Sprintf("%d×%d", w, h) }
