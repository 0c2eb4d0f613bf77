package main

import (
	"math"
	"strconv"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/link"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/maze/solve"
	"clew/maze/words"
)

// A snapshot is a maze at the moment that its link names.
type snapshot struct {
	layout *shape.Layout
	maze   *maze.Maze
	route  []maze.Cell
	// walls and hasOpenings are for a drawing.
	walls       string
	hasOpenings bool
	// link is the settings text that leads back to this moment.
	link string
	// unfinished is set if the generator was stopped early.
	unfinished bool
	// failure is the last sentence of a solver that found no route.
	failure string
}

func (s *snapshot) picture() *draw.Picture {
	p := draw.PictureOf(s.layout, s.maze, s.route, nil)
	p.SetWalls(s.walls, s.hasOpenings, nil)
	return p
}

func (s *snapshot) packed() string { return mazefile.Pack(s.layout, s.maze, nil) }

const allSteps = math.MaxInt

// takeSnapshot runs a plan to its end, or to the step at which the page would open paused.
func takeSnapshot(c *console, plan *link.Plan) *snapshot {
	s := plan.Settings
	paused := hasPlayback(s) && s.Has(settings.Step)
	limit := allSteps
	if paused && s.Get(settings.Step) != "end" {
		limit = s.Int(settings.Step)
	}
	shot := &snapshot{layout: plan.Layout, walls: s.Get(settings.Walls), hasOpenings: s.IsOn(settings.Openings)}
	solving := s.Has(settings.Solve) && !(paused && s.Get(settings.Phase) == "generate")
	done := true
	if solving {
		shot.maze, _ = generateUpTo(c, plan, allSteps)
		shot.route, shot.failure, done = solveUpTo(c, plan, solve.Named(s.Get(settings.Solve)), limit)
	} else {
		shot.maze, done = generateUpTo(c, plan, limit)
		shot.unfinished = !done
		if !done {
			shot.layout = plan.Generation().Layout()
		}
	}

	step := "end"
	if !done {
		step = strconv.Itoa(limit)
		lack := "the maze is unfinished"
		if solving {
			lack = "there is no route yet"
		}
		c.note("%s, as the link stops at step %s; use step=end to finish", lack, words.Number(limit))
	}
	if hasPlayback(s) {
		s = s.With(settings.Step, step).Without(settings.Phase)
		if !solving && s.Has(settings.Solve) {
			s = s.With(settings.Phase, "generate")
		}
	}
	shot.link = s.Link()
	return shot
}

// hasPlayback reports whether the link's view has steps to stop at.
func hasPlayback(s settings.Settings) bool {
	view := s.Get(settings.View)
	return view == settings.WatchView || view == settings.RaceView || view == settings.CodeView
}

func generateUpTo(c *console, plan *link.Plan, limit int) (m *maze.Maze, done bool) {
	if !plan.Given {
		c.progress.begin("Generating")
		if state, _, done := advance(c, plan.Generation(), limit); !done {
			return plan.Unfinished(state), false
		}
	}
	return plan.Finished(), true
}

// solveUpTo returns the solver's route or else, if it is done, why it has none.
func solveUpTo(c *console, plan *link.Plan, solver *maze.Algorithm, limit int) (route []maze.Cell, failure string, done bool) {
	c.progress.begin("Solving")
	run, _ := plan.Solving(solver, plan.Settings, nil) // its callers have checked the search
	state, last, done := advance(c, run, limit)
	switch {
	case plan.Finished().SolvedBy(state):
		route = state.Thread()
	case done:
		failure = run.Sentence(last, state)
	}
	return route, failure, done
}

// advance makes at most limit steps of a run.
func advance(c *console, run link.PlannedRun, limit int) (state *maze.State, last maze.Step, done bool) {
	state = run.NewState()
	if limit == 0 {
		return state, last, false
	}
	steps := 0
	for last, done = range run.Steps(state, nil) {
		steps++
		if steps == limit {
			break
		}
		c.progress.count(steps)
	}
	return state, last, done
}
