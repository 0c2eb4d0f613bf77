//go:build js && wasm

package widget

import (
	"fmt"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/shape"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/browser/gesture"
	"clew/wasm/internal/model/viewport"
	"clew/wasm/internal/widget/h"
)

const (
	// paintMilliseconds is a frame's share for painting a maze too large to paint at once.
	paintMilliseconds = 6
	zoomStep          = 1.5
	// In CSS pixels.
	tapSlop, panStep = 6, 60
)

// A Host is the page that a stage is on.
type Host interface {
	// Wake asks for a frame.
	Wake()
	Palette() *draw.Palette
}

// A Stage is a canvas that shows a picture, and pans and zooms by mouse, touch and keys.
// It lives as long as the page.
type Stage struct {
	Canvas   *browser.Canvas
	Viewport viewport.Viewport

	// OnTap is given the place on the plane that was clicked or tapped.
	OnTap func(at shape.Point)
	// OnPointer, if not nil, is offered each event of a lone pointer, at its place on
	// the plane. If it returns true for Down, the pointer does not pan.
	OnPointer func(p gesture.Pointer) (claimed bool)
	// OnHover is given the cell under the mouse, even an absent one, or maze.NoCell.
	OnHover func(c maze.Cell)
	// HoldsTouches keeps every finger from scrolling the page.
	HoldsTouches bool
	// Overlay draws over the picture.
	Overlay func(d *draw.Drawing, camera draw.Camera)

	host    Host
	painter draw.Painter
	tracker gesture.Tracker
	picture *draw.Picture
	palette *draw.Palette
	// changed is set when the picture may have, and unfinished while the canvas is behind.
	changed, unfinished bool
}

// NewStage returns a stage with no picture.
func NewStage(host Host, label string) *Stage {
	s := &Stage{host: host, Canvas: browser.NewCanvas(label)}
	s.Canvas.OnResize = func() {
		s.Repaint()
		h.RefreshLive()
		s.Frame(0) // at once, or the cleared canvas would show for a frame
	}
	s.Canvas.OnPointer = s.track
	s.Canvas.OnHover = func(at shape.Point) {
		if s.OnHover == nil || !s.isReady() {
			return
		}
		c := maze.NoCell
		if at.X >= 0 {
			c = s.picture.Layout.Locate(s.Camera().ToPlane(at))
		}
		s.OnHover(c)
	}
	s.Canvas.OnWheel = func(at shape.Point, zoom float64) bool {
		if zoom < 1 && s.Viewport.IsFitted() {
			return false
		}
		s.zoom(at, zoom)
		return true
	}
	return s
}

// Show sets the picture, or says that it has changed. A maze of another extent
// is fitted afresh. nil lets go of the maze.
func (s *Stage) Show(p *draw.Picture) {
	if p == nil {
		s.picture, s.painter = nil, draw.Painter{}
		return
	}
	if bounds := p.Bounds(); bounds != s.Viewport.Bounds {
		s.Viewport.Bounds = bounds
		s.Fit()
	}
	s.picture, s.changed = p, true
	s.Repaint()
}

// Repaint asks for a frame in which to draw the overlay again, or to move the camera.
func (s *Stage) Repaint() {
	s.unfinished = true
	s.host.Wake()
}

// Camera returns the present view.
func (s *Stage) Camera() draw.Camera {
	return s.Viewport.Camera(s.Canvas.Width, s.Canvas.Height, s.Canvas.Ratio)
}

// CellWidth returns how wide a cell is drawn, in CSS pixels, or 0 before anything is.
func (s *Stage) CellWidth() float64 {
	if !s.isReady() {
		return 0
	}
	return s.Camera().Scale / s.Canvas.Ratio
}

func (s *Stage) isReady() bool { return s.picture != nil && s.Canvas.Width > 0 && s.Canvas.Height > 0 }

// Frame paints if need be, and reports whether there is more to do.
func (s *Stage) Frame(float64) (again bool) {
	if palette := s.host.Palette(); s.isReady() && (s.unfinished || palette != s.palette) {
		s.unfinished = !s.painter.Paint(s.Canvas, s.picture, palette, s.Camera(), s.changed, browser.Within(paintMilliseconds), s.Overlay)
		s.changed, s.palette = false, palette
		return s.unfinished
	}
	return false
}

// Fit shows the whole maze.
func (s *Stage) Fit() {
	s.Viewport.Fit()
	s.moved()
}

// Reveal pans to a place if it is out of view.
func (s *Stage) Reveal(place shape.Point) {
	if s.isReady() {
		s.Viewport.Reveal(s.Camera(), place)
		s.Repaint()
	}
}

