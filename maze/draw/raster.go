package draw

import (
	"math"
	"slices"

	"clew/maze"
	"clew/maze/shape"
)

// raster draws a maze whose cells are too many for vectors. For one camera it
// first surveys what lies under each pixel; after that a frame is only a lookup
// for each pixel, however many cells there are. Both go in bands, to fit frames.
type raster struct {
	// camera is the survey's, and small the same view at the buffer's resolution.
	camera, small Camera
	width, height int
	under         []feature
	pixels        []byte
	// surveyed and coloured are the rows done. stale is how many rows still show an old state.
	surveyed, coloured, stale int
	shown                     bool
}

// A feature is what a pixel shows: a kind in the top bits, and an id.
type feature uint32

const (
	onFloor   feature = iota << 30 // a cell
	onBorder                       // a cell, at a wall or post that always stands
	onWall                         // a link
	onThread                       // a link
	featureID         = 1<<30 - 1
	outside   feature = math.MaxUint32

	mostPixels = 2_400_000
	bandRows   = 16
	// In pixels to a cell: the least at which walls, and the thread, are lines.
	wallScale, threadScale = 2, 5
)

// paint reports whether the backing is up to date. It sets backed when the backing changes camera.
func (r *raster) paint(screen Screen, s *sketch, changed bool, over func() bool, backed *Camera) (final bool) {
	if r.camera.Scale == 0 || r.camera != s.camera && r.shown {
		r.start(s.camera)
	}
	if changed {
		r.stale = r.height
	}
	for r.surveyed < r.height {
		bottom := min(r.surveyed+bandRows, r.height)
		r.survey(s, r.surveyed, bottom)
		r.colour(s, r.surveyed, bottom)
		r.surveyed, r.stale = bottom, r.stale-(bottom-r.surveyed)
		if over() {
			return false
		}
	}
	if !r.shown {
		r.shown, *backed = true, r.camera
		screen.PutBacking(r.width, r.height, 0, r.pixels)
	} else if r.stale > 0 {
		r.refresh(screen, s, over)
	}
	return r.stale <= 0 && r.camera == s.camera
}

// refresh recolours as many rows as time allows, going on from where it last stopped.
func (r *raster) refresh(screen Screen, s *sketch, over func() bool) {
	top := r.coloured
	for more := true; more; more = r.coloured < r.height && r.stale > 0 && !over() {
		bottom := min(r.coloured+bandRows, r.height)
		r.colour(s, r.coloured, bottom)
		r.coloured, r.stale = bottom, r.stale-(bottom-r.coloured)
	}
	screen.PutBacking(r.width, r.height, top, r.pixels[4*top*r.width:4*r.coloured*r.width])
	r.coloured %= r.height
}

func (r *raster) start(camera Camera) {
	shrink := 1 / math.Ceil(math.Sqrt(camera.Width*camera.Height/mostPixels))
	r.camera = camera
	r.width, r.height = int(math.Ceil(camera.Width*shrink)), int(math.Ceil(camera.Height*shrink))
	r.small = Camera{Scale: camera.Scale * shrink, Origin: Between(Point{}, camera.Origin, shrink)}
	r.under = slices.Grow(r.under[:0], r.width*r.height)[:r.width*r.height]
	r.pixels = slices.Grow(r.pixels[:0], 4*len(r.under))[:4*len(r.under)]
	r.surveyed, r.coloured = 0, 0
	r.stale = r.height
	r.shown = false
}

func (r *raster) survey(s *sketch, top, bottom int) {
	l, step := s.Layout, 1/r.small.Scale
	bounds := r.small.rectToScreen(l.Bounds())
	left, right := min(max(int(bounds.Min.X), 0), r.width), min(max(int(bounds.Max.X)+1, 0), r.width)
	locate := l.Locate
	if l.Floors == 1 {
		locate = l.Tiling.Locate
	}
	for y := top; y < bottom; y++ {
		row := r.under[y*r.width:][:r.width]
		for x := range row {
			row[x] = outside
		}
		if float64(y+1) < bounds.Min.Y || float64(y) > bounds.Max.Y {
			continue
		}
		p := r.small.ToPlane(Point{X: float64(left) + 0.5, Y: float64(y) + 0.5})
		for x := left; x < right; x++ {
			row[x] = feature(locate(p)) // maze.NoCell becomes outside
			p.X += step
		}
	}
	if r.small.Scale < wallScale {
		return
	}
	band := shape.Rect{Min: Point{Y: float64(top)}, Max: Point{X: float64(r.width), Y: float64(bottom)}}
	l.Within(r.small.rectToPlane(grown(band, 1)), func(first, last maze.Cell) {
		for c := first; c <= last; c++ {
			if l.Graph.Has(c) {
				r.surveyLines(s, c, top, bottom)
			}
		}
	})
}

