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
	"clew/wasm/internal/browser/gesture"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
)

// largeMaze is the number of cells from which a run's memory is counted in megabytes.
const largeMaze = 100_000

// A Player shows one run with its playback and explanation. It has every method
// of a shell.View but Render.
type Player struct {
	shell.Basic
	App   *shell.App
	Stage *widget.Stage
	// Plan and Picture are nil while the player is hidden.
	Plan    *link.Plan
	Picture *draw.Picture

	transport *Transport
	renderer  Renderer
	// solver is the one that the settings name, whether or not it has begun.
	solver     string
	search     maze.Search
	shades     shades
	extensions []Extension
}

// New returns a player with no maze.
func New(app *shell.App, extensions ...Extension) *Player {
	p := &Player{App: app, Stage: widget.NewStage(app, "The maze"), extensions: extensions}
	p.renderer = p.Stage
	p.transport = NewTransport(app, p.Update)
	p.transport.Sentence, p.transport.Next = p.Sentence, p.goOnToSolve
	p.Stage.OnTap = func(at draw.Point) { p.Tap(p.Plan.Layout.Locate(at), at) }
	for _, e := range extensions {
		if e.Pointer != nil {
			p.Stage.OnPointer = func(pointer gesture.Pointer) bool { return e.Pointer(p, pointer) }
		}
		if e.Hover != nil {
			p.Stage.OnHover = func(c maze.Cell) { e.Hover(p, c) }
		}
	}
	return p
}

// Playback is part of shell.View.
func (p *Player) Playback() shell.Playback { return p.transport }

// Transport returns what plays the run.
func (p *Player) Transport() *Transport { return p.transport }

// Run returns the timeline on screen.
func (p *Player) Run() *playback.Timeline { return p.transport.Clock.Lanes[0] }

// Solving reports whether the run is a solver's.
func (p *Player) Solving() bool { return p.transport.Solving }

// Prepare is part of shell.View.
func (p *Player) Prepare(job *browser.Job, r *shell.Preparation) (show func(), err error) {
	solver := r.Get(settings.Solve)
	plan, err := r.Plans.Plan(r.Settings, job.Pace)
	if err == nil {
		err = r.Plans.CanSolve(plan, solver, r.Settings)
	}
	if err != nil {
		return nil, err
	}
	r.Accept()
	var search maze.Search
	if a := solve.Named(solver); a != nil {
		search = link.SearchOf(a, r.Settings)
	}
	start := playback.Ask{
		Settings: r.Settings, Restart: r.Restart, Given: plan.Given, Still: IsStill(r.Request),
		SameMaze: plan == p.Plan, SameSolver: solver == p.solver && search == p.search, Solving: p.Solving(),
	}.Start()
	if start.Keep {
		return func() {
			p.transport.Keep(r.Request)
			p.Update()
		}, nil
	}
	run := plan.Generation()
	if start.Solving {
		if plan.Finished() == nil && Generate(job, plan).Graph.Cells() > largeMaze {
			runtime.GC() // so that the solver reuses the generator's memory
		}
		run = r.Plans.Solving(plan, solver, r.Settings, job.Pace)
	}
	clock := playback.NewClock(run)
	FastForward(job, clock, start.Step)
	return func() {
		p.Plan, p.solver, p.search = plan, solver, search
		p.transport.Load(clock, start.Solving, r.Request)
	}, nil
}

// goOnToSolve starts the solver, if there is one, when the generator has finished.
func (p *Player) goOnToSolve() bool {
	if p.solver == "" || p.Solving() {
		return false
	}
	p.App.Ask(shell.Request{Settings: p.App.Wanted().With(settings.Phase, "solve"), Restart: true, Play: true, RunsOn: true})
	return true
}

// Update draws the present step again.
func (p *Player) Update() {
	if p.Plan == nil || !p.transport.Settled() {
		return
	}
	p.Picture = p.Run().Picture(p.App.Settings())
	p.shades.apply(p)
	renderer := Renderer(p.Stage)
	for _, e := range p.extensions {
		if e.Update != nil {
			e.Update(p)
		}
		if e.Renderer != nil {
			renderer = cmp.Or(e.Renderer(p), renderer)
		}
	}
	if renderer != p.renderer {
		p.renderer.Show(nil)
		p.renderer = renderer
	}
	renderer.Show(p.Picture)
}

// Tap offers a cell to the extensions. at is where it was touched on the flat layout.
func (p *Player) Tap(c maze.Cell, at draw.Point) {
	for _, e := range p.extensions {
		if c != maze.NoCell && e.Tap != nil && e.Tap(p, c, at) {
			return
		}
	}
}

// Enter is part of shell.View.
func (p *Player) Enter(from settings.Settings) settings.Settings { return p.transport.Enter(from) }

// Hide is part of shell.View.
func (p *Player) Hide() {
	p.transport.Hide()
	p.renderer.Show(nil)
	p.shades.reset()
	p.Plan, p.Picture = nil, nil
}

// Frame is part of shell.View.
func (p *Player) Frame(seconds float64) (again bool) {
	playing := p.transport.Frame(seconds)
	// A jump keeps the old picture up: its states flying by would only flicker.
	return p.transport.Settled() && p.renderer.Frame(seconds) || playing
}

// Key is part of shell.View.
func (p *Player) Key(k browser.Key) (used bool) {
	for _, e := range p.extensions {
		if e.Key != nil && e.Key(p, k) {
			return true
		}
	}
	return p.renderer.Key(k) || p.transport.Key(k)
}

// Shortcuts is part of shell.View.
func (p *Player) Shortcuts() []widget.Shortcut {
	shortcuts := slices.Concat(TransportShortcuts, widget.StageShortcuts)
	for _, e := range p.extensions {
		shortcuts = append(shortcuts, e.Shortcuts...)
	}
	return shortcuts
}

// Report is part of shell.View.
func (p *Player) Report(state map[string]any) {
	if run := p.Run(); p.Solving() && run.Done() {
		state["solved"], state["moves"] = false, -1
		if m := run.Run().Maze; m.SolvedBy(run.State()) {
			state["solved"], state["moves"], state["cost"] = true, run.State().ThreadLen()-1, m.RouteCost(run.State().Thread()).Float()
		}
	}
	state["expanded"] = p.Run().State().Expanded()
}

// Shown is part of shell.View.
func (p *Player) Shown() *shell.Shown {
	return &shell.Shown{Plan: p.Plan, Picture: p.Picture, Solving: p.Solving(), Algorithm: p.Run().Algorithm()}
}
