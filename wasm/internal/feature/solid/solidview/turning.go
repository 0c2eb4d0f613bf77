//go:build js && wasm

package solidview

import (
	"math"

	"clew/maze"
	"clew/maze/shape"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/browser/gesture"
	"clew/wasm/internal/widget/h"
)

const (
	zoomStep = 1.5
	tapSlop  = 6 // CSS pixels
	// turnStep is how far a key or button rolls the solid, as a share of the stage.
	turnStep = 0.19
	// coastSeconds is how long a roll takes to cover most of what is left of it.
	coastSeconds = 0.14
)

// turns lists the ways to turn: which way the near side moves, and a button's icon.
var turns = [...]struct {
	key, label, icon string
	dx, dy           float64
}{
	{"ArrowLeft", "Turn left", "M14 7l-5 5 5 5", -1, 0}, {"ArrowUp", "Turn up", "M7 14l5-5 5 5", 0, -1},
	{"ArrowDown", "Turn down", "M7 10l5 5 5-5", 0, 1}, {"ArrowRight", "Turn right", "M10 7l5 5-5 5", 1, 0},
}

// takeOver stops the camera following, since it would undo what the user does.
func (s *stage) takeOver() {
	if s.following && s.action() != maze.NoCell {
		s.following = false
		h.Refresh()
	}
}

func (s *stage) turn(dx, dy float64) {
	step := turnStep * min(s.canvas.Width, s.canvas.Height)
	s.coast = shape.Point{X: s.coast.X + dx*step, Y: s.coast.Y + dy*step}
	s.takeOver()
	s.move()
}

// roll spends some of the coasting, and reports whether any is left.
func (s *stage) roll(seconds float64) (more bool) {
	if s.coast == (shape.Point{}) {
		return false
	}
	share := 1 - math.Exp(-seconds/coastSeconds)
	if math.Abs(s.coast.X)+math.Abs(s.coast.Y) < 2 || browser.ReducedMotion() {
		share = 1
	}
	s.camera.Drag(s.coast.X*share, s.coast.Y*share)
	s.coast, s.moved = shape.Point{X: s.coast.X * (1 - share), Y: s.coast.Y * (1 - share)}, true
	return share < 1
}

func (s *stage) zoom(factor float64) {
	if s.isReady() {
		s.camera.ZoomBy(factor)
		s.chasing = true
		s.move()
	}
}

func (s *stage) fit() {
	if s.isReady() {
		s.camera.Reset()
		s.coast = shape.Point{}
		s.move()
	}
}

func (s *stage) wheel(at shape.Point, factor float64) (used bool) {
	if !s.isReady() || factor < 1 && s.camera.Zoom() == 1 {
		return false
	}
	s.camera.ZoomAt(factor, at.X, at.Y)
	s.move()
	return true
}

func (s *stage) track(p gesture.Pointer) {
	const flingMilliseconds = 60 // a longer pause before letting go is not a fling
	g, now := s.tracker.Track(p, tapSlop*s.canvas.Ratio), browser.Now()
	switch {
	case !s.isReady():
	case p.Phase == gesture.Down:
		s.coast, s.fling = shape.Point{}, shape.Point{}
	case g.Tap:
		if cell := s.camera.CellAt(p.At.X, p.At.Y); cell != maze.NoCell {
			s.player.Tap(cell, s.camera.Unfold(cell, p.At.X, p.At.Y))
		}
	case p.Phase == gesture.Move && g.Fingers > 0 && (g.Moved != shape.Point{} || g.Zoom != 1):
		s.camera.Drag(g.Moved.X, g.Moved.Y)
		s.camera.ZoomAt(g.Zoom, g.At.X, g.At.Y)
		carry := 1000 * coastSeconds / max(now-s.draggedAt, 16)
		s.fling, s.draggedAt = (shape.Point{}), now
		if g.Fingers == 1 {
			s.fling = shape.Point{X: g.Moved.X * carry, Y: g.Moved.Y * carry}
		}
		s.takeOver()
		s.move()
	case p.Phase == gesture.Up && now-s.draggedAt < flingMilliseconds && !browser.ReducedMotion():
		s.coast = s.fling
		s.move()
	}
}

// Key is part of player.Renderer. Left and right alone belong to playback.
func (s *stage) Key(k browser.Key) (used bool) {
	if k.Released || k.Command {
		return false
	}
	switch k.Name {
	case "+", "=":
		s.zoom(zoomStep)
	case "-", "_":
		s.zoom(1 / zoomStep)
	case "f", "0":
		s.fit()
	default:
		for _, way := range turns {
			if k.Name == way.key && (k.Shift || k.OnCanvas && way.dy != 0) {
				s.turn(way.dx, way.dy)
				return true
			}
		}
		return false
	}
	return true
}

// Tools is part of player.Renderer.
func (s *stage) Tools() h.Node {
	var pad []h.Node
	for _, way := range turns {
		pad = append(pad, h.IconButton(way.label, way.icon, func() { s.turn(way.dx, way.dy) }))
	}
	follow := h.IconButton("Follow the action", "M12 3v3M12 18v3M3 12h3M18 12h3M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM12 12h.01", func() {
		s.following, s.chasing = !s.following, true
		s.move()
	}, h.Bool("aria-pressed", s.following))
	return h.El(".stage-tools", h.El(".solid-pad", pad[:2], follow, pad[2:]),
		h.IconButton("Zoom out", "M6 12h12", func() { s.zoom(1 / zoomStep) }),
		h.IconButton("Zoom in", "M6 12h12M12 6v12", func() { s.zoom(zoomStep) }),
		h.IconButton("Fit", "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5", s.fit))
}
