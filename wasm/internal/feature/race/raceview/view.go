//go:build js && wasm

// Package raceview is the Race view: lanes side by side on one timeline, and their scores.
package raceview

import (
	"fmt"
	"slices"

	"clew/maze/draw"
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/race"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/model/viewport"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

const (
	fewestLanes, mostLanes = 2, 4
	// quickToMeasure is the most cells whose route is measured without a job.
	quickToMeasure = 50_000
)

// Needs are the parts of the page that Race uses.
type Needs struct {
	Controller *controller.Controller
	Controls   *shell.Controls
	Screen     *shell.Screen
}

type view struct {
	shell.Basic
	Needs
	transport *player.Transport
	// race is nil while the view is hidden. settings are those it was made from.
	race     *race.Race
	settings settings.Settings
	pictures [mostLanes]*draw.Picture
	stages   [mostLanes]*widget.Stage
	// viewport is shared: moving one lane moves them all.
	viewport viewport.Viewport
	measurer *jobs.Job
	// otherRace is the race of the other kind, to come back to.
	otherRace string
}

// New returns the Race view.
func New(page Needs, playing player.Needs) shell.View {
	v := &view{Needs: page}
	v.transport = player.NewTransport(playing, settings.Race, v.update)
	v.transport.Sentence = v.standings
	for i := range v.stages {
		v.stages[i] = widget.NewStage(page.Screen, fmt.Sprintf("Lane %d", i+1))
	}
	return v
}

func (v *view) Playback() shell.Playback { return v.transport }

func (v *view) FirstMaze(s settings.Settings) settings.Settings { return race.OnFirstMap(s) }

// Enter drops a race that no longer fits the maze.
func (v *view) Enter(from settings.Settings) settings.Settings {
	_, generating := race.Entrants(from)
	if !v.CanShow(from) || !generating && !v.solversFit(from) {
		from = from.Without(settings.Race)
	}
	return v.transport.Enter(from)
}

// CanShow is false where the lanes would make mazes of their own in place of the user's, or cannot search it.
func (v *view) CanShow(s settings.Settings) bool {
	if _, generating := race.Entrants(s); generating {
		return !s.Has(settings.Maze) && allFit(s)
	}
	return race.NeedsSquares(s) == "" || s.Spec().IsPlainSquares()
}

func (v *view) Check(job *jobs.Job, r *controller.Request) (controller.Build, error) {
	if v.race != nil && !r.Restart && race.Same(r.Settings, v.settings) {
		return controller.Ready(func() { v.transport.Keep(r) }), nil
	}
	next, err := race.New(r.Plans, r.Settings, job.Pace)
	if err != nil {
		return nil, err
	}
	return func(job *jobs.Job) func() { return v.build(job, r, next) }, nil
}

func (v *view) build(job *jobs.Job, r *controller.Request, next *race.Race) (show func()) {
	for _, lane := range next.Lanes {
		r.Plans.Complete(lane.Plan, job.Pace)
	}
	if !next.Generating {
		playback.Generate(job, next.Lanes[0].Plan)
	}
	job.Label, job.Progress = "Running the race", -1
	step, given := playback.StepOf(r.Settings)
	animates := !player.IsStill(r) && playback.Animates(r.Settings, !next.Generating)
	if !given && !animates {
		step = playback.End
	}
	clock := next.Start(r.Plans, job.Pace)
	playback.FastForward(job, clock, step)
	if clock.Done() {
		for _, lane := range next.Lanes {
			lane.Measure(job.Pace)
		}
	}
	return func() {
		v.clear()
		v.race, v.settings = next, r.Settings
		for i, lane := range next.Lanes {
			v.stages[i].Canvas.SetLabel(fmt.Sprintf("Lane %d: %s", i+1, lane.Title()))
		}
		v.transport.Load(clock, !next.Generating, r)
	}
}

func (v *view) clear() {
	v.measurer.Cancel()
	v.race, v.measurer = nil, nil
	for i, stage := range v.stages {
		stage.Show(nil)
		v.pictures[i] = nil
	}
}

func (v *view) Hide() {
	v.transport.Hide()
	v.clear()
}

func (v *view) update() {
	if v.race == nil || !v.transport.Settled() {
		return
	}
	for i, lane := range v.race.Lanes {
		v.pictures[i] = lane.Run.Picture(v.Controller.Shown())
		v.stages[i].Show(v.pictures[i])
	}
	v.measureRoutes()
}

// measureRoutes measures the lanes that have just finished.
func (v *view) measureRoutes() {
	for _, lane := range v.race.Lanes {
		switch _, known := lane.Route(); {
		case known || !lane.Run.Done():
		case !v.race.Generating || lane.Plan.Layout.Graph.Cells() <= quickToMeasure:
			lane.Measure(nil)
		case v.measurer == nil:
			v.measurer = browser.Go(func(job *jobs.Job) {
				lane.Measure(job.Pace)
				if !job.Cancelled() {
					v.measurer = nil
					v.measureRoutes()
				}
			})
		}
	}
}

func (v *view) lanesStages() []*widget.Stage { return v.stages[:len(v.race.Lanes)] }

func (v *view) Frame(seconds float64) (again bool) {
	again = v.transport.Frame(seconds)
	if v.race == nil || !v.transport.Settled() {
		return again
	}
	stages := v.lanesStages()
	if moved := slices.IndexFunc(stages, func(s *widget.Stage) bool { return s.Viewport != v.viewport }); moved >= 0 {
		v.viewport = stages[moved].Viewport
		for _, stage := range v.stages {
			stage.Viewport = v.viewport
			stage.Canvas.HoldTouches(!v.viewport.IsFitted())
			stage.Repaint()
		}
	}
	for _, stage := range stages {
		again = stage.Frame(seconds) || again
	}
	return again
}

func (v *view) Key(k browser.Key) (used bool) { return v.stages[0].Key(k) || v.transport.Key(k) }

func (v *view) Shortcuts() []widget.Shortcut {
	return slices.Concat(player.TransportShortcuts, widget.StageShortcuts)
}

// Report gives the table as the state's race. As in Watch, solved, moves and cost appear
// once solving is done; they are the first lane's.
func (v *view) Report(state map[string]any) {
	var lanes []any
	for i, lane := range v.race.Lanes {
		entry := map[string]any{
			"name": lane.Name, "steps": lane.Run.Position(), "done": lane.Run.Done(),
			"visited": lane.Visited(), "expanded": lane.Run.State().Expanded(), "peak": lane.Run.State().Peak(),
		}
		for _, k := range race.Options(lane.Name) {
			entry[string(k)] = lane.In(v.settings).Get(k)
		}
		if route, known := lane.Route(); known {
			entry["moves"], entry["cost"] = route.Moves, route.Cost.Float()
			if i == 0 && !v.race.Generating && v.transport.Clock.Done() {
				state["solved"], state["moves"] = route.Moves >= 0, route.Moves
				if route.Moves >= 0 {
					state["cost"] = route.Cost.Float()
				}
			}
		}
		lanes = append(lanes, entry)
	}
	state["race"], state["expanded"] = lanes, v.race.Lanes[0].Run.State().Expanded()
}

// Shown is the first lane.
func (v *view) Shown() *shell.Shown {
	return &shell.Shown{Plan: v.race.Lanes[0].Plan, Picture: v.pictures[0], Solving: !v.race.Generating}
}

func (v *view) Render() h.Node {
	mode := v.Controller.Shown().Get(settings.UI)
	var side []h.Node
	switch mode {
	case "present":
		return v.Slide()
	case "full":
		side = []h.Node{v.controls(), v.live(v.scores)}
	case "explain":
		side = []h.Node{v.live(v.scores)}
	}
	zoom := h.If(mode == "full", h.El(".race-zoom", v.stages[0].Tools()))
	return v.transport.Arrange(player.Scene{Class: "race", Stage: v.lanes(mode == "full"), Tools: zoom, Side: side})
}

// Slide is part of shell.Lanes.
func (v *view) Slide() h.Node {
	class := fmt.Sprint("race lanes-", len(v.race.Lanes))
	return v.transport.Present(player.Scene{Class: class, Stage: v.lanes(false), Side: []h.Node{v.live(v.scores)}, Title: "Race"})
}

// live guards against a render that was asked for just before the view was hidden.
func (v *view) live(render func() h.Node) h.Node {
	return h.Live(func() h.Node {
		if v.race == nil {
			return nil
		}
		return render()
	})
}
