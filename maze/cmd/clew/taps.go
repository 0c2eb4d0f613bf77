package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"strconv"
	"strings"

	"golang.org/x/image/draw"
	"golang.org/x/image/vector"

	"clew/maze/mazefile"
	"clew/maze/shape"
	"clew/maze/words"
)

// This file has what solve adds for a picture: the two places that stand for taps, and the route over it.

const needsTaps = "does not plainly show its start and goal: say where they are with --from and --to, as in --from 10%,10% --to 90%,90%"

// tapsIn reads the values of --from and --to, for a picture of some size. There are none if both are empty.
func tapsIn(from, to string, size image.Point) (taps []shape.Point, err error) {
	if from == "" && to == "" {
		return nil, nil
	}
	if from == "" || to == "" {
		return nil, usageError("--from and --to go together")
	}
	for _, option := range [2][2]string{{"--from", from}, {"--to", to}} {
		across, down, _ := strings.Cut(option[1], ",")
		x, xFits := placeAlong(across, size.X)
		y, yFits := placeAlong(down, size.Y)
		if !xFits || !yFits {
			return nil, usageError(option[0] + " takes a place such as 30%,60%, or in pixels up to " +
				strconv.Itoa(size.X) + "," + strconv.Itoa(size.Y) + ", not " + words.Quote(option[1]))
		}
		taps = append(taps, shape.Point{X: x, Y: y})
	}
	return taps, nil
}

// placeAlong reads a number of pixels or a percentage. A whole pixel means its middle.
func placeAlong(text string, pixels int) (at float64, fits bool) {
	number, isPercentage := strings.CutSuffix(strings.TrimSpace(text), "%")
	at, err := strconv.ParseFloat(number, 64)
	if isPercentage {
		at *= float64(pixels) / 100
	}
	// 0.3,0.6 is a slip for 30%,60%, and would be taken for the corner.
	isFraction := !isPercentage && at > 0 && at < 1
	fits = err == nil && at >= 0 && at <= float64(pixels) && !isFraction
	if !isPercentage && at == math.Trunc(at) {
		at += 0.5
	}
	return at, fits
}

// lineOf returns a route in a picture's pixels. A traced one runs down the middle of its passages, whichever tiles the solver took.
func lineOf(o *mazefile.Overlay, shot *snapshot) (line []shape.Point) {
	if o.Gridless && shot.route != nil {
		return o.Route(shot.route[0], shot.route[len(shot.route)-1:], nil)
	}
	for _, c := range shot.route {
		line = append(line, o.Place(c))
	}
	return line
}

// fractionsOf returns a line as shares of the picture's width and height.
func fractionsOf(o *mazefile.Overlay, line []shape.Point) [][2]float64 {
	fractions := make([][2]float64, len(line))
	for i, p := range line {
		fractions[i] = [2]float64{math.Round(p.X/float64(o.W)*1e5) / 1e5, math.Round(p.Y/float64(o.H)*1e5) / 1e5}
	}
	return fractions
}

// withRoute returns a PNG of a picture with a line over it. As on the page, it has 800 to 2,400 pixels on its longer side.
func withRoute(picture image.Image, o *mazefile.Overlay, line []shape.Point) ([]byte, error) {
	longer := float64(max(o.W, o.H))
	scale := min(max(longer, 800), 2400) / longer
	solved := image.NewRGBA(image.Rect(0, 0, int(math.Ceil(float64(o.W)*scale)), int(math.Ceil(float64(o.H)*scale))))
	backing, scaler := image.White, draw.Scaler(draw.ApproxBiLinear)
	if o.LightWalls {
		backing = image.Black
	}
	if longer <= 200 {
		scaler = draw.NearestNeighbor
	}
	draw.Draw(solved, solved.Rect, backing, image.Point{}, draw.Src)
	scaler.Scale(solved, solved.Rect, picture, picture.Bounds(), draw.Over, nil)

	// Each step is a box that runs on a little at both ends, which fills the corners.
	pen, half := vector.NewRasterizer(solved.Rect.Dx(), solved.Rect.Dy()), o.RouteWidth()/2
	for i := 1; i < len(line); i++ {
		a, b := line[i-1], line[i]
		reach := half / max(math.Hypot(b.X-a.X, b.Y-a.Y), 1e-9)
		dx, dy := (b.X-a.X)*reach, (b.Y-a.Y)*reach
		pen.MoveTo(float32(scale*(a.X-dx+dy)), float32(scale*(a.Y-dy-dx)))
		pen.LineTo(float32(scale*(b.X+dx+dy)), float32(scale*(b.Y+dy-dx)))
		pen.LineTo(float32(scale*(b.X+dx-dy)), float32(scale*(b.Y+dy+dx)))
		pen.LineTo(float32(scale*(a.X-dx-dy)), float32(scale*(a.Y-dy+dx)))
		pen.ClosePath()
	}
	pen.Draw(solved, solved.Rect, image.NewUniform(color.RGBA{0xd9, 0x2b, 0x1f, 0xff}), image.Point{})
	var file bytes.Buffer
	err := png.Encode(&file, solved)
	return file.Bytes(), err
}
