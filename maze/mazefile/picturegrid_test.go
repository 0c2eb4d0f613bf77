package mazefile

import (
	"flag"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/draw"

	"clew/maze"
	"clew/maze/generate"
)

var (
	gridPictures   = flag.Int("pictures", 40, "how many random pictures with a grid to read")
	tracedPictures = flag.Int("pictures.traced", 8, "how many random pictures without a grid to read")
	firstPicture   = flag.Int("pictures.from", 0, "the seed of the first picture")
	alwaysTrace    = flag.Bool("pictures.trace", false, "tap and trace every random picture, even those that need no taps")
	keepFolder     = flag.String("pictures.keep", "", "a folder for the pictures that are misread")
)

// A gridMaze is what a picture should be read as: 2W+1 by 2H+1 tiles, and two ends.
type gridMaze struct {
	w, h  int
	wall  []bool
	ends  [2]int
	doors bool
	loops bool
}

func randomGridMaze(t *testing.T, d *dice) gridMaze {
	across, down := 4+d.IntN(22), 4+d.IntN(16)
	l, err := squareSpec(across, down).Build(nil)
	if err != nil {
		t.Fatal(err)
	}
	state := maze.NewState(l.Graph)
	// Not the catalogue, so that a new generator leaves these pictures as they are.
	names := strings.Fields("backtracker kruskal prim prim-weighted eller wilson aldous-broder hunt-and-kill growing-tree binary-tree sidewinder division blobby boruvka")
	generator := generate.Named(names[d.IntN(len(names))], "")
	for range generator.Generate(state, maze.NewRandom(fmt.Sprint(d.Int()), ""), nil) {
	}
	d.said = append(d.said, fmt.Sprintf("%s %dx%d", generator.Name, across, down))
	text, _ := WriteBlocks(l, &maze.Maze{Graph: l.Graph, Open: state.Passages(), Goals: []maze.Cell{1}}, nil, nil)
	g := gridMaze{w: 2*across + 1, h: 2*down + 1, doors: !d.chance(20, "closed")}
	g.loops = d.chance(20, "loops")
	for i := range g.w * g.h {
		x, y := i%g.w, i/g.w
		between := (x+y)%2 == 1 && x > 0 && y > 0 && x < g.w-1 && y < g.h-1
		g.wall = append(g.wall, text[y*(g.w+1)+x] == '#' && !(g.loops && between && d.IntN(10) == 0))
	}
	x, y := func() int { return 1 + 2*d.IntN(across) }, func() int { return 1 + 2*d.IntN(down) }
	switch {
	case !g.doors:
		g.ends = [2]int{g.w + x(), (5+2*d.IntN(down-2))*g.w + x()}
	case d.chance(30, "side-doors"):
		g.ends = [2]int{y() * g.w, y()*g.w + g.w - 1}
	default:
		g.ends = [2]int{x(), (g.h-1)*g.w + x()}
	}
	g.wall[g.ends[0]], g.wall[g.ends[1]] = false, false
	return g
}

// route returns the tiles from the second end to the first.
func (g gridMaze) route() (route []int) {
	came := map[int]int{g.ends[0]: -1}
	for queue := []int{g.ends[0]}; len(queue) > 0; queue = queue[1:] {
		for _, step := range []int{1, -1, g.w, -g.w} {
			next := queue[0] + step
			if _, seen := came[next]; !seen && next >= 0 && next < len(g.wall) && !g.wall[next] && (next/g.w == queue[0]/g.w || next%g.w == queue[0]%g.w) {
				came[next], queue = queue[0], append(queue, next)
			}
		}
	}
	for tile := g.ends[1]; tile >= 0; tile = came[tile] {
		route = append(route, tile)
	}
	return route
}

