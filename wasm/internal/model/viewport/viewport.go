// Package viewport keeps how far the user has zoomed and panned a flat maze.
package viewport

import (
	"math"

	"clew/maze/draw"
	"clew/maze/shape"
)

// In CSS pixels.
const (
	fitMargin   = 8
	largestCell = 160
)

// A Viewport is how far the user has zoomed and panned from the fitted view. It
// holds no pixels, so it stays right when the canvas is resized.
type Viewport struct {
	Bounds shape.Rect
	// zoom is how many times closer than fitted, less one; pan is from the middle of Bounds.
	zoom float64
	pan  draw.Point
}

// Fit shows the whole of Bounds.
func (v *Viewport) Fit() { *v = Viewport{Bounds: v.Bounds} }

// IsFitted reports whether the whole of Bounds is in view.
func (v *Viewport) IsFitted() bool { return v.zoom == 0 }

// Camera returns the camera for a canvas of this many pixels.
func (v *Viewport) Camera(width, height, ratio float64) draw.Camera {
	b, margins := v.Bounds, 2*fitMargin*ratio
	fitted := min(max(width-margins, 1)/(b.Max.X-b.Min.X), max(height-margins, 1)/(b.Max.Y-b.Min.Y), largestCell*ratio)
	if v.IsFitted() && fitted >= 2 && math.Floor(fitted) > 0.85*fitted {
		fitted = math.Floor(fitted) // cells of one size look calmer
	}
	scale, middle := fitted*(1+v.zoom), draw.Between(b.Min, b.Max, 0.5)
	return draw.Camera{Width: width, Height: height, Ratio: ratio, Scale: scale, Origin: draw.Point{
		X: math.Round(width/2 - (middle.X+v.pan.X)*scale),
		Y: math.Round(height/2 - (middle.Y+v.pan.Y)*scale),
	}}
}

// ZoomAt comes closer by a factor, keeping what c shows at a pixel in its place.
func (v *Viewport) ZoomAt(c draw.Camera, pixel draw.Point, factor float64) {
	anchor := c.ToPlane(pixel)
	v.zoom = max(0, (1+v.zoom)*min(factor, largestCell*c.Ratio/c.Scale)-1)
	if v.zoom < 1e-6 {
		v.zoom = 0
	}
	zoomed := v.Camera(c.Width, c.Height, c.Ratio)
	now := zoomed.ToScreen(anchor)
	v.PanBy(zoomed, pixel.X-now.X, pixel.Y-now.Y)
}

// PanBy drags the maze by some pixels, but never out of view.
func (v *Viewport) PanBy(c draw.Camera, dx, dy float64) {
	limit := func(pan, extent, pixels float64) float64 {
		slack := 0.0
		if !v.IsFitted() {
			slack = max(0, extent/2-pixels/4/c.Scale)
		}
		return min(max(pan, -slack), slack)
	}
	v.pan.X = limit(v.pan.X-dx/c.Scale, v.Bounds.Max.X-v.Bounds.Min.X, c.Width)
	v.pan.Y = limit(v.pan.Y-dy/c.Scale, v.Bounds.Max.Y-v.Bounds.Min.Y, c.Height)
}

// Reveal pans just enough to keep a place away from the edges of the canvas.
func (v *Viewport) Reveal(c draw.Camera, place draw.Point) {
	p := c.ToScreen(place)
	inside := func(at, pixels float64) float64 { return min(max(at, pixels/5), pixels*4/5) - at }
	v.PanBy(c, inside(p.X, c.Width), inside(p.Y, c.Height))
}
