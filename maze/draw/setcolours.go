package draw

import (
	"iter"
	"slices"

	"clew/maze"
)

// ChooseSetColours colours a whole run of unions in advance, so that a set keeps its colour until a
// larger one takes it in, and differs from every set that it ever touches while the palette lasts.
// steps are made in s, and each union is of a step's two cells. The result is by root.
//
// Two sets that touch go on touching until one is taken in. So it is enough to colour the sets
// from the last to go to the first, each unlike those that it touches as it goes.
func ChooseSetColours(s *maze.State, steps iter.Seq2[maze.Step, bool]) []uint8 {
	colours := make([]uint8, s.Graph().Cells())
	var covered [len(setHues)]int // cells, by hue
	for _, end := range slices.Backward(endsOfSets(s, steps)) {
		colour := leastLike(end.touched, colours, covered)
		colours[end.root] = colour
		covered[colour/3] += end.size
	}
	return colours
}

// A setEnd is a set as it is at its last, with the roots of the coloured sets round it.
type setEnd struct {
	root    maze.Cell
	size    int
	touched []maze.Cell
}

func endsOfSets(s *maze.State, steps iter.Seq2[maze.Step, bool]) (ends []setEnd) {
	g := s.Graph()
	rootOf, members := make([]maze.Cell, g.Cells()), make([][]maze.Cell, g.Cells())
	for c := range maze.Cell(g.Cells()) {
		rootOf[c], members[c] = c, []maze.Cell{c}
	}
	sets := s.SetCount()
	for range steps {
		if s.SetCount() < sets {
			sets--
			gone := s.LastLinked()
			end, kept := setEnd{root: gone, size: len(members[gone])}, s.SetOf(gone)
			for _, c := range members[gone] {
				for _, l := range g.Links(c) {
					if next := g.To(l); rootOf[next] != gone && s.Mark(next) == maze.Visited {
						end.touched = append(end.touched, rootOf[next])
					}
				}
			}
			for _, c := range members[gone] {
				rootOf[c] = kept
			}
			ends, members[kept] = append(ends, end), append(members[kept], members[gone]...)
		}
		if sets == 1 {
			break
		}
	}
	return append(ends, setEnd{root: s.SetOf(g.First()), size: g.Present()})
}

// huesByFavour begins with blue, which sets off the red markers, and ends with those nearest the grey of a lone cell.
var huesByFavour = [len(setHues)]int{5, 0, 3, 7, 4, 8, 6, 1, 2}

// distantHues is how many of the favourites are far apart. The rest lie between them, and need another shade to stand out.
const distantHues = 4

// leastLike picks a colour that none of some sets has, of the hue that is least like theirs, and then least used.
func leastLike(touched []maze.Cell, colours []uint8, covered [len(setHues)]int) (best uint8) {
	var taken [setColours]bool
	var hueTaken [len(setHues)]bool
	for _, root := range touched {
		taken[colours[root]], hueTaken[colours[root]/3] = true, true
	}
	count := func(holds bool) int {
		if holds {
			return 1
		}
		return 0
	}
	const hues = len(setHues)
	var least []int
	for i := range int(setColours) {
		hue, shade := huesByFavour[i/3], (1+i)%3 // the middle shade first
		if i/3 >= distantHues {
			shade = (2 + i) % 3 // the strongest first
		}
		colour := 3*hue + shade
		besideItsLike := hueTaken[(hue+1)%hues] || hueTaken[(hue+hues-1)%hues]
		faults := []int{count(taken[colour]), count(hueTaken[hue]), count(covered[hue] > 0), count(besideItsLike), covered[hue]}
		if least == nil || slices.Compare(faults, least) < 0 {
			best, least = uint8(colour), faults
		}
	}
	return best
}