// draw returns the maze in a random style, with random things round it and random damage, and where its tiles lie.
func (g gridMaze) draw(d *dice) (m *image.RGBA, placeOf func(tile int) point) {
	pitch := 5 * math.Pow(5, d.Float64())
	wall, ends := max(1, pitch*d.between(0.05, 0.33)), d.oneOf("butt square round")
	if d.chance(20, "blocks") {
		wall, ends = pitch/2, "square"
	}
	d.said = append(d.said, fmt.Sprintf("pitch=%.1f wall=%.1f", pitch, wall))
	colours := map[string][2]uint32{"black": {0, 0xffffff}, "white": {0xffffff, 0}, "slate": {0x303848, 0xf4efe0}, "night": {0xd8dce4, 0x1c2030},
		"grey": {0x707070, 0xe8e8e8}, "navy": {0x1a237e, 0xffffff}}[d.oneOf("black black black black white slate night grey navy")]
	ink, paper := rgb(colours[0]), rgb(colours[1])
	mazeW, mazeH := float64(g.w/2)*pitch, float64(g.h/2)*pitch
	tilt, margin := 0.0, d.between(2.2, 4)*pitch+20
	if d.chance(35, "tilted") {
		tilt, margin = d.between(-5, 5), margin+0.05*max(mazeW, mazeH)
	}
	left, top := margin, margin
	screenshot := d.chance(20, "screenshot")
	if screenshot {
		left, top = left+110, top+40
	}
	w, h := left+mazeW+margin, top+mazeH+margin
	// It is drawn at another size and then resized, to the pitch that was chosen.
	zoom, scaler := 1.0, map[string]draw.Scaler{"bilinear": draw.BiLinear, "bicubic": draw.CatmullRom, "nearest": draw.NearestNeighbor}[d.oneOf("- - - bilinear bicubic nearest")]
	if scaler != nil {
		zoom = d.between(max(0.7, 5/pitch, 1/wall), 1.6)
	}
	if scaler == draw.NearestNeighbor && wall < 1.5 {
		scaler = draw.BiLinear // or whole lines would be dropped from the picture
	}
	turn := camera(w, h, tilt, point{})
	s := newSheet(int(w*zoom), int(h*zoom), paper, func(p point) point { return mix(point{}, turn(p), zoom) })
	at := func(tile int) point { return pt(left+float64(tile%g.w)*pitch/2, top+float64(tile/g.w)*pitch/2) }
	outward := func(door int, pitches float64) point {
		p, far := at(door), pitches*pitch+wall/2
		return map[bool]point{door < g.w: pt(p.X, p.Y-far), door/g.w == g.h-1: pt(p.X, p.Y+far), door%g.w == 0: pt(p.X-far, p.Y), door%g.w == g.w-1: pt(p.X+far, p.Y)}[true]
	}

	passage := pitch - wall
	if d.chance(20, "route") {
		route, width := g.route(), passage*d.between(0.2, 0.6)
		for i := range route[1:] {
			s.line(at(route[i]), at(route[i+1]), width, "round")
		}
		s.paint(rgb([]uint32{0xff0000, 0xe03030, 0xff9000}[d.IntN(3)]))
	}
	if !g.doors || d.chance(25, "dots") {
		filled := !g.doors && d.chance(50, "filled")
		for i, end := range g.ends {
			switch p := at(end); {
			case g.doors:
				s.disc(outward(end, 0.6), 0.35*pitch)
			case filled:
				s.box(p.X-passage/2, p.Y-passage/2, passage, passage)
			default:
				s.disc(p, max(0.4*passage, min(1.8, passage/2)))
			}
			s.paint(rgb([2][2]uint32{{0x008000, 0x20c040}, {0xff0000, 0xd02020}}[i][d.IntN(2)]))
		}
	} else if d.chance(30, "arrows") {
		gap := d.between(-0.3, 0.4)
		s.arrow(outward(g.ends[0], gap+1.5), outward(g.ends[0], gap), 0.6*passage)
		s.arrow(outward(g.ends[1], gap), outward(g.ends[1], gap+1.5), 0.6*passage)
	}
	for tile, isWall := range g.wall {
		switch x, y := tile%g.w, tile/g.w; {
		case isWall && x%2 == 1:
			s.line(at(tile-1), at(tile+1), wall, ends)
		case isWall && y%2 == 1:
			s.line(at(tile-g.w), at(tile+g.w), wall, ends)
		case isWall && wall == pitch/2:
			s.box(at(tile).X-wall/2, at(tile).Y-wall/2, wall, wall)
		}
	}
	if d.chance(35, "caption") {
		size := d.between(10, 18)
		s.text("Maze 12: find the way", pt(left+d.between(0, mazeW/3), top-size-wall-d.between(0.3, 2)*pitch), size)
		s.text("(c) Puzzles for all", pt(left, top+mazeH+wall+d.between(0.3, 2)*pitch), 11)
	}
	if d.chance(25, "frame") {
		out, width := d.between(2*pitch, margin-4), d.between(1, 3)
		corners := []point{pt(left-out, top-out), pt(left+mazeW+out, top-out), pt(left+mazeW+out, top+mazeH+out), pt(left-out, top+mazeH+out)}
		for i, corner := range corners {
			s.line(corner, corners[(i+1)%4], width, "square")
		}
	}
	s.paint(ink)
	if screenshot {
		s.box(0, 0, w, 32)
		s.paint(rgb(0x3c4043))
		s.box(0, 32, 104, h)
		s.paint(rgb(0xdde3ea))
		s.text("File  Edit  View  Help", pt(8, 9), 13)
		s.paint(rgb(0xffffff))
		for y := 40.0; y < h; y += 44 {
			s.box(6, y+18, 80, 18)
			s.paint(rgb([]uint32{0x1a73e8, 0x30a050, 0x808080}[d.IntN(3)]))
			s.text("Width: [ 20 ]", pt(6, y), 13)
			s.paint(rgb(0))
		}
	}
	m = s.RGBA
	if scaler != nil {
		m = resized(m, 1/zoom, scaler)
	}
	if d.chance(35, "jpeg") {
		m = compressed(m, 55+d.IntN(40))
	}
	return m, func(tile int) point { return turn(at(tile)) }
}

