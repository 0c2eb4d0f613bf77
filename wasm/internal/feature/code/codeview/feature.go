//go:build js && wasm

// Package codeview is the Code view, and the student's algorithms in every other view.
package codeview

import (
	"errors"
	"strings"
	"syscall/js"

	"clew/maze"
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/model/plans"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

const viewName = "code"

// A Feature puts the student's workspace on the page. It is the app's shell.Code.
type Feature struct {
	app       *shell.App
	workspace *student.Workspace
	view      *view
	// share opens the Share dialog for exactly some settings.
	share func(settings.Settings)
	// programs are those on screen, and shown the reports of their runs, which may be nil.
	programs *student.Programs
	shown    [2]*report
	// asked holds the step and phase of a link whose code has yet to run.
	asked settings.Settings
	// listed is the draft last put on the list of earlier work.
	listed *student.Draft
	// setting is the exercise that a teacher is writing.
	setting exerciseForm
	handIn  handInDialog
	marking markingDialog
}

// New adds "My generator" and "My solver", and the API's code and verdict.
func New(app *shell.App, store browser.Storage, share func(settings.Settings)) *Feature {
	f := &Feature{app: app, share: share, workspace: student.NewWorkspace(store, sandbox)}
	app.OnChange(f.changed)
	app.AddReport(f.reportVerdict)
	app.AddMethod("code", f.apiCode)
	app.AddMethod("check", f.apiCheck)
	f.keepWork()
	f.addClassroom(store)
	store.Watch(student.KeyPrefix, func() {
		f.workspace.Refresh()
		if app.View() != nil {
			f.codeChanged()
		}
	})
	return f
}

// View returns the Code view, which shows its runs in p.
func (f *Feature) View(p *player.Player) shell.View {
	f.view = &view{Player: p, Feature: f}
	return f.view
}

// Extension shows faults and verdicts in a player.
func (f *Feature) Extension() player.Extension {
	return player.Extension{Update: f.pointOut, Panel: f.panel, Cover: f.cover}
}

// Prepare is part of shell.Code.
func (f *Feature) Prepare(r *shell.Request, before plans.Programs) (plans.Programs, func(), error) {
	earlier, _ := before.(*student.Programs)
	afresh := r.Restart && !r.Has(settings.Phase) || r.FromLink || r.Get(settings.View) != f.app.Settings().Get(settings.View)
	programs, err := f.workspace.Prepare(student.Ask{Settings: r.Settings, FromLink: r.FromLink, Afresh: afresh}, earlier)
	if err != nil {
		return nil, nil, err
	}
	r.Restart = r.Restart || programs.Arrived
	return programs, func() {
		f.programs = programs
		programs.Commit()
		if r.Restart && !r.RunsOn || r.Has(settings.Step) {
			f.asked = r.Settings
		}
	}, nil
}

// AddTo is part of shell.Code.
func (f *Feature) AddTo(s settings.Settings) settings.Settings {
	if f.programs.Awaited() != nil {
		s = s.WithKeysOf(f.asked, settings.Step, settings.Phase)
	}
	return f.workspace.AddTo(s)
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
	f.app.WriteAddress()
	f.view.showDrafts()
	h.Refresh()
}

// changed follows new settings onto the screen.
func (f *Feature) changed(c shell.Change) {
	shown := f.app.View().Shown()
	for _, role := range student.Roles {
		run := f.programs.Run(role)
		if run != nil && role == student.Solver && shown != nil && run.Task.Maze != shown.Plan.Finished() {
			run = nil // the solver has yet to meet this maze
		}
		f.shown[role] = f.shown[role].following(run)
	}
	f.notify(c.After)
	if c.Play && !c.RunsOn && f.app.View() == f.view {
		f.view.announceVerdict()
	}
	f.view.showDrafts()
}

// runOf returns the run that an algorithm repeats, or nil.
func (f *Feature) runOf(a *maze.Algorithm) *student.Run {
	for _, role := range student.Roles {
		if run := f.programs.Run(role); run != nil && run.Algorithm == a {
			return run
		}
	}
	return nil
}

// foremost returns the run whose verdict matters most: a faulty generator, else the solver, else the generator.
func (f *Feature) foremost() *report {
	generator, solver := f.shown[student.Generator], f.shown[student.Solver]
	if solver == nil || generator != nil && !generator.Verdict.OK() {
		return generator
	}
	return solver
}

func (f *Feature) reportVerdict(state map[string]any) {
	if run := f.foremost(); run != nil {
		v, problem := run.Verdict, any(nil)
		if !v.OK() {
			problem = string(v.Problem)
		}
		state["verdict"] = map[string]any{"ok": v.OK(), "half": run.role().Name(), "problem": problem, "step": v.Step, "message": v.Message}
	}
}

var errCodeArguments = errors.New("code takes “gen” or “solve”, then the code as text and, if you like, “javascript” or “python”")

func (f *Feature) apiCode(job *browser.Job, args []js.Value) (any, error) {
	if args[0].Type() != js.TypeString || args[1].Type() != js.TypeString {
		return nil, errCodeArguments
	}
	role, known := student.RoleNamed(strings.ToLower(strings.TrimSpace(args[0].String())))
	if !known {
		return nil, errCodeArguments
	}
	f.app.Settle(job)
	source := student.Tidy(args[1].String())
	language := student.LanguageIn(f.app.Settings())
	if args[2].IsUndefined() || args[2].IsNull() {
		language = student.LanguageOf(source, language)
	} else if language, known = student.LanguageNamed(strings.ToLower(strings.TrimSpace(args[2].String()))); !known {
		return nil, errCodeArguments
	}
	f.workspace.SetFromPage(role, source, language)
	f.codeChanged()
	if s := f.app.Settings(); student.Uses(s, role) {
		if f.app.Status().Done {
			s = f.app.Moment()
		}
		_ = f.app.Apply(job, shell.Request{Settings: s, Restart: true}) // the code is set even if the user cancels the run
	}
	return nil, nil
}
