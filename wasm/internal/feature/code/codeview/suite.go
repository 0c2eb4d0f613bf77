//go:build js && wasm

package codeview

import (
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

// A suite is one press of "Check on many mazes".
type suite struct {
	subject  string
	role     student.Role
	tasks    []verdict.Task
	verdicts []verdict.Verdict
	done     bool
}

func (v *view) checkMany() {
	v.workspace.Allow()
	s, source := &suite{role: v.workspace.Showing, tasks: verdict.GeneratorTasks()}, v.workspace.Draft(v.workspace.Showing).Text
	if s.role == student.Solver {
		s.tasks = verdict.SolverTasks()
	}
	s.subject = s.role.Subject(source)
	job := browser.Go(func(job *browser.Job) {
		for _, task := range s.tasks {
			result := sandbox.Try(source, v.workspace.Draft(s.role).Language, task, job.Pace).Verdict
			s.verdicts = append(s.verdicts, result)
			h.Refresh()
			// An endless loop would take its full time on every maze.
			if result.Problem == verdict.Timeout {
				break
			}
		}
		s.done = true
		v.app.Announce(s.summary())
	})
	v.app.OpenDialog(&shell.Dialog{Title: "Check on many mazes", Class: "code-dialog", OnClose: job.Cancel, Render: func() h.Node { return v.renderSuite(s) }})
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
	tried := words.Count(len(s.verdicts), "maze", "mazes")
	if s.failures() == 0 {
		return s.subject + " passed on all " + tried
	}
	return s.subject + " failed on " + words.Number(s.failures()) + " of " + tried
}

func (v *view) renderSuite(s *suite) h.Node {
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
	}
	return h.El(".stack.suite", status,
		h.If(s.done && len(s.verdicts) < len(s.tasks), h.El("p", "The other mazes were skipped, because it had to be stopped.")),
		h.If(len(failed) > 0, h.El("p.muted", "Choose a maze to see what went wrong.")),
		h.If(len(failed) > 0, h.El("ul.failures", h.Label("Failed"), failed)),
		h.If(len(passed) > 0, h.El("ul.passes", h.Label("Passed"), passed)))
}

// openTask shows one maze of a suite. A solver's is packed whole, since no setting walls a goal in.
func (v *view) openTask(task verdict.Task) {
	v.app.CloseDialog()
	s := v.app.Wanted().Without(settings.MazeKeys()...).With(settings.Seed, task.Seed).Without(settings.Solve)
	if task.Maze == nil {
		s = s.WithPacked("", task.Layout.Spec).With(settings.Gen, settings.Custom)
	} else {
		s = s.WithPacked(mazefile.Pack(task.Layout, task.Maze, nil), task.Layout.Spec).With(settings.Solve, settings.Custom).With(settings.Phase, "solve")
	}
	v.run(s)
	v.app.RevealMaze()
}
