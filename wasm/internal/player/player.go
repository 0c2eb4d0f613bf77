//go:build js && wasm

// Package player puts runs on the page: a [Transport] plays any number side by side, and
// a [Player] shows one with its explanation. It also has the controls that choose a maze.
package player

import (
	"cmp"
	"runtime"
	"slices"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/solve"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/explain"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
)

// largeMaze is the number of cells from which a run's memory is counted in megabytes.
const largeMaze = 100_000

// Needs are the parts of the page that a player or a transport uses.
type Needs struct {
	Controller *controller.Controller
	Screen     *shell.Screen
	Links      *shell.Links
	API        *shell.API
}

// A Player shows one run with its playback and explanation. It has every method
// of a shell.View but Render.
type Player struct {
	shell.Basic
	Stage *widget.Stage
	// Plan and Picture are nil while the player is hidden.
	Plan    *link.Plan
	Picture *draw.Picture

	page      Needs
	transport *Transport
	renderer  Renderer
	// solver is the one that the settings name, whether or not it has begun.
	solver     string
	search     maze.Search
	shades     shades
	explainer  explain.Explainer
	pointing   pointing
	extensions []Extension
	// dragging is the extension that claimed the last press.
	dragging PointerHandler
}

// New returns a player with no maze.
func New(page Needs, extensions ...Extension) *Player {
	p := &Player{page: page, Stage: widget.NewStage(page.Screen, "The maze"), pointing: pointing{cell: maze.NoCell}}
	p.extensions = append(slices.Clone(extensions), &p.pointing)
	p.renderer = p.Stage
	p.transport = NewTransport(page, settings.Solve, p.Update)
	p.transport.Sentence, p.transport.Next = p.Sentence, p.solverNext
	p.Stage.OnTap = func(at draw.Point) { p.Tap(p.Plan.Layout.Locate(at), at) }
	p.Stage.OnPointer, p.Stage.OnHover = p.offerPointer, p.offerHover
	return p
}

// Settings returns the settings on screen.
func (p *Player) Settings() settings.Settings { return p.page.Controller.Shown() }

// Playback is part of shell.View.
func (p *Player) Playback() shell.Playback { return p.transport }

// Transport returns what plays the run.
func (p *Player) Transport() *Transport { return p.transport }

// Run returns the timeline on screen.
func (p *Player) Run() *playback.Timeline { return p.transport.Clock.Lanes[0] }

// Solving reports whether the run is a solver's.
func (p *Player) Solving() bool { return p.transport.Solving }

// Check is part of shell.View.
func (p *Player) Check(job *jobs.Job, r *controller.Request) (controller.Build, error) {
	plan, err := r.Plans.Check(r.Settings, job.Pace)
	if err != nil {
		return nil, err
	}
	if err := r.Plans.CanSolve(plan, r.Get(settings.Solve), r.Settings); err != nil {
		return nil, err
	}
	if _, err := plan.Points(r.Settings); err != nil {
		return nil, err
	}
	return func(job *jobs.Job) func() { return p.build(job, r, plan) }, nil
}

func (p *Player) build(job *jobs.Job, r *controller.Request, plan *link.Plan) (show func()) {
	r.Plans.Complete(plan, job.Pace)
	solver := r.Get(settings.Solve)
	var search maze.Search
	if a := solve.Named(solver); a != nil {
		search = link.SearchOf(a, r.Settings)
	}
	start := playback.Ask{
		Settings: r.Settings, Restart: r.Restart, Given: plan.Given, Still: IsStill(r),
		SameMaze: plan == p.Plan, SameSolver: solver == p.solver && search == p.search, Solving: p.Solving(),
	}.Start()
	if start.Keep {
		return func() { p.transport.Keep(r) }
	}

	run := plan.Generation()
	if start.Solving {
		if plan.Finished() == nil && playback.Generate(job, plan).Graph.Cells() > largeMaze {
			runtime.GC() // so that the solver reuses the generator's memory
		}
		job.Label, job.Progress = "Solving the maze", -1
		run = r.Plans.Solving(plan, solver, r.Settings, job.Pace)
	}
	clock := playback.NewClock(run)
	playback.FastForward(job, clock, start.Step)
	return func() {
		p.Plan, p.solver, p.search = plan, solver, search
		p.explainer = explain.Explainer{}
		p.transport.Load(clock, start.Solving, r)
	}
}

