package figure

import (
	"math"

	"clew/maze/draw"
	"clew/maze/shape"
)

// SlideCamera returns the camera for one maze of a slide. It draws a little larger than the slide has room for,
// since only the browser knows how much that is, and a picture shrinks better than it grows.
func SlideCamera(p Panel, lanes int) draw.Camera {
	width, height, ratio := 1200.0, 1000.0, 2.2
	if lanes > 1 {
		width, height, ratio = 900, 700, 1.8
	}
	view, pad := p.view(), 2*mapMargin*ratio
	if p.View != (shape.Rect{}) {
		pad = 0 // the maze goes on beyond the view
	}
	across, down := view.Max.X-view.Min.X, view.Max.Y-view.Min.Y
	scale := min((width-pad)/across, (height-pad)/down)
	if snug := scale / p.Picture.Labels.NarrowestLabelled(); snug >= smallestRatio {
		ratio = min(ratio, snug*0.999)
	}
	return draw.Camera{
		Width: math.Ceil(across*scale + pad), Height: math.Ceil(down*scale + pad), Scale: scale, Ratio: ratio,
		Origin: draw.Point{X: math.Round(pad/2 - view.Min.X*scale), Y: math.Round(pad/2 - view.Min.Y*scale)},
	}
}
