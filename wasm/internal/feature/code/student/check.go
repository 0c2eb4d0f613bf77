package student

import (
	"errors"

	"clew/maze"
	"clew/maze/verdict"
)

// Judge returns a way to try a program, for [verdict.Score].
func (sandbox Sandbox) Judge(program Program, pace maze.Pace) verdict.Try {
	return func(task verdict.Task) (verdict.Verdict, error) {
		run := sandbox.Try(program, task, pace)
		if run.Unjudged() {
			return run.Verdict, errors.New(run.Verdict.Message)
		}
		return run.Verdict, nil
	}
}

// judgeRandomness completes the verdict of a generator's run, by trying it on other seeds.
func (r *JudgedRun) judgeRandomness(sandbox Sandbox, pace maze.Pace) {
	v, _ := r.Task.JudgeRandomness(r.Verdict, sandbox.Judge(r.Program, pace)) // if those cannot be run, the verdict stands
	if v.Problem == verdict.NotRandom {
		r.Verdict = v
		r.showVerdict()
	}
}
