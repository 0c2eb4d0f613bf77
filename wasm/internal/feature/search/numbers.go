package search

import (
	"fmt"
	"strings"

	"clew/maze"
	"clew/maze/link"
	"clew/maze/words"
)

// A Column is one number that a solver keeps for each cell.
type Column struct {
	Name string
	Of   func(s *maze.State, c maze.Cell) maze.Length
}

// Columns returns those of g, h and f that mean something for a solver.
func Columns(a *maze.Algorithm) (columns []Column) {
	if a.Traits.Has(maze.KeepsCost) {
		columns = append(columns, Column{"g", (*maze.State).CostSoFar})
	}
	if a.Traits.Has(maze.TakesHeuristic) {
		columns = append(columns, Column{"h", (*maze.State).Heuristic})
	}
	if len(columns) == 2 && a.Optimal != "" { // greedy search never adds them
		columns = append(columns, Column{"f", func(s *maze.State, c maze.Cell) maze.Length { return s.CostSoFar(c) + s.Heuristic(c) }})
	}
	return columns
}

// Describe gives a cell's name, and all that a solver knows of it.
func Describe(run link.PlannedRun, s *maze.State, names words.Names, c maze.Cell) (name, facts string) {
	l, m := run.Plan.Layout, run.Plan.Finished()
	name = names.Of(c)
	if !l.Graph.Has(c) {
		return name, "a wall"
	}
	var parts []string
	reached := run.Solving() && (s.Mark(c) != maze.Untouched || s.Parent(c) != maze.NoCell)
	for _, column := range Columns(run.Algorithm) {
		switch {
		case reached && run.Algorithm.Traits.Has(maze.CountsMoves):
			parts = append(parts, column.Name+" = "+words.Count(int(s.Distance(c)), "move", "moves"))
		case reached || column.Name == "h":
			parts = append(parts, column.Name+" = "+column.Of(s, c).Text(2))
		}
	}
	if cost := m.Cost(c); cost > 1 {
		parts = append(parts, fmt.Sprintf("costs %d to enter", cost))
	}
	if parent := s.Parent(c); parent != maze.NoCell {
		parts = append(parts, "parent "+names.Of(parent))
	}
	switch mark := s.Mark(c); {
	case !run.Solving():
	case s.Order(c) > 0 && reached:
		parts = append(parts, "expansion "+words.Number(s.Order(c)))
	case !reached:
		parts = append(parts, "not seen yet")
	case run.Algorithm.Traits.Has(maze.KeepsFrontier) && (mark == maze.Frontier || mark == maze.Rival):
		parts = append(parts, "in the frontier")
	}
	return name, strings.Join(parts, " · ")
}

// Shortfall says that a solver's route is not the cheapest, or returns "" if it is.
func Shortfall(run link.PlannedRun, route []maze.Cell, pace maze.Pace) string {
	if run.Algorithm.Optimal == "cost" && link.Overestimate(run.Maze.Search) == "" {
		return ""
	}
	cost := run.Maze.RouteCost(route)
	if cheapest, _ := run.Cheapest(pace); cheapest < cost {
		return "This route costs " + cost.Text(2) + ", but the cheapest costs " + cheapest.Text(2) + "."
	}
	return ""
}
