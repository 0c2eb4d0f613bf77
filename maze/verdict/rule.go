package verdict

import (
	"clew/maze"
	"clew/maze/solve"
	"clew/maze/words"
)

// A Rule says which routes are good enough. The zero value is like [Any].
type Rule string

// The values of the require setting.
const (
	Any      Rule = "any"
	Shortest Rule = "shortest"
	Cheapest Rule = "cheapest"
)

// Rule returns the rule that a solver's route is held to: [Cheapest] under [AStar], and otherwise t.Require.
func (t Task) Rule() Rule {
	if t.Method == AStar {
		return Cheapest
	}
	return t.Require
}

// Best returns a route for a solver's task that no other beats: a cheapest one under
// [Cheapest], and otherwise a shortest. It is empty if there is no route.
func (t Task) Best(pace maze.Pace) []maze.Cell {
	if t.Rule() != Cheapest {
		return t.Maze.Route(pace)
	}
	s := t.State()
	for range solve.Named("dijkstra").Solve(t.Maze, s, nil, pace) {
	}
	return s.Thread()
}

// judgeLength gives the verdict on a route that reaches a goal.
func (m *Maze) judgeLength() {
	if !m.verdict.OK() {
		return
	}
	rule := m.task.Rule()
	puzzle, route, best := m.task.Maze, m.state.Thread(), m.task.Best(m.pace)
	cost, least := puzzle.RouteCost(route), puzzle.RouteCost(best)
	message := "The route reaches the goal in " + words.Count(len(route)-1, "move", "moves")
	if puzzle.Mud != nil || rule == Cheapest {
		message += ", and costs " + cost.Text(2)
	}
	isBest, better := len(route) == len(best), "The shortest takes "+words.Number(len(best)-1)+"."
	none := "None is shorter."
	if rule == Cheapest {
		isBest, better, none = cost == least, "The cheapest costs "+least.Text(2)+".", "None is cheaper."
	}
	switch {
	case isBest:
		m.pass(m.state.Tip(), message+". "+none)
	case rule == Shortest || rule == Cheapest:
		for _, c := range best {
			m.state.SetMark(c, maze.Fault)
		}
		m.conclude(NotBest, m.state.Tip(), maze.NoCell, message+". "+better)
	default:
		m.pass(m.state.Tip(), message+". "+better)
	}
}
