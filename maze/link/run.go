package link

import (
	"iter"

	"clew/maze"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/maze/words"
)

// A PlannedRun is one algorithm at work on a plan. It makes the same steps however often it is started.
type PlannedRun struct {
	Plan      *Plan
	Algorithm *maze.Algorithm
	// Maze is what a solver solves, as its choices of search show it. It is nil for a generator.
	Maze *maze.Maze
}

// Solving reports whether the run is a solver's.
func (r PlannedRun) Solving() bool { return r.Maze != nil }

// Layout returns the layout of the run's state. That is the plan's, except while a map is made: its wall tiles are then still cells.
func (r PlannedRun) Layout() *shape.Layout {
	if r.Solving() || r.Plan.ground == nil {
		return r.Plan.Layout
	}
	return r.Plan.ground
}

// Generation returns the run of the plan's generator. Its last step adds the loops, mud and ends.
func (p *Plan) Generation() PlannedRun { return PlannedRun{Plan: p, Algorithm: p.Generator} }

// Solving returns the run of a solver on the plan's maze, which it generates first if need be.
// s gives the choices of search. Its error is that of [Plan.CheckSearch].
func (p *Plan) Solving(solver *maze.Algorithm, s settings.Settings, pace maze.Pace) (PlannedRun, error) {
	if err := p.CheckSearch(solver, s); err != nil {
		return PlannedRun{}, err
	}
	return PlannedRun{Plan: p, Algorithm: solver, Maze: p.Maze(pace).WithSearch(SearchOf(solver, s), pace)}, nil
}

// NewState returns the state before the first step.
func (r PlannedRun) NewState() *maze.State {
	switch {
	case r.Solving():
		return r.Maze.State()
	case r.Plan.Given:
		return r.Plan.finished.State()
	}
	return maze.NewState(r.Layout().Graph)
}

// Steps makes the steps in s, which must come from [PlannedRun.NewState]. Each comes with whether it is the last.
func (r PlannedRun) Steps(s *maze.State, pace maze.Pace) iter.Seq2[maze.Step, bool] {
	p := r.Plan
	if r.Solving() {
		return r.Algorithm.Solve(r.Maze, s, p.random("solve"), pace)
	}
	finishing := *r.Algorithm
	finishing.Run = func(run *maze.Run) maze.Step {
		last := r.Algorithm.Run(run)
		if !p.Given && p.ground == nil {
			p.finish(s, pace)
		}
		return last
	}
	return finishing.Generate(s, p.random("generate"), pace)
}

// Finish makes all the steps, and returns the state after the last.
func (r PlannedRun) Finish(pace maze.Pace) *maze.State {
	s, steps := r.NewState(), 0
	for range r.Steps(s, pace) {
		steps++
		pace.At(steps)
	}
	return s
}

// Sentence says what a step did, given the state just after it.
func (r PlannedRun) Sentence(step maze.Step, s *maze.State) string {
	return words.Plain(words.Narrate(r.Event(step, s).Say, step, r.Plan.Layout, s))
}

// Event returns the lines and the sentence of a step, given the state just after it.
func (r PlannedRun) Event(step maze.Step, s *maze.State) maze.Event {
	return r.Algorithm.EventAt(maze.Moment{Step: step, State: s, Maze: r.Maze})
}
