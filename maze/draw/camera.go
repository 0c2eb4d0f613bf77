package draw

import (
	"math"

	"clew/maze/shape"
)

// A Camera maps the plane to the pixels of a drawing.
type Camera struct {
	// Width and Height are the drawing's size, and Ratio its pixels to a CSS pixel.
	Width, Height, Ratio float64
	// Scale is the pixels to a cell's width, and Origin is where the plane's 0,0 falls.
	Scale  float64
	Origin Point
}

// ToScreen returns where p is drawn.
func (c Camera) ToScreen(p Point) Point {
	return Point{X: c.Origin.X + p.X*c.Scale, Y: c.Origin.Y + p.Y*c.Scale}
}

// ToPlane returns the place that is drawn at p.
func (c Camera) ToPlane(p Point) Point {
	return Point{X: (p.X - c.Origin.X) / c.Scale, Y: (p.Y - c.Origin.Y) / c.Scale}
}

func (c Camera) frame() shape.Rect { return shape.Rect{Max: Point{X: c.Width, Y: c.Height}} }

func (c Camera) rectToPlane(r shape.Rect) shape.Rect {
	return shape.Rect{Min: c.ToPlane(r.Min), Max: c.ToPlane(r.Max)}
}

func (c Camera) rectToScreen(r shape.Rect) shape.Rect {
	return shape.Rect{Min: c.ToScreen(r.Min), Max: c.ToScreen(r.Max)}
}

// Bounds returns the part of the plane that a layout's picture covers, with the
// labels of its floors and seams.
func Bounds(l *shape.Layout) shape.Rect {
	bounds := l.Bounds()
	if l.Floors > 1 {
		bounds.Min.Y -= floorLabelRoom(l)
	}
	if len(l.Seams()) > 0 {
		bounds = grown(bounds, 2*seamLabelSize(l))
	}
	return bounds
}

// cameraAt returns a camera that shows a whole layout at a given cell width,
// with half a cell of margin.
func cameraAt(l *shape.Layout, scale float64) Camera {
	bounds := grown(Bounds(l), 0.5)
	return Camera{
		Width: math.Ceil((bounds.Max.X - bounds.Min.X) * scale), Height: math.Ceil((bounds.Max.Y - bounds.Min.Y) * scale),
		Ratio: 1, Scale: scale, Origin: Point{X: -bounds.Min.X * scale, Y: -bounds.Min.Y * scale},
	}
}

// CameraOfWidth frames a layout at a width in pixels, or at a fitting one if that is 0.
// Neither side is longer than [MaxPixels].
func CameraOfWidth(l *shape.Layout, width int) Camera {
	const sample = 1024
	sampled := cameraAt(l, sample)
	across, down := sampled.Width/sample, sampled.Height/sample
	longest, scale := max(across, down), float64(width)/across
	if width == 0 {
		// About 1,600 pixels, but never so few to a cell that its walls run together.
		scale = max(math.Floor(min(1600/longest, 96)), 4)
	}
	camera := cameraAt(l, min(scale, MaxPixels/longest))
	camera.Width, camera.Height = max(1, math.Round(across*camera.Scale)), max(1, math.Round(down*camera.Scale))
	camera.Ratio = max(1, camera.Scale/48)
	return camera
}

// MaxPixels is the longest side of a picture that every browser can make.
const MaxPixels = 8192
