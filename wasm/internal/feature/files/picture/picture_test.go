package picture

import (
	"reflect"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/mazefile"
	"clew/maze/shape"
)

// frozenOptions is version 1 as stored. Every later release must read it.
const frozenOptions = "1 10 20 300 400 48 1 0 light"

func TestOptionsAreStored(t *testing.T) {
	want := mazefile.Options{WallShade: mazefile.Light, Picture: mazefile.PictureOptions{
		Crop: shape.Rect{Min: shape.Point{X: 10, Y: 20}, Max: shape.Point{X: 300, Y: 400}}, Threshold: 48, Insist: true}}
	for text, options := range map[string]mazefile.Options{frozenOptions: want, "1 0 0 0 0 0 0 1": {PixelTiles: true}} {
		if got, ok := ParseOptions(text); !ok || !reflect.DeepEqual(got, options) || OptionsText(options) != text {
			t.Errorf("%s: %+v, written as %s", text, got, OptionsText(options))
		}
	}
	for _, text := range []string{"", "2 0 0 0 0 0 0 0", "1 0 0 0", "1 0 0 0 x 0 0 0"} {
		if _, ok := ParseOptions(text); ok {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestPathsAndArrowKeys(t *testing.T) {
	const tiles = "# ###" + "# # #" + "#   #" + "### #"
	rgba := []byte(strings.NewReplacer("#", "\x00\x00\x00\xff", " ", "\xff\xff\xff\xff").Replace(tiles))
	p, err := mazefile.NewColourPicture(5, 4, func(top int) []byte { return rgba[4*5*top:] }, nil)
	if err != nil {
		t.Fatal(err)
	}
	r, err := p.Read(mazefile.Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	if got := LinePath(r.Overlay.Route(r.Maze.Start, r.Maze.Goals, nil), nil); got != "M1.5 0.5L1.5 2.5L3.5 2.5L3.5 3.5" {
		t.Errorf("the route is %s", got)
	}
	if got := FloorPath(r.Overlay, nil); strings.Count(got, "M") != 5 || !strings.Contains(got, "M1 2L4 2L4 3L1 3") {
		t.Errorf("the floor is %s", got)
	}
	// Along a passage, over a wall, and against the border.
	for step, want := range map[shape.Point]maze.Cell{{Y: 0.1}: 11, {X: 0.1}: 8, {X: -0.1}: 6} {
		if got := Nudge(r.Overlay, 6, step); got != want {
			t.Errorf("%v leads to %d, not %d", step, got, want)
		}
	}
}
