// Package scan finds a maze in a picture, and turns it into tiles.
//
// A clean picture of tiles is read as it stands (upright.go). Otherwise each likely
// style of wall is tried in turn, until one gives a reading that leaves no doubt:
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
	"math"
	"slices"
	"strconv"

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
	ErrNoMaze   = errors.New("this seems not to be a maze: no grid was found, and no walls with passages between them among its greys and colours")
	ErrTooLarge = errors.New("the maze is too large")
)

const (
	// workingPixels is as many as the first attempt looks at. A larger picture is reduced.
	workingPixels = 2_500_000
	// finestPixels is as many as any attempt looks at, for a maze too fine to be reduced.
	finestPixels = 17_000_000
	// The thresholds for ordinary walls, and for faint ones.
	usualThreshold, faintThreshold = 42, 22
)

const noMaze = "No grid was found, and this seems not to be a maze. Cropping it or moving the threshold may help."

type scanner struct {
	Options
	effort
	// image is the part of the picture that is read.
	image *Image
	// The best readings so far, either of which may be nil.
	grid   *Tiles
	traced *tracing
}

// Read finds the maze in an image.
func Read(m *Image, options Options, pace maze.Pace) (*Tiles, error) {
	c := options.Crop
	if c = (Box{max(c.Left, 0), max(c.Top, 0), min(c.Right, m.light.w), min(c.Bottom, m.light.h)}); c.width() > 0 && c.height() > 0 {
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
	} else if s.chooseEnds(t, s.traced.doors); t.Start == None {
		s.guessEnds(s.traced)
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
		if _, closed := plain.doors(); plain.hasDoors() || plain.Kind == Pixels && (flat || closed >= 0.75) {
			return s.doubted(plain.Tiles), nil
		}
	}

	s.search()
	// A traced maze is better than a grid that was forced on it, or that is only a corner of it.
	if t := s.traced; s.grid != nil && t != nil && t.mazelike && (t.sure && s.grid.forced || len(s.grid.Wall) < 200 && (s.grid.area() < t.area()/4 || !s.grid.sure && s.grid.area() > 1.5*t.area())) {
		s.grid = nil
	}
	// A small find in a clean picture of tiles is only a part of its map.
	whole := plain.Tiles != nil && (plain.regular || flat && max(plain.W, plain.H) <= 64)
	overrules := func(t *Tiles) bool { return !whole || !plain.narrow || t.area() > 0.3*plain.area() }
	switch {
	case s.grid != nil && overrules(s.grid) && (!whole || !plain.narrow || s.grid.hasDoors() || s.grid.Light):
		return s.grid, nil
	case s.traced != nil && s.traced.mazelike && (!whole || s.traced.sure && overrules(s.traced.Tiles) && !plain.hasDoors()):
		s.traced.guess("No grid was found, so the passages were traced. Check the route against the picture.")
		return s.traced.Tiles, nil
	case whole:
		return s.doubted(plain.Tiles), nil
	case s.traced != nil && s.Insist:
		s.traced.guess(noMaze)
		return s.traced.Tiles, nil
	case plain.Tiles != nil && flat && plain.area() < 1<<21:
		plain.Gridless = true
		plain.guess("No grid was found, and this seems not to be a maze. Each pixel was read as a tile.")
		return plain.Tiles, nil
	case s.Insist:
		return s.readCoarsely(middle)
	}
	return nil, ErrNoMaze
}

// readPlain reads the picture as upright tiles. Its walls are dark, unless only light ones make a border with doors.
func (s *scanner) readPlain(threshold byte) upright {
	u := s.readUpright(s.newBitmap(s.image, threshold, s.Walls == Light))
	if s.Walls != EitherShade || u.Tiles == nil || !u.narrow || u.hasDoors() {
		return u
	}
	// A closed border one tile thick may look like a dark margin.
	_, closed := u.doors()
	if light := s.readUpright(s.newBitmap(s.image, threshold, true)); light.Tiles != nil && light.narrow && light.hasDoors() && (closed < 1 || light.margin != 1) {
		return light
	}
	return u
}

