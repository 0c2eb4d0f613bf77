// Package gesture tells taps, drags and pinches apart in a stream of pointer events.
package gesture

import (
	"math"
	"slices"

	"clew/maze/shape"
)

// A Phase is what a pointer did.
type Phase int

// The order is that of site/src/glue/canvas.js.
const (
	Down Phase = iota
	Move
	Up
	Cancel
)

// A Pointer is one event of a mouse, finger or pen, in the canvas's pixels.
type Pointer struct {
	Phase Phase
	ID    int
	At    shape.Point
	// Touch is set for a finger.
	Touch bool
}

// A Gesture is what an event amounts to.
type Gesture struct {
	// At is the pointer, or the middle of a pinch, and Moved is how far that just went.
	At, Moved shape.Point
	// Zoom is how much a pinch just widened; 1 if it did not.
	Zoom float64
	Tap  bool
	// Fingers is the number of pointers that are down.
	Fingers int
}

// A Tracker follows the pointers on one canvas.
type Tracker struct {
	down    []Pointer
	began   shape.Point
	dragged bool
}

// Track takes the next event. A press that strays less than slop pixels is a tap.
func (t *Tracker) Track(p Pointer, slop float64) Gesture {
	i := slices.IndexFunc(t.down, func(other Pointer) bool { return other.ID == p.ID })
	g := Gesture{At: p.At, Zoom: 1}
	switch {
	case p.Phase == Down && i < 0:
		t.down = append(t.down, p)
		t.began, t.dragged = p.At, len(t.down) > 1
	case i < 0:
	case p.Phase == Move:
		t.dragged = t.dragged || distance(p.At, t.began) > slop
		if t.dragged {
			before, spreadBefore := t.hold()
			t.down[i] = p
			after, spread := t.hold()
			g.At, g.Moved = after, shape.Point{X: after.X - before.X, Y: after.Y - before.Y}
			if spreadBefore > 0 && spread > 0 {
				g.Zoom = spread / spreadBefore
			}
		}
	default:
		t.down = slices.Delete(t.down, i, i+1)
		g.Tap = p.Phase == Up && !t.dragged
	}
	g.Fingers = len(t.down)
	return g
}

// hold returns the middle of the first two pointers and how far apart they are.
func (t *Tracker) hold() (middle shape.Point, spread float64) {
	a, b := t.down[0].At, t.down[min(1, len(t.down)-1)].At
	return shape.Point{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2}, distance(a, b)
}

func distance(a, b shape.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }
