package mazefile

import (
	"errors"
	"slices"

	"clew/maze"
	"clew/maze/internal/reading"
	"clew/maze/internal/scan"
	"clew/maze/shape"
)

// A ColourPicture is a decoded image. It takes a byte for each pixel, and up to 13 MB more.
type ColourPicture struct{ image *scan.Image }

// PictureOptions are what the user has said about a picture. Places are in its pixels.
type PictureOptions struct {
	// Crop is the part to read, unless it is empty.
	Crop shape.Rect
	// Threshold, from 1 to 99, is how much of a clear wall's contrast makes a pixel wall.
	Threshold int
	// Taps are the start and the goal, if there are two. They also show what floor looks like.
	Taps []shape.Point
	// Strokes correct the walls of a tapped picture, in order.
	Strokes []Stroke
}

// A Stroke of the brush paints wall or floor along a line, or at one point.
type Stroke struct {
	Wall   bool
	Radius float64
	Points []shape.Point
}

// A Shade is that of a picture's walls.
type Shade = scan.Shade

// EitherShade leaves it to the reader.
const (
	EitherShade = scan.EitherShade
	Dark        = scan.Dark
	Light       = scan.Light
)

// NewColourPicture makes a picture from its rows. rows returns one or more whole rows
// from top on, with a byte each for red, green, blue and alpha. It may be asked for the rows twice.
func NewColourPicture(w, h int, rows func(top int) []byte, pace maze.Pace) (*ColourPicture, error) {
	if w < 1 || h < 1 {
		return nil, errors.New("the picture is empty")
	}
	if w > maxPixels/h {
		return nil, errors.New("the picture is too large: it can be at most 64 megapixels")
	}
	image := scan.Decode(w, h, rows, pace)
	if image == nil {
		return nil, errors.New("the picture is cut short")
	}
	return &ColourPicture{image}, nil
}

// Read finds the maze in a picture, as tiles. If it has a grid, W×H rooms become 2W+1 by 2H+1
// tiles. If not, its passages are traced in small tiles. The reading's Overlay says which, and whether it needs taps.
func (p *ColourPicture) Read(options Options, pace maze.Pace) (*Reading, error) {
	t, err := scan.Read(p.image, scanOptions(options), pace)
	if err == scan.ErrTooLarge {
		err = reading.ErrTooManyCells
	}
	if err != nil {
		return nil, err
	}
	spec := shape.Spec{Shape: shape.Named("square"), Size: shape.Size{W: t.W, H: t.H}, Floors: 1, Mask: slices.Clone(t.Wall), KeepIslands: true}
	layout, err := spec.Build(pace)
	if err != nil {
		return nil, err
	}
	w, h := p.image.Size()
	overlay := &Overlay{
		W: w, H: h, Gridless: t.Kind == scan.Traced, NeedsTaps: t.Start == scan.None,
		Threshold: t.Threshold, LightWalls: t.Light, Ends: t.Ends, Mask: t.Mask, tiles: t,
	}
	r := &Reading{Reading: reading.Reading{Layout: layout, Form: "picture", Notes: t.Notes, Guesses: t.Guesses}, Scaled: t.Scaled, Overlay: overlay}
	if overlay.Gridless {
		r.Form = "traced picture"
	}
	start, goal := maze.Cell(t.Start), maze.Cell(t.Goal)
	if overlay.NeedsTaps {
		start, goal = layout.Graph.First(), layout.Graph.First()
		overlay.Ends = "The picture does not show where the start and the goal are."
	}
	if overlay.Ends != "" {
		r.Notes = append(r.Notes, overlay.Ends)
	}
	r.Maze = &maze.Maze{Graph: layout.Graph, Open: slices.Repeat([]bool{true}, layout.Graph.Edges()), Start: start, Goals: []maze.Cell{goal}}
	return r, nil
}

func scanOptions(o Options) scan.Options {
	points := func(places []shape.Point) (converted []scan.Point) {
		for _, p := range places {
			converted = append(converted, scan.Point(p))
		}
		return converted
	}
	crop := o.Picture.Crop
	box := scan.Box{Left: int(crop.Min.X), Top: int(crop.Min.Y), Right: int(crop.Max.X), Bottom: int(crop.Max.Y)}
	options := scan.Options{
		Look:   scan.Look{Crop: box, Walls: o.WallShade, Threshold: o.Picture.Threshold},
		Pixels: o.PixelTiles, Taps: points(o.Picture.Taps),
	}
	for _, stroke := range o.Picture.Strokes {
		options.Strokes = append(options.Strokes, scan.Stroke{Wall: stroke.Wall, Radius: stroke.Radius, Points: points(stroke.Points)})
	}
	return options
}
