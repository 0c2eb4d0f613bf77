package mazefile

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/shape"
)

const smallMaze = `
###########
#g  #     #
### # ### #
#   #   # #
# ##### # #
#     # # #
##### # # #
#       #r#
###########`

func asDrawn(p point) point { return p }

// tilesOn draws each character of smallMaze as a square, with a gap between squares.
func tilesOn(s *sheet, left, side, gap float64, colours map[rune]color.Color) *image.RGBA {
	for kind, ink := range colours {
		for y, row := range strings.Split(smallMaze, "\n")[1:] {
			for x, tile := range row {
				if tile == kind {
					s.box(left+float64(x)*side+gap, left+float64(y)*side+gap, side-gap, side-gap)
				}
			}
		}
		s.paint(ink)
	}
	return s.RGBA
}

func TestColouredMarksAreEnds(t *testing.T) {
	want := mustRead(t, strings.NewReplacer("g", "S", "r", "G").Replace(smallMaze), Options{})
	inks := func(wall, floor color.Color) map[rune]color.Color {
		return map[rune]color.Color{'#': wall, ' ': floor, 'g': rgb(0x007000), 'r': rgb(0xc00000)}
	}
	plain := inks(color.Black, color.White)
	for name, m := range map[string]*image.RGBA{
		"one pixel":       tilesOn(newSheet(11, 9, color.White, asDrawn), 0, 1, 0, plain),
		"blue walls":      tilesOn(newSheet(110, 90, color.White, asDrawn), 6, 8.6, 0, inks(rgb(0x1030c0), color.White)),
		"ruled in grey":   tilesOn(newSheet(177, 145, rgb(0x606060), asDrawn), 0, 16, 1, plain),
		"ruled in black":  tilesOn(newSheet(178, 146, color.Black, asDrawn), 0, 16, 2, plain),
		"ruled in white":  tilesOn(newSheet(200, 170, color.White, asDrawn), 9, 16, 2, plain),
		"pale on nothing": tilesOn(newSheet(110, 90, color.Transparent, asDrawn), 6, 8.6, 0, inks(color.White, color.Transparent)),
	} {
		if r, err := readImage(m, Options{}); err != nil || contents(r.Maze) != contents(want.Maze) || r.Guesses != nil {
			t.Errorf("%s: %+v, %v", name, r, err)
			keepMisread(t, name, m)
		}
	}
}

func TestCropAndThresholdChooseWhatIsRead(t *testing.T) {
	s := newSheet(280, 140, color.White, asDrawn)
	tilesOn(s, 5, 8.4, 0, map[rune]color.Color{'#': color.Black})
	s.place = func(p point) point { return pt(p.X+130, p.Y+20) }
	tilesOn(s, 0, 12.3, 0, map[rune]color.Color{'#': color.Black})
	// A grey line across the smaller maze's first passage.
	s.place = asDrawn
	s.box(5+2*8.4, 5+8.4, 8.4, 8.4)
	s.paint(rgb(0xb0b0b0))

	r, err := readImage(s.RGBA, Options{})
	if err != nil || !strings.Contains(fmt.Sprint(r.Guesses), "more than one maze") {
		t.Fatalf("%+v, %v", r, err)
	}
	for _, c := range []struct {
		options PictureOptions
		first   point
		blocked bool
	}{
		{PictureOptions{Crop: shape.Rect{Min: pt(115, 10), Max: pt(999, 999)}}, pt(148, 38), false},
		{PictureOptions{Crop: shape.Rect{Max: pt(110, 100)}, Threshold: 60}, pt(17, 17), false},
		{PictureOptions{Crop: shape.Rect{Max: pt(110, 100)}, Threshold: 20}, pt(17, 17), true},
	} {
		r, err := readImage(s.RGBA, Options{Picture: c.options})
		if err != nil || r.Layout.Size.W != 11 || away(r.Overlay.Place(12), c.first) > 2 || r.Overlay.Nearest(c.first) != 12 || r.Layout.Graph.Has(13) == c.blocked {
			t.Errorf("%+v: %+v, %v", c.options, r, err)
		}
	}
}

