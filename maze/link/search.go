package link

import (
	"slices"

	"clew/maze"
	"clew/maze/settings"
	"clew/maze/solve"
)

// SearchOf returns the choices in s that a solver follows.
func SearchOf(solver *maze.Algorithm, s settings.Settings) (search maze.Search) {
	if solver.Traits.Has(maze.TakesDiagonal) {
		search.Diagonal = s.IsOn(settings.Diagonal)
	}
	if solver.Traits.Has(maze.TakesOrder) {
		search.Order = s.Get(settings.Order)
	}
	if solver.Traits.Has(maze.TakesHeuristic) {
		search.Heuristic = s.Get(settings.Heuristic)
	}
	if solver.Traits.Has(maze.TakesWeight) {
		search.Weight = s.Thousandths(settings.Weight)
	}
	if solver.Traits.Has(maze.TakesTies) {
		search.Ties = s.Get(settings.Ties)
	}
	return search
}

// MazeWithMoves is [Plan.Maze], with the diagonal moves that s allows.
func (p *Plan) MazeWithMoves(s settings.Settings, pace maze.Pace) *maze.Maze {
	return p.Maze(pace).WithSearch(maze.Search{Diagonal: s.IsOn(settings.Diagonal) && p.Layout.IsPlainSquares()}, pace)
}

const needsSquares = "it needs one floor of square cells"

// CheckSearch refuses, with a [*settings.Error], a choice of search or a solver that
// does not suit the plan's maze. The solver may be nil.
func (p *Plan) CheckSearch(solver *maze.Algorithm, s settings.Settings) error {
	if !p.Layout.IsPlainSquares() {
		for _, k := range [...]settings.Key{settings.Diagonal, settings.Order, settings.Heuristic} {
			if value := s.Get(k); value != k.Default() && value != "zero" {
				return k.Refuse(value, needsSquares)
			}
		}
	}
	switch {
	case solver == nil:
	case solver.Traits.Has(maze.NeedsSquares) && !p.Layout.IsPlainSquares():
		return settings.Solve.Refuse(solver.Name, needsSquares)
	case solver.Traits.Has(maze.NeedsEvenCosts) && p.hasCosts():
		return settings.Solve.Refuse(solver.Name, "it needs every cell to cost the same, with no mud")
	case s.IsOn(settings.Diagonal) && !solver.Traits.Has(maze.TakesDiagonal):
		return settings.Solve.Refuse(solver.Name, "it makes no diagonal moves")
	}
	return nil
}

func (p *Plan) hasCosts() bool {
	if p.Given {
		return slices.Contains(p.finished.Mud, true)
	}
	return p.described.Mud > 0
}

// Overestimate says why the heuristic of a search can be too high, or returns "" if it cannot.
func Overestimate(search maze.Search) string {
	switch {
	case search.Heuristic == "zero":
	case search.Weight > 1000:
		return "A weight above 1 can overestimate"
	case search.Heuristic == "manhattan" && search.Diagonal:
		return "With diagonal moves, Manhattan distance can overestimate"
	}
	return ""
}

// Cheapest returns the least cost of any route in a solver's maze, with the moves that the solver may make.
func (r PlannedRun) Cheapest(pace maze.Pace) (cost maze.Length, found bool) {
	m := *r.Maze
	m.Search = maze.Search{Diagonal: m.Search.Diagonal}
	route := PlannedRun{Plan: r.Plan, Algorithm: solve.Named("dijkstra"), Maze: &m}.Finish(pace).Thread()
	return m.RouteCost(route), len(route) > 0
}
