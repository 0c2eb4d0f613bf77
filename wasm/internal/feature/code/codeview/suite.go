//go:build js && wasm

package codeview

import (
	"slices"

	"clew/maze/exercise"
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
	subject string
	program student.Program
	// report is told how many mazes were passed.
	report func(passed int)
	tasks  []verdict.Task
	job    *jobs.Job
	// tried counts the runs so far. Once it is done, there is a result or an error.
	tried  int
	done   bool
	result verdict.Result
	err    error
}

func (f *Feature) suiteFor(role verdict.Role) *suite {
	d := f.workspace.Draft(role)
	s := &suite{subject: student.Subject(role, d.Text), program: student.Program{Language: d.Language, Source: d.Text, Helpers: d.Helpers}}
	parts, err := exercise.Scheme(f.Controller.Shown(), "", role)
	if err != nil {
		s.err = err
	} else {
		s.tasks = parts[0].Tasks
	}
	set, isSet := f.workspace.ActivityIn(f.Controller.Shown())
	s.report = func(passed int) {
		if !isSet || f.workspace.Draft(role) != d { // another version may have been opened meanwhile
			return
		}
		if score, outOf, isScored := f.workspace.Checked(role, s.program.Source, passed, len(s.tasks)); isScored {
			f.Results.Send(set, score, outOf)
		}
	}
	return s
}

func (s *suite) run(job *jobs.Job) {
	s.job = job
	try := sandboxOf(job).Judge(s.program, job.Pace)
	if s.err == nil {
		s.result, s.err = verdict.Score(s.tasks, func(task verdict.Task) (verdict.Verdict, error) {
			s.tried++
			h.Refresh()
			return try(task)
		})
	}
	s.done = true
	if s.err == nil {
		s.report(s.result.Passed)
	}
}

func (v *view) checkMany() {
	v.workspace.Allow(v.workspace.Consent())
	s := v.suiteFor(v.workspace.Showing)
	job := browser.Go(func(job *jobs.Job) {
		s.run(job)
		shell.Announce(s.summary())
	})
	v.Dialogs.Open(&shell.Dialog{Title: "Check on many mazes", Class: "code-dialog", OnClose: job.Cancel, Render: func() h.Node { return v.renderSuite(s) }})
}

func (s *suite) summary() string {
	mazes := words.Count(len(s.tasks), "maze", "mazes")
	switch {
	case s.err != nil:
		return s.subject + " could not be run"
	case s.result.Passed == len(s.tasks):
		return s.subject + " passed on all " + mazes
	}
	return s.subject + " failed on " + words.Number(len(s.tasks)-s.result.Passed) + " of " + mazes
}

func (v *view) renderSuite(s *suite) h.Node {
	switch {
	case s.err != nil:
		return h.El(".stack.suite", heading(false, s.summary()), h.El("p", words.Sentence(s.err.Error())))
	case s.done:
		return v.renderSuiteResult(s)
	case s.job != nil && s.job.Doing != "":
		return h.El(".stack.suite", h.El(".stack", h.El("p", h.A("role", "status"), s.job.Doing+"…"), h.Progress(s.job.Doing, s.job.Progress)))
	}
	return h.El(".stack.suite", h.Progress("Mazes checked", min(1, float64(s.tried)/float64(len(s.tasks)))))
}

func (v *view) renderSuiteResult(s *suite) h.Node {
	var failed, passed []h.Node
	// remarks are the faults that no one maze can show, each said once.
	var remarks []string
	for i, result := range s.result.Verdicts {
		task := s.tasks[i]
		isUntried := i >= len(s.tasks)-s.result.Untried
		switch {
		case result.OK():
			passed = append(passed, h.El("li", h.Icon("M5 13l4 4 10-10"), task.Title))
		case isUntried, result.Problem == verdict.NotRandom, result.Problem == verdict.NoWork:
			if !slices.Contains(remarks, result.Message) {
				remarks = append(remarks, result.Message)
			}
		default:
			failed = append(failed, h.El("li", h.El("button.failure", h.A("type", "button"), h.OnClick(func() { v.openTask(task) }),
				h.El("strong", task.Title), h.El("span", result.Message))))
		}
	}
	var notes []h.Node
	for _, remark := range append(remarks, s.result.NotChecked()) {
		notes = append(notes, h.If(remark != "", h.El("p", remark)))
	}
	return h.El(".stack.suite", heading(s.result.Passed == len(s.tasks), s.summary()),
		h.If(len(failed) > 0, h.El("p.muted", "Choose a maze to see what went wrong.")),
		h.If(len(failed) > 0, h.El("ul.failures", h.Label("Failed"), failed)),
		notes,
		h.If(len(passed) > 0, h.El("ul.passes", h.Label("Passed"), passed)))
}

// openTask shows one maze of a suite. A solver's is packed whole, since no setting walls a goal in.
func (v *view) openTask(task verdict.Task) {
	v.Dialogs.Close()
	v.Controller.Ask(func(s settings.Settings) controller.Request { return playingTask(s, task) })
	shell.RevealMaze()
}

func playingTask(s settings.Settings, task verdict.Task) controller.Request {
	s = s.Without(settings.MazeKeys()...).With(settings.Seed, task.Seed).Without(settings.Solve)
	if task.Maze == nil {
		s = s.WithPacked("", task.Layout.Spec).With(settings.Gen, settings.Custom)
	} else {
		s = s.WithPacked(mazefile.Pack(task.Layout, task.Maze, nil), task.Layout.Spec).With(settings.Solve, settings.Custom).With(settings.Phase, "solve")
	}
	return controller.Request{Settings: s, Restart: true, Play: true, Disposable: true}
}