// solverNext returns the change that starts the solver after the generator, or nil if there is none to start.
func (p *Player) solverNext() controller.Change {
	if p.solver == "" || p.Solving() {
		return nil
	}
	return func(s settings.Settings) controller.Request {
		return controller.Request{Settings: s.With(settings.Phase, "solve"), Restart: true, Play: true, AutoAdvance: true}
	}
}

// Update draws the present step again.
func (p *Player) Update() {
	if p.Plan == nil || !p.transport.Settled() {
		return
	}
	p.Picture = p.Run().Picture(p.Settings())
	p.shades.apply(p)
	renderer := Renderer(p.Stage)
	for _, e := range extensionsWith[Updater](p) {
		e.Update(p)
	}
	for _, e := range extensionsWith[RendererSource](p) {
		renderer = cmp.Or(e.Renderer(p), renderer)
	}
	if renderer != p.renderer {
		p.renderer.Show(nil)
		p.renderer = renderer
	}
	renderer.Show(p.Picture)
}

// Enter is part of shell.View.
func (p *Player) Enter(from settings.Settings) settings.Settings { return p.transport.Enter(from) }

// Hide is part of shell.View.
func (p *Player) Hide() {
	p.transport.Hide()
	p.renderer.Show(nil)
	p.shades.reset()
	p.Plan, p.Picture = nil, nil
	p.explainer, p.pointing = explain.Explainer{}, pointing{cell: maze.NoCell}
}

// Frame is part of shell.View.
func (p *Player) Frame(seconds float64) (again bool) {
	playing := p.transport.Frame(seconds)
	// A jump keeps the old picture up: its states flying by would only flicker.
	return p.transport.Settled() && p.renderer.Frame(seconds) || playing
}

// Key is part of shell.View.
func (p *Player) Key(k browser.Key) (used bool) {
	for _, e := range extensionsWith[KeyHandler](p) {
		if e.Key(p, k) {
			return true
		}
	}
	return p.renderer.Key(k) || p.transport.Key(k)
}

// Shortcuts is part of shell.View.
func (p *Player) Shortcuts() []widget.Shortcut {
	shortcuts := slices.Concat(TransportShortcuts, landmarkShortcuts, widget.StageShortcuts)
	for _, e := range extensionsWith[ShortcutSource](p) {
		shortcuts = append(shortcuts, e.Shortcuts()...)
	}
	return shortcuts
}

// Report is part of shell.View.
func (p *Player) Report(state map[string]any) {
	if run := p.Run(); p.Solving() && run.Done() {
		state["solved"], state["moves"] = false, -1
		if m := run.Run().Maze; m.SolvedBy(run.State()) {
			state["solved"], state["moves"] = true, run.State().ThreadLen()-1
			state["cost"] = m.RouteCost(run.State().Thread()).Float()
		}
	}
	state["expanded"] = p.Run().State().Expanded()
}

// Shown is part of shell.View.
func (p *Player) Shown() *shell.Shown {
	return &shell.Shown{Plan: p.Plan, Picture: p.Picture, Solving: p.Solving(), Algorithm: p.Run().Algorithm()}
}

// Lanes is shell.Lanes, through which the run is saved as a figure.
func (p *Player) Lanes() []shell.Lane {
	if p.Picture == nil {
		return nil
	}
	return []shell.Lane{{Run: p.Run(), Picture: p.Picture, Stage: p.Stage}}
}
