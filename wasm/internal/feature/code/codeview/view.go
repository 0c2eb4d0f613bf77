//go:build js && wasm

package codeview

import (
	"slices"

	"clew/maze/exercise"
	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/jobs"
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

// Check is part of shell.View.
func (v *view) Check(job *jobs.Job, r *controller.Request) (controller.Build, error) {
	buildRun, err := v.Player.Check(job, r)
	return func(job *jobs.Job) func() {
		showRun := buildRun(job)
		return func() {
			if v.Plan == nil {
				v.chooseEditor(r.Settings)
			}
			showRun()
		}
	}, err
}

// chooseEditor opens the view on the solver where that is all there is to write, unless a link or an exercise has chosen.
func (v *view) chooseEditor(s settings.Settings) {
	onlySolves := student.Uses(s, verdict.Solver) && !student.Uses(s, verdict.Generator)
	chosen := v.programs.Arrived || v.workspace.Exercise() != nil
	if (onlySolves || s.Has(settings.Maze)) && !chosen {
		v.workspace.Showing = verdict.Solver
	}
}

// Shortcuts is part of shell.View.
// FirstMaze has the usual size. The opening maze is small only so that it can be watched slowly.
func (v *view) FirstMaze(s settings.Settings) settings.Settings { return s.Without(settings.Size) }

func (v *view) Shortcuts() []widget.Shortcut {
	return append([]widget.Shortcut{
		{Keys: "Ctrl+Enter", Does: "Run the code, from the editor"},
		{Keys: "Escape, Tab", Does: "Leave the editor"},
	}, v.Player.Shortcuts()...)
}

// runOpen runs the role that is showing, on the maze that is showing.
func (v *view) runOpen() {
	v.Controls.Start(v.runRequest)
	shell.RevealMaze()
}

func (v *view) runRequest(s settings.Settings) controller.Request {
	s = s.Without(settings.Phase)
	if v.workspace.Showing == verdict.Generator {
		s = s.With(settings.Gen, settings.Custom).Without(settings.Maze)
	} else {
		s = s.With(settings.Solve, settings.Custom).With(settings.Phase, "solve")
		// A solver is better tried on a provided maze than on a broken one.
		if generator := v.shown[verdict.Generator]; generator != nil && !generator.Verdict.OK() {
			s = s.Without(settings.Gen)
		}
	}
	if slices.Contains(v.programs.NeedingConsent(), v.workspace.Draft(v.workspace.Showing)) && v.asked.Has(settings.Step) {
		s = s.WithKeysOf(v.asked, settings.Step, settings.Phase)
	}
	return playingWith(v.workspace.ConsentToOpen(), s)
}

func playingWith(consent *student.Consent, s settings.Settings) controller.Request {
	r := playing(s)
	r.Attachment = attachedCode{consent: consent}
	return r
}

// playing asks for some settings to be played from the beginning.
func playing(s settings.Settings) controller.Request {
	return controller.Request{Settings: s, Restart: true, Play: true}
}

// announceVerdict follows a run that the user has asked for, and jumps to its fault.
func (v *view) announceVerdict() {
	if r := v.foremost(); r != nil {
		shell.Announce(headline(r.JudgedRun) + ". " + r.Verdict.Message)
		if !r.Verdict.OK() {
			v.showFault(r)
		}
	}
}

// Render is part of shell.View.
func (v *view) Render() h.Node {
	if v.showsOnlyMaze() {
		return h.El(".view", nil, nil, h.El(".lead", nil, v.StageCard(), v.Transport().Bar(), nil))
	}
	if v.workspace.Exercise() != nil {
		return h.El(".view.code.in-exercise",
			h.El(".assignment", v.renderExercise(), v.renderReference()),
			h.El(".workspace", v.renderEditorCard(), v.renderDebugger()),
			h.El(".lead", nil, v.StageCard(), v.Transport().Bar(), v.renderOutcome()))
	}
	return h.El(".view.code", nil,
		h.El(".workspace", v.renderEditorCard(), v.renderDebugger(), v.renderReference()),
		h.El(".lead", v.renderChoices(), v.StageCard(), v.Transport().Bar(), v.renderOutcome()))
}

// showsOnlyMaze is true in an embed with no panels. An exercise always has its editor.
func (v *view) showsOnlyMaze() bool {
	return v.workspace.Exercise() == nil && !v.Controller.Shown().ShowsPanels()
}

// renderOutcome gives the verdict, and under it what the code in front has printed.
func (v *view) renderOutcome() h.Node {
	console := v.shown[v.workspace.Showing].renderConsole()
	return h.El(".outcome-cards", h.Class("with-output", console != nil),
		v.renderResults(), h.If(console != nil, h.El("section.card.output", h.Label("Output"), console)))
}

func (v *view) renderChoices() h.Node {
	s := v.Controller.Pending()
	remake := func(s settings.Settings) controller.Request { return playing(s.Without(settings.Maze, settings.Phase)) }
	solvers := append(h.Options("", "No solver"), player.SolverOptions(v.Controller, v.Plan)...)
	return h.El(".card.choices", h.A("role", "group"), h.Label("Maze"),
		&player.ShapeRow{Controls: v.Controls, Then: remake},
		h.Button("New maze", func() { v.Controls.Start(controller.SetThen(settings.Seed, "", remake)) }),
		h.El(".row.mix",
			h.Select(s.Get(settings.Gen), player.MakerOptions(v.Controller), v.Controls.Setter(settings.Gen, remake), h.Label("Generator")),
			h.Select(s.Get(settings.Solve), solvers, v.Controls.Setter(settings.Solve, solveAtOnce), h.Label("Solver"))),
		&player.Extras{Controller: v.Controller, Then: remake, Keys: []settings.Key{
			settings.Diagonal, settings.Floors, settings.Regions, settings.Loops, settings.Mud, settings.Ends, settings.Start, settings.Goal, settings.Mask,
		}})
}

// solveAtOnce skips the carving if there is a solver to watch.
func solveAtOnce(s settings.Settings) controller.Request {
	if s.Has(settings.Solve) {
		return playing(s.With(settings.Phase, "solve"))
	}
	return playing(s.Without(settings.Phase))
}

func (v *view) renderResults() h.Node {
	first, second := v.shown[v.workspace.Showing], v.shown[1-v.workspace.Showing]
	badGenerator := second != nil && second.role() == verdict.Generator && !second.Verdict.OK()
	if badGenerator {
		first, second = second, first
	}
	var invitation h.Node
	if v.shown[v.workspace.Showing] == nil {
		text := "Press Run to watch your " + v.workspace.Showing.Noun() + ". Clew will say here whether it is right."
		if v.Plan != nil && !v.Plan.Given && second == nil && v.workspace.Exercise() == nil {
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
	return h.El(".report", v.renderVerdict(r, toLine, stale), r.renderScores())
}

// renderSentence leaves out a verdict, which is just below. An exercise that waits for its first run says only to press Run.
func (v *view) renderSentence() h.Node {
	at := v.Screen.Status()
	awaitsRun := v.workspace.Exercise() != nil && v.shown[0] == nil && v.shown[1] == nil && (at.Step == 0 || at.Done)
	if v.Plan == nil || awaitsRun {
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
	browser.Go(func(job *jobs.Job) {
		job.Wait(browser.Painted()) // the editor must be on the page first
		v.editors[r.role()].Call("goTo", r.Line)
	})
}

// renderRule chooses what a solver's route must be, unless an exercise has.
func (v *view) renderRule() h.Node {
	if v.workspace.Showing != verdict.Solver || v.workspace.Exercise() != nil {
		return nil
	}
	return h.El(".rule",
		v.Controls.Select("Require", settings.Require, showRule, ruleOptions()),
		v.Controls.Select("Method", settings.Method, showRule, methodOptions(verdict.Solver)))
}

// showRule adds loops and mud, since on a perfect maze without mud every rule gives the same verdict.
func showRule(s settings.Settings) controller.Request {
	if !s.Has(settings.Maze) && s.Get(settings.Gen) != settings.Custom {
		s = exercise.ShowingRule(s)
	}
	return controller.AsIs(s.With(settings.Step, "end"))
}

func ruleOptions() []h.Option {
	return h.Options("any", "Any route", "shortest", "A shortest route", "cheapest", "A cheapest route")
}

func methodOptions(role verdict.Role) []h.Option {
	options := h.Options("any", "Any method", "depth-first", "Depth-first", "breadth-first", "Breadth-first", "a-star", "A*")
	for i, option := range options[1:] {
		if !verdict.Method(option.Value).Binds(role) {
			options[i+1].Unfit = "solvers only"
		}
	}
	return options
}
