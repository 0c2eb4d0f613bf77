package files

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"clew/maze/draw"
	"clew/maze/link"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/shape"
)

// ParseWidth reads the width of a PNG in pixels. Empty text gives 0, which asks for a fitting one.
func ParseWidth(text string) (int, error) {
	const narrowest = 64
	text = strings.ReplaceAll(strings.TrimSpace(text), ",", "")
	if text == "" {
		return 0, nil
	}
	width, err := strconv.Atoi(text)
	if err != nil || width < narrowest || width > draw.MaxPixels {
		return 0, errors.New("the width must be a whole number from 64 to 8,192")
	}
	return width, nil
}

// LargeFile is the megabytes from which the Save dialog warns.
const LargeFile = 50

// Megabytes estimates the size of the two formats that can be very large, to the nearest ten.
func Megabytes(format string, l *shape.Layout) int {
	g := l.Graph
	size := 0
	switch format {
	case "json":
		size = g.Edges() * (2*len(strconv.Itoa(g.Cells())) + 4)
	case "svg":
		size = (g.Edges() - g.Present()) * 23
		if l.Shape.Square { // with whole numbers for its corners
			size = size * 9 / 10
		}
	}
	return (size>>20 + 5) / 10 * 10
}

// BlocksChangeCosts reports whether a maze has mud, and thin walls that block text would make into tiles.
func BlocksChangeCosts(plan *link.Plan, p *draw.Picture) bool {
	if p.Maze == nil {
		return plan.Settings.Int(settings.Mud) > 0
	}
	return slices.Contains(p.Maze.Mud, true) && !mazefile.IsTiled(p.Layout, p.Maze)
}
