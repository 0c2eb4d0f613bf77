package explain

import (
	"math"

	"clew/maze/shape"
)

// TreeGap is the room between two trees of a forest, in ems.
const TreeGap = 0.5

// InRows sets trees in rows of some width, like words. It returns the top left corner of each, and the room that they take.
func InRows(trees []Diagram, width float64) (corners []shape.Point, extent shape.Point) {
	var at shape.Point
	for _, tree := range trees {
		if at.X > 0 && at.X+tree.Width > width {
			at = shape.Point{Y: extent.Y + TreeGap}
		}
		corners = append(corners, at)
		extent = shape.Point{X: max(extent.X, at.X+tree.Width), Y: max(extent.Y, at.Y+tree.Height)}
		at.X += tree.Width + TreeGap
	}
	return corners, extent
}

// Extents lists the room that trees take in rows of several widths, from the narrowest that they can have to a single row.
func Extents(trees []Diagram) (extents []shape.Point) {
	_, oneRow := InRows(trees, math.Inf(1))
	_, narrowest := InRows(trees, 0)
	for width := narrowest.X; width < oneRow.X; width *= 1.25 {
		_, extent := InRows(trees, width)
		extents = append(extents, extent)
	}
	return append(extents, oneRow)
}