// doubted warns of tiles that have no border and whose floor is in many pieces, as in a bar code.
func (s *scanner) doubted(t *Tiles) *Tiles {
	if _, closed := t.doors(); closed < 0.75 && len(t.Wall) > 200 && s.connected(t) < 0.4 {
		t.guess("This seems not to be a maze: it has no border, and its floor is in many pieces.")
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

// search tries ever finer copies of the picture, until one shows a maze clearly.
func (s *scanner) search() {
	w, h := s.image.Size()
	scale := 1
	for (w/scale)*(h/scale) > workingPixels {
		scale++
	}
	if min(w, h)/scale < 8 {
		return
	}
	s.searchAt(scale, true)
	for scale > 1 && !s.isSettled() {
		if scale = max(1, scale/2); (w/scale)*(h/scale) > finestPixels {
			return
		}
		s.searchAt(scale, false)
	}
}

// isSettled reports whether a finer look is unlikely to find more.
func (s *scanner) isSettled() bool {
	const enough = 7 // pixels from one passage to the next
	if t := s.grid; t != nil {
		return t.sure || t.columns[2].middle-t.columns[0].middle > 2*enough
	}
	t := s.traced
	return t != nil && t.mazelike && t.pitch*t.columns[0].width > enough
}

// searchAt tries the styles of wall on a reduced copy: all of them, or only the likeliest.
func (s *scanner) searchAt(scale int, thorough bool) {
	m := s.image.reduce(scale, &s.effort)
	hues := s.wallHues(m)
	if !thorough {
		hues = hues[:1]
	}
	// There is more floor than wall in most pictures.
	shades := m.light.histogram(&s.effort)
	lightFirst := shades[:shades.split()].total() > shades.total()*2/3
	var spare plane
	for _, hue := range hues {
		for _, light := range [2]bool{lightFirst, !lightFirst} {
			if s.Walls != EitherShade && light != (s.Walls == Light) {
				continue
			}
			for _, uneven := range [2]bool{false, true} {
				k := s.ink(m, style{light, uneven, hue}, spare)
				spare = k.plane
				thresholds := []int{usualThreshold}
				if s.Threshold > 0 {
					thresholds[0] = min(s.Threshold, 99)
				} else if uneven && thorough {
					thresholds = append(thresholds, faintThreshold)
				}
				for _, threshold := range thresholds {
					if s.try(k, threshold); s.grid != nil && s.grid.sure {
						return
					}
				}
			}
			if s.grid == nil && s.traced != nil && s.traced.sure {
				return
			}
		}
	}
}

// try reads the likeliest groups of walls at one threshold, and keeps the best readings.
func (s *scanner) try(k *inking, threshold int) {
	if k.full < leastInk {
		return
	}
	k.threshold = byte(max(k.full*threshold/100, leastInk/2))
	cs := s.label(k.plane, k.threshold)
	var done []*component
	var boxes []Box
	var found *Tiles
	seeds := cs.seeds(6)
	for _, seed := range seeds {
		if slices.Contains(done, seed) || seed.promise() < seeds[0].promise()/12 {
			continue
		}
		g := s.gather(cs, seed)
		if slices.Contains(boxes, g.Box) {
			continue
		}
		boxes = append(boxes, g.Box)
		t := s.findGrid(k, g)
		if t == nil || !t.sure {
			if found == nil || !found.sure {
				s.keepTracing(s.trace(k, g), k, threshold)
			}
		} else if done = append(done, g.members...); found != nil && found.sure {
			if t.area() > found.area()/4 && len(t.Wall) > 100 {
				found.guess("The picture holds more than one maze. Crop it to choose another.")
				return
			}
			continue
		}
		if t != nil {
			// Of two finds, the larger is more likely to be what the picture is of.
			t.Light, t.Threshold, t.score = k.light, threshold, t.score+math.Log(float64(len(t.Wall)))/4
			if s.grid == nil || t.score > s.grid.score {
				s.grid, found = t, t
			}
		}
	}
}

func (s *scanner) keepTracing(t *tracing, k *inking, threshold int) {
	if t == nil {
		return
	}
	t.Light, t.Threshold = k.light, threshold
	if best := s.traced; best == nil || t.mazelike && !best.mazelike || t.mazelike == best.mazelike && t.score > best.score+0.1 {
		s.traced = t
	}
}

func dimensions(w, h int) string { return strconv.Itoa(w) + "×" + strconv.Itoa(h) }
