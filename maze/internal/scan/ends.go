package scan

import (
	"math"
	"slices"
)

// The notes on where the ends came from.
const (
	fromDoors = "The ends are the two doors."
	fromMarks = "The ends are the two coloured marks."
	fromRoom  = "There is one door, so the route runs from there to the central room."
)

func apart(a, b Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// findGridEnds takes the ends of a grid from two marks or two doors, and otherwise leaves them unset.
func (s *scanner) findGridEnds(t *Tiles) *Tiles {
	doors, closed := t.doors()
	marks := s.findMarks(t)
	if closed < 0.75 || len(doors) != 2 {
		return s.betweenMarks(t, marks)
	}
	start, goal := doors[0][0], doors[1][1]
	places := [2]Point{t.Place(start, 0, 0), t.Place(goal, 0, 0)}
	if len(marks) == 2 && !areAtDoors(marks, places, t) {
		return s.betweenMarks(t, marks)
	}
	if startsAtSecond(marks, places) {
		start, goal = goal, start
	}
	// A drawing with no way through has more likely been misread than drawn so.
	if t.exact || s.joins(t, start, goal) {
		t.Start, t.Goal, t.Ends = start, goal, fromDoors
	}
	return t
}

// findTracedEnds traces a picture between two marks, two doors, or a door and a central room. Failing that, its ends are unset.
func (s *scanner) findTracedEnds() *Tiles {
	survey := s.survey()
	t := s.tilesOf(survey)
	areEven, areJoined := s.passagesOf(survey)
	if !areEven {
		return t
	}
	marks, ends, why := s.findMarks(t), s.doorsOf(survey), fromDoors
	if room := s.centralRoom(survey); len(ends) == 1 && len(marks) == 0 && room != None {
		ends, why = append(ends, room), fromRoom
	}
	var places [2]Point
	if len(ends) == 2 {
		places = [2]Point{survey.placeOf(ends[0]), survey.placeOf(ends[1])}
	}
	if len(marks) == 2 && (len(ends) != 2 || !areAtDoors(marks, places, t)) {
		return s.betweenMarks(t, marks)
	}
	if len(ends) != 2 || !areJoined {
		return t
	}
	if startsAtSecond(marks, places) {
		slices.Reverse(ends)
	}
	survey.taps = ends
	route := s.faintestWithRoute([]*ground{survey.ground})
	if !route.hasRoute() || s.crossesFaintLine(route) {
		return t
	}
	t = s.tilesOf(route)
	t.Ends = why
	return t
}

// betweenMarks takes two marks for taps, starting from a green one or else the upper one. Marks with no way between them are not ends.
func (s *scanner) betweenMarks(found *Tiles, marks []mark) *Tiles {
	if len(marks) != 2 {
		return found
	}
	places := [2]Point{marks[0].at, marks[1].at}
	if startsAtSecond(marks, places) {
		slices.Reverse(places[:])
	}
	t := s.between(found, places)
	if t.exact || s.joins(t, t.Start, t.Goal) {
		t.Ends = fromMarks
	} else {
		t.Start, t.Goal = None, None
	}
	return t
}

// areAtDoors reports whether every mark only points out a door.
func areAtDoors(marks []mark, doors [2]Point, t *Tiles) bool {
	return !slices.ContainsFunc(marks, func(m mark) bool {
		return min(apart(m.at, doors[0]), apart(m.at, doors[1])) > t.passage+m.radius
	})
}

// startsAtSecond reports whether there is one green mark, and it is nearer to the second of two places.
func startsAtSecond(marks []mark, places [2]Point) bool {
	green := slices.DeleteFunc(slices.Clone(marks), func(m mark) bool { return !isGreen(m.hue) })
	return len(green) == 1 && apart(green[0].at, places[1]) < apart(green[0].at, places[0])
}
