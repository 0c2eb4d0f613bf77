package student

import (
	"errors"

	"clew/maze"
	"clew/maze/verdict"
)

// Judge returns a way to try a program, for [verdict.Score].
func (sandbox Sandbox) Judge(program Program, pace maze.Pace) verdict.Try {
	return func(task verdict.Task) (verdict.Verdict, error) {
		return sandbox.Try(program, task, pace).Outcome()
	}
}

// Outcome returns the verdict as a [verdict.Try] does.
func (r *JudgedRun) Outcome() (verdict.Verdict, error) {
	if r.Unjudged() {
		return r.Verdict, errors.New(r.Verdict.Message)
	}
	return r.Verdict, nil
}

// judgeRandomness completes the verdict of a generator's run, by trying it on other seeds.
func (r *JudgedRun) judgeRandomness(sandbox Sandbox, pace maze.Pace) {
	v, _ := r.Task.JudgeRandomness(r.Verdict, sandbox.Judge(r.Program, pace)) // if those cannot be run, the verdict stands
	if v.Problem == verdict.NotRandom {
		r.Verdict = v
		r.showVerdict()
	}
}
