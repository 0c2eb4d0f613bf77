package mazefile

import (
	"errors"
	"slices"

	"clew/maze"
	"clew/maze/internal/mazegrid"
	"clew/maze/internal/mazetext"
	"clew/maze/internal/reading"
	"clew/maze/internal/scan"
	"clew/maze/shape"
)

// A ColourPicture is a decoded image. By its colours, marks and routes are told from walls.
// It takes a byte for each pixel, and up to 4 MB more.
type ColourPicture struct{ image *scan.Image }

// PictureOptions overrule the guesses about a picture. The zero value overrules none.
type PictureOptions struct {
	// Crop is the part to read, in pixels, unless it is empty.
	Crop shape.Rect
	// Threshold, from 1 to 99, is how much of a clear wall's contrast makes a pixel wall.
	Threshold int
	// Insist reads a picture that would be refused with [ErrNoMaze].
	Insist bool
}

// A Shade is that of a picture's walls.
type Shade = scan.Shade

// EitherShade leaves it to the reader.
const (
	EitherShade = scan.EitherShade
	Dark        = scan.Dark
	Light       = scan.Light
)

// ErrNoMaze is the answer to a picture that seems not to be a maze.
var ErrNoMaze = scan.ErrNoMaze

var errEmptyPicture = errors.New("the picture is empty")

// The tiles that a picture's pixels become.
const wallTile, floorTile = '#', ' '

// NewColourPicture makes a picture from its rows. rows returns one or more whole rows
// from top on, with a byte each for red, green, blue and alpha. It may be asked for the rows twice.
func NewColourPicture(w, h int, rows func(top int) []byte, pace maze.Pace) (*ColourPicture, error) {
	if w < 1 || h < 1 {
		return nil, errEmptyPicture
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
// tiles. If not, its passages are traced in small tiles, and the reading's Overlay says so.
func (p *ColourPicture) Read(options Options, pace maze.Pace) (*Reading, error) {
	t, err := scan.Read(p.image, options.forScan(), pace)
	if err == scan.ErrTooLarge {
		err = reading.ErrTooManyCells
	}
	if err != nil {
		return nil, err
	}
	rows := make([]mazetext.Line, t.H)
	for c, wall := range t.Wall {
		pace.At(c)
		tile := byte(floorTile)
		if wall {
			tile = wallTile
		}
		rows[c/t.W].Text = append(slices.Grow(rows[c/t.W].Text, t.W-c%t.W), tile)
	}
	d := &reading.Draft{Pace: pace}
	if mazegrid.ReadDialect(d, new(mazetext.Alphabet), rows, mazegrid.Dialect{Form: "picture", Wall: "#", Floor: " "}) != nil {
		return nil, errors.New("every tile of the picture is a wall, so there is nowhere to walk")
	}
	if t.Start != scan.None {
		d.Maze.Start, d.Maze.Goals = maze.Cell(t.Start), []maze.Cell{maze.Cell(t.Goal)}
		d.Notes, d.Guesses = []string{t.Ends}, nil
		if t.EndsGuessed {
			d.Notes, d.Guesses = d.Guesses, d.Notes
		}
	}
	if t.Kind == scan.Traced {
		d.Form = "traced picture"
	}
	w, h := p.image.Size()
	overlay := &Overlay{W: w, H: h, Gridless: t.Gridless, Threshold: t.Threshold, LightWalls: t.Light, Ends: slices.Concat(d.Notes, d.Guesses)[0], tiles: t}
	d.Notes, d.Guesses, d.Legend = slices.Concat(t.Notes, d.Notes), slices.Concat(t.Guesses, d.Guesses), nil
	return &Reading{Reading: d.Reading, Scaled: t.Scaled, Overlay: overlay}, nil
}

func (o Options) forScan() scan.Options {
	crop := o.Picture.Crop
	return scan.Options{
		Walls: o.WallShade, Threshold: o.Picture.Threshold, Pixels: o.PixelTiles, Insist: o.Picture.Insist,
		Crop: scan.Box{Left: int(crop.Min.X), Top: int(crop.Min.Y), Right: int(crop.Max.X), Bottom: int(crop.Max.Y)},
	}
}
