// Package draw turns a [Picture] of a maze into a [Drawing], which any [Backend] can
// show: SVG here, pixels in package pixels, or the page's canvas. Nothing here knows
// a particular algorithm, or touches the browser.
package draw

import "clew/maze/shape"

// A Point is a place in a drawing, in its pixels.
type Point = shape.Point

// The commands of a Drawing, each followed by its arguments.
const (
	opMove         = iota // x y
	opLine                // x y
	opQuad                // controlX controlY x y
	opArc                 // x y bend
	opClose               //
	opCircle              // x y radius
	opFill                // colour
	opStroke              // colour width
	opStrokeSquare        // colour width
	opBox                 // x y width height colour
	opText                // x y size colour index
	opClip                // x y width height
	opUnclip              //
)

var argumentCount = [...]int{opMove: 2, opLine: 2, opQuad: 4, opArc: 3, opCircle: 3, opFill: 1, opStroke: 2, opStrokeSquare: 2, opBox: 5, opText: 5, opClip: 4, opUnclip: 0}

// A Backend carries out drawing commands. [Drawing] is one, and says what each does.
type Backend interface {
	Move(p Point)
	Line(p Point)
	Quad(control, p Point)
	Arc(p Point, bend float64)
	Close()
	Circle(centre Point, radius float64)
	Fill(c Colour)
	Stroke(c Colour, width float64)
	StrokeSquare(c Colour, width float64)
	Box(r shape.Rect, c Colour)
	Text(centre Point, size float64, c Colour, text string)
	Clip(r shape.Rect)
	Unclip()
}

// A Drawing is a list of commands. The zero value is empty.
type Drawing struct {
	ops   []float32
	texts []string
}

// Reset empties the drawing and keeps its memory.
func (d *Drawing) Reset() { d.ops, d.texts = d.ops[:0], d.texts[:0] }

func (d *Drawing) add(op float32, arguments ...float64) {
	d.ops = append(d.ops, op)
	for _, argument := range arguments {
		d.ops = append(d.ops, float32(argument))
	}
}

// Move begins a new piece of the path at p.
func (d *Drawing) Move(p Point) { d.ops = append(d.ops, opMove, float32(p.X), float32(p.Y)) }

// Line continues the path straight to p.
func (d *Drawing) Line(p Point) { d.ops = append(d.ops, opLine, float32(p.X), float32(p.Y)) }

// Quad continues the path to p in a curve that leans toward control.
func (d *Drawing) Quad(control, p Point) { d.add(opQuad, control.X, control.Y, p.X, p.Y) }

// Arc continues the path to p along a circle; bend is as in shape.Corner.
func (d *Drawing) Arc(p Point, bend float64) {
	if bend == 0 {
		d.Line(p)
	} else {
		d.add(opArc, p.X, p.Y, bend)
	}
}

// Close joins the piece of path back to its beginning.
func (d *Drawing) Close() { d.add(opClose) }

// Circle adds a circle to the path.
func (d *Drawing) Circle(centre Point, radius float64) { d.add(opCircle, centre.X, centre.Y, radius) }

// Rect adds an upright rectangle to the path.
func (d *Drawing) Rect(r shape.Rect) {
	d.Move(r.Min)
	d.Line(Point{X: r.Max.X, Y: r.Min.Y})
	d.Line(r.Max)
	d.Line(Point{X: r.Min.X, Y: r.Max.Y})
	d.Close()
}

// Fill paints the inside of the path and ends it.
func (d *Drawing) Fill(c Colour) { d.add(opFill, float64(c)) }

// Stroke paints along the path with round ends, and ends it.
func (d *Drawing) Stroke(c Colour, width float64) { d.add(opStroke, float64(c), width) }

// StrokeSquare is Stroke with square ends.
func (d *Drawing) StrokeSquare(c Colour, width float64) { d.add(opStrokeSquare, float64(c), width) }

// Box paints an upright rectangle, leaving the path alone.
func (d *Drawing) Box(r shape.Rect, c Colour) {
	d.add(opBox, r.Min.X, r.Min.Y, r.Max.X-r.Min.X, r.Max.Y-r.Min.Y, float64(c))
}

// Text writes text centred on a point.
func (d *Drawing) Text(centre Point, size float64, c Colour, text string) {
	d.add(opText, centre.X, centre.Y, size, float64(c), float64(len(d.texts)))
	d.texts = append(d.texts, text)
}

// Clip confines painting to a rectangle until Unclip.
func (d *Drawing) Clip(r shape.Rect) {
	d.add(opClip, r.Min.X, r.Min.Y, r.Max.X-r.Min.X, r.Max.Y-r.Min.Y)
}

// Unclip ends a Clip.
func (d *Drawing) Unclip() { d.add(opUnclip) }

// Replay sends the commands to a back end.
func (d *Drawing) Replay(to Backend) {
	for ops := d.ops; len(ops) > 0; ops = ops[1+argumentCount[int(ops[0])]:] {
		a := arguments(ops[1:])
		switch int(ops[0]) {
		case opMove:
			to.Move(a.point(0))
		case opLine:
			to.Line(a.point(0))
		case opQuad:
			to.Quad(a.point(0), a.point(2))
		case opArc:
			to.Arc(a.point(0), float64(a[2]))
		case opClose:
			to.Close()
		case opCircle:
			to.Circle(a.point(0), float64(a[2]))
		case opFill:
			to.Fill(Colour(a[0]))
		case opStroke:
			to.Stroke(Colour(a[0]), float64(a[1]))
		case opStrokeSquare:
			to.StrokeSquare(Colour(a[0]), float64(a[1]))
		case opBox:
			to.Box(a.rect(), Colour(a[4]))
		case opText:
			to.Text(a.point(0), float64(a[2]), Colour(a[3]), d.texts[int(a[4])])
		case opClip:
			to.Clip(a.rect())
		case opUnclip:
			to.Unclip()
		}
	}
}

type arguments []float32

func (a arguments) point(i int) Point { return Point{X: float64(a[i]), Y: float64(a[i+1])} }

func (a arguments) rect() shape.Rect {
	return shape.Rect{Min: a.point(0), Max: shifted(a.point(0), float64(a[2]), float64(a[3]))}
}

// Between returns the point that is a share of the way from a to b.
func Between(a, b Point, share float64) Point {
	return Point{X: a.X + (b.X-a.X)*share, Y: a.Y + (b.Y-a.Y)*share}
}

func shifted(p Point, dx, dy float64) Point { return Point{X: p.X + dx, Y: p.Y + dy} }

func grown(r shape.Rect, by float64) shape.Rect {
	return shape.Rect{Min: shifted(r.Min, -by, -by), Max: shifted(r.Max, by, by)}
}
