package mazefile

import (
	"errors"
	"math"

	"clew/maze"
	"clew/maze/shape"
)

// PackMask returns an outline as text for a link. absent flags the cells left
// out of one floor of the shape at that size.
func PackMask(s *shape.Shape, size shape.Size, absent []bool, pace maze.Pace) string {
	w := packer{pace: pace}
	w.tiling(s, size)
	w.flags(absent)
	return w.finish(firstVersion)
}

// UnpackMask is the reverse of [PackMask]. An outline made for another shape or
// size is stretched to fit.
func UnpackMask(text string, s *shape.Shape, size shape.Size, pace maze.Pace) ([]bool, error) {
	u := newUnpacker(text, firstVersion, pace)
	made, madeSize, cells := u.tiling()
	drawn := u.flags(cells)
	u.check(len(u.data) == 0)
	if u.err != nil {
		return nil, u.err
	}
	if s.Solid || made.Solid {
		return nil, errors.New("outlines are for flat shapes")
	}
	from, err := made.Tile(madeSize)
	if err != nil {
		return nil, err
	}
	if made == s && madeSize == size {
		return drawn, nil
	}
	to, err := s.Tile(size)
	if err != nil {
		return nil, err
	}
	absent := make([]bool, to.Cells())
	for c := range absent {
		pace.At(c)
		// The cell's centre, in 65536ths of the width and height.
		const whole = 1 << 16
		x, y := (2*int64(c%size.W)+1)*whole/int64(2*size.W), (2*int64(c/size.W)+1)*whole/int64(2*size.H)
		if !s.Grid {
			centre, extent := to.Centre(maze.Cell(c)), to.Extent()
			x, y = int64(math.Round(centre.X/extent.X*whole)), int64(math.Round(centre.Y/extent.Y*whole))
		}
		source := maze.Cell(y*int64(madeSize.H)/whole*int64(madeSize.W) + x*int64(madeSize.W)/whole)
		if !made.Grid {
			extent := from.Extent()
			source = from.Locate(shape.Point{X: (float64(x) + 0.5) / whole * extent.X, Y: (float64(y) + 0.5) / whole * extent.Y})
		}
		absent[c] = source == maze.NoCell || drawn[source]
	}
	return absent, nil
}
