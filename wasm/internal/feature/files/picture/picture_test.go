package picture

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"clew/maze/mazefile"
	"clew/maze/shape"
)

// These are as each version stored them. Every later release must read them.
const (
	frozenVersion1 = "1 10 20 300 400 48 1 0 light"
	frozenVersion2 = `2 {"crop":[10,20,300,400],"threshold":48,"walls":"light","taps":[[11,21.5],[200,300]],"strokes":[{"wall":true,"radius":2.5,"points":[[50,60],[70,80]]}]}`
)

func TestOptionsAreStored(t *testing.T) {
	first := mazefile.Options{WallShade: mazefile.Light, Picture: mazefile.PictureOptions{
		Crop: shape.Rect{Min: shape.Point{X: 10, Y: 20}, Max: shape.Point{X: 300, Y: 400}}, Threshold: 48}}
	second := first
	second.Picture.Taps = []shape.Point{{X: 11, Y: 21.5}, {X: 200, Y: 300}}
	second.Picture.Strokes = []mazefile.Stroke{{Wall: true, Radius: 2.5, Points: []shape.Point{{X: 50, Y: 60}, {X: 70, Y: 80}}}}
	for text, want := range map[string]mazefile.Options{frozenVersion1: first, frozenVersion2: second, "1 0 0 0 0 0 0 1": {PixelTiles: true}, "2 {}": {}} {
		got, ok := ParseOptions(text)
		again, _ := ParseOptions(OptionsText(got))
		if !ok || !reflect.DeepEqual(got, want) || !reflect.DeepEqual(again, want) {
			t.Errorf("%s: %+v, written as %s", text, got, OptionsText(got))
		}
	}
	for _, text := range []string{"", "3 {}", "2 0 0 0 0 0 0 0", "1 0 0 0", "1 0 0 0 x 0 0 0"} {
		if _, ok := ParseOptions(text); ok {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestEditsLeaveEarlierOptionsAlone(t *testing.T) {
	a, b, c := shape.Point{X: 1, Y: 1}, shape.Point{X: 20, Y: 20}, shape.Point{X: 40, Y: 40}
	e := Editor{Tool: Goal}
	e.Tap(a, nil)
	e.Tap(b, nil)
	tapped := e.PictureOptions
	e.Tap(c, nil)
	if !slices.Equal(tapped.Taps, []shape.Point{a, b}) || !slices.Equal(e.Taps, []shape.Point{c, b}) {
		t.Errorf("the taps were %v, and are %v", tapped.Taps, e.Taps)
	}
	e.CropTo(shape.Rect{Max: b})
	if e.Taps != nil {
		t.Error("a tap outside the crop was kept")
	}

	stroke := func(tool Tool, at shape.Point) {
		e.Tool = tool
		e.Brush(at, 4)
		e.EndStroke([]shape.Point{a, b})
	}
	stroke(DrawWall, a)
	stroke(DrawWall, b)
	brushed := e.PictureOptions
	e.UndoStroke()
	stroke(EraseWall, c)
	if len(e.Strokes) != 2 || e.Strokes[1].Wall || !brushed.Strokes[1].Wall || !slices.Equal(e.Taps, []shape.Point{a, b}) {
		t.Errorf("%+v became %+v", brushed, e.PictureOptions)
	}
}

func TestPathsAndOlderTiles(t *testing.T) {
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
	// Tiles that an earlier release made twice as fine.
	if got := matching(r.Overlay, shape.Size{W: 10, H: 8}, 5*10+6); got != 13 {
		t.Errorf("the matching tile is %d", got)
	}
}
