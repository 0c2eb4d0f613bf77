package settings

import "clew/maze/shape"

// ageBands give worksheets for ages 4 and 5, 6 and 7 and so on. Links depend on them.
var ageBands = [...]struct {
	// across is the width of a maze of squares.
	across           int
	walls, challenge string
}{
	{6, "thick", "easy"},
	{9, "thick", "medium"},
	{13, "medium", "medium"},
	{18, "medium", "hard"},
	{26, "thin", "hard"},
}

// ageDefaults returns what a worksheet's age supplies, if it has one.
func (s Settings) ageDefaults() map[Key]string {
	if !s.Has(Age) {
		return nil
	}
	band := ageBands[min((s.Int(Age)-4)/2, len(ageBands)-1)]
	return map[Key]string{
		Size:      SizeText(s.Shape(), sizeLike(s.Shape(), band.across)),
		Walls:     band.walls,
		Challenge: band.challenge,
	}
}

// sizeLike returns a size with about as many cells as n×n squares.
func sizeLike(of *shape.Shape, n int) shape.Size {
	switch of.Name {
	case "triangle":
		return shape.Size{W: n*4/3 | 1, H: n*2/3 + 1}
	case "circle":
		return shape.Size{W: n/2 + 1}
	case "cube":
		return shape.Size{W: (2*n + 3) / 5}
	case "sphere":
		return shape.Size{W: n / 3}
	case "cylinder", "torus":
		return shape.Size{W: n * 3 / 2, H: n * 2 / 3}
	case "mobius":
		return shape.Size{W: 2 * n, H: n / 2}
	}
	return shape.Size{W: n, H: n - n/9}
}
