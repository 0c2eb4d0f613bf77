package outline

import (
	"errors"
	"slices"

	"clew/maze"
	"clew/maze/shape"
)

const pictureCells = 36

// OfPicture returns whatever stands out from a picture's edge.
func OfPicture(p Picture, pace maze.Pace) (*Figure, error) {
	pixels, err := standingOut(p)
	if err != nil {
		return nil, err
	}
	return figureOf(pixels, p.W, pictureCells, pace), nil
}

// standingOut flags the pixels that differ from a picture's background.
func standingOut(p Picture) ([]bool, error) {
	if len(p.Pixels) == 0 || slices.Max(p.Pixels)-slices.Min(p.Pixels) < 32 {
		return nil, errors.New("there is no shape to be seen: an outline needs dark on light, or light on dark")
	}
	threshold := (int(slices.Max(p.Pixels)) + int(slices.Min(p.Pixels)) + 1) / 2
	dark := func(x, y int) int {
		if int(p.Pixels[y*p.W+x]) < threshold {
			return 1
		}
		return 0
	}
	right, bottom := p.W-1, p.H-1
	corners, edge := dark(0, 0)+dark(right, 0)+dark(0, bottom)+dark(right, bottom), 0
	for x := range p.W {
		edge += dark(x, 0) + dark(x, bottom)
	}
	for y := range p.H {
		edge += dark(0, y) + dark(right, y)
	}
	// A figure may touch corners, so the whole edge has a say. In doubt, the figure is the dark part.
	percent := 100 * edge / (2 * (p.W + p.H))
	onDark := corners == 4 && percent > 40 || corners >= 2 && percent > 66
	pixels := make([]bool, len(p.Pixels))
	for i, pixel := range p.Pixels {
		pixels[i] = (int(pixel) < threshold) != onDark
	}
	return pixels, nil
}

func figureOf(pixels []bool, width, tall int, pace maze.Pace) *Figure {
	left, top, right, bottom := width, len(pixels), 0, 0
	for i, inside := range pixels {
		pace.At(i)
		if inside {
			left, top, right, bottom = min(left, i%width), min(top, i/width), max(right, i%width+1), i/width+1
		}
	}
	return &Figure{
		Tall:   tall,
		box:    shape.Rect{Min: shape.Point{X: float64(left), Y: float64(top)}, Max: shape.Point{X: float64(right), Y: float64(bottom)}},
		inside: func(x, y float64) bool { return pixels[int(y)*width+int(x)] },
	}
}
