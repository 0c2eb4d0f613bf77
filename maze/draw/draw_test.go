package draw

import (
	"bytes"
	"encoding/xml"
	"io"
	"slices"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/draw/svg"
	"clew/maze/link"
	"clew/maze/shape"
)

func planOf(t *testing.T, text string) *link.Plan {
	plan, err := link.Open("seed=s&" + text)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func pictureAt(plan *link.Plan, step int) *Picture {
	run := plan.Generation()
	state := run.NewState()
	for range run.Steps(state, nil) {
		step--
		if step == 0 {
			break
		}
	}
	return NewPicture(plan.Layout, state)
}

func testPalette() *Palette {
	next := Colour(0)
	return NewPalette(func(string) Colour { next += 0x0f1113; return next })
}

// fakeScreen counts commands and keeps pixels.
type fakeScreen struct {
	commands int
	pixels   []byte
}

func (f *fakeScreen) DrawBacking(_, _ int, d *Drawing)  { f.commands += len(d.ops) }
func (f *fakeScreen) Show(Colour, shape.Rect, *Drawing) {}
func (f *fakeScreen) PutBacking(width, height, top int, rows []byte) {
	if len(f.pixels) != 4*width*height {
		f.pixels = make([]byte, 4*width*height)
	}
	copy(f.pixels[4*width*top:], rows)
}

func paint(pt *Painter, screen Screen, p *Picture, palette *Palette, slow bool) {
	camera := CameraOfWidth(p.Layout, 600)
	for changed := true; !pt.Paint(screen, p, palette, camera, changed, func() bool { return slow }, nil); changed = false {
	}
}

func TestOnlyWhatChangedIsRedrawn(t *testing.T) {
	plan := planOf(t, "shape=hex&size=40x30")
	palette := testPalette()
	var painter Painter
	commands := func(step int) int {
		var screen fakeScreen
		paint(&painter, &screen, pictureAt(plan, step), palette, false)
		return screen.commands
	}
	whole, unchanged := commands(500), commands(500)
	if oneStep := commands(501); unchanged != 0 || oneStep == 0 || oneStep > whole/10 {
		t.Errorf("%d commands for the whole, %d for no change, %d for one step", whole, unchanged, oneStep)
	}
}

func TestPixelsPaintedInSlicesMatchAFreshPainting(t *testing.T) {
	for _, link := range []string{"size=130x90&gen=kruskal", "shape=circle&size=70", "size=500x300"} {
		plan := planOf(t, link)
		palette := testPalette()
		var sliced Painter
		var early, late, fresh fakeScreen
		picture := func(step int) *Picture {
			return pictureAt(plan, step)
		}
		paint(&sliced, &early, picture(100), palette, true)
		late.pixels = slices.Clone(early.pixels)
		paint(&sliced, &late, picture(9000), palette, true)
		paint(new(Painter), &fresh, picture(9000), palette, false)
		if !bytes.Equal(late.pixels, fresh.pixels) || bytes.Equal(late.pixels, early.pixels) {
			t.Errorf("%s: the pixels are out of date", link)
		}
	}
}

func TestAVeiledMazeShowsNothing(t *testing.T) {
	plan := planOf(t, "floors=2&mud=50")
	m := plan.Maze(nil)
	picture := PictureOf(plan.Layout, m, m.Route(nil), nil)
	picture.Veil = func(maze.Cell) uint8 { return 0 }
	var d Drawing
	Draw(&d, picture, testPalette(), cameraAt(plan.Layout, 10))
	if len(d.ops) > 0 {
		t.Errorf("drew %d numbers", len(d.ops))
	}
}

func TestSVGIsWellFormedForEveryShape(t *testing.T) {
	for _, s := range shape.All() {
		plan := planOf(t, "mud=20&shape="+s.Name)
		m := plan.Maze(nil)
		svg := SVG(PictureOf(plan.Layout, m, m.Route(nil), nil), PaperPalette(), nil)
		var err error
		for decoder := xml.NewDecoder(strings.NewReader(svg)); err == nil; {
			_, err = decoder.Token()
		}
		if err != io.EOF || !strings.Contains(svg, `stroke="#c8372d"`) || !strings.Contains(svg, `stroke="#000000"`) {
			t.Errorf("%s: %v", s.Name, err)
		}
	}
	var d Drawing
	d.Text(Point{}, 1, 0, "<b>&")
	var w svg.Writer
	d.WriteSVG(&w)
	if !strings.Contains(w.String(), ">&lt;b&gt;&amp;<") {
		t.Errorf("text became markup: %s", &w)
	}
}
