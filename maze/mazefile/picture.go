package mazefile

import (
	"errors"
	"slices"

	"clew/maze"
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
		err = errTooManyCells
	}
	if err != nil {
		return nil, err
	}
	r := &reader{Options: options, pace: pace}
	r.result = Reading{Form: "picture", Notes: t.Notes, Guesses: t.Guesses, Scaled: t.Scaled}
	g := &tileGrid{w: t.W, h: t.H, tiles: make([]byte, len(t.Wall))}
	g.wall[wallTile] = true
	for c, wall := range t.Wall {
		pace.At(c)
		if wall {
			g.tiles[c] = wallTile
		} else {
			g.tiles[c] = floorTile
		}
	}
	if err := r.buildTiles(g); err != nil {
		return nil, errors.New("every tile of the picture is a wall, so there is nowhere to walk")
	}
	r.pictureEnds(g, t)
	if t.Kind == scan.Traced {
		r.result.Form = "traced picture"
	}
	w, h := p.image.Size()
	r.result.Overlay = &Overlay{W: w, H: h, Gridless: t.Gridless, Threshold: t.Threshold, LightWalls: t.Light, tiles: t}
	if all := slices.Concat(r.result.Notes[len(t.Notes):], r.result.Guesses[len(t.Guesses):]); len(all) == 1 {
		r.result.Overlay.Ends = all[0]
	}
	return &r.result, nil
}

// pictureEnds takes the ends that the picture showed, or else those of any grid of tiles.
func (r *reader) pictureEnds(g *tileGrid, t *scan.Tiles) {
	if t.Start == scan.None {
		r.tileEnds(g, maze.NoCell, nil)
		return
	}
	r.result.Maze.Start = maze.Cell(t.Start)
	r.result.Maze.Goals = []maze.Cell{maze.Cell(t.Goal)}
	if t.EndsGuessed {
		r.guess(t.Ends)
	} else {
		r.note(t.Ends)
	}
}

func (o Options) forScan() scan.Options {
	crop := o.Picture.Crop
	return scan.Options{
		Walls: o.WallShade, Threshold: o.Picture.Threshold, Pixels: o.PixelTiles, Insist: o.Picture.Insist,
		Crop: scan.Box{Left: int(crop.Min.X), Top: int(crop.Min.Y), Right: int(crop.Max.X), Bottom: int(crop.Max.Y)},
	}
}
