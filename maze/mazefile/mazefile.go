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
// The formats that Clew writes are here, and open in every later release. Those of other programs are read by
// package importers, which is internal. Time and memory grow in line with the size of the file.
package mazefile

import (
	"bytes"
	"errors"
	"fmt"

	"clew/maze"
	"clew/maze/internal/importers"
	"clew/maze/internal/mazetext"
	"clew/maze/internal/reading"
	"clew/maze/shape"
	"clew/maze/textfile"
)

const (
	maxBytes  = 64 << 20
	maxPixels = 64_000_000
	// maxSavedBytes is twice the saved file of the largest maze of hexagons.
	maxSavedBytes = 640 << 20
)

// A Reading is what was understood of a file: its Layout, Maze and Form, the Notes and
// Guesses about it, its Legend, and the Checks of its own walls and Route.
type Reading struct {
	reading.Reading
	// Scaled reports that a picture's tiles were taken to be larger than a pixel.
	Scaled bool
	// Overlay places the maze on the picture that it was read from. It is nil for other files.
	Overlay *Overlay
}

type (
	// An Entry of a legend is the Text of a character, with its Role and Count, and whether that was Guessed.
	Entry = reading.Entry
	// A Role is what a character stands for.
	Role = reading.Role
	// An Order says which of a position's two numbers comes first.
	Order = reading.Order
	// A Check has a Text, and if it Failed, the Cell at fault and perhaps the Next.
	Check = reading.Check
	// A Dungeon is what Play adds to a saved file.
	Dungeon = reading.Dungeon
	// An Error gives the Line at which a file is not a maze, and the Cause.
	Error = reading.Error
)

// The roles, and the orders.
const (
	Floor, Wall, Start, Goal, Mud, Water = reading.Floor, reading.Wall, reading.Start, reading.Goal, reading.Mud, reading.Water
	AnyOrder, XY, RowColumn              = reading.AnyOrder, reading.XY, reading.RowColumn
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

func (o Options) draft(pace maze.Pace) *reading.Draft {
	choices := reading.Choices{Order: o.Order, Roles: o.Roles, Maze: o.Maze, NarrowTiles: o.NarrowTiles, Lenient: o.Lenient}
	return &reading.Draft{Choices: choices, Previous: o.Previous, Pace: pace}
}

// ErrPicture is Read's answer to a picture: decode it, and call [NewColourPicture].
var ErrPicture = errors.New("the file is a picture")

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
		return 0, fmt.Errorf("the picture is too large: it is %d×%d, and can be at most 64 megapixels", w, h)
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
	d, read := options.draft(pace), readText
	mentionsClew := func() bool {
		return bytes.Contains(data, []byte(`"clew"`)) || bytes.Contains(data, []byte(`"passages"`))
	}
	switch {
	case len(data) == 0:
		return nil, &Error{Line: 1, Cause: "the file is empty"}
	case IsPicture(data):
		return nil, ErrPicture
	case IsDrawing(data):
		return nil, &Error{Line: 1, Cause: "this SVG drawing holds no maze saved by Clew, and only a browser can draw it; open it in the page, or export it as a PNG"}
	case stampEnd(data) > 0:
		read = readStamp
	case mazetext.ObjectStart(data) >= 0 && mentionsClew():
		return ReadSaved(bytes.NewReader(data), options, pace)
	case bytes.HasPrefix(bytes.TrimSpace(data), []byte(foldedTitle)):
		read = readFolded
	}
	if err := read(d, data); err != nil {
		return nil, err
	}
	return &Reading{Reading: d.Reading}, nil
}

// readText leaves a file to the importers, but for the line that block text may end with.
func readText(d *reading.Draft, data []byte) error {
	data, hiddenMud := cutHiddenMud(data)
	err := importers.Read(d, data)
	if err == nil {
		layHiddenMud(d, hiddenMud)
	}
	return err
}
