package importers

import (
	"clew/maze/internal/mazegrid"
	"clew/maze/internal/mazetext"
)

// tiles claims any text, and takes each character or number for a cell. Its dialects are a table in package mazegrid.
func tiles(t *mazetext.Text) (read func() error) {
	return func() error {
		b, err := t.FindBody()
		if err != nil {
			return err
		}
		if err := t.CutIntoTiles(b); err != nil {
			return err
		}
		return mazegrid.ReadTiles(t, b)
	}
}
