// Package outline shapes a maze as a word, a picture or a ready-made figure. Edit and Print share it.
// An outline goes into a link as its cells, so nothing here decides what an old link means.
package outline

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"clew/maze"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/shape"
)

// With returns settings that generate a maze inside an outline, or inside
// none if absent is nil. A generator that needs whole rows gives way to the default.
func With(s settings.Settings, of *shape.Shape, size shape.Size, absent []bool, pace maze.Pace) (settings.Settings, error) {
	s = s.Without(settings.Maze, settings.Mask, settings.Start, settings.Goal, settings.Step, settings.Phase).
		With(settings.Shape, of.Name).With(settings.Size, settings.SizeText(of, size))
	if !slices.Contains(absent, true) {
		return s, nil
	}
	if !slices.Contains(absent, false) {
		return s, errors.New("that would leave no cells")
	}
	if g := s.Generator(); g != nil && g.Needs != maze.NoRows {
		s = s.Without(settings.Gen)
	}
	return s.With(settings.Mask, mazefile.PackMask(of, size, absent, pace)), nil
}

// GaveWay is what to tell the user when [With] has changed the generator.
const GaveWay = "That generator needs whole rows, so the recursive backtracker fills the outline."

// A Figure is a shape on a plane of its own.
type Figure struct {
	// Tall is the fewest cells of height that leave room for passages in it.
	Tall int

	box    shape.Rect
	inside func(x, y float64) bool
}

func (f *Figure) size() (w, h float64) { return f.box.Max.X - f.box.Min.X, f.box.Max.Y - f.box.Min.Y }

// Cells flags the cells that lie outside the figure, when it is as large as a floor can hold.
func (f *Figure) Cells(of *shape.Shape, size shape.Size, pace maze.Pace) (absent []bool, err error) {
	if of.Solid {
		return nil, errors.New("outlines are for flat shapes")
	}
	tiling, err := of.Tile(size)
	if err != nil {
		return nil, err
	}
	w, h := f.size()
	extent := tiling.Extent()
	perCell := max(w/extent.X, h/extent.Y)
	if !of.Grid {
		perCell = math.Hypot(w, h) / extent.X
	}
	absent = make([]bool, tiling.Cells())
	for c := range absent {
		pace.At(c)
		centre := tiling.Centre(maze.Cell(c))
		x, y := f.box.Min.X+w/2+(centre.X-extent.X/2)*perCell, f.box.Min.Y+h/2+(centre.Y-extent.Y/2)*perCell
		absent[c] = x < f.box.Min.X || y < f.box.Min.Y || x >= f.box.Max.X || y >= f.box.Max.Y || !f.inside(x, y)
	}
	return absent, nil
}

// SizeLike returns a size that suits the figure, with about as many cells as another size.
func (f *Figure) SizeLike(of *shape.Shape, like shape.Size) shape.Size {
	w, h := f.size()
	aspect, tall := w/h, float64(f.Tall)
	if !of.Grid || of.Solid {
		rings := max(like.W, int(tall*math.Hypot(aspect, 1)/2)+1)
		return shape.Size{W: rings, H: rings}
	}
	const sample = 100
	tiling, _ := of.Tile(shape.Size{W: sample, H: sample})
	pitchX, pitchY := tiling.Extent().X/sample, tiling.Extent().Y/sample
	height := max(tall, math.Sqrt(float64(like.W*like.H)*pitchX*pitchY/aspect))
	// An odd width has a middle column, for the tip of a figure whose halves match.
	return shape.Size{W: max(2, int(height*aspect/pitchX)) | 1, H: max(2, int(height/pitchY))}
}

// EndsAtEdge returns s with its start and goal on the edge of its outline, where a printed maze can have
// openings: at the left and right of a wide figure. The corners of any other are at its top and bottom.
func EndsAtEdge(s settings.Settings, absent []bool) settings.Settings {
	s = s.Without(settings.Ends, settings.Start, settings.Goal)
	of, size := s.Shape(), s.Size()
	tiling, err := of.Tile(size)
	if err != nil || !s.Has(settings.Mask) || of.Grid && tiling.Extent().X < 1.2*tiling.Extent().Y {
		return s
	}
	var cells []int
	left, right := math.Inf(1), math.Inf(-1)
	for c := range absent {
		if x := tiling.Centre(maze.Cell(c)).X; !absent[c] {
			cells, left, right = append(cells, c), min(left, x), max(right, x)
		}
	}
	// The highest cell near the left, and the lowest near the right.
	near, start, goal := max(2, (right-left)/12), -1, -1
	y := func(c int) float64 { return tiling.Centre(maze.Cell(c)).Y }
	for _, c := range cells {
		x := tiling.Centre(maze.Cell(c)).X
		if x <= left+near && (start < 0 || y(c) < y(start)) {
			start = c
		}
		if x >= right-near && (goal < 0 || y(c) >= y(goal)) {
			goal = c
		}
	}
	name := func(c, floor int) string {
		if !of.Grid {
			return strconv.Itoa(floor*len(absent) + c)
		}
		return strings.TrimSuffix(fmt.Sprintf("%d,%d,%d", c%size.W, c/size.W, floor), ",0")
	}
	return s.With(settings.Start, name(start, 0)).With(settings.Goal, name(goal, s.Int(settings.Floors)-1))
}

// Sizes remembers how large the maze was before a figure chose another size, so that the next
// figure, or none, starts from there. The zero value remembers nothing.
type Sizes struct{ before, fitted settings.Settings }

// Plain returns the size from before a figure gave s its outline, or present if none is known to have.
func (z *Sizes) Plain(s settings.Settings, present shape.Size) shape.Size {
	if z.fits(s) {
		return z.before.Size()
	}
	return present
}

func (z *Sizes) fits(s settings.Settings) bool {
	return z.fitted.Has(settings.Size) && s.Has(settings.Mask) && s.Shape() == z.fitted.Shape() && s.Size() == z.fitted.Size()
}

// Fit returns a size for a figure in place of the maze of s, and the cells outside it.
func (z *Sizes) Fit(f *Figure, s settings.Settings, pace maze.Pace) (shape.Size, []bool, error) {
	before := s
	switch {
	case z.fits(s):
		before = z.before
	case s.Has(settings.Mask) || s.Has(settings.Maze):
		// This size was chosen by another outline, or is an opened picture's pixels.
		before = s.Without(settings.Size)
	}
	size := f.SizeLike(s.Shape(), before.Size())
	absent, err := f.Cells(s.Shape(), size, pace)
	if err == nil {
		z.before, z.fitted = before, s.With(settings.Size, settings.SizeText(s.Shape(), size))
	}
	return size, absent, err
}
