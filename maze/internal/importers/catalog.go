// Package importers reads the maze files of other programs and people. An importer is one
// file here, and one line in the catalogue below. Clew's own formats are in package mazefile.
package importers

import (
	"clew/maze"
	"clew/maze/internal/mazegrid"
	"clew/maze/internal/mazetext"
	"clew/maze/internal/reading"
	"clew/maze/internal/sourcecode"
)

// An importer looks at a file, and changes nothing. If the file is not of its form it returns nil. Otherwise it
// returns the function that reads it.
type (
	byteImporter func(d *reading.Draft, file []byte) (read func() error)
	textImporter func(t *mazetext.Text) (read func() error)
)

// The catalogue runs from the most distinctive form to the least, and the first to claim a file reads it.
var (
	// ofBytes see the file as it came.
	ofBytes = []byteImporter{
		numPy,
		binaryMaz,
		markup,
	}
	// ofLines see all its lines, or the strings of a program.
	ofLines = []textImporter{
		otherJSON,
		movingAI,
		cub3D,
		wallList,
		hexDigits,
	}
	// ofOneMaze see the lines of one maze, with its titles but without a route that is written under it.
	ofOneMaze = []textImporter{
		thinWalls,
		underscores,
		wideRooms,
		tiles,
	}
)

// Read fills in a draft from a file in any of the forms.
func Read(d *reading.Draft, file []byte) error {
	for _, importer := range ofBytes {
		if read := importer(d, file); read != nil {
			return read()
		}
	}
	t, err := mazetext.Split(d, file, maze.MaxCells)
	if err != nil {
		return err
	}
	if err := readText(t); err != nil {
		return err
	}
	d.CheckWritten()
	t.ReportLeftOut()
	return nil
}

func readText(t *mazetext.Text) error {
	array, err := sourcecode.Take(t)
	if err != nil {
		return err
	}
	if array != nil {
		return mazegrid.ReadTiles(t, array)
	}
	if read := firstToClaim(ofLines, t); read != nil {
		return read()
	}
	if err := t.ChooseMaze(); err != nil {
		return err
	}
	t.TakeRoute()
	return firstToClaim(ofOneMaze, t)() // the last claims anything
}

func firstToClaim(importers []textImporter, t *mazetext.Text) (read func() error) {
	for _, importer := range importers {
		if read := importer(t); read != nil {
			return read
		}
	}
	return nil
}

// refuse is how an importer claims a file that it cannot read.
func refuse(err error) (read func() error) { return func() error { return err } }
