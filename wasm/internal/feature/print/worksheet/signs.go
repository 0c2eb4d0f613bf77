package worksheet

import (
	"math"

	"clew/maze/draw"
	"clew/wasm/internal/feature/print/art"
)

// This file draws the ends where ends.go has put them.

func (f *figure) drawingOf(e end) art.Drawing {
	if e.isStart {
		return f.sheet.Theme.Traveller
	}
	return f.sheet.Theme.Goal
}

// holdsDrawing reports whether the drawing itself can mark an end.
func (f *figure) holdsDrawing(e end) bool {
	const smallestDrawing = 78
	return f.sheet.Illustrated() && f.widthOf(e.cell) >= smallestDrawing && f.portalAt(e.cell) == "" && (e.isStart || len(f.maze.Goals) == 1)
}

// drawPatches shades round the ends whose marks are too small to catch the eye.
func (f *figure) drawPatches() {
	const radius = 40
	var d draw.Drawing
	for _, e := range f.ends {
		if !e.byDoor && f.camera.Scale < radius {
			d.Circle(f.at(f.layout.Centre(e.cell)), radius)
			d.Fill(0xc4c4c4)
		}
	}
	f.drawing("patches", &d)
}

func (f *figure) drawEnds() {
	var d draw.Drawing
	for _, e := range f.ends {
		centre := f.at(f.layout.Centre(e.cell))
		switch {
		case e.byDoor:
		case f.holdsDrawing(e):
			f.picture(f.drawingOf(e), centre, 0.92*f.widthOf(e.cell), 1, 0)
		default:
			f.mark(&d, e, centre, max(0.42*f.widthOf(e.cell), 0.3*f.camera.Scale), f.portalAt(e.cell))
		}
		if e.hasDoor {
			f.drawArrow(&d, e)
		}
		if e.side != 0 {
			f.drawSign(&d, e)
		}
	}
	f.drawing("ends", &d)
}

// mark draws a disc for the start or a star for a goal. Neither needs a language, or colour.
func (f *figure) mark(d *draw.Drawing, e end, at point, radius float64, number string) {
	d.Circle(at, radius)
	d.Fill(white)
	if e.isStart {
		d.Circle(at, 0.85*radius)
	} else {
		d.Move(shifted(at, 0, -1.15*radius))
		for i := 1; i < 10; i++ {
			sin, cos := math.Sincos(float64(i) * math.Pi / 5)
			d.Line(along(at, point{X: sin, Y: -cos}, radius*(1.15-0.55*float64(i%2))))
		}
		d.Close()
	}
	d.Fill(f.accent())
	if number != "" {
		d.Text(at, radius, white, number)
	}
}

// shortArrow returns the length of an arrow at a door that has no sign. It fits in the page's margin.
func (f *figure) shortArrow() float64 { return min(max(0.7*f.camera.Scale, 25), 45) }

// drawArrow leads in at the start, and out at a goal.
func (f *figure) drawArrow(d *draw.Drawing, e end) {
	const leastBend = 60
	door, head := f.at(e.door.Middle()), min(max(0.22*f.camera.Scale, 11), 26)
	far, leaving, height := along(door, e.door.Out, f.shortArrow()), e.door.Out, e.sign.Max.Y-e.sign.Min.Y
	bend, aside := f.bend(&e)
	way, y := math.Copysign(1, e.door.Out.Y), (e.sign.Min.Y+e.sign.Max.Y)/2
	d.Move(door)
	switch {
	case !e.byDoor:
		head = min(head, 16)
	case height < leastBend:
		d.Line(bend)
		far, leaving, head = point{X: bend.X, Y: y + way*height/2}, point{Y: way}, 11
	default:
		d.Quad(bend, point{X: bend.X, Y: y - way*min(0.7*aside, max(way*(y-bend.Y), 0))})
		d.Quad(point{X: bend.X, Y: y}, point{X: bend.X + e.side*0.6*aside, Y: y})
		far, leaving = point{X: bend.X + e.side*(aside-8), Y: y}, point{X: e.side}
		head = min(max(head, min(height/14, 0.45*f.camera.Scale)), height/6)
	}
	d.Line(far)
	if e.isStart {
		arrowhead(d, door, point{X: -e.door.Out.X, Y: -e.door.Out.Y}, head)
	} else {
		arrowhead(d, far, leaving, head)
	}
	d.Stroke(f.accent(), 0.38*head)
}

// arrowhead adds an open head at the tip of a line that runs in a direction.
func arrowhead(d *draw.Drawing, tip, direction point, size float64) {
	back, aside := along(tip, direction, -size), point{X: -direction.Y, Y: direction.X}
	d.Move(along(back, aside, 0.8*size))
	d.Line(tip)
	d.Line(along(back, aside, -0.8*size))
}

func (f *figure) drawSign(d *draw.Drawing, e end) {
	size := f.signSize()
	picture, word := size.picture, size.word
	at := point{X: e.sign.Min.X, Y: e.sign.Min.Y + size.height/2}
	if e.side < 0 {
		at.X = e.sign.Max.X
	}
	phrase, facing := "finish", 1
	if e.isStart {
		// The traveller looks at its door.
		phrase, facing = "start", int(e.side)
		if e.byDoor {
			facing = -facing
		}
	}
	if picture > 0 {
		f.picture(f.drawingOf(e), shifted(at, e.side*picture/2, 0), picture, facing, 0)
		at.X += e.side * pictureRoom * picture
	}
	if !e.byDoor {
		f.mark(d, e, shifted(at, e.side*0.5*word, 0), 0.45*word, "")
		at.X += e.side * markRoom * word
	}
	f.text(f.sheet.Words.Say(phrase), int(at.X), int(at.Y+0.35*word), int(word), int(size.wordRoom), bold, f.toward(int(e.side)), filled(f.sheet.Theme.Wall))
}
