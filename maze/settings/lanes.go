package settings

import (
	"slices"
	"strings"

	"clew/maze/generate"
	"clew/maze/solve"
)

// This file reads and writes the race setting, such as "bfs,astar,astar_euclidean_2".

// optionMark needs no escaping in a link, and is in no name or number.
const optionMark = "_"

// laneKeys are the choices that a lane can make for itself. No value suits two of them, so a value needs no name.
var laneKeys = [...]Key{Heuristic, Weight, Ties, Order}

var laneRules = [len(laneKeys)]rule{heuristicRule, weightRule, tiesRule, orderRule}

// A Lane is one runner of a race.
type Lane struct {
	// Name is that of a generator or a solver.
	Name string
	// Own holds the heuristic, weight, ties and order in which the lane overrides the race's settings.
	Own Settings
}

// Lanes returns the runners in the race setting.
func (s Settings) Lanes() (lanes []Lane) {
	for text := range strings.SplitSeq(s.Get(Race), ",") {
		lane, _ := readLane(text)
		lanes = append(lanes, lane)
	}
	return lanes
}

// WithLanes returns s with a race that is known to be good.
func (s Settings) WithLanes(lanes []Lane) Settings {
	var texts []string
	for _, lane := range lanes {
		texts = append(texts, lane.String())
	}
	return s.With(Race, strings.Join(texts, ","))
}

// In returns a race's settings with the lane's own choices.
func (l Lane) In(s Settings) Settings {
	for _, k := range laneKeys {
		if l.Own.Has(k) {
			s = s.With(k, l.Own.Get(k))
		}
	}
	return s
}

// String writes the lane as the race setting takes it.
func (l Lane) String() string {
	text := l.Name
	for _, k := range laneKeys {
		if l.Own.Has(k) {
			text += optionMark + l.Own.values[k]
		}
	}
	return text
}

func readLane(text string) (lane Lane, ok bool) {
	parts := strings.Split(text, optionMark)
	lane.Name = fold(parts[0])
	lane.Own.values = map[Key]string{}
	for _, value := range parts[1:] {
		taken := false
		for i, k := range laneKeys {
			if cleaned, ok := laneRules[i].clean(value); ok && !lane.Own.Has(k) {
				lane.Own.values[k] = cleaned
				taken = true
			}
		}
		if !taken {
			return lane, false
		}
	}
	return lane, true
}

func cleanRace(value string) (string, bool) {
	solvers := algorithmNames(solve.All())
	solver := rule{clean: func(text string) (string, bool) {
		lane, ok := readLane(text)
		return lane.String(), ok && slices.Contains(solvers, lane.Name)
	}}
	if lanes, ok := listOf(solver, ",", 2, 4, "").clean(value); ok {
		return lanes, true
	}
	return listOf(oneOf(algorithmNames(generate.All())...), ",", 2, 4, "").clean(value)
}