func (s *Stage) moved() {
	s.Canvas.HoldTouches(!s.Viewport.IsFitted() || s.HoldsTouches)
	s.Repaint()
}

func (s *Stage) zoom(at shape.Point, factor float64) {
	if wasFitted := s.Viewport.IsFitted(); s.isReady() {
		s.Viewport.ZoomAt(s.Camera(), at, factor)
		s.moved()
		if wasFitted != s.Viewport.IsFitted() {
			h.Refresh()
		}
		h.RefreshLive() // labels may have come or gone
	}
}

func (s *Stage) zoomMiddle(factor float64) {
	s.zoom(shape.Point{X: s.Canvas.Width / 2, Y: s.Canvas.Height / 2}, factor)
}

func (s *Stage) pan(dx, dy float64) {
	if s.isReady() {
		s.Viewport.PanBy(s.Camera(), dx*panStep*s.Canvas.Ratio, dy*panStep*s.Canvas.Ratio)
		s.Repaint()
	}
}

func (s *Stage) track(p gesture.Pointer) {
	g := s.tracker.Track(p, tapSlop*s.Canvas.Ratio)
	if !s.isReady() {
		return
	}
	p.At = s.Camera().ToPlane(p.At)
	switch {
	case s.Canvas.Claimed && g.Fingers > 1:
		s.Canvas.Claimed = false
		p.Phase = gesture.Cancel
		s.OnPointer(p)
	case s.Canvas.Claimed:
		s.Canvas.Claimed = g.Fingers > 0
		s.OnPointer(p)
		if g.Tap && s.OnTap != nil {
			s.OnTap(p.At)
		}
	case p.Phase == gesture.Down && g.Fingers == 1 && s.OnPointer != nil:
		s.Canvas.Claimed = s.OnPointer(p)
	case g.Tap && s.OnTap != nil:
		s.OnTap(p.At)
	case p.Phase == gesture.Move && g.Fingers > 0:
		s.Viewport.PanBy(s.Camera(), g.Moved.X, g.Moved.Y)
		s.zoom(g.At, g.Zoom)
	}
}

// panning lists the ways to pan: which way the maze slides, and a button's icon.
var panning = [...]struct {
	key, label, icon string
	dx, dy           float64
}{
	{"ArrowLeft", "Look left", "M14 7l-5 5 5 5", 1, 0}, {"ArrowUp", "Look up", "M7 14l5-5 5 5", 0, 1},
	{"ArrowDown", "Look down", "M7 10l5 5 5-5", 0, -1}, {"ArrowRight", "Look right", "M10 7l5 5-5 5", -1, 0},
}

// StageShortcuts are the keys that Key takes.
var StageShortcuts = []Shortcut{{"+ −", "Zoom in, zoom out"}, {"Shift + arrows", "Look around when zoomed in"}, {"F or 0", "Fit the maze"}}

// Key reports whether the stage used a key.
func (s *Stage) Key(k browser.Key) (used bool) {
	if k.Released || k.Command {
		return false
	}
	switch k.Name {
	case "+", "=":
		s.zoomMiddle(zoomStep)
	case "-", "_":
		s.zoomMiddle(1 / zoomStep)
	case "f", "0":
		s.Fit()
	default:
		for _, way := range panning {
			if k.Name == way.key && k.Shift {
				s.pan(way.dx, way.dy)
				return true
			}
		}
		return false
	}
	return true
}

// Render returns the canvas, which fills the room it is given.
func (s *Stage) Render() h.Node {
	b := s.Viewport.Bounds
	aspect := fmt.Sprintf("%d / 1000", int(1000*min(max((b.Max.X-b.Min.X+0.01)/(b.Max.Y-b.Min.Y+0.01), 0.8), 4)))
	return h.El(".stage", h.Style{"--aspect", aspect}, h.Slot(s.Canvas.Element()))
}

// Tools returns the buttons that zoom, fit and, once zoomed in, pan.
func (s *Stage) Tools() h.Node {
	var pan []h.Node
	for _, way := range panning {
		pan = append(pan, h.IconButton(way.label, way.icon, func() { s.pan(2*way.dx, 2*way.dy) }))
	}
	return h.El(".stage-tools", h.If(!s.Viewport.IsFitted(), h.El(".pan-tools", pan)),
		h.IconButton("Zoom out", "M6 12h12", func() { s.zoomMiddle(1 / zoomStep) }),
		h.IconButton("Zoom in", "M6 12h12M12 6v12", func() { s.zoomMiddle(zoomStep) }),
		h.IconButton("Fit", "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5", s.Fit))
}
