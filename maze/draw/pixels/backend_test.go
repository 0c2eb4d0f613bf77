package pixels

import (
	"image"
	"math"
	"testing"

	"clew/maze/draw"
	"clew/maze/shape"
)

func at(x, y float64) draw.Point { return draw.Point{X: x, Y: y} }

func TestShapesHaveTheirAreaAndCentre(t *testing.T) {
	box := func(x0, y0, x1, y1 float64) shape.Rect { return shape.Rect{Min: at(x0, y0), Max: at(x1, y1)} }
	for name, test := range map[string]struct {
		paint  func(b draw.Backend)
		area   float64
		centre draw.Point
	}{
		"box":             {func(b draw.Backend) { b.Box(box(10, 10, 30, 20), 0) }, 200, at(20, 15)},
		"box off pixels":  {func(b draw.Backend) { b.Box(box(10.5, 10.25, 13, 12.25), 0) }, 5, at(11.75, 11.25)},
		"circle":          {func(b draw.Backend) { b.Circle(at(50, 50), 30); b.Fill(0) }, 900 * math.Pi, at(50, 50)},
		"ring":            {func(b draw.Backend) { b.Circle(at(50, 50), 30); b.Stroke(0, 4) }, 240 * math.Pi, at(50, 50)},
		"round ends":      {func(b draw.Backend) { b.Move(at(20, 20)); b.Line(at(50, 60)); b.Stroke(0, 10) }, 500 + 25*math.Pi, at(35, 40)},
		"square ends":     {func(b draw.Backend) { b.Move(at(20, 20)); b.Line(at(50, 60)); b.StrokeSquare(0, 10) }, 600, at(35, 40)},
		"upright line":    {func(b draw.Backend) { b.Move(at(20, 60)); b.Line(at(20, 20)); b.StrokeSquare(0, 2) }, 84, at(20, 40)},
		"clockwise arc":   {func(b draw.Backend) { b.Move(at(20, 50)); b.Arc(at(80, 50), 30); b.Fill(0) }, 450 * math.Pi, at(50, 50-40/math.Pi)},
		"the other way":   {func(b draw.Backend) { b.Move(at(20, 50)); b.Arc(at(80, 50), -30); b.Fill(0) }, 450 * math.Pi, at(50, 50+40/math.Pi)},
		"parabola":        {func(b draw.Backend) { b.Move(at(20, 80)); b.Quad(at(50, 20), at(80, 80)); b.Fill(0) }, 1200, at(50, 68)},
		"from far beyond": {func(b draw.Backend) { b.Move(at(-2950, -6950)); b.Line(at(3050, 7050)); b.Stroke(0, 4) }, 400 * math.Sqrt(58) / 7, at(50, 50)},
		"clipped": {func(b draw.Backend) {
			b.Clip(box(0, 0, 10, 10))
			b.Circle(at(0, 0), 90)
			b.Fill(0)
			b.Unclip()
			b.Box(box(20, 0, 30, 10), 0)
		}, 200, at(15, 5)},
	} {
		on := image.NewRGBA(image.Rect(0, 0, 100, 100))
		test.paint(newBackend(on))
		area, centre := inkOf(on)
		if math.Abs(area/test.area-1) > 0.01 || distance(centre, test.centre) > 0.1 {
			t.Errorf("%s: area %.1f at %.2f, want %.1f at %.2f", name, area, centre, test.area, test.centre)
		}
	}
}

func TestTextIsCentred(t *testing.T) {
	on := image.NewRGBA(image.Rect(0, 0, 100, 100))
	newBackend(on).Text(at(40, 60), 30, 0, "HOH")
	if area, centre := inkOf(on); area < 100 || distance(centre, at(40, 60)) > 1.5 {
		t.Errorf("area %.0f at %.1f", area, centre)
	}
}

// inkOf measures what was painted on a clear image.
func inkOf(on *image.RGBA) (area float64, centre draw.Point) {
	for y := range on.Rect.Dy() {
		for x := range on.Rect.Dx() {
			ink := float64(on.RGBAAt(x, y).A) / 255
			area, centre = area+ink, moved(centre, at(float64(x)+0.5, float64(y)+0.5), ink)
		}
	}
	return area, at(centre.X/area, centre.Y/area)
}