func (r *raster) surveyLines(s *sketch, c maze.Cell, top, bottom int) {
	plot := func(p Point, f feature) {
		x, y := int(math.Floor(p.X+0.5)), int(math.Floor(p.Y+0.5))
		if uint(x) < uint(r.width) && top <= y && y < bottom {
			if at := &r.under[y*r.width+x]; *at == outside || *at&^featureID != onBorder {
				*at = f
			}
		}
	}
	line := func(a, b Point, f feature) {
		a, b = r.small.ToScreen(a), r.small.ToScreen(b)
		steps := math.Ceil(max(math.Abs(b.X-a.X), math.Abs(b.Y-a.Y)))
		for i := 0.0; i < steps; i++ {
			plot(Between(a, b, i/steps), f)
		}
	}
	for _, side := range s.reader.Sides(c) {
		switch {
		case side.Link == maze.NoLink:
			line(side.From, side.To, onBorder|feature(c))
		case side.Link&1 == 0 || s.Layout.Shape.Solid:
			line(side.From, side.To, onWall|feature(side.Link))
		}
		plot(r.small.ToScreen(side.From), onBorder|feature(c))
		if side.Link != maze.NoLink && r.small.Scale >= threadScale {
			centre := s.Layout.Centre(c)
			line(centre, Between(centre, side.Middle(), 1-1.5/r.small.Scale), onThread|feature(side.Link))
		}
	}
}

func (r *raster) colour(s *sketch, top, bottom int) {
	last, rgba := outside, toRGBA(s.Background(s.palette))
	out := r.pixels[4*top*r.width:]
	for i, f := range r.under[top*r.width : bottom*r.width] {
		if f != last {
			last, rgba = f, toRGBA(r.colourOf(s, f))
		}
		*(*[4]byte)(out[4*i:]) = rgba
	}
}

func toRGBA(c Colour) [4]byte { return [4]byte{byte(c >> 16), byte(c >> 8), byte(c), 0xff} }

func (r *raster) colourOf(s *sketch, f feature) Colour {
	if f == outside {
		return s.Background(s.palette)
	}
	g, state, kind := s.Layout.Graph, s.State, f&^featureID
	c, link := maze.Cell(f&featureID), maze.Link(f&featureID)
	if kind >= onWall {
		c = g.From(link)
	}
	showsThread := r.small.Scale >= threadScale || !s.Carving
	switch {
	case s.Light(c) == 0:
		return s.Background(s.palette)
	case kind == onBorder, kind == onWall && !state.IsOpen(link.Edge()):
		if r.small.Scale < 4 {
			return s.CellColour(c, s.palette).Mix(s.palette.Ink, 190)
		}
		return s.palette.Ink
	case kind >= onWall && state.IsThreaded(link.Edge()) && showsThread:
		return s.palette.Accent
	case r.small.Scale >= threadScale:
		return s.CellColour(c, s.palette)
	}
	// Too small for the thread's line, and perhaps for walls: the cell shows both as shades.
	colour, shade := s.CellColour(c, s.palette), uint8(0)
	for i, l := range g.Links(c) {
		if kind == onFloor && !s.Carving && state.IsThreaded(l.Edge()) {
			return s.palette.Accent
		}
		if i < 2 && r.small.Scale < wallScale && !state.IsOpen(l.Edge()) {
			shade += 32
		}
	}
	return colour.Mix(s.palette.Ink, shade)
}

// addOverview draws what pixels alone could miss: the outline of a thin maze,
// and a route that slips between them.
func (s *sketch) addOverview(d *Drawing) {
	if s.camera.Scale >= wallScale || s.Veil != nil {
		return
	}
	for floor := 0; floor < s.Layout.Floors && s.Layout.Shape.Grid && s.Layout.Mask == nil; floor++ {
		d.Rect(s.camera.rectToScreen(s.Layout.FloorBounds(floor)))
		d.Stroke(s.palette.Ink, s.camera.Ratio)
	}
	// A longer thread is dense enough to show by itself.
	const mostPoints, longest = 2000, 40_000
	length := s.State.ThreadLen()
	if s.Carving || length < 2 || length > longest {
		return
	}
	stride := length/mostPoints + 1
	previous := s.Layout.Centre(s.State.ThreadCell(0))
	d.Move(s.camera.ToScreen(previous))
	for i := stride; i < length+stride; i += stride {
		next := s.Layout.Centre(s.State.ThreadCell(min(i, length-1)))
		if math.Abs(next.X-previous.X)+math.Abs(next.Y-previous.Y) > 3*float64(stride) {
			d.Move(s.camera.ToScreen(next)) // through a portal or a seam
		} else {
			d.Line(s.camera.ToScreen(next))
		}
		previous = next
	}
	d.Stroke(s.palette.Accent, 1.5*s.camera.Ratio)
}
