package scan

import (
	"fmt"
	"math"
	"slices"
)

func (t *Tiles) setEnds(start, goal int, guessed bool, why string) {
	t.Start, t.Goal = start, goal
	t.EndsGuessed, t.Ends = guessed, why
}

func (t *Tiles) apart(a, b int) float64 {
	return math.Hypot(float64(a%t.W-b%t.W), float64(a/t.W-b/t.W))
}

// chooseEnds takes the ends from the colours and the doors, and leaves them unset if those say too little.
func (s *scanner) chooseEnds(t *Tiles, doors []int) {
	colours, faint := s.findColours(t, vivid), false
	// A JPEG washes out a small mark, and a maze with no doors should have two.
	needsMarks := t.Kind == Grid && len(doors) == 0 && colours.route == nil
	for strength := vivid - 1; strength >= 2 && needsMarks && len(colours.marks) < 2; strength-- {
		if weaker := s.findColours(t, strength); len(weaker.marks) == 2 {
			colours.marks, faint = weaker.marks, true
		}
	}
	marks, inner := colours.marks, []mark(nil)
	for i, m := range marks {
		// An arrow or a dot in a doorway stands for the door.
		at := slices.IndexFunc(doors, func(door int) bool {
			return slices.Contains(m.tiles, int32(door)) || t.Kind == Traced && t.apart(door, m.tile) < t.pitch
		})
		if at >= 0 {
			marks[i].tile = doors[at]
		} else if !slices.ContainsFunc(doors, func(door int) bool { return t.apart(door, m.tile) <= 1 }) {
			inner = append(inner, m)
		}
	}
	hasTwoMarks := len(marks) == 2 && marks[0].tile != marks[1].tile
	switch {
	case hasTwoMarks && (len(doors) != 2 || len(inner) > 0):
		first, second := marks[0], marks[1]
		if first.tile > second.tile {
			first, second = second, first
		}
		switch {
		case isGreen(first.hue) == isGreen(second.hue):
			t.setEnds(first.tile, second.tile, true, "The ends are the two coloured marks, and the upper one was taken for the start.")
		case isGreen(second.hue):
			first, second = second, first
			fallthrough
		default:
			t.setEnds(first.tile, second.tile, faint || len(doors) == 2 || t.apart(first.tile, second.tile) < 2*t.pitch, "The ends are the two coloured marks, starting from the green one.")
		}
	case len(doors) == 2:
		if s.greenBeside(t, doors[1]) > 2*s.greenBeside(t, doors[0])+3 {
			t.setEnds(doors[1], doors[0], false, "The ends are the two doors, starting from the one marked in green.")
		} else if t.Kind == Traced {
			t.setEnds(doors[0], doors[1], false, "The ends are the two doors.")
		}
	case len(doors) == 1 && len(inner) == 1 && isGreen(inner[0].hue):
		t.setEnds(inner[0].tile, doors[0], true, "The route runs from the green mark to the one door.")
	case len(doors) == 1 && len(inner) == 1:
		t.setEnds(doors[0], inner[0].tile, true, "The route runs from the one door to the coloured mark.")
	case colours.route != nil && (len(doors) != 1 || t.Kind != Traced):
		start, goal := slices.Min(colours.route), slices.Max(colours.route)
		if len(marks) == 1 {
			// The line runs up to a mark in another colour.
			if t.apart(goal, marks[0].tile) < t.apart(start, marks[0].tile) {
				start, goal = goal, start
			}
			if t.apart(start, marks[0].tile) < 2*t.pitch {
				start = marks[0].tile
			}
		}
		t.setEnds(start, goal, true, "The ends are those of the coloured line.")
	}
	if colours.route != nil {
		t.note("The coloured line was read as floor.")
	}
	// Few mazes are drawn all but perfect, or with a mark in only one of two doorways.
	hasColour := colours.route != nil || len(marks) > 0
	if t.Kind == Grid && t.Threshold > 0 && hasColour {
		loops := abs(t.loops())
		marksOneDoor := len(inner) < len(marks) && (len(inner) > 0 || len(doors) == 1)
		if loops == 1 || loops == 2 || marksOneDoor {
			t.guess("The colour may hide a wall, or look like one. Check the maze against the picture.")
		}
	}
}

// guessEnds finds ends for a traced maze whose colours and doors do not settle them.
func (s *scanner) guessEnds(t *tracing) {
	farthest := func(from int, among []int) int {
		reached := s.flood(t.Tiles, from, slices.Clone(t.Wall), nil, nil)
		for _, tile := range slices.Backward(reached) {
			if among == nil || slices.Contains(among, int(tile)) {
				return int(tile)
			}
		}
		return from
	}
	switch len(t.doors) {
	case 0:
		centre := s.centralRoom(t)
		t.setEnds(farthest(centre, nil), centre, true, "No door or mark was found, so the route runs to the centre from the farthest place.")
	case 1:
		t.setEnds(t.doors[0], s.centralRoom(t), true, "There is one door, so the route runs from there to the central room.")
	default:
		one := farthest(t.doors[0], t.doors)
		other := farthest(one, t.doors)
		if one == other {
			other = t.doors[(slices.Index(t.doors, one)+1)%len(t.doors)]
		}
		t.setEnds(min(one, other), max(one, other), true, fmt.Sprintf("There are %d doors, and the two farthest apart were taken for the ends.", len(t.doors)))
	}
}

// centralRoom returns the floor that is both roomy and near the middle of the maze.
func (s *scanner) centralRoom(t *tracing) (best int) {
	most := math.Inf(-1)
	for tile, wall := range t.Wall {
		s.did(4)
		if !wall {
			away := math.Hypot(float64(tile%t.W)-t.centre.X, float64(tile/t.W)-t.centre.Y)
			if worth := float64(t.clearance[tile])/unit - away/2; worth > most {
				best, most = tile, worth
			}
		}
	}
	return best
}
