package pixels

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/link"
	"clew/maze/shape"
)

func solvedPicture(t *testing.T, settings string) *draw.Picture {
	t.Helper()
	plan, err := link.Open(settings + "&seed=week3")
	if err != nil {
		t.Fatal(err)
	}
	m := plan.Maze(nil)
	return draw.PictureOf(plan.Layout, m, m.Route(nil), nil)
}

func TestWallsPassagesAndRouteAreWhereTheMazeHasThem(t *testing.T) {
	palette := draw.PaperPalette()
	for _, settings := range []string{"size=9x7", "shape=hex&size=9x7", "shape=triangle&size=9x7", "shape=circle&size=5", "size=5x4&floors=2"} {
		p := solvedPicture(t, settings)
		painted, camera := Image(p, palette, 0, nil), draw.CameraOfWidth(p.Layout, 0)
		reader := shape.SideReader{Layout: p.Layout}
		for c := range maze.Cell(p.Layout.Graph.Cells()) {
			for _, side := range reader.Sides(c) {
				want := palette.Card
				if side.Link == maze.NoLink || !p.State.IsOpen(side.Link.Edge()) {
					want = palette.Ink
				} else if p.State.IsThreaded(side.Link.Edge()) {
					want = palette.Accent
				}
				middle := camera.ToScreen(side.Middle())
				if got := painted.RGBAAt(int(middle.X), int(middle.Y)); [4]byte{got.R, got.G, got.B, got.A} != toBytes(want) {
					t.Fatalf("%s: a side of cell %d is %v, want %v", settings, c, got, want)
				}
			}
		}
	}
}

// The PNG is made in bands of tiles, none of whose joins may show.
func TestPNGMatchesOneWholeDrawing(t *testing.T) {
	palette := draw.PaperPalette()
	cases := []string{"size=170x90", "shape=hex&size=170x90", "shape=circle&size=60", "shape=weave&floors=3"}
	for _, s := range shape.All() {
		cases = append(cases, "mud=20&shape="+s.Name)
	}
	for _, settings := range cases {
		p := solvedPicture(t, settings)
		camera := draw.CameraOfWidth(p.Layout, 601)
		var d draw.Drawing
		d.Box(shape.Rect{Max: at(camera.Width, camera.Height)}, palette.Card)
		draw.Draw(&d, p, palette, camera)
		want := image.NewRGBA(image.Rect(0, 0, int(camera.Width), int(camera.Height)))
		d.Replay(newBackend(want))

		decoded, err := png.Decode(bytes.NewReader(PNG(p, palette, 601, nil)))
		if err != nil || decoded.Bounds() != want.Rect {
			t.Fatalf("%s: not a PNG of %v: %v", settings, want.Rect, err)
		}
		for i, got := range decoded.(*image.RGBA).Pix {
			// Smoothing differs a little with the order in which shapes overlap.
			if off := int(got) - int(want.Pix[i]); max(off, -off) > 16 {
				t.Errorf("%s: pixel %d,%d is off by %d", settings, i/4%601, i/4/601, off)
				break
			}
		}
	}
}

func TestExtremeFrames(t *testing.T) {
	for _, test := range []struct {
		settings    string
		width, w, h int
	}{{"size=1x20000", 0, 1, 8192}, {"size=20000x1", 0, 8192, 1}, {"size=1", -5, 192, 192}, {"size=9", 1, 1, 1}} {
		if got := Image(solvedPicture(t, test.settings), draw.PaperPalette(), test.width, nil).Rect.Size(); got != image.Pt(test.w, test.h) {
			t.Errorf("%s at %d: %v", test.settings, test.width, got)
		}
	}
}
