package outline

import (
	"reflect"
	"testing"
)

func TestAnOpaquePictureGoesByBrightness(t *testing.T) {
	got := PictureOf(2, 1, []byte{255, 255, 255, 255, 200, 0, 0, 255})
	if want := (Picture{2, 1, []byte{255, 50}}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestAWhiteShapeOnNothingIsDarkInALightBorder(t *testing.T) {
	got := PictureOf(2, 1, []byte{255, 255, 255, 255, 0, 0, 0, 0})
	want := Picture{4, 3, []byte{
		255, 255, 255, 255,
		255, 0, 255, 255,
		255, 255, 255, 255,
	}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}
