package figure

import (
	"cmp"
	"fmt"
	"strings"

	"clew/maze"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/solve"
	"clew/wasm/internal/model/playback"
)

// TraceMap returns the picture that goes above a printed trace: the search at its end
// for a key, and for an exercise only the maze.
func TraceMap(run link.PlannedRun, s settings.Settings, blank bool, over func() bool, pace maze.Pace) Panel {
	t := playback.NewTimeline(run)
	defer t.Close()
	for !blank && !t.Seek(playback.End, over) {
		pace()
	}
	panel := PanelOf(t, t.Picture(s.With(settings.Labels, "order").With(settings.Tree, "off")), Panel{}.View)
	_, panel.Caption, _ = strings.Cut(panel.Caption, " · ") // the table numbers its own steps
	if blank {
		panel.Caption = "Expand one cell at each step, and list the frontier after it."
		panel.Picture.Labels, panel.Picture.Plain, panel.Algorithm = "", true, &maze.Algorithm{}
	}
	if !panel.Picture.Grid { // with no axes, the cells must say their names
		panel.Picture.Labels = "coords"
	}
	return panel
}

// Rules says what someone needs to know to get the same trace by hand.
func Rules(run link.PlannedRun) string {
	search, traits := run.Maze.Search, run.Algorithm.Traits
	var rules []string
	if run.Maze.Graph.Columns() > 0 {
		var ways []string
		for _, letter := range cmp.Or(search.Order, "nesw") {
			ways = append(ways, [...]string{"north", "east", "south", "west"}[strings.IndexRune("nesw", letter)])
		}
		rules = append(rules, "Cells are [column,row]. Neighbours are tried in the order "+strings.Join(ways, ", ")+".")
	}
	if search.Diagonal {
		rules = append(rules, "Each diagonal is tried just after the straight move that is anticlockwise from it. It costs √2 times as much, and may not cut the corner of a wall.")
	}
	uses := numbersOf(run.Algorithm)
	switch {
	case !uses.g:
	case traits.Has(maze.CountsMoves):
		rules = append(rules, "g counts moves, whatever they cost.")
	case run.Maze.Mud != nil:
		rules = append(rules, "g is the cost so far. A move into mud has that cell’s cost. Any other move costs 1.")
	}
	if uses.h {
		rules = append(rules, ruleForH(run.Maze))
	}
	switch {
	case !traits.Has(maze.TakesTies):
	case search.Ties == "first" || search.Ties == "last":
		rules = append(rules, "Ties go to the "+search.Ties+" cell to join the frontier.")
	case !traits.Has(maze.TakesHeuristic):
		rules = append(rules, "Ties go to the first cell in reading order.")
	default:
		rules = append(rules, "Ties go to the cell with the least h, and then to the first in reading order.")
	}
	return strings.Join(rules, " ")
}

// heuristics say how to work each distance out. %s is the goal.
var heuristics = map[string]string{
	"":          "the fewest moves to %s",
	"manhattan": "the Manhattan distance to %s (columns plus rows)",
	"euclidean": "the Euclidean distance to %s (a straight line)",
	"chebyshev": "the Chebyshev distance to %s (the larger of columns and rows)",
	"octile":    "the octile distance to %s (the larger of columns and rows, plus √2 − 1 times the smaller)",
}

func ruleForH(m *maze.Maze) string {
	name, goal, weight := solve.HeuristicOf(m), "the goal", ""
	if name == "zero" {
		return "h is 0."
	}
	if len(m.Goals) > 1 {
		goal = "the nearest goal"
	}
	if m.Search.Weight > 1000 {
		weight = playback.WeightText(m.Search) + " times "
	}
	return "h is " + weight + fmt.Sprintf(heuristics[name], goal) + ", as if there were no walls or mud."
}
