package edit

import (
	"errors"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/shape"
)

// WithOutline returns settings that generate a maze inside an outline, or inside
// none if absent is nil. A generator that needs whole rows gives way to the default.
func WithOutline(s settings.Settings, of *shape.Shape, size shape.Size, absent []bool, pace maze.Pace) (settings.Settings, error) {
	s = s.Without(settings.Maze, settings.Mask, settings.Start, settings.Goal, settings.Step, settings.Phase).
		With(settings.Shape, of.Name).With(settings.Size, settings.SizeText(of, size))
	if !slices.Contains(absent, true) {
		return s, nil
	}
	if !slices.Contains(absent, false) {
		return s, errors.New("that would leave no cells")
	}
	if g := generate.Named(s.Get(settings.Gen), s.Get(settings.Pick)); g != nil && g.Needs != maze.NoRows {
		s = s.Without(settings.Gen)
	}
	return s.With(settings.Mask, mazefile.PackMask(of, size, absent, pace)), nil
}

// Lines breaks words into lines short enough to make a maze of.
func Lines(text string) (lines []string) {
	const longest = 8
	for _, word := range strings.Fields(text) {
		if last := len(lines) - 1; last >= 0 && utf8.RuneCountInString(lines[last]+word) < longest {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// Trace returns the outline of whatever stands out from a picture's edge, and a
// size that suits it: about as many cells as now, but at least tall cells high.
func Trace(p mazefile.Picture, of *shape.Shape, now shape.Size, tall int, pace maze.Pace) (shape.Size, []bool, error) {
	inside, box, err := figureIn(p, pace)
	if err != nil {
		return now, nil, err
	}
	w, h := box.Max.X-box.Min.X, box.Max.Y-box.Min.Y
	size := sizeFor(of, now, w/h, float64(tall))
	tiling, err := of.Tile(size)
	if err != nil {
		return now, nil, err
	}
	extent := tiling.Extent()
	pixelsPerCell := max(w/extent.X, h/extent.Y)
	if !of.Grid {
		pixelsPerCell = math.Hypot(w, h) / extent.X
	}
	absent := make([]bool, tiling.Cells())
	for c := range absent {
		pace.At(c)
		centre := tiling.Centre(maze.Cell(c))
		x, y := box.Min.X+w/2+(centre.X-extent.X/2)*pixelsPerCell, box.Min.Y+h/2+(centre.Y-extent.Y/2)*pixelsPerCell
		absent[c] = x < box.Min.X || y < box.Min.Y || x >= box.Max.X || y >= box.Max.Y || !inside(int(x), int(y))
	}
	return size, absent, nil
}

// figureIn finds the pixels that differ from most of the picture's edge, and a box round them.
func figureIn(p mazefile.Picture, pace maze.Pace) (inside func(x, y int) bool, box shape.Rect, err error) {
	if len(p.Pixels) == 0 || slices.Max(p.Pixels)-slices.Min(p.Pixels) < 32 {
		return nil, box, errors.New("there is no shape to be seen: an outline needs dark on light, or light on dark")
	}
	threshold := (int(slices.Max(p.Pixels)) + int(slices.Min(p.Pixels)) + 1) / 2
	dark := func(x, y int) bool { return int(p.Pixels[y*p.W+x]) < threshold }
	darkCorners := 0
	for corner := range 4 {
		if dark(corner%2*(p.W-1), corner/2*(p.H-1)) {
			darkCorners++
		}
	}
	inside = func(x, y int) bool { return dark(x, y) == (darkCorners < 3) }
	left, top, right, bottom := p.W, p.H, 0, 0
	for i := range p.Pixels {
		if pace.At(i); inside(i%p.W, i/p.W) {
			left, top, right, bottom = min(left, i%p.W), min(top, i/p.W), max(right, i%p.W+1), i/p.W+1
		}
	}
	return inside, shape.Rect{Min: shape.Point{X: float64(left), Y: float64(top)}, Max: shape.Point{X: float64(right), Y: float64(bottom)}}, nil
}

func sizeFor(of *shape.Shape, now shape.Size, aspect, tall float64) shape.Size {
	if !of.Grid {
		rings := max(now.W, int(tall*math.Hypot(aspect, 1)/2)+1)
		return shape.Size{W: rings, H: rings}
	}
	const sample = 100
	tiling, _ := of.Tile(shape.Size{W: sample, H: sample})
	pitchX, pitchY := tiling.Extent().X/sample, tiling.Extent().Y/sample
	height := max(tall, math.Sqrt(float64(now.W*now.H)*pitchX*pitchY/aspect))
	return shape.Size{W: max(2, int(height*aspect/pitchX)), H: max(2, int(height/pitchY))}
}
