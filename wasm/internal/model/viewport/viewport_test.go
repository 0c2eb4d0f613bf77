package viewport

import (
	"math"
	"testing"

	"clew/maze/shape"
)

func TestZoomKeepsItsAnchorThroughAResize(t *testing.T) {
	v := Viewport{Bounds: shape.Rect{Max: shape.Point{X: 90, Y: 60}}}
	pixel, fitted := shape.Point{X: 400, Y: 250}, v.Camera(900, 600, 1)
	v.ZoomAt(fitted, pixel, 3)
	zoomed := v.Camera(900, 600, 1)
	if now := zoomed.ToScreen(fitted.ToPlane(pixel)); math.Hypot(now.X-pixel.X, now.Y-pixel.Y) > 1.5 {
		t.Errorf("the anchor moved to %v", now)
	}
	before, after := zoomed.ToPlane(shape.Point{X: 450, Y: 300}), v.Camera(500, 800, 2).ToPlane(shape.Point{X: 250, Y: 400})
	if math.Hypot(before.X-after.X, before.Y-after.Y) > 0.1 {
		t.Errorf("the middle moved from %v to %v", before, after)
	}
	v.ZoomAt(zoomed, pixel, 0.01)
	if v.Camera(900, 600, 1) != fitted {
		t.Error("zooming right out does not fit the maze")
	}
}
