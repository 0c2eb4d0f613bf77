package figure

import (
	"cmp"
	"strings"

	"clew/maze"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/wasm/internal/model/playback"
)

// TraceMap returns the picture that goes above a printed trace: the search at its end
// for a key, and for an exercise only the maze.
func TraceMap(run link.Run, s settings.Settings, blank bool, over func() bool, pace maze.Pace) Panel {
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
func Rules(run link.Run) string {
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
		rules = append(rules, "Each diagonal comes after the straight move anticlockwise from it, costs √2 times as much, and cuts no corner.")
	}
	if traits.Has(maze.TakesHeuristic) {
		rule := "h is the cost of the way to the goal if there were no walls"
		if search.Heuristic == "zero" {
			rule = "h is 0"
		} else if search.Heuristic != "" && search.Heuristic != "auto" {
			rule = "h is the " + strings.ToUpper(search.Heuristic[:1]) + search.Heuristic[1:] + " distance to the goal"
		}
		if search.Weight != 0 && search.Weight != 1000 {
			rule += ", times the weight"
		}
		rules = append(rules, rule+".")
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
