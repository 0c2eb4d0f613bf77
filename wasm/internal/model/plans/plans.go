// Package plans gives the views their mazes, and remembers the last so that they share it.
package plans

import (
	"clew/maze"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/maze/solve"
	"clew/maze/verdict"
)

// Programs are the student's algorithms, fixed as they were when a request was made.
type Programs interface {
	// Algorithm runs the student's generator or solver on a task. It may block.
	Algorithm(task verdict.Task, pace maze.Pace) *maze.Algorithm
	// GeneratorID differs between two generators that could carve differently.
	GeneratorID() string
}

// A Cache makes plans. Each request has its own, so one that is refused or
// cancelled leaves nothing behind. The zero value has no student's code.
type Cache struct {
	programs Programs
	last     *link.Plan
}

// Programs returns the student's algorithms, or nil.
func (c *Cache) Programs() Programs { return c.programs }

// With returns a cache for other programs, which starts with whatever in c still holds.
func (c *Cache) With(programs Programs) *Cache {
	next := &Cache{programs, c.last}
	if c.last != nil && c.last.Generator.Name == settings.Custom && programs.GeneratorID() != c.programs.GeneratorID() {
		next.last = nil
	}
	return next
}

// unrun stands in for the student's generator until it has been run.
var unrun = &maze.Algorithm{Name: settings.Custom}

// Check returns the plan of the maze that s describes, or why there is none. The same maze as
// last time gives the same plan. It runs none of the student's code; [Cache.Complete] does.
func (c *Cache) Check(s settings.Settings, pace maze.Pace) (*link.Plan, error) {
	if c.last != nil && c.last.Settings.SameMaze(s) {
		return c.last, nil
	}
	options := link.Options{Previous: c.last, Pace: pace}
	if c.programs != nil {
		options.Custom = func(*shape.Layout) *maze.Algorithm { return unrun }
	}
	plan, err := link.New(s, options)
	if err == nil {
		c.last = plan
	}
	return plan, err
}

// Complete runs the student's generator, if a checked plan waits for it.
func (c *Cache) Complete(plan *link.Plan, pace maze.Pace) {
	if plan.Generator == unrun {
		plan.Generator = c.programs.Algorithm(verdict.Task{Layout: plan.Layout, Seed: plan.Settings.Get(settings.Seed)}, pace)
	}
}

// Plan is [Cache.Check], then [Cache.Complete].
func (c *Cache) Plan(s settings.Settings, pace maze.Pace) (*link.Plan, error) {
	plan, err := c.Check(s, pace)
	if err == nil {
		c.Complete(plan, pace)
	}
	return plan, err
}

// CanSolve refuses a solver, or a choice of search in s, that does not suit a plan. The name may be "".
func (c *Cache) CanSolve(plan *link.Plan, name string, s settings.Settings) error {
	if name != settings.Custom {
		return plan.CheckSearch(solve.Named(name), s)
	}
	if c.programs == nil {
		return settings.Solve.Refuse(name, "there is no code for it")
	}
	return plan.CheckSearch(&maze.Algorithm{Name: name}, s)
}

// Solving returns the run of a solver that [Cache.CanSolve] has accepted.
func (c *Cache) Solving(plan *link.Plan, name string, s settings.Settings, pace maze.Pace) link.PlannedRun {
	solver := solve.Named(name)
	if solver == nil {
		solver = c.programs.Algorithm(verdict.Task{Layout: plan.Layout, Maze: plan.Maze(pace), Seed: plan.Settings.Get(settings.Seed)}, pace)
	}
	run, _ := plan.Solving(solver, s, pace) // CanSolve has given its error
	return run
}
