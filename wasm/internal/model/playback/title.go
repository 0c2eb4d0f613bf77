package playback

import (
	"fmt"
	"strings"

	"clew/maze"
	"clew/maze/link"
)

// Title names a run's algorithm, with the choices of search that are not the usual ones.
func Title(run link.PlannedRun) string {
	switch {
	case !run.Solving() && run.Plan.Given:
		return "The maze"
	case !run.Solving():
		return run.Algorithm.Title
	}
	search, parts := run.Maze.Search, []string{run.Algorithm.Title}
	add := func(name, value, usual string) {
		if value != "" && value != usual {
			parts = append(parts, name+" "+value)
		}
	}
	if search.Diagonal {
		parts = append(parts, "diagonals")
	}
	add("heuristic", search.Heuristic, "auto")
	if search.Weight != 0 {
		add("weight", WeightText(search), "1")
	}
	add("ties", search.Ties, "nearest")
	add("order", search.Order, "nesw")
	return strings.Join(parts, ", ")
}

// WeightText writes the weight of a search.
func WeightText(search maze.Search) string { return fmt.Sprint(float64(search.Weight) / 1000) }