func TestWhatIsNoMazeIsNotSolved(t *testing.T) {
	var d *dice
	for name, draw := range map[string]func(*sheet){
		"words": func(s *sheet) {
			for y := 4.0; y < 130; y += 22 {
				s.text("Dear parents, on", pt(3, y), 19.5)
			}
		},
		"table": func(s *sheet) {
			for i := 0.0; i < 7; i++ {
				s.box(10+i*25.5, 10, 1.5, 121)
				s.box(10, 10+i*20, 154, 1.5)
			}
		},
		"bar code": func(s *sheet) {
			for i := range 625 {
				if d.IntN(2) == 0 {
					s.box(10+float64(i%25)*5, 10+float64(i/25)*5, 5, 5)
				}
			}
		},
		"blots": func(s *sheet) {
			for range 70 {
				s.disc(pt(d.between(0, 180), d.between(0, 150)), d.between(2, 12))
			}
		},
		"wheel": func(s *sheet) {
			rim := func(i float64) point { return pt(90+65*math.Cos(i*math.Pi/8), 75+65*math.Sin(i*math.Pi/8)) }
			for i := 0.0; i < 16; i++ {
				s.line(rim(i), rim(i+1), 2, "round")
				s.line(rim(i), pt(90, 75), 2, "round")
			}
		},
	} {
		s := newSheet(180, 150, color.White, asDrawn)
		d = newDice(1)
		draw(s)
		s.paint(color.Black)
		if r, err := readImage(s.RGBA, Options{}); err != nil || !r.Overlay.NeedsTaps {
			t.Errorf("%s: %+v, %v", name, r, err)
		}
	}
}

// FuzzColourPicture draws its bytes as coloured squares, enlarged and slanted, so that small inputs reach the search for a grid.
func FuzzColourPicture(f *testing.F) {
	small := []byte(strings.NewReplacer("\n", "", "#", "\x00", " ", "\x3f", "g", "\x08", "r", "\x03").Replace(smallMaze))
	f.Add(small, uint8(10), uint8(20), uint8(0), uint8(0), uint32(0), uint32(0), uint32(0))
	f.Add(small, uint8(10), uint8(27), uint8(90), uint8(1), uint32(0xf0f00101), uint32(0x38480a0a), uint32(0x20201010))
	f.Fuzz(func(t *testing.T, squares []byte, width, zoom, slant, choice uint8, crop, taps, stroke uint32) {
		across, scale := int(width)%32+1, 1+float64(zoom%32)/4
		down := min(len(squares)/across, 32)
		m := image.NewRGBA(image.Rect(0, 0, int(float64(across)*scale), int(float64(down)*scale)))
		for i := range len(m.Pix) / 4 {
			x, y := float64(i%m.Rect.Dx())/scale, float64(i/m.Rect.Dx())/scale
			b := squares[int(y)*across+int(x+y*y*float64(slant)/8192)%across]
			copy(m.Pix[4*i:], []byte{b & 3 * 85, b >> 2 & 3 * 85, b >> 4 & 3 * 85, 255 - b>>6*85})
		}
		corner := func(bits uint32) point { return pt(float64(bits&255), float64(bits>>8&255)) }
		picture := PictureOptions{Threshold: int(choice>>4) * 8, Crop: shape.Rect{Min: corner(crop), Max: corner(crop >> 16)}}
		if choice&1 == 1 {
			picture.Taps = []point{corner(taps), corner(taps >> 16)}
		}
		if stroke != 0 {
			picture.Strokes = []Stroke{{Wall: stroke&1 == 1, Radius: float64(stroke % 7), Points: []point{corner(stroke), corner(stroke >> 16)}}}
		}
		shade := []Shade{EitherShade, EitherShade, Dark, Light}[choice>>1&3]
		r, err := readImage(m, Options{PixelTiles: choice&14 == 14, WallShade: shade, Picture: picture})
		if err != nil {
			if !m.Rect.Empty() {
				t.Error(err)
			}
			return
		}
		checkSound(t, r.Layout, r.Maze)
		if line := r.Overlay.Route(r.Maze.Start, r.Maze.Goals, nil); (line == nil) != (r.Maze.Route(nil) == nil) {
			t.Error("the overlay and the maze disagree about the route")
		}
		if c := r.Overlay.Nearest(corner(crop)); c == maze.NoCell || !r.Layout.Graph.Has(c) {
			t.Errorf("the nearest floor is %d", c)
		}
	})
}

// inTwoInks draws a maze in black, but for some of its walls.
func (g gridMaze) inTwoInks(width float64, other color.Color, isOther func(tile int) bool) (m *image.RGBA, at func(tile int) point) {
	at = func(tile int) point { return pt(float64(30+12*(tile%g.w)), float64(30+12*(tile/g.w))) }
	s := newSheet(48+12*g.w, 48+12*g.h, color.White, asDrawn)
	for _, ink := range []color.Color{color.Black, other} {
		for tile, isWall := range g.wall {
			switch {
			case !isWall || isOther(tile) != (ink == other):
			case tile%g.w%2 == 1:
				s.line(at(tile-1), at(tile+1), width, "square")
			case tile/g.w%2 == 1:
				s.line(at(tile-g.w), at(tile+g.w), width, "square")
			}
		}
		s.paint(ink)
	}
	return s.RGBA, at
}

