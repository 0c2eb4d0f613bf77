//go:build js && wasm

// Package codeview is the Code view, and the student's algorithms in every other view.
package codeview

import (
	"clew/maze"
	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// Needs are the parts of the page that the student's code uses.
type Needs struct {
	Controller *controller.Controller
	Controls   *shell.Controls
	Screen     *shell.Screen
	Notices    *shell.Notices
	Dialogs    *shell.Dialogs
	Library    *shell.Library
	API        *shell.API
	Results    *shell.Results
}

// A Feature puts the student's workspace on the page. It is the app's shell.Code.
type Feature struct {
	Needs
	workspace *student.Workspace
	listing   student.Listing
	view      *view
	// share opens the Share dialog for exactly some settings.
	share func(settings.Settings)
	// programs are those on screen, and shown the reports of their runs, which may be nil.
	programs *student.Programs
	shown    [2]*report
	// asked holds the step and phase of a link whose code has yet to run.
	asked settings.Settings
	brief widget.Markdown

	setting exerciseDialog
	handIn  handInDialog
	marking markingDialog
}

// New adds "My generator" and "My solver", and the API's code and verdict.
func New(page Needs, share func(settings.Settings)) *Feature {
	f := &Feature{Needs: page, share: share}
	f.workspace = student.NewWorkspace(f.Library)
	f.setting = exerciseDialog{Feature: f}
	f.Controller.OnShow(f.changed)
	f.Controller.OnShow(f.setting.follow)
	f.API.AddReport(f.reportVerdict)
	f.API.AddMethod("code", f.apiCode)
	f.API.AddMethod("check", f.apiCheck)
	f.Results.AddSource(f.workspace)
	f.keepWork()
	f.addClassroom()
	return f
}

// View returns the Code view, which shows its runs in p.
func (f *Feature) View(p *player.Player) shell.View {
	f.view = &view{Player: p, Feature: f}
	return f.view
}

// Extension shows faults and verdicts in a player.
func (f *Feature) Extension() player.Extension { return extension{f} }

type extension struct{ f *Feature }

func (e extension) Update(p *player.Player)       { e.f.pointOut(p) }
func (e extension) Panel(p *player.Player) h.Node { return e.f.panel(p) }
func (e extension) Cover(p *player.Player) h.Node { return e.f.cover(p) }

// attachedCode is what a request has to say about code, beyond its settings.
type attachedCode struct {
	handIn  *student.HandInReplay
	consent *student.Consent
}

// Commit leaves the work to the request's programs.
func (attachedCode) Commit() {}

// Check is part of shell.Code.
func (f *Feature) Check(job *jobs.Job, r *controller.Request) (show func(), err error) {
	earlier, _ := r.Plans.Programs().(*student.Programs)
	carvesAgain := r.Restart && !r.Has(settings.Phase)
	otherView := r.Get(settings.View) != f.Controller.Shown().Get(settings.View)
	ask := student.Request{Settings: r.Settings, Sandbox: sandboxOf(job), FromLink: r.FromLink, Afresh: carvesAgain || r.FromLink || otherView}
	if attached, isCode := r.Attachment.(attachedCode); isCode {
		ask.HandIn, ask.Consent = attached.handIn, attached.consent
	}
	programs, err := f.workspace.Prepare(ask, earlier)
	if err != nil {
		return nil, err
	}
	r.Restart = r.Restart || programs.Arrived
	r.Plans = r.Plans.With(programs)
	return func() {
		f.programs = programs
		programs.Commit()
		if r.Restart && !r.AutoAdvance || r.Has(settings.Step) {
			f.asked = r.Settings
		}
	}, nil
}

// AddTo is part of shell.Code.
func (f *Feature) AddTo(s settings.Settings) settings.Settings {
	if f.programs.NeedingConsent() != nil {
		s = s.WithKeysOf(f.asked, settings.Step, settings.Phase)
	}
	return f.workspace.AddTo(s)
}

// AddSolutionTo is part of shell.Code.
func (f *Feature) AddSolutionTo(s settings.Settings) settings.Settings {
	return f.workspace.AddSolutionTo(s)
}

// ID is part of shell.Code.
func (f *Feature) ID(s settings.Settings) string { return f.workspace.ID(s) }

// Describe is part of shell.Code.
func (f *Feature) Describe(s settings.Settings) (names []string) {
	for _, d := range f.workspace.Linked(s) {
		if d.Origin != student.Missing {
			names = append(names, d.Describe())
		}
	}
	return names
}

// codeChanged brings the link and the editors up to date, and runs nothing.
func (f *Feature) codeChanged() {
	f.Controller.WriteAddress()
	f.view.showDrafts()
}

// changed follows new settings onto the screen.
func (f *Feature) changed(c controller.Transition) {
	shown := f.Screen.View().Shown()
	for _, role := range verdict.Roles {
		run := f.programs.Run(role)
		isSolver := run != nil && role == verdict.Solver
		if isSolver && shown != nil && run.Task.Maze != shown.Plan.Finished() {
			run = nil // it has yet to meet this maze
		}
		f.shown[role] = f.shown[role].following(run)
	}
	f.notify(c.After)
	if c.Play && !c.AutoAdvance && f.Screen.View() == f.view {
		f.view.announceVerdict()
	}
	f.view.showDrafts()
}

// runOf returns the run that an algorithm repeats, or nil.
func (f *Feature) runOf(a *maze.Algorithm) *student.JudgedRun {
	for _, role := range verdict.Roles {
		if run := f.programs.Run(role); run != nil && run.Algorithm == a {
			return run
		}
	}
	return nil
}

// foremost returns the run whose verdict matters most: a faulty generator, else the solver, else the generator.
func (f *Feature) foremost() *report {
	generator, solver := f.shown[verdict.Generator], f.shown[verdict.Solver]
	if solver == nil || generator != nil && !generator.Verdict.OK() {
		return generator
	}
	return solver
}
