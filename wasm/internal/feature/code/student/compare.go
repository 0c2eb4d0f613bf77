package student

import (
	"clew/maze"
	"clew/maze/generate"
	"clew/maze/solve"
)

// mostCompared is where a comparison gives up on an algorithm that wanders at random.
const mostCompared = 1_000_000

// A Score is how one algorithm did on a task.
type Score struct {
	Title string
	Steps int
	// Moves is the length of a solver's route, or of the way from corner to
	// corner in a generator's maze. It is -1 where there is none.
	Moves int
	// Unfinished is set if the algorithm was still going after Steps steps.
	Unfinished bool
}

// Compare returns the score of the run, then that of each provided algorithm that fits its task.
func (r *Run) Compare(pace maze.Pace) []Score {
	provided := generate.All()
	if RoleOf(r.Task) == Solver {
		provided = solve.All()
	}
	scores := []Score{r.score(r.Algorithm, pace)}
	for _, a := range provided {
		if a.Fits(r.Task.Layout.Graph) == nil {
			scores = append(scores, r.score(a, pace))
		}
	}
	return scores
}

func (r *Run) score(a *maze.Algorithm, pace maze.Pace) Score {
	task, state := r.Task, r.Task.State()
	random := maze.NewRandom(task.Seed, RoleOf(task).Entry())
	steps := a.Generate(state, random, pace)
	if task.Maze != nil {
		steps = a.Solve(task.Maze, state, random, pace)
	}
	score := Score{Title: a.Title, Moves: -1}
	for _, last := range steps {
		pace.At(score.Steps)
		if score.Steps++; score.Steps == mostCompared && !last {
			score.Unfinished = true
			return score
		}
	}
	if task.Maze == nil {
		start, goal := task.Layout.Corners()
		carved := maze.Maze{Graph: task.Layout.Graph, Open: state.Passages(), Start: start, Goals: []maze.Cell{goal}}
		score.Moves = len(carved.Route(pace)) - 1
	} else if task.Maze.SolvedBy(state) {
		score.Moves = state.ThreadLen() - 1
	}
	return score
}