// shortCuts returns the walls through which the route would be shorter.
func (g gridMaze) shortCuts() (walls []int) {
	moves := len(g.route())
	for tile := g.w; tile < len(g.wall)-g.w; tile++ {
		if g.wall[tile] && tile%2 == 1 && tile%g.w > 0 && tile%g.w < g.w-1 {
			g.wall[tile] = false
			if len(g.route()) < moves-4 {
				walls = append(walls, tile)
			}
			g.wall[tile] = true
		}
	}
	return walls
}

func TestWallsOfAnotherInkAreNeitherCrossedNorEnds(t *testing.T) {
	t.Parallel()
	for _, seed := range []int{1, 4} {
		want := randomGridMaze(t, newDice(seed))
		cuts := append(want.shortCuts(), 1)
		for name, isOther := range map[string]func(tile int) bool{
			"one wall":  func(tile int) bool { return tile == cuts[0] },
			"two walls": func(tile int) bool { return tile == cuts[0] || tile == cuts[len(cuts)-1] },
			"many":      func(tile int) bool { return tile%5 == 0 },
		} {
			for _, other := range []uint32{0xb4b4b4, 0xdc1e1e} {
				for _, width := range []float64{3, 12} {
					m, at := want.inTwoInks(width, rgb(other), isOther)
					if seed%2 == 0 {
						compressed(m, 70)
					}
					r := mustReadImage(t, m, PictureOptions{})
					if r.Overlay.NeedsTaps {
						r = mustReadImage(t, m, PictureOptions{Taps: []point{at(want.ends[0]), at(want.ends[1])}})
					}
					if fault := want.strays(r, at); fault != "" {
						t.Errorf("seed %d, %s of %06x, %v wide: %s, %q", seed, name, other, width, fault, r.Notes)
						keepMisread(t, fmt.Sprint("ink", seed, name, other, width), m)
					}
				}
			}
		}
	}
}

// inFineLines draws a maze a little tilted, as a JPEG with grey walls one pixel wide, over whatever is drawn first.
func (g gridMaze) inFineLines(first func(s *sheet, at func(tile int) point)) *image.RGBA {
	w, h := g.w/2*10+90, g.h/2*10+90
	s := newSheet(w, h, color.White, camera(float64(w), float64(h), 2, point{}))
	at := func(tile int) point { return pt(float64(45+5*(tile%g.w)), float64(45+5*(tile/g.w))) }
	first(s, at)
	for tile, isWall := range g.wall {
		switch {
		case isWall && tile%g.w%2 == 1:
			s.line(at(tile-1), at(tile+1), 1, "butt")
		case isWall && tile/g.w%2 == 1:
			s.line(at(tile-g.w), at(tile+g.w), 1, "butt")
		}
	}
	s.paint(rgb(0x707070))
	return compressed(s.RGBA, 65)
}

func TestFineWallsBesideBlackAreReadWhole(t *testing.T) {
	for _, seed := range []int{0, 44, 74, 89, 132} {
		want := randomGridMaze(t, newDice(seed))
		m := want.inFineLines(func(s *sheet, _ func(int) point) {
			s.box(0, 0, 400, 20)
			s.paint(color.Black)
		})
		r := mustReadImage(t, m, PictureOptions{})
		if want.doors && want.fault(r) != "" || r.Overlay.NeedsTaps == want.doors {
			t.Errorf("seed %d: %s, and asks: %t", seed, want.fault(r), r.Overlay.NeedsTaps)
		}
	}
}

func TestWallsThatARouteSmearsAreAskedAbout(t *testing.T) {
	for _, seed := range []int{7, 14, 32} {
		want := randomGridMaze(t, newDice(seed))
		route := want.route()
		m := want.inFineLines(func(s *sheet, at func(int) point) {
			for i := range route[1:] {
				s.line(at(route[i]), at(route[i+1]), 4, "round")
			}
			s.paint(rgb(0xff0000))
		})
		r := mustReadImage(t, m, PictureOptions{})
		if !r.Overlay.NeedsTaps && want.fault(r) != "" {
			t.Errorf("seed %d: %s", seed, want.fault(r))
		}
	}
}
