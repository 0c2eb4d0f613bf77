package draw

import (
	"math"
	"testing"

	"clew/maze"
)

func TestTheFirstSetsDifferPlainlyFromEachOtherAndFromALoneCell(t *testing.T) {
	palette := LightPalette()
	distance := func(a, b Colour) float64 {
		channel := func(shift int) float64 { return float64(a>>shift&0xff) - float64(b>>shift&0xff) }
		return math.Hypot(channel(0), math.Hypot(channel(8), channel(16)))
	}
	var touched []maze.Cell
	var chosen []uint8
	used := []Colour{palette.Unvisited}
	for set := range maze.Cell(len(setHues)) {
		next := leastLike(touched, chosen, [len(setHues)]int{})
		for _, earlier := range used {
			if d := distance(palette.sets[next], earlier); d < 30 {
				t.Errorf("%v is only %.0f from %v", palette.sets[next], d, earlier)
			}
		}
		touched, chosen, used = append(touched, set), append(chosen, next), append(used, palette.sets[next])
	}
}
