package main

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"clew/maze"
	"clew/maze/runfile"
	"clew/maze/verdict"
)

// A program is a student's, ready to run. Its methods may be called from several goroutines.
type program struct {
	// args are its name and arguments.
	args []string
	// folder is where it runs, and where a name such as ./main is looked for. "" is the present one.
	folder string
}

// try runs the program on one task. As with a [verdict.Try], an error means that there is no verdict.
func (p program) try(task verdict.Task) (*trial, error) {
	// With these, Python's own random numbers are the page's, and its sets of strings keep one order.
	random := maze.NewRandom(task.Seed, task.Role().Entry())
	process, err := startProcess(p, fmt.Sprint("CLEW_RANDOM=", random.State()), "PYTHONHASHSEED=0")
	if err != nil {
		return nil, err
	}
	t := newTrial(task, process)
	t.end = task.State()
	t.verdict = task.JudgeIn(t.end, nil, t.converse)
	console := process.close()
	t.run.Console, t.excerpt = console.kept(), console.excerpt()
	if t.unjudged != "" && t.verdict.Problem == verdict.Error {
		return nil, errors.New(t.unjudged)
	}
	return t, nil
}

// A marked program has its result, and what it did on the way.
type marked struct {
	verdict.Result
	// trials has one for each task that was tried.
	trials []*trial
}

// score marks the program by [verdict.Score]. An error means "No mark". begin, if not nil, is told each task's index.
func (p program) score(tasks []verdict.Task, begin func(int)) (marked, error) {
	var trials []*trial
	result, err := verdict.Score(tasks, func(task verdict.Task) (verdict.Verdict, error) {
		if task.Probe == 0 && begin != nil {
			begin(len(trials))
		}
		// A program that seeds itself from the time in seconds, as with srand(time(0)),
		// would otherwise be found random only when a second happened to end.
		if task.Probe == 3 && !slices.ContainsFunc(trials, func(t *trial) bool { return t.drewRandom }) {
			time.Sleep(time.Second)
		}
		t, err := p.try(task)
		if err != nil {
			return verdict.Verdict{}, err
		}
		if task.Probe == 0 {
			trials = append(trials, t)
		}
		return t.verdict, nil
	})
	return marked{result, trials}, err
}

// firstFailure returns the run to watch, or nil if nothing failed.
func (m marked) firstFailure() *runfile.File {
	i := m.FirstFault()
	if i < 0 {
		return nil
	}
	run := m.trials[i].run
	// No single run shows this.
	if v := m.Verdicts[i]; v.Problem == verdict.NotRandom {
		run.Problem, run.Message = v.Problem, v.Message
	}
	return run
}
