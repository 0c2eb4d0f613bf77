package worksheet

import (
	"slices"
	"strconv"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/shape"
	"clew/maze/solve"
)

const black, white draw.Colour = 0x000000, 0xffffff

// answer returns the shortest route, or the cheapest where there is mud, or nil.
func answer(m *maze.Maze, pace maze.Pace) (route []maze.Cell) {
	if m.Mud == nil {
		return m.Route(pace)
	}
	state, turn := m.State(), 0
	solve.Named("dijkstra").Solve(m, state, maze.NewRandom("", ""), pace)(func(maze.Step, bool) bool {
		turn++
		pace.At(turn)
		return true
	})
	for i := 0; i < state.ThreadLen() && m.SolvedBy(state); i++ {
		route = append(route, state.ThreadCell(i))
	}
	return route
}

// paperPalette shades the cells at distance 0, a route's, and at distance 1, a patch's.
func paperPalette() *draw.Palette {
	palette := draw.PaperPalette()
	palette.Near, palette.Far = 0xd9d9d9, 0xb4b4b4
	return palette
}

// paperPicture shades the route's cells, because a photocopy makes the red thread look like a wall.
func paperPicture(l *shape.Layout, m *maze.Maze, route []maze.Cell, pace maze.Pace) *draw.Picture {
	picture := draw.PictureOf(l, m, route, pace)
	if route != nil {
		picture.Distances = unshaded(l)
		for _, c := range route {
			picture.Distances[c] = 0
		}
	}
	return picture
}

func unshaded(l *shape.Layout) []int32 {
	distances := make([]int32, l.Graph.Cells())
	for c := range distances {
		distances[c] = -1
	}
	return distances
}

// A figure is a picture at its place on a page.
type figure struct {
	*writer
	*draw.Picture
	// bounds is the part of the plane whose top left falls at left, top.
	bounds    shape.Rect
	left, top int
	cell      float64
}

func (f figure) place(p shape.Point) (x, y int) {
	return f.left + int((p.X-f.bounds.Min.X)*f.cell), f.top + int((p.Y-f.bounds.Min.Y)*f.cell)
}

func (f figure) draw(palette *draw.Palette, pace maze.Pace) {
	if f.Maze != nil {
		f.pointOutEnds()
	}
	camera := draw.SVGCamera(f.Layout)
	left, top := f.place(camera.ToPlane(shape.Point{}))
	right, bottom := f.place(camera.ToPlane(shape.Point{X: camera.Width, Y: camera.Height}))
	f.put(draw.SVGRoot(int(camera.Width), int(camera.Height), `class="maze" x="#" y="#" width="#" height="#"`), left, top, right-left, bottom-top)
	f.put(draw.SVG(f.Picture, palette, pace))
	f.put(`<g font-weight="700">` + string(f.marks(camera).AppendSVG(nil)) + "</g></svg>")
}

// marks covers the screen's ends and portals, which lean on colour, with letters and numbers.
func (f figure) marks(camera draw.Camera) *draw.Drawing {
	d, g := &draw.Drawing{}, f.Layout.Graph
	// mark writes on a disc or a square, of a share of a cell's width.
	mark := func(c maze.Cell, square bool, reach float64, colour draw.Colour, text string) {
		at := camera.ToScreen(f.Layout.Centre(c))
		if reach *= camera.Scale; square {
			d.Rect(shape.Rect{Min: shape.Point{X: at.X - reach, Y: at.Y - reach}, Max: shape.Point{X: at.X + reach, Y: at.Y + reach}})
		} else {
			d.Circle(at, reach)
		}
		d.Fill(colour)
		d.Text(at, camera.Scale*(0.56-0.07*float64(len(text))), white-colour, text)
	}
	numbers := map[maze.Cell]string{}
	for portal := range maze.Edge(g.Portals()) {
		for _, c := range [...]maze.Cell{g.From(portal.Link()), g.To(portal.Link())} {
			numbers[c] = strconv.Itoa(int(portal) + 1)
			mark(c, false, 0.33, white, numbers[c])
		}
	}
	if f.Maze != nil {
		reach := 0.33
		if f.Layout.IsWoven() {
			reach = 0.26 // its corridors are narrower
		}
		for _, goal := range f.Maze.Goals {
			mark(goal, true, reach*0.88, black, "F"+numbers[goal])
		}
		mark(f.Maze.Start, false, reach, black, "S"+numbers[f.Maze.Start])
	}
	return d
}