// fault says how a reading differs from the maze, or is "".
func (g gridMaze) fault(r *Reading) string {
	if r.Layout.Size.W != g.w || r.Layout.Size.H != g.h {
		return fmt.Sprint("the size ", r.Layout.Size)
	}
	for tile, wall := range g.wall {
		if r.Layout.Graph.Has(maze.Cell(tile)) == wall {
			return "the tile " + r.Layout.Name(maze.Cell(tile))
		}
	}
	if a, b := int(r.Maze.Start), int(r.Maze.Goals[0]); g.ends != [2]int{a, b} && g.ends != [2]int{b, a} {
		return "the ends " + r.Layout.Name(r.Maze.Start) + " and " + r.Layout.Name(r.Maze.Goals[0])
	}
	return ""
}

// strays says where a route leaves the only way between the ends, or is "".
func (g gridMaze) strays(r *Reading, placeOf func(tile int) point) string {
	line := r.Overlay.Route(r.Maze.Start, r.Maze.Goals, nil)
	if line == nil {
		return "no route"
	}
	pitch := away(placeOf(0), placeOf(2))
	for _, tile := range g.route() {
		isPassed := slices.ContainsFunc(line, func(p point) bool { return away(p, placeOf(tile)) < 0.75*pitch })
		if !isPassed && !g.loops {
			return fmt.Sprintf("a short cut past %.0f", placeOf(tile))
		}
	}
	return ""
}

// A tally counts how pictures fared: some are solved at once, some after taps, and the rest not at all.
type tally struct{ all, asked, wrongUnasked, wrongTapped int }

// read opens a picture as a user would, tapping if it asks, and counts any fault.
func (n *tally) read(t *testing.T, name string, m *image.RGBA, ends [2]point, fault func(*Reading) string) {
	n.all++
	r, err := readImage(m, Options{})
	wrong := &n.wrongUnasked
	if err == nil && (r.Overlay.NeedsTaps || *alwaysTrace) {
		n.asked, wrong = n.asked+1, &n.wrongTapped
		taps := PictureOptions{Taps: ends[:]}
		if *alwaysTrace {
			taps.Strokes = []Stroke{{}}
		}
		r, err = readImage(m, Options{Picture: taps})
	}
	if err != nil {
		t.Fatal(name, err)
	}
	if said := fault(r); said != "" {
		*wrong++
		t.Logf("%s, tapped %v, %s: %s", name, wrong == &n.wrongTapped, r.Form, said)
		keepMisread(t, strings.Fields(name)[0], m)
	}
}

func TestRandomPicturesWithAGrid(t *testing.T) {
	t.Parallel()
	var n tally
	for seed := *firstPicture; seed < *firstPicture+*gridPictures; seed++ {
		d := newDice(seed)
		want := randomGridMaze(t, d)
		m, placeOf := want.draw(d)
		n.read(t, fmt.Sprintf("grid%d (%v)", seed, d), m, [2]point{placeOf(want.ends[0]), placeOf(want.ends[1])}, func(r *Reading) string {
			if r.Overlay.Gridless {
				return want.strays(r, placeOf)
			}
			return want.fault(r)
		})
	}
	t.Logf("%+v", n)
	if n.asked*8 > n.all || n.wrongUnasked*100 > n.all || n.wrongTapped*30 > n.all {
		t.Fail()
	}
}
