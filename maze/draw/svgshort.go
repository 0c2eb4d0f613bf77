package draw

import (
	"math"
	"slices"

	"clew/maze/draw/svg"
	"clew/maze/shape"
)

// WriteShortSVG is [Drawing.WriteSVG] in far fewer characters, for a drawing that is pasted into a page.
// Its parent must also give the font and text-anchor="middle".
func (d *Drawing) WriteShortSVG(w *svg.Writer) {
	backend := shortBackend{svgBackend: svgBackend{w: w}}
	d.Replay(&backend)
	backend.endFloors()
}

// A shortBackend writes each point from the one before, to a tenth of a pixel, and gathers boxes by colour.
type shortBackend struct {
	svgBackend
	// pen is where the path has got to, and start where its present piece began.
	pen, start Point
	floors     []floor
}

// A floor is the boxes of one colour.
type floor struct {
	colour Colour
	boxes  []shape.Rect
}

func toTenths(p Point) Point { return Point{X: math.Round(p.X*10) / 10, Y: math.Round(p.Y*10) / 10} }

// towards returns the way from the pen to a point.
func (b *shortBackend) towards(p Point) Point { return shifted(toTenths(p), -b.pen.X, -b.pen.Y) }

func (b *shortBackend) Move(p Point) {
	if len(b.path) == 0 {
		b.pen = Point{}
	}
	way := b.towards(p)
	b.path.Add("m", way.X, way.Y)
	b.pen, b.start = toTenths(p), toTenths(p)
}

func (b *shortBackend) Line(p Point) {
	switch way := b.towards(p); {
	case way.Y == 0:
		b.path.Add("h", way.X)
	case way.X == 0:
		b.path.Add("v", way.Y)
	default:
		b.path.Add("l", way.X, way.Y)
	}
	b.pen = toTenths(p)
}

func (b *shortBackend) Quad(control, p Point) {
	lean, way := b.towards(control), b.towards(p)
	b.path.Add("q", lean.X, lean.Y, way.X, way.Y)
	b.pen = toTenths(p)
}

func (b *shortBackend) Arc(p Point, bend float64) {
	way, radius := b.towards(p), math.Abs(math.Round(bend*10)/10)
	b.path.Add("a", radius, radius, 0, 0, sweep(bend), way.X, way.Y)
	b.pen = toTenths(p)
}

func (b *shortBackend) Close() {
	b.path.Add("z")
	b.pen = b.start
}

func (b *shortBackend) Circle(centre Point, r float64) {
	r = math.Round(r*10) / 10
	b.Move(shifted(centre, -r, 0))
	b.path.Add("a", r, r, 0, 1, 1, 2*r, 0, r, r, 0, 1, 1, -2*r, 0)
	b.Close()
}

func (b *shortBackend) Box(r shape.Rect, c Colour) {
	i := slices.IndexFunc(b.floors, func(f floor) bool { return f.colour == c })
	if i < 0 {
		b.floors = append(b.floors, floor{c, []shape.Rect{r}})
		return
	}
	f := &b.floors[i]
	last := &f.boxes[len(f.boxes)-1]
	continuesRow := last.Max.X == r.Min.X && last.Min.Y == r.Min.Y && last.Max.Y == r.Max.Y
	if continuesRow {
		last.Max = r.Max
	} else {
		f.boxes = append(f.boxes, r)
	}
}

// endFloors writes the boxes, which lie under whatever is painted next.
func (b *shortBackend) endFloors() {
	for _, f := range b.floors {
		var outline shortBackend
		for _, r := range f.boxes {
			outline.Move(r.Min)
			outline.Line(Point{X: r.Max.X, Y: r.Min.Y})
			outline.Line(r.Max)
			outline.Line(Point{X: r.Min.X, Y: r.Max.Y})
			outline.Close()
		}
		b.w.Element("path", svg.A("d", outline.path), svg.A("fill", f.colour))
	}
	b.floors = nil
}

func (b *shortBackend) Fill(c Colour) {
	b.endFloors()
	b.svgBackend.Fill(c)
}

func (b *shortBackend) Stroke(c Colour, width float64) {
	b.endFloors()
	b.svgBackend.Stroke(c, width)
}

func (b *shortBackend) StrokeSquare(c Colour, width float64) {
	b.endFloors()
	b.svgBackend.StrokeSquare(c, width)
}

func (b *shortBackend) Text(centre Point, size float64, c Colour, text string) {
	b.endFloors()
	b.w.Text("text", text, svg.A("x", math.Round(centre.X)), svg.A("y", math.Round(centre.Y+0.35*size)),
		svg.A("font-size", math.Round(size)), svg.A("fill", c))
}

func (b *shortBackend) Clip(r shape.Rect) {
	b.endFloors()
	b.svgBackend.Clip(r)
}

func (b *shortBackend) Unclip() {
	b.endFloors()
	b.svgBackend.Unclip()
}