// pointOutEnds labels the ends from outside the maze. One that cannot be reached
// from there gets a shaded patch if its own mark is too small to catch the eye.
func (f figure) pointOutEnds() {
	const patchRadius, labelWidth = 40, 300
	startWay := f.wayOut(f.Maze.Start, -1)
	var unlabelled []maze.Cell
	if startWay == 0 {
		unlabelled = append(unlabelled, f.Maze.Start)
	}
	f.label(f.Maze.Start, startWay, true)
	goal := f.Maze.Goals[0]
	way, apart := f.wayOut(goal, 1), (f.Layout.Centre(goal).X-f.Layout.Centre(f.Maze.Start).X)*f.cell
	if way == 0 || len(f.Maze.Goals) > 1 || way == startWay && max(apart, -apart) < labelWidth {
		unlabelled = append(unlabelled, f.Maze.Goals...)
	} else {
		f.label(goal, way, false)
	}
	if f.cell >= patchRadius || !f.Plain || f.Distances != nil || unlabelled == nil {
		return
	}
	f.Distances = unshaded(f.Layout)
	reach := patchRadius / f.cell
	for _, end := range unlabelled {
		at := f.Layout.Centre(end)
		f.Layout.Within(shape.Rect{Min: shape.Point{X: at.X - reach, Y: at.Y - reach}, Max: shape.Point{X: at.X + reach, Y: at.Y + reach}}, func(first, last maze.Cell) {
			for c := first; c <= last; c++ {
				if p := f.Layout.Centre(c); (p.X-at.X)*(p.X-at.X)+(p.Y-at.Y)*(p.Y-at.Y) <= reach*reach {
					f.Distances[c] = 1
				}
			}
		})
	}
}

// wayOut returns -1 if nothing lies above c, 1 if nothing lies below it, and otherwise 0.
func (f figure) wayOut(c maze.Cell, preferred int) int {
	l := f.Layout
	floor := l.FloorBounds(l.FloorOf(c))
	offCentre := (l.Centre(c).X - floor.Min.X) / (floor.Max.X - floor.Min.X)
	underFloorLabel := l.Floors > 1 && offCentre > 0.3 && offCentre < 0.7
	ways := [...]int{preferred, -preferred}
	i := slices.IndexFunc(ways[:], func(way int) bool {
		for p := l.Centre(c); f.bounds.Min.Y < p.Y && p.Y < f.bounds.Max.Y; p.Y += 0.25 * float64(way) {
			// Just off the middle, or a triangle's ray would leave through its tip.
			if other := l.Locate(shape.Point{X: p.X + 0.01, Y: p.Y}); other != c && other != maze.NoCell && (l.KeepIslands || l.Graph.Has(other)) {
				return false
			}
		}
		return way > 0 || !underFloorLabel
	})
	if i < 0 || l.Shape.Solid {
		return 0
	}
	return ways[i]
}

// label puts an arrow and a word above or below the maze, in line with c.
func (f figure) label(c maze.Cell, way int, isStart bool) {
	if way == 0 {
		return
	}
	centre := f.Layout.Centre(c)
	outside := centre
	for f.Layout.Locate(outside) == c {
		outside.Y += 0.02 * float64(way)
	}
	x, near := f.place(outside)
	_, far := f.place(f.bounds.Max)
	if way < 0 {
		far = f.top
	}
	wall := int(f.cell / 24)
	near, far = near+way*(wall+4), far+way*(wall+labelRoom-3)
	// The arrow leads in at the start and out at the finish.
	word, tail, tip, back := "Finish", near, far, -way
	if isStart {
		word, tail, tip, back = "Start", far, near, way
	}
	f.put(`<path d="M# #V#" stroke="black" stroke-width="4"/><path d="M# #l-10 #h20z"/>`, x, tail, tip+back*10, x, tip, back*18)
	side, anchor := 20, ""
	if 2*centre.X > f.bounds.Min.X+f.bounds.Max.X {
		side, anchor = -20, atEnd
	}
	f.text(x+side, far-way*14+10, 30, bold+anchor, word)
}
