// Package mazefile reads and writes maze files.
//
// [Read] recognises a file's form from its content:
//
//	#S###      +--+--+      0 0 1      {"format": "clew", ...}
//	#   #      |S    |      1 0 1
//	###G#      +--+  +      1 0 0
//
// In a tile file each character or pixel is a cell, and wall tiles are the
// layout's absent cells. In a thin-wall file a cell is a room. Whatever a reader
// had to guess is listed in the [Reading], and [Options] overrule the guess.
//
// Time and memory grow in line with the size of the file.
package mazefile

import (
	"errors"
	"fmt"

	"clew/maze"
	"clew/maze/shape"
	"clew/maze/textfile"
)

const (
	maxBytes  = 64 << 20
	maxPixels = 64_000_000
	// maxSavedBytes is twice the saved file of the largest maze of hexagons.
	maxSavedBytes = 640 << 20
)

// A Reading is what was understood of a file.
type Reading struct {
	Layout *shape.Layout
	Maze   *maze.Maze
	// Form names the kind of file, such as "micromouse".
	Form string
	// Notes say how the file was read. Guesses say where it could be read another way.
	Notes, Guesses []string
	// Order is how the header's ends were read, if the other order fits the grid too.
	Order Order
	// Scaled reports that a picture's tiles were taken to be larger than a pixel.
	Scaled bool
	// Overlay places the maze on the picture that it was read from. It is nil for other files.
	Overlay *Overlay
	// Dungeon is nil unless the file was saved from Play.
	Dungeon *Dungeon

	// Legend says what each character or entry of a text file was taken to be.
	Legend []Entry
	// LeftOut, which is also among the Notes or Guesses, names the lines that are not part of the maze.
	LeftOut string
	// Mazes is how many mazes a text file holds, if more than one.
	Mazes int
	// WideTiles reports that two or three characters were taken as one tile.
	WideTiles bool
	// Diagonal reports that the file is meant to be searched with diagonal moves.
	Diagonal bool
	// Checks say whether the file agrees with itself, and Route is its own route, as far as that is sound.
	Checks []Check
	Route  []maze.Cell
}

// An Order says which of a position's two numbers comes first.
type Order uint8

const (
	// AnyOrder leaves the order to the reader.
	AnyOrder Order = iota
	// XY is across, then down.
	XY
	// RowColumn is down, then across.
	RowColumn
)

// Options overrule a reader's guesses. The zero value overrules none.
type Options struct {
	Order Order
	// Roles says what characters are, by the Text of their entries in the legend.
	Roles map[string]Role
	// Maze chooses among the mazes of one file, counting from 0.
	Maze int
	// NarrowTiles makes each character a tile, even where they come in twos or threes.
	NarrowTiles bool
	// Lenient reads unknown characters as floor, even in a file that is too untidy to be sure of.
	Lenient bool
	// PixelTiles makes each pixel of a picture a tile.
	PixelTiles bool
	// WallShade says which parts of a picture are wall.
	WallShade Shade
	// Picture holds the other choices about a picture.
	Picture PictureOptions
	// Previous, if not nil, may be shared by a maze of just that layout, which saves building it again.
	Previous *shape.Layout
	// SpecOf gives the layout of a saved file that has only a link to describe it.
	SpecOf func(link string) (shape.Spec, error)
}

// An Error says where and why a file is not a maze.
type Error struct {
	// Line is counted from 1.
	Line  int
	Cause string
	// Stray reports that [Options.Lenient] would get past the fault.
	Stray bool
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

// ErrPicture is Read's answer to a picture: decode it, and call [NewColourPicture].
var ErrPicture = errors.New("the file is a picture")

var errTooManyCells = errors.New("the maze is too large: it can have at most 4,194,304 cells")

// HeadBytes is how much of a file [CheckLimits] needs to see.
const HeadBytes = 1 << 18

// CheckLimits judges a file by its size and its first bytes, before it is loaded. It
// returns how many of its bytes [Read] needs. Clew's own files may pass 64 MB.
func CheckLimits(head []byte, size int64) (need int, err error) {
	if end := stampEnd(head); end > 0 {
		return int(min(size, int64(end))), nil
	}
	if size > maxBytes && (size > maxSavedBytes || !IsSaved(head)) {
		return 0, errors.New("the file is too large: it can be at most 64 MB")
	}
	w, h, isPicture := pictureSize(head)
	if isPicture && (max(w, h) > maxPixels || w*h > maxPixels) {
		return 0, errors.New("the picture is too large: it is " + dimensions(int(w), int(h)) + ", and can be at most 64 megapixels")
	}
	return int(size), nil
}

// Read reads a text file, a saved file, or a drawing that Clew has stamped.
func Read(file []byte, options Options, pace maze.Pace) (*Reading, error) {
	return ReadDecoded(textfile.Decode(file), options, pace)
}

// ReadDecoded is [Read] for a file that has come through package textfile already.
func ReadDecoded(data []byte, options Options, pace maze.Pace) (*Reading, error) {
	if _, err := CheckLimits(data, int64(len(data))); err != nil {
		return nil, err
	}
	r := &reader{Options: options, pace: pace}
	if err := r.read(data); err != nil {
		return nil, err
	}
	return &r.result, nil
}

// A reader holds one file while it is read.
type reader struct {
	Options
	result Reading
	pace   maze.Pace
	work   int

	lines   []line
	palette []rune
	// words gives the tile of each entry such as "True", and names the entry of each such tile.
	words map[string]byte
	names map[byte]string
	// guessed are the tiles whose roles are guesses.
	guessed []byte
	// leftOut are the lines that are not part of the maze, and steps is one that gives a route.
	leftOut []line
	steps   line
	// inSource is set when the rows come from a program's source.
	inSource bool
}

func (r *reader) read(data []byte) error {
	if stampEnd(data) > 0 {
		return r.readStamp(data)
	}
	if _, _, ok := pictureSize(data); ok {
		return ErrPicture
	}
	if matched, err := r.readBinaryMaz(data); matched {
		return err
	}
	return r.readText(data)
}

// did counts work, and lets the page breathe after each stretch of it.
func (r *reader) did(work int) {
	r.work += work + 8
	if r.work >= 1<<14 && r.pace != nil {
		r.work = 0
		r.pace()
	}
}

func (r *reader) note(text string)  { r.result.Notes = append(r.result.Notes, text) }
func (r *reader) guess(text string) { r.result.Guesses = append(r.result.Guesses, text) }

// build makes the result a maze on spec in which every wall stands.
func (r *reader) build(spec shape.Spec) (*maze.Maze, error) {
	layout, err := layoutOf(spec, r.Previous, r.pace)
	if err != nil {
		return nil, err
	}
	r.result.Layout = layout
	r.result.Maze = &maze.Maze{Graph: layout.Graph, Open: make([]bool, layout.Graph.Edges())}
	return r.result.Maze, nil
}

func squareSpec(w, h int) shape.Spec {
	return shape.Spec{Shape: shape.Named("square"), Size: shape.Size{W: w, H: h}, Floors: 1}
}

func tooManyCells(w, h int) bool {
	return w > maze.MaxCells || h > maze.MaxCells || int64(w)*int64(h) > maze.MaxCells
}

func dimensions(w, h int) string { return fmt.Sprintf("%d×%d", w, h) }

// isWithin reports whether x,y is on a grid of w by h.
func isWithin(x, y, w, h int) bool { return uint(x) < uint(w) && uint(y) < uint(h) }
