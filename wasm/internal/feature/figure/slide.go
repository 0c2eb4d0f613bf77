package figure

import (
	"clew/maze/draw"
)

// SlideCamera returns the camera for one maze of a slide. It draws a little larger than the slide has room for,
// since only the browser knows how much that is, and a picture shrinks better than it grows.
func SlideCamera(p Panel, lanes int) draw.Camera {
	width, height, ratio := 1200.0, 1000.0, 2.2
	if lanes > 1 {
		width, height, ratio = 900, 700, 1.8
	}
	view, pad := p.view(), p.padding(ratio)
	camera := cameraOn(view, min((width-pad)/(view.Max.X-view.Min.X), (height-pad)/(view.Max.Y-view.Min.Y)), pad)
	camera.Ratio = p.ratioAt(camera.Scale, ratio)
	return camera
}
