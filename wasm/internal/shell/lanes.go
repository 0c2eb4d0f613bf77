//go:build js && wasm

package shell

import (
	"clew/maze/draw"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// A Lane is one run as it is on screen.
type Lane struct {
	Run     *playback.Timeline
	Picture *draw.Picture
	Stage   *widget.Stage
	// Standing is its place in a race, or "".
	Standing string
}

// Lanes is a view that shows one run, or several side by side.
type Lanes interface {
	Lanes() []Lane
	// Slide draws the view as ui=present does.
	Slide() h.Node
}
