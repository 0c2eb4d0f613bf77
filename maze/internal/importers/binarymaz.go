package importers

import (
	"slices"

	"clew/maze/internal/mazegrid"
	"clew/maze/internal/reading"
)

// binaryMaz claims a micromouse maze of a byte to a room, column by column from the bottom left.
func binaryMaz(d *reading.Draft, file []byte) (read func() error) {
	side := 16
	if len(file) == 32*32 {
		side = 32
	}
	// Some programs keep flags of their own in the high bits, but no text has these characters.
	isControl := func(b byte) bool { return b < '\t' || b == 0xb || b == 0xe }
	if len(file) != side*side || !slices.ContainsFunc(file, isControl) {
		return nil
	}
	p, _ := mazegrid.NewRooms(d, side, side) // far within the limit
	for i, b := range file {
		p.Walls[p.Cell(i/side, side-1-i%side)] = b & mazegrid.AllWalls
	}
	agreed, closed := p.Fit()
	hasBorder := closed >= 75 || agreed >= 95 && closed >= 50
	isNoise := agreed < 75 && slices.Max(file) > mazegrid.AllWalls
	if !hasBorder || isNoise {
		return nil
	}
	return func() error { return p.ReadAsMouse("binary micromouse file") }
}
