//go:build js && wasm

package codeview

import (
	"errors"
	"syscall/js"

	"clew/maze/settings"
	"clew/maze/textfile"
	"clew/maze/verdict"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/shell"
)

// problemOf returns a verdict's problem as the API gives it.
func problemOf(v verdict.Verdict) any {
	if v.OK() {
		return nil
	}
	return string(v.Problem)
}

func verdictState(r *report) map[string]any {
	v := r.Verdict
	return map[string]any{"ok": v.OK(), "half": r.role().Name(), "problem": problemOf(v), "step": v.Step, "message": v.Message}
}

func (f *Feature) reportVerdict(state map[string]any) {
	if r := f.foremost(); r != nil {
		state["verdict"] = verdictState(r)
	}
}

var errCodeArguments = errors.New("code takes “gen” or “solve”, then the code as text and, if you like, “javascript” or “python”")

func (f *Feature) apiCode(job *jobs.Job, _ settings.Settings, args []js.Value) (shell.Answer, error) {
	role, known := verdict.RoleNamed(shell.Word(args[0]))
	if !known || args[1].Type() != js.TypeString {
		return shell.Answer{}, errCodeArguments
	}
	f.Controller.Settle(job)
	s := f.Controller.Shown()
	source := textfile.NormaliseNewlines(args[1].String())
	language := student.LanguageOf(source, student.LanguageIn(s))
	if !args[2].IsUndefined() && !args[2].IsNull() {
		language, known = student.LanguageNamed(shell.Word(args[2]))
	}
	if !known {
		return shell.Answer{}, errCodeArguments
	}

	f.workspace.SetFromPage(role, source, language)
	f.codeChanged()
	if !student.Uses(s, role) {
		return shell.Answer{}, nil
	}
	if at := f.Screen.Status(); at.Done {
		s = at.PausedHere(s)
	}
	return shell.Answer{Request: &controller.Request{Settings: s, Restart: true}}, nil
}

// apiCheck counts a maze that was skipped as failed, so that the total is always the suite's.
func (f *Feature) apiCheck(job *jobs.Job, _ settings.Settings, args []js.Value) (shell.Answer, error) {
	role, known := verdict.RoleNamed(shell.Word(args[0]))
	if !known {
		return shell.Answer{}, errors.New("check takes “gen” or “solve”")
	}
	f.Controller.Settle(job)
	if f.workspace.Draft(role).NeedsConsent {
		return shell.Answer{}, errors.New("this code came in a link or a file, and waits until Run or Check is pressed")
	}
	job.Label = "Checking the code"
	s := f.suiteFor(role)
	s.run(job)
	if s.err != nil {
		return shell.Answer{}, s.err
	}
	var results []any
	for i, v := range s.result.Verdicts {
		results = append(results, map[string]any{"title": s.tasks[i].Title, "ok": v.OK(), "problem": problemOf(v), "message": v.Message})
	}
	return shell.Answer{Value: map[string]any{"passed": s.result.Passed, "total": len(s.tasks), "results": results}}, nil
}
