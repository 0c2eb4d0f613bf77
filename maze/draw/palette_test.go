package draw_test

import (
	"math"
	"testing"

	"clew/maze/draw"
)

// luminance is WCAG's relative luminance.
func luminance(c draw.Colour) (sum float64) {
	for i, weight := range []float64{0.0722, 0.7152, 0.2126} {
		channel := float64(c>>(8*i)&0xff) / 255
		if channel <= 0.04045 {
			sum += weight * channel / 12.92
		} else {
			sum += weight * math.Pow((channel+0.055)/1.055, 2.4)
		}
	}
	return sum
}

func TestInkCanBeReadOnEverySetsColour(t *testing.T) {
	for _, theme := range []map[string]draw.Colour{{"card": 0xfffdf8, "ink": 0x1f2430}, {"card": 0x1d2029, "ink": 0xece7db}} {
		palette := draw.NewPalette(func(name string) draw.Colour { return theme[name] })
		for root := range int32(200) {
			a, b := luminance(palette.Ink)+0.05, luminance(palette.OfSet(root))+0.05
			if contrast := max(a/b, b/a); contrast < 4.5 {
				t.Fatalf("%v on %v has a contrast of %.2f", palette.Ink, palette.OfSet(root), contrast)
			}
		}
	}
}
