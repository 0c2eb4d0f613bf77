package student

import (
	"slices"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/measure"
	"clew/maze/solve"
	"clew/maze/verdict"
)

// A Score is how one algorithm did on a task. Steps are no part of it, since they count
// how much a program shows of its work. Every score is read off the finished picture instead.
type Score struct {
	Title string
	// Visited counts the cells that a solver marked as done with, or had on its route. It is -1 if it shows none.
	Visited int
	// DeadEnds are those of a generator's maze.
	DeadEnds int
	// Cost is that of a solver's route.
	Cost int
	// Moves is the length of a solver's route, or of the way from corner to
	// corner in a generator's maze. It is -1 where there is none.
	Moves int
}

// Compare returns the score of the run, then that of the textbook's algorithm for its task.
func (r *JudgedRun) Compare(pace maze.Pace) []Score {
	own := r.score(r.Algorithm, pace)
	if !slices.ContainsFunc(r.Algorithm.Legend, func(m maze.Meaning) bool { return m.Mark != maze.Untouched }) {
		own.Visited = -1
	}
	return []Score{own, r.score(textbookAlgorithm(r.Task), pace)}
}

func textbookAlgorithm(task verdict.Task) *maze.Algorithm {
	switch {
	case task.Role() == verdict.Generator:
		return generate.Named("backtracker", "")
	case task.Method == verdict.AStar:
		return solve.Named("astar")
	case task.Method == verdict.DepthFirst:
		return solve.Named("dfs")
	case task.Rule() == verdict.Cheapest:
		return solve.Named("dijkstra")
	}
	return solve.Named("bfs")
}

func (r *JudgedRun) score(a *maze.Algorithm, pace maze.Pace) Score {
	task, state := r.Task, r.Task.State()
	random := maze.NewRandom(task.Seed, task.Role().Entry())
	steps := a.Generate(state, random, pace)
	if task.Maze != nil {
		steps = a.Solve(task.Maze, state, random, pace)
	}
	score := Score{Title: a.Title, Moves: -1}
	made := 0
	for range steps {
		pace.At(made)
		made++
	}
	if task.Maze == nil {
		start, goal := task.Layout.Corners()
		carved := maze.Maze{Graph: task.Layout.Graph, Open: state.Passages(), Start: start, Goals: []maze.Cell{goal}}
		score.Moves = len(carved.Route(pace)) - 1
		score.DeadEnds = measure.Of(&carved, pace).DeadEnds
		return score
	}
	score.Visited = visited(state, task.Layout.Graph)
	if task.Maze.SolvedBy(state) {
		score.Moves, score.Cost = state.ThreadLen()-1, int(task.Maze.RouteCost(state.Thread()).Whole())
	}
	return score
}

func visited(s *maze.State, g *maze.Graph) (n int) {
	onRoute := make([]bool, g.Cells())
	for _, c := range s.Thread() {
		onRoute[c] = true
	}
	for c := range maze.Cell(g.Cells()) {
		mark := s.Mark(c)
		isUnexpanded := mark == maze.Untouched || mark == maze.Frontier || mark == maze.Rival
		if onRoute[c] || !isUnexpanded {
			n++
		}
	}
	return n
}
