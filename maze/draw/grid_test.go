package draw

import (
	"fmt"
	"testing"
)

// textSpy reports each text of a drawing.
type textSpy struct {
	Drawing
	saw func(centre Point, size float64, text string)
}

func (s *textSpy) Text(centre Point, size float64, _ Colour, text string) { s.saw(centre, size, text) }

func TestAxisNumbersAreReadableAndClearOfTheWalls(t *testing.T) {
	const margin, digitWidth = 8, 0.66
	for _, size := range []string{"3x3", "5x4", "12x8", "24x16"} {
		picture := pictureAt(planOf(t, "size="+size), 1)
		picture.Axes = true
		bounds := picture.Bounds()
		for _, scale := range []float64{8, 20, 70, 150} {
			origin := Point{X: margin - bounds.Min.X*scale, Y: margin - bounds.Min.Y*scale}
			var d Drawing
			Draw(&d, picture, testPalette(), Camera{Width: 4000, Height: 4000, Ratio: 1, Scale: scale, Origin: origin})
			name, count := fmt.Sprint(size, " at ", scale, " px a cell"), 0
			d.Replay(&textSpy{saw: func(centre Point, size float64, text string) {
				count++
				right := centre.X + digitWidth*size*float64(len(text))/2
				touchesWall := centre.Y > origin.Y && right > origin.X-0.3*size
				wrongSize := size < smallestAxisText || scale >= 70 && picture.Layout.Size.W >= 8 && size < 24
				if touchesWall || wrongSize {
					t.Errorf("%s: %s is %.1f px, and ends %.1f px from the wall", name, text, size, origin.X-right)
				}
			}})
			if scale >= 70 && count == 0 {
				t.Errorf("%s has no numbers", name)
			}
		}
	}
}
