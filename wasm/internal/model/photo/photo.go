// Package photo describes a maze's route over the picture that it was read from, for the screen and for paper.
package photo

import "clew/maze/shape"

// A Photo is a picture with what is drawn on it. Places are in its pixels.
type Photo struct {
	// Address is the picture's URL.
	Address string
	// Frame is the part of the Whole that is shown.
	Whole, Frame shape.Rect
	// LightWalls is set if the picture needs black behind it.
	LightWalls bool
	// Ends are the start and the goal. There are none until they are known.
	Ends []shape.Point
	// Route is an SVG path, or "" if there is none.
	Route      string
	RouteWidth float64
}

// Backing returns the colour that shows through a clear picture.
func (p *Photo) Backing() string {
	if p.LightWalls {
		return "#000"
	}
	return "#fff"
}
