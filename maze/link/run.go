package link

import (
	"iter"

	"clew/maze"
	"clew/maze/words"
)

// A Run is one algorithm at work on a plan. It makes the same steps however often it is started.
type Run struct {
	Plan      *Plan
	Algorithm *maze.Algorithm
	// Solving is set for a solver's run.
	Solving bool
}

// Generation returns the run of the plan's generator. Its last step adds the loops, mud and ends.
func (p *Plan) Generation() Run { return Run{Plan: p, Algorithm: p.Generator} }

// Solving returns the run of a solver on the plan's maze, which it generates first if need be.
func (p *Plan) Solving(solver *maze.Algorithm, pace maze.Pace) Run {
	p.Maze(pace)
	return Run{Plan: p, Algorithm: solver, Solving: true}
}

// NewState returns the state before the first step.
func (r Run) NewState() *maze.State {
	if r.Solving || r.Plan.Given {
		return r.Plan.finished.State()
	}
	return maze.NewState(r.Plan.Layout.Graph)
}

// Steps makes the steps in s, which must come from [Run.NewState]. Each comes with whether it is the last.
func (r Run) Steps(s *maze.State, pace maze.Pace) iter.Seq2[maze.Step, bool] {
	p := r.Plan
	if r.Solving {
		return r.Algorithm.Solve(p.finished, s, p.random("solve"), pace)
	}
	finishing := *r.Algorithm
	finishing.Run = func(run *maze.Run) maze.Step {
		last := r.Algorithm.Run(run)
		if !p.Given {
			p.finish(s, pace)
		}
		return last
	}
	return finishing.Generate(s, p.random("generate"), pace)
}

// Finish makes all the steps, and returns the state after the last.
func (r Run) Finish(pace maze.Pace) *maze.State {
	s, steps := r.NewState(), 0
	for range r.Steps(s, pace) {
		steps++
		pace.At(steps)
	}
	return s
}

// Sentence says what a step did.
func (r Run) Sentence(step maze.Step) string {
	return words.Plain(words.Narrate(r.Algorithm.Events[step.Event].Say, step, r.Plan.Layout))
}
