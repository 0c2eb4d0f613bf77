// Package race runs two to four algorithms side by side, and keeps their scores.
package race

import (
	"slices"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/wasm/internal/model/plans"
	"clew/wasm/internal/model/playback"
)

// A Race is generators on one seed, or solvers on one maze.
type Race struct {
	Generating bool
	Lanes      []*Lane

	settings settings.Settings
}

// A Lane is one runner.
type Lane struct {
	settings.Lane
	// Caption names the choices of search that are not the default.
	Caption string
	Plan    *link.Plan
	Run     *playback.Timeline

	generating bool
	settings   settings.Settings
	// visited was counted at position counted.
	visited, counted int
	route            *Route
}

// A Route is a lane's result. Moves is -1 if there is none.
type Route struct {
	Moves int
	Cost  maze.Length
}

// Entrants returns the names in the race setting, and whether they are generators.
func Entrants(s settings.Settings) (names []string, generating bool) {
	for _, lane := range s.Lanes() {
		names = append(names, lane.Name)
	}
	return names, slices.ContainsFunc(names, func(name string) bool { return generate.Named(name, "") != nil })
}

// New returns the race that s describes, or why there is none. It has yet to start.
func New(mazes *plans.Cache, s settings.Settings, pace maze.Pace) (*Race, error) {
	_, generating := Entrants(s)
	r := &Race{Generating: generating, settings: s}
	for _, lane := range s.Lanes() {
		plan, err := planFor(mazes, s, lane, generating, pace)
		if err != nil {
			return nil, err
		}
		r.Lanes = append(r.Lanes, &Lane{Lane: lane, Caption: caption(lane, s), Plan: plan, generating: generating, settings: s})
	}
	return r, nil
}

func planFor(mazes *plans.Cache, s settings.Settings, lane settings.Lane, generating bool, pace maze.Pace) (*link.Plan, error) {
	if name := lane.Name; generating {
		if why := link.Misfit(generate.Named(name, ""), s); why != "" {
			return nil, settings.Race.Refuse(s.Get(settings.Race), settings.Gen.Title(name)+" "+why)
		}
		s = s.With(settings.Gen, name).Without(settings.Maze)
	}
	plan, err := mazes.Plan(s, pace)
	if err != nil || generating {
		return plan, err
	}
	// First what is wrong with the race's own choices, which is no lane's fault.
	if err := mazes.CanSolve(plan, "", s); err != nil {
		return nil, err
	}
	if why := Misfit(mazes, plan, lane, s); why != "" {
		return nil, settings.Race.Refuse(s.Get(settings.Race), solverTitle(lane)+" "+why)
	}
	return plan, nil
}

// Start gives each lane its run, and returns their clock, at step 0. Close it when done.
func (r *Race) Start(mazes *plans.Cache, pace maze.Pace) *playback.Clock {
	var runs []link.PlannedRun
	for _, lane := range r.Lanes {
		run := lane.Plan.Generation()
		if !r.Generating {
			run = mazes.Solving(lane.Plan, lane.Name, lane.In(r.settings), pace)
		}
		runs = append(runs, run)
	}
	clock := playback.NewClock(runs...)
	for i, lane := range r.Lanes {
		lane.Run = clock.Lanes[i]
	}
	return clock
}

// Failed reports whether the lane's solver has stopped without a route.
func (l *Lane) Failed() bool {
	return !l.generating && l.Run.Done() && !l.Plan.Finished().SolvedBy(l.Run.State())
}

// GaveUp reports whether the lane's solver stopped because it had run too long, which says nothing of the maze.
func (l *Lane) GaveUp() bool {
	step, _ := l.Run.Step()
	return l.Failed() && l.Run.Run().Algorithm.Events[step.Event].GivesUp
}

// FinalSentence returns the sentence of a finished lane's last step.
func (l *Lane) FinalSentence() string {
	step, _ := l.Run.Step()
	return l.Run.Run().Sentence(step, l.Run.State())
}

// Place returns 1 for a lane that has finished in the fewest steps, 2 for the
// next and so on, or 0 if it is still running or has failed. Equals share a place.
func (r *Race) Place(lane *Lane) int {
	if !lane.Run.Done() || lane.Failed() {
		return 0
	}
	place := 1
	for _, rival := range r.Lanes {
		switch {
		case rival.Run.Position() >= lane.Run.Position() || rival.Failed():
		case rival.Run.Done():
			place++
		default:
			return 0 // the rival has yet to catch up with the clock
		}
	}
	return place
}

// Visited returns how many cells the lane's algorithm has marked.
func (l *Lane) Visited() int {
	if l.counted != l.Run.Position() {
		l.counted, l.visited = l.Run.Position(), l.Run.State().Touched()
	}
	return l.visited
}

// Route returns a finished lane's route, once [Lane.Measure] has been called.
func (l *Lane) Route() (route Route, known bool) {
	if l.route == nil || !l.Run.Done() {
		return Route{}, false
	}
	return *l.route, true
}

// Measure works out the route of a lane that is at its end: the one that its
// solver found, or the shortest through the maze that its generator made.
func (l *Lane) Measure(pace maze.Pace) {
	m := l.Run.Run().Maze
	var cells []maze.Cell
	if s := l.Run.State(); l.generating {
		m = l.Plan.MazeWithMoves(l.settings, pace)
		cells = m.Route(pace)
	} else if m.SolvedBy(s) {
		cells = s.Thread()
	}
	l.route = &Route{Moves: len(cells) - 1, Cost: m.RouteCost(cells)}
}
