package outline

import (
	"slices"
	"strings"
	"testing"

	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/shape"
)

// picture is dark where dark says so.
func picture(w, h int, dark func(x, y int) bool) Picture {
	p := Picture{W: w, H: h, Pixels: make([]byte, w*h)}
	for i := range p.Pixels {
		if !dark(i%w, i/w) {
			p.Pixels[i] = 255
		}
	}
	return p
}

// shaped returns the settings of a maze inside a figure, as the views make them.
func shaped(t *testing.T, sizes *Sizes, f *Figure, s settings.Settings) settings.Settings {
	t.Helper()
	size, absent, err := sizes.Fit(f, s, nil)
	if err == nil {
		s, err = With(s, s.Shape(), size, absent, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return EndsAtEdge(s, absent)
}

func TestEveryFigureBecomesOneMazeWithItsEndsApart(t *testing.T) {
	islands, _ := OfPicture(picture(50, 20, func(x, y int) bool { return y < 5 || y >= 15 || x%30 < 5 || x%30 >= 15 }), nil)
	for _, of := range shape.All() {
		for i := 0; i <= len(ReadyMades) && !of.Solid; i++ {
			figure, want := islands, (*ReadyMade)(nil)
			if i < len(ReadyMades) {
				figure, want = ReadyMades[i].Figure(), &ReadyMades[i]
			}
			s, _ := settings.Parse("size=4&gen=sidewinder&start=0&shape=" + of.Name)
			s = shaped(t, new(Sizes), figure, s)
			plan, err := link.New(s, link.Options{})
			if err != nil {
				t.Fatal(err)
			}
			m, reached := plan.Maze(nil), 0
			for _, d := range m.Graph.Distances(m.Open, m.Goals, nil) {
				reached += min(int(d)+1, 1)
			}
			if reached != m.Graph.Present() || reached < 80 || reached == m.Graph.Cells() || len(m.Route(nil)) < 10 || Recognise(s) != want {
				t.Errorf("%s, figure %d: reached %d of %d, by a route of %d", of.Name, i, reached, m.Graph.Present(), len(m.Route(nil)))
			}
		}
	}
}

func TestAFigureMayTouchCorners(t *testing.T) {
	const n = 60
	for name, c := range map[string]struct {
		inside func(x, y int) bool
		light  bool
	}{
		"a dark mountain":  {func(x, y int) bool { return 2*max(x-n/2, n/2-1-x) <= y }, false},
		"a light mountain": {func(x, y int) bool { return 2*max(x-n/2, n/2-1-x) <= y }, true},
		"a light band":     {func(x, y int) bool { return max(x-y, y-x) < 8 }, true},
		"a dark half":      {func(x, y int) bool { return x <= y }, false},
		"a dark cross":     {func(x, y int) bool { return max(x-y, y-x) < 6 || max(x+y-n, n-x-y) < 6 }, false},
	} {
		pixels, err := standingOut(picture(n, n, func(x, y int) bool { return c.inside(x, y) != c.light }))
		if err != nil || pixels[0] != c.inside(0, 0) {
			t.Errorf("%s is taken for the background: %v", name, err)
		}
	}
}

func TestASizeShrinksBack(t *testing.T) {
	wide, _ := OfPicture(picture(500, 50, func(x, y int) bool { return x > 2 && y > 2 && y < 47 && (x < 400 || y < 20) }), nil)
	plain, _ := settings.Parse("size=20x20")
	heart, sizes := ReadyMades[0].Figure(), new(Sizes)
	want := shaped(t, new(Sizes), heart, plain).Size()
	large := shaped(t, sizes, wide, plain)
	if large.Size().W < 300 || sizes.Plain(large, large.Size()) != plain.Size() {
		t.Errorf("without its outline, %v would be %v", large.Size(), sizes.Plain(large, large.Size()))
	}
	if again := shaped(t, sizes, heart, large); again.Size() != want || sizes.Plain(again, want) != plain.Size() {
		t.Errorf("the next figure is %v, not %v", again.Size(), want)
	}
	// After a reload nothing is remembered.
	if got := shaped(t, new(Sizes), heart, large).Size(); got.W*got.H > 24*18 {
		t.Errorf("from a link, the next figure is %v", got)
	}
}

func TestTheDotOfAnIStandsClearOfItsStem(t *testing.T) {
	for _, gap := range []int{1, 4, 9} {
		// "il", in a font whose dot is that many pixels above its stem.
		f, err := OfWord("il", func(string, int, int) Picture {
			return picture(120, 180, func(x, y int) bool {
				return y >= 60 && y < 115 && (x >= 30 && x < 47 && (y < 70 || y >= 70+gap) || x >= 62 && x < 79)
			})
		}, nil)
		if err != nil {
			t.Fatal(err)
		}
		s := shaped(t, new(Sizes), f, settings.Settings{}.With(settings.Size, "4"))
		plan, _ := link.New(s, link.Options{})
		// The width of the i in each row, with any bridge that the maze has added.
		var widths []byte
		for row := range slices.Chunk(plan.Layout.Mask, s.Size().W) {
			cells := 0
			for _, absent := range row[:len(row)/2] {
				if !absent {
					cells++
				}
			}
			widths = append(widths, ".nnWWWWWWWWW"[cells])
		}
		if got := strings.Trim(string(widths), "."); !strings.HasPrefix(got, "WW") || !strings.Contains(got, "Wnn") || strings.Count(got, "Wn") != 1 {
			t.Errorf("with a gap of %d, the rows are wide and narrow like this: %s", gap, got)
		}
	}
}
