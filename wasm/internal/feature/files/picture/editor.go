package picture

import (
	"math"
	"slices"

	"clew/maze/mazefile"
	"clew/maze/shape"
)

// A Tool is what a tap on the picture does.
type Tool int

// The first two tools are also the places of their ends among the taps.
const (
	Start Tool = iota
	Goal
	DrawWall
	EraseWall
)

// IsBrush reports whether a tool makes strokes.
func (t Tool) IsBrush() bool { return t >= DrawWall }

// An Editor holds what the user has said about a picture. Earlier options are never changed, since others hold them.
type Editor struct {
	mazefile.PictureOptions
	Tool Tool
	// Stroke is the one that is being made, if it has any points.
	Stroke mazefile.Stroke
}

// Ends returns the places that have been tapped or, if none have, those that were found.
func (e *Editor) Ends(found []shape.Point) []shape.Point {
	if e.Taps != nil {
		return e.Taps
	}
	return found
}

// Tap moves the end whose turn it is.
func (e *Editor) Tap(at shape.Point, found []shape.Point) {
	if len(e.Ends(found)) == 0 {
		e.Tool = Start
	}
	e.MoveEnd(e.Tool, at, found)
	e.Tool = Goal - e.Tool
}

// MoveEnd sets the start, or the goal if there is a start.
func (e *Editor) MoveEnd(end Tool, at shape.Point, found []shape.Point) {
	taps := slices.Clone(e.Ends(found))
	if int(end) < len(taps) {
		taps[end] = rounded(at)
	} else {
		taps = append(taps, rounded(at))
	}
	e.Taps = taps
}

// Brush begins a stroke or carries it on. The brush is sized to the passages by the width of the route.
func (e *Editor) Brush(at shape.Point, routeWidth float64) {
	if e.Stroke.Points == nil {
		// A gap must be wide enough to walk through, but a thin wall will do.
		e.Stroke = mazefile.Stroke{Wall: e.Tool == DrawWall, Radius: math.Ceil(routeWidth*10) / 10}
		if e.Stroke.Wall {
			e.Stroke.Radius /= 2
		}
	} else if last := e.Stroke.Points[len(e.Stroke.Points)-1]; math.Hypot(at.X-last.X, at.Y-last.Y) < e.Stroke.Radius/2 {
		return
	}
	e.Stroke.Points = append(e.Stroke.Points, rounded(at))
}

// EndStroke adds the stroke to the options. The ends become taps, so that the stroke cannot move them.
func (e *Editor) EndStroke(found []shape.Point) {
	e.Taps = e.Ends(found)
	e.Strokes = append(slices.Clip(e.Strokes), e.Stroke)
	e.Stroke = mazefile.Stroke{}
}

// UndoStroke takes back the last stroke, if there is one.
func (e *Editor) UndoStroke() {
	e.Strokes = e.Strokes[:max(len(e.Strokes)-1, 0)]
}

// CropTo reads only a part of the picture from now on, or all of it if that is empty. Taps outside it are asked for again.
func (e *Editor) CropTo(crop shape.Rect) {
	e.Crop, e.Tool = crop, Start
	isOutside := func(tap shape.Point) bool { return Clamp(tap, crop) != tap }
	if crop != (shape.Rect{}) && slices.ContainsFunc(e.Taps, isOutside) {
		e.Taps = nil
	}
}

// rounded keeps the stored text short.
func rounded(p shape.Point) shape.Point {
	return shape.Point{X: math.Round(p.X*10) / 10, Y: math.Round(p.Y*10) / 10}
}
