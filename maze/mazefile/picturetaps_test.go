package mazefile

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"clew/maze/internal/scan"
)

// A drawnMaze is a wobbly maze on a sheet, to be drawn on further. Its ends are its two doors.
type drawnMaze struct {
	freeMaze
	*sheet
}

const drawnScale = 34

func newDrawnMaze(seed int, floor color.Color) drawnMaze {
	m := randomFreeMaze("wobbly", newDice(seed))
	side := (2*m.radius + 6) * drawnScale
	return drawnMaze{m, newSheet(int(side), int(side), floor, func(p point) point { return pt(side/2+p.X*drawnScale, side/2+p.Y*drawnScale) })}
}

func (m drawnMaze) drawWalls(width float64, inks ...color.Color) {
	for i, ink := range inks {
		for j := i; j < len(m.walls); j += len(inks) {
			m.line(m.walls[j][0], m.walls[j][1], width, "round")
		}
		m.paint(ink)
	}
}

func (m drawnMaze) taps() []point { return []point{m.place(m.ends[0]), m.place(m.ends[1])} }

func mustReadImage(t *testing.T, m *image.RGBA, options PictureOptions) *Reading {
	t.Helper()
	r, err := readImage(m, Options{Picture: options})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func routeOf(r *Reading) []point { return r.Overlay.Route(r.Maze.Start, r.Maze.Goals, nil) }

// traced has a stroke of nothing, with which a picture is traced even if it has a grid.
func traced(taps []point, strokes ...Stroke) PictureOptions {
	return PictureOptions{Taps: taps, Strokes: append(strokes, Stroke{})}
}

func TestTapsSayWhatFloorLooksLike(t *testing.T) {
	t.Parallel()
	for name, draw := range map[string]func(seed int) drawnMaze{
		"chalk and smears": func(seed int) drawnMaze {
			m, d := newDrawnMaze(seed, rgb(0x384840)), newDice(seed)
			for range 12 {
				m.line(pt(d.between(-8, 8), d.between(-8, 8)), pt(d.between(-8, 8), d.between(-8, 8)), 0.8, "round")
				m.paint(color.NRGBA{255, 255, 255, 22})
			}
			m.drawWalls(0.08, rgb(0xe8e8e0))
			underALamp(m.RGBA, d)
			return m
		},
		"five colours": func(seed int) drawnMaze {
			m := newDrawnMaze(seed, color.White)
			m.drawWalls(0.1, rgb(0), rgb(0xff0000), rgb(0x00d000), rgb(0x2040ff), rgb(0xf0d000))
			return m
		},
		"hedges as light as the path": func(seed int) drawnMaze {
			m := newDrawnMaze(seed, rgb(0xc09060))
			m.drawWalls(0.4, rgb(0x60b060))
			compressed(m.RGBA, 80)
			return m
		},
		"squared paper": func(seed int) drawnMaze {
			m := newDrawnMaze(seed, color.White)
			for at := -12.0; at < 12; at += 0.7 {
				m.box(at, -12, 0.04, 24)
				m.box(-12, at, 24, 0.04)
			}
			m.paint(rgb(0xb8d0e8))
			m.drawWalls(0.1, rgb(0x303040))
			return m
		},
		"a frame round it": func(seed int) drawnMaze {
			m := newDrawnMaze(seed, color.Black)
			m.box(-m.radius-2, -m.radius-2, 2*m.radius+4, 2*m.radius+4)
			m.paint(color.White)
			m.drawWalls(0.1, color.Black)
			return m
		},
	} {
		for seed := range 2 {
			m := draw(seed)
			if fault := m.fault(mustReadImage(t, m.RGBA, traced(m.taps())), m.place, drawnScale); fault != "" {
				t.Errorf("%s %d: %s", name, seed, fault)
				keepMisread(t, name, m.RGBA)
			}
		}
	}
}

func TestWhatIsUnderATapIsNotWall(t *testing.T) {
	t.Parallel()
	plain := newDrawnMaze(3, color.White)
	plain.drawWalls(0.1, color.Black)
	whole := routeOf(mustReadImage(t, plain.RGBA, traced(plain.taps())))
	taps := []point{whole[len(whole)/4], whole[3*len(whole)/4]}
	for name, draw := range map[string]func(s *sheet, at point){
		"a letter":                  func(s *sheet, at point) { s.text("G", pt(at.X-5, at.Y-10), 20); s.paint(color.Black) },
		"a ball that fills the way": func(s *sheet, at point) { s.disc(at, 15); s.paint(rgb(0x2060e0)) },
		"a speck":                   func(s *sheet, at point) { s.box(at.X-3, at.Y-3, 6, 6); s.paint(color.Black) },
	} {
		m := newDrawnMaze(3, color.White)
		place := m.place
		m.place = asDrawn
		draw(m.sheet, taps[0])
		draw(m.sheet, taps[1])
		m.place = place
		m.drawWalls(0.1, color.Black)
		line := routeOf(mustReadImage(t, m.RGBA, traced(taps)))
		if line == nil || away(line[0], taps[0]) > 12 || away(line[len(line)-1], taps[1]) > 12 {
			t.Errorf("%s: the route has %d points", name, len(line))
		}
	}
}

func TestTapsOutsideTheDoorsLeadThroughTheMaze(t *testing.T) {
	t.Parallel()
	for seed := range 4 {
		m := newDrawnMaze(seed, color.White)
		m.drawWalls(0.1, color.Black)
		outside := func(end point) point { return m.place(mix(point{}, end, 1+0.9/away(end, point{}))) }
		r := mustReadImage(t, m.RGBA, traced([]point{outside(m.ends[0]), outside(m.ends[1])}))
		through := routeOf(mustReadImage(t, m.RGBA, traced(m.taps())))
		middle := through[len(through)/2]
		if !slices.ContainsFunc(routeOf(r), func(p point) bool { return away(p, middle) < drawnScale/2 }) {
			t.Errorf("seed %d: the route does not pass %.0f", seed, middle)
		}
	}
}

func TestARouteGoesRoundIslandsInABox(t *testing.T) {
	s := newSheet(300, 300, color.White, asDrawn)
	corners := []point{pt(20, 25), pt(280, 15), pt(270, 280), pt(15, 285)}
	for i, corner := range corners {
		s.line(corner, corners[(i+1)%4], 3, "round")
	}
	s.line(pt(140, 60), pt(160, 240), 3, "round")
	s.paint(color.Black)
	line := routeOf(mustReadImage(t, s.RGBA, PictureOptions{Taps: []point{pt(110, 150), pt(200, 150)}}))
	if !slices.ContainsFunc(line, func(p point) bool { return p.Y < 60 || p.Y > 240 }) {
		t.Errorf("the route is %.0f", line)
	}
}

func TestTheBrushClosesAGapAndOpensABlot(t *testing.T) {
	t.Parallel()
	m := newDrawnMaze(5, color.White)
	m.drawWalls(0.1, color.Black)
	line := routeOf(mustReadImage(t, m.RGBA, traced(m.taps())))
	middle := len(line) / 2
	blot := Stroke{Wall: true, Radius: 0.8 * drawnScale, Points: line[middle : middle+1]}

	stuck := mustReadImage(t, m.RGBA, traced(m.taps(), blot))
	kindAt := func(p point) byte { return stuck.Overlay.Mask.Pixels[int(p.Y)*stuck.Overlay.Mask.W+int(p.X)] }
	if routeOf(stuck) != nil {
		t.Error("the route went through a stroke, or round the outside")
	}
	if got := [3]byte{kindAt(line[middle/2]), kindAt(line[middle]), kindAt(line[middle*3/2])}; got != [3]byte{scan.MaskReached, scan.MaskWall, 0} {
		t.Errorf("before, in and after the blot, the mask has %v", got)
	}
	opened := mustReadImage(t, m.RGBA, traced(m.taps(), blot, Stroke{Radius: 7, Points: line[middle/2 : middle*3/2]}))
	if routeOf(opened) == nil {
		t.Error("the blot was not opened")
	}
}

func TestSealedCornersAreNotEnds(t *testing.T) {
	s := newSheet(240, 240, color.White, func(p point) point { return pt(20+40*p.X, 20+40*p.Y) })
	for _, wall := range [][4]float64{
		{0, 0, 5, 0}, {5, 0, 5, 5}, {5, 5, 0, 5}, {0, 5, 0, 0}, {0, 1, 2, 1}, {2, 1, 2, 0}, {3, 5, 3, 4}, {3, 4, 5, 4},
		{1, 2, 4, 2}, {4, 2, 4, 1}, {3, 0, 3, 1}, {0, 3, 2, 3}, {3, 3, 5, 3}, {1, 4, 2, 4}, {2, 4, 2, 5},
	} {
		s.line(pt(wall[0], wall[1]), pt(wall[2], wall[3]), 0.08, "round")
	}
	s.paint(color.Black)
	if r := mustReadImage(t, s.RGBA, PictureOptions{}); !r.Overlay.NeedsTaps || r.Overlay.Gridless {
		t.Errorf("%s: %v", summary(r), r.Notes)
	}
	r := mustReadImage(t, s.RGBA, PictureOptions{Taps: []point{pt(120, 40), pt(120, 200)}})
	if got := summary(r); got != "11×11 5,1→5,9 16" {
		t.Error(got)
	}
}

func TestEndsAreNeverGuessed(t *testing.T) {
	for name, c := range map[string]struct {
		marks [][4]float64
		asks  bool
	}{
		"no marks":          {nil, true},
		"one long bar":      {[][4]float64{{1, 7, 5, 1}}, true},
		"three dots":        {[][4]float64{{1, 1, 1, 1}, {9, 7, 1, 1}, {5, 3, 1, 1}}, true},
		"a figure in parts": {[][4]float64{{1, 7, 1, 1}, {2, 7, 1, 1}}, true},
		"a dot and a bar":   {[][4]float64{{1, 1, 1, 1}, {9, 5, 1, 3}}, false},
		"one outside, too":  {[][4]float64{{1, 1, 1, 1}, {9, 7, 1, 1}, {16, 12, 1, 1}}, false},
		"one that is apart": {[][4]float64{{1, 1, 1, 1}, {16, 12, 1, 1}}, true},
	} {
		s := newSheet(240, 200, color.White, asDrawn)
		tilesOn(s, 12, 12, 0, map[rune]color.Color{'#': color.Black})
		for _, b := range c.marks {
			s.box(13+12*b[0], 13+12*b[1], 12*b[2]-2, 12*b[3]-2)
		}
		s.paint(rgb(0xe02020))
		if r := mustReadImage(t, s.RGBA, PictureOptions{}); r.Overlay.NeedsTaps != c.asks {
			t.Errorf("%s: %v", name, r.Notes)
		}
		// Taps on a clear grid keep its own tiles.
		r := mustReadImage(t, s.RGBA, PictureOptions{Taps: []point{pt(54, 30), pt(126, 30)}})
		if got := summary(r); got != "11×9 3,1→9,1 26" {
			t.Errorf("%s, tapped: %s", name, got)
		}
	}
}

func TestARouteThatIsDrawnAlreadyIsNotWall(t *testing.T) {
	t.Parallel()
	for seed, inks := range [][2]uint32{{0x202020, 0xd02828}, {0x202020, 0x2840c0}, {0x2838a0, 0xe06020}} {
		m, d := newDrawnMaze(seed, color.White), newDice(seed)
		m.drawWalls(0.1, rgb(inks[0]))
		line, place := routeOf(mustReadImage(t, m.RGBA, traced(m.taps()))), m.place
		// The pen swerves into the walls on both sides.
		m.place = asDrawn
		for i, from := 4, line[0]; i < len(line); i += 4 {
			to := pt(line[i].X+d.between(-12, 12), line[i].Y+d.between(-12, 12))
			m.line(from, to, 4, "round")
			from = to
		}
		m.paint(rgb(inks[1]))
		m.place = place
		m.drawWalls(0.1, rgb(inks[0]))
		underALamp(m.RGBA, d)
		r := mustReadImage(t, compressed(m.RGBA, 85), PictureOptions{Taps: m.taps()})
		walled := 0
		for _, p := range line {
			if r.Overlay.Mask.Pixels[int(p.Y)*r.Overlay.Mask.W+int(p.X)] == scan.MaskWall {
				walled++
			}
		}
		if fault := m.fault(r, place, drawnScale); fault != "" || walled > len(line)/50 {
			t.Errorf("%06x: %s, with wall at %d of %d places", inks, fault, walled, len(line))
			keepMisread(t, "drawn route", m.RGBA)
		}
	}
}

func TestALetterThatShutsThePassageIsOpenedUnderATap(t *testing.T) {
	s := newSheet(300, 100, color.White, asDrawn)
	corners := []point{pt(10, 30), pt(290, 34), pt(288, 70), pt(12, 68)}
	for i, corner := range corners {
		s.line(corner, corners[(i+1)%4], 3, "round")
	}
	s.line(pt(60, 31), pt(60, 68), 3, "butt")
	s.line(pt(240, 33), pt(240, 69), 3, "butt")
	s.paint(color.Black)
	if routeOf(mustReadImage(t, s.RGBA, PictureOptions{Taps: []point{pt(59, 50), pt(241, 50)}})) == nil {
		t.Error("there is no route")
	}
}
