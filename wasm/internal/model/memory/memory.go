// Package memory estimates what large work takes, so that a small device can be warned first.
package memory

import "clew/maze/shape"

// Risky is the megabytes from which a phone's browser may close the page.
const Risky = 200

// ForMaze returns about how many megabytes it takes to make, show and solve a maze, or 0 if its size is refused.
func ForMaze(spec shape.Spec) int {
	if spec.CheckSize() != nil || spec.Shape.Solid { // a solid's own limit is far lower
		return 0
	}
	const program = 30
	perCell := 60
	if spec.Shape.Name == "hex" { // with six neighbours, its graph is half as large again
		perCell = 80
	}
	return rounded(program + spec.Shape.Cells(spec.Size)*max(spec.Floors, 1)*perCell>>20)
}

// ForSaved returns about how many megabytes it takes to open a saved file of some bytes.
func ForSaved(size int) int { return rounded(30 + 2*(size>>20)) }

func rounded(megabytes int) int { return (megabytes + 5) / 10 * 10 }
