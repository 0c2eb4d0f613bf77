//go:build js && wasm

package codeview

import (
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

// A suite is one press of "Check on many mazes".
type suite struct {
	subject, source string
	language        student.Language
	role            student.Role
	tasks           []verdict.Task
	verdicts        []verdict.Verdict
	done            bool
	job             *jobs.Job
	// notStarted says why the code could not be run at all.
	notStarted string
}

func (f *Feature) suiteFor(role student.Role) *suite {
	d, mazes := f.workspace.Draft(role), verdict.Suite{Require: verdict.Rule(f.Controller.Shown().Get(settings.Require))}
	s := &suite{role: role, source: d.Text, language: d.Language, subject: student.Subject(role, d.Text), tasks: mazes.GeneratorTasks()}
	if role == student.Solver {
		s.tasks = mazes.SolverTasks()
	}
	return s
}

func (s *suite) run(job *jobs.Job) {
	s.job = job
	for _, task := range s.tasks {
		run := sandboxOf(job).Try(student.Program{Language: s.language, Source: s.source}, task, job.Pace)
		result := run.Verdict
		if run.NotStarted() {
			s.notStarted = result.Message
			break
		}
		s.verdicts = append(s.verdicts, result)
		h.Refresh()
		// An endless loop would take its full time on every maze.
		if result.Problem == verdict.Timeout {
			break
		}
	}
	s.done = true
}

func (v *view) checkMany() {
	v.workspace.Allow()
	s := v.suiteFor(v.workspace.Showing)
	job := browser.Go(func(job *jobs.Job) {
		s.run(job)
		shell.Announce(s.summary())
	})
	v.Dialogs.Open(&shell.Dialog{Title: "Check on many mazes", Class: "code-dialog", OnClose: job.Cancel, Render: func() h.Node { return v.renderSuite(s) }})
}

func (s *suite) failures() (n int) {
	for _, result := range s.verdicts {
		if !result.OK() {
			n++
		}
	}
	return n
}

func (s *suite) summary() string {
	if s.notStarted != "" {
		return s.subject + " could not be run"
	}
	tried := words.Count(len(s.verdicts), "maze", "mazes")
	if s.failures() == 0 {
		return s.subject + " passed on all " + tried
	}
	return s.subject + " failed on " + words.Number(s.failures()) + " of " + tried
}

func (v *view) renderSuite(s *suite) h.Node {
	if s.notStarted != "" {
		return h.El(".stack.suite", heading(false, s.summary()), h.El("p", s.notStarted))
	}
	var failed, passed []h.Node
	for i, result := range s.verdicts {
		task := s.tasks[i]
		if result.OK() {
			passed = append(passed, h.El("li", h.Icon("M5 13l4 4 10-10"), task.Title))
			continue
		}
		failed = append(failed, h.El("li", h.El("button.failure", h.A("type", "button"), h.OnClick(func() { v.openTask(task) }),
			h.El("strong", task.Title), h.El("span", result.Message))))
	}
	status := h.Progress("Mazes checked", float64(len(s.verdicts))/float64(len(s.tasks)))
	if s.done {
		status = heading(len(failed) == 0, s.summary())
	} else if s.job != nil && s.job.Doing != "" && len(s.verdicts) == 0 {
		status = renderWait(s.job)
	}
	return h.El(".stack.suite", status,
		h.If(s.done && len(s.verdicts) < len(s.tasks), h.El("p", "The other mazes were skipped, because it had to be stopped.")),
		h.If(len(failed) > 0, h.El("p.muted", "Choose a maze to see what went wrong.")),
		h.If(len(failed) > 0, h.El("ul.failures", h.Label("Failed"), failed)),
		h.If(len(passed) > 0, h.El("ul.passes", h.Label("Passed"), passed)))
}

// openTask shows one maze of a suite. A solver's is packed whole, since no setting walls a goal in.
func (v *view) openTask(task verdict.Task) {
	v.Dialogs.Close()
	v.Controller.Ask(func(s settings.Settings) controller.Request { return playing(withTask(s, task)) })
	shell.RevealMaze()
}

func withTask(s settings.Settings, task verdict.Task) settings.Settings {
	s = s.Without(settings.MazeKeys()...).With(settings.Seed, task.Seed).Without(settings.Solve)
	if task.Maze == nil {
		s = s.WithPacked("", task.Layout.Spec).With(settings.Gen, settings.Custom)
	} else {
		s = s.WithPacked(mazefile.Pack(task.Layout, task.Maze, nil), task.Layout.Spec).With(settings.Solve, settings.Custom).With(settings.Phase, "solve")
	}
	return s
}
