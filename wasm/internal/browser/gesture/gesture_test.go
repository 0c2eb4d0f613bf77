package gesture

import (
	"testing"

	"clew/maze/shape"
)

func TestTapsDragsAndPinches(t *testing.T) {
	var tracker Tracker
	track := func(phase Phase, id int, x float64) Gesture {
		return tracker.Track(Pointer{phase, id, shape.Point{X: x}, false}, 5)
	}

	track(Down, 1, 0)
	if wobble := track(Move, 1, 3); wobble.Moved.X != 0 || !track(Up, 1, 3).Tap {
		t.Error("a wobbling press is a tap")
	}
	track(Down, 1, 0)
	if drag := track(Move, 1, 20); drag.Moved.X != 20 {
		t.Errorf("dragged %v", drag.Moved)
	}
	track(Down, 2, 40)
	if pinch := track(Move, 2, 60); pinch.Zoom != 2 || pinch.At.X != 40 || pinch.Moved.X != 10 {
		t.Errorf("pinched %+v", pinch)
	}
	if track(Up, 2, 60).Tap || track(Up, 1, 20).Tap || track(Up, 7, 0).Tap {
		t.Error("the end of a pinch is no tap")
	}
}
