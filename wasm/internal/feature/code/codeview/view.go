//go:build js && wasm

package codeview

import (
	"slices"

	"clew/maze/generate"
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// view is the Code view: two editors beside a player.
type view struct {
	*player.Player
	*Feature
	// editors are made when the view is first drawn, since that loads CodeMirror.
	editors  []*editor
	plain    bool
	debugger debugger
}

// Prepare is part of shell.View.
func (v *view) Prepare(job *browser.Job, r *shell.Preparation) (show func(), err error) {
	showRun, err := v.Player.Prepare(job, r)
	return func() {
		onlySolves := r.Has(settings.Maze) || student.Uses(r.Settings, student.Solver) && !student.Uses(r.Settings, student.Generator)
		if v.Plan == nil && onlySolves && !v.programs.Arrived && v.workspace.Exercise() == nil {
			v.workspace.Showing = student.Solver
		}
		showRun()
	}, err
}

// Shortcuts is part of shell.View.
func (v *view) Shortcuts() []widget.Shortcut {
	return append([]widget.Shortcut{
		{Keys: "Ctrl+Enter", Does: "Run the code, from the editor"},
		{Keys: "Escape, Tab", Does: "Leave the editor"},
	}, v.Player.Shortcuts()...)
}

// runOpen runs the role that is showing, on the maze that is showing.
func (v *view) runOpen() {
	s := v.app.Wanted().Without(settings.Phase)
	if v.workspace.Showing == student.Generator {
		s = s.With(settings.Gen, settings.Custom).Without(settings.Maze)
	} else {
		s = s.With(settings.Solve, settings.Custom).With(settings.Phase, "solve")
		// A solver is better tried on a provided maze than on a broken one.
		if generator := v.shown[student.Generator]; generator != nil && !generator.Verdict.OK() {
			s = s.Without(settings.Gen)
		}
	}
	if slices.Contains(v.programs.Awaited(), v.workspace.Draft(v.workspace.Showing)) && v.asked.Has(settings.Step) {
		s = s.WithKeysOf(v.asked, settings.Step, settings.Phase)
	}
	v.workspace.RunOpen()
	v.run(s)
	v.app.RevealMaze()
}

// playing asks for some settings to be played from the beginning.
func playing(s settings.Settings) shell.Request {
	return shell.Request{Settings: s, Restart: true, Play: true}
}

func (v *view) run(s settings.Settings) { v.app.Ask(playing(s)) }

// announceVerdict follows a run that the user has asked for, and jumps to its fault.
func (v *view) announceVerdict() {
	if r := v.foremost(); r != nil {
		v.app.Announce(headline(r.Run) + ". " + r.Verdict.Message)
		if !r.Verdict.OK() {
			v.showFault(r)
		}
	}
}

// Render is part of shell.View.
func (v *view) Render() h.Node {
	return h.El(".view.code",
		h.El(".workspace", v.renderExercise(), v.renderEditorCard(), v.renderDebugger(), v.renderReference()),
		h.El(".lead", v.renderChoices(), v.StageCard(), v.Transport().Bar(), v.renderResults()))
}

func (v *view) renderChoices() h.Node {
	s := v.app.Wanted()
	remake := func(s settings.Settings) shell.Request { return playing(s.Without(settings.Maze, settings.Phase)) }
	solvers := append(h.Options("", "No solver"), player.SolverOptions(v.app)...)
	return h.El(".card.choices", h.A("role", "group"), h.Label("Maze"),
		&player.ShapeRow{App: v.app, Request: remake},
		h.Button("New maze", func() { v.app.Ask(remake(v.app.Wanted().Without(settings.Seed))) }),
		h.El(".row.mix",
			h.Select(s.Get(settings.Gen), player.MakerOptions(v.app), func(name string) { v.app.Ask(remake(v.app.Wanted().With(settings.Gen, name))) }, h.Label("Generator")),
			h.Select(s.Get(settings.Solve), solvers, func(name string) {
				next := v.app.Wanted().With(settings.Solve, name).Without(settings.Phase)
				if name != "" {
					next = next.With(settings.Phase, "solve")
				}
				v.run(next)
			}, h.Label("Solver"))),
		&player.Extras{App: v.app, Request: remake, Keys: []settings.Key{
			settings.Diagonal, settings.Floors, settings.Regions, settings.Loops, settings.Mud, settings.Ends, settings.Start, settings.Goal, settings.Mask,
		}})
}

func (v *view) renderResults() h.Node {
	first, second := v.shown[v.workspace.Showing], v.shown[1-v.workspace.Showing]
	if r := v.foremost(); r == second && r != nil && !r.Verdict.OK() && r.role() == student.Generator {
		first, second = second, first
	}
	var invitation h.Node
	if v.shown[v.workspace.Showing] == nil {
		text := "Press Run to watch your " + v.workspace.Showing.Noun() + ". What is right or wrong with it will show here."
		if v.Plan != nil && !v.Plan.Given && second == nil {
			text = "The maze above is made by one of Clew’s own algorithms. " + text
		}
		invitation = h.El("p.muted", text)
	}
	return h.El("section.card.results.scrolls", h.Label("Results"), h.A("tabindex", "0"),
		h.El("h2.visually-hidden", "Results"), h.Live(v.renderSentence), invitation, v.renderRule(), v.renderReport(first), v.renderReport(second))
}

func (v *view) renderReport(r *report) h.Node {
	if r == nil {
		return nil
	}
	var toLine, stale h.Node
	if r.Source != v.workspace.Draft(r.role()).Text {
		stale = h.El("span.muted", "The code has changed since this run.")
	} else if r.Line > 0 && !r.Verdict.OK() {
		toLine = h.Button("Go to the line", func() { v.goToLine(r) })
	}
	return h.El(".report", v.renderVerdict(r, toLine, stale), r.renderConsole(), r.renderScores())
}

// renderSentence leaves out a verdict, which is just below.
func (v *view) renderSentence() h.Node {
	if v.Plan == nil {
		return nil
	}
	sentence := v.Sentence()
	for _, r := range v.shown {
		if r != nil && sentence == r.Verdict.Message {
			return nil
		}
	}
	return h.El("p.this-step", sentence)
}

func (v *view) goToLine(r *report) {
	v.workspace.Showing = r.role()
	browser.Go(func(job *browser.Job) {
		_, _ = job.Await(browser.Glue("page").Call("painted")) // the editor must be on the page first
		v.editors[r.role()].Call("goTo", r.Line)
	})
}

// renderRule chooses what a solver's route must be, unless an exercise has.
func (v *view) renderRule() h.Node {
	if v.workspace.Showing != student.Solver || v.workspace.Exercise() != nil {
		return nil
	}
	return h.El(".rule", v.app.Select("Require", settings.Require, func(s settings.Settings) shell.Request {
		// On a perfect maze without mud, every rule gives the same verdict.
		if rule := s.Get(settings.Require); rule != "any" && !s.Has(settings.Maze) && !s.Has(settings.Loops) && !generate.IsMap(generate.Named(s.Get(settings.Gen), "")) {
			s = s.With(settings.Loops, "60")
		}
		if s.Get(settings.Require) == "cheapest" && !s.Has(settings.Maze) && !s.Has(settings.Mud) {
			s = s.With(settings.Mud, "25")
		}
		return shell.Request{Settings: s.With(settings.Step, "end")}
	}, ruleOptions()))
}

func ruleOptions() []h.Option {
	return h.Options("any", "Any route", "shortest", "A shortest route", "cheapest", "A cheapest route")
}
