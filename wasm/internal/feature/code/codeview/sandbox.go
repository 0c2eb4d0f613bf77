//go:build js && wasm

package codeview

import (
	"maps"
	"slices"
	"strconv"
	"syscall/js"

	"clew/maze"
	"clew/maze/verdict"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

var glue = browser.Glue("code")

// sandboxOf returns the sandbox for a job, which shows its waits and stops the program if it is cancelled.
func sandboxOf(job *jobs.Job) student.Sandbox {
	return func(program student.Program, task verdict.Task, _ maze.Pace) student.Recording {
		return record(job, program, task, nil)
	}
}

// record runs a program. wanted is nil, except in the debugger's second run.
func record(job *jobs.Job, program student.Program, task verdict.Task, wanted *student.StepRange) student.Recording {
	// In order, since the sandbox knows a program by its text.
	helpers := js.ValueOf(map[string]any{})
	for _, path := range slices.Sorted(maps.Keys(program.Helpers)) {
		helpers.Set(path, program.Helpers[path])
	}
	files := map[string]any{"source": program.Source, "helpers": helpers}
	run := browser.Glue("sandbox").Call("run", files, browser.Bytes(student.EncodeTask(task, job.Pace)), rulesOf(program.Language, task, wanted))
	defer run.Call("stop")
	before, began := job.Progress, browser.Now()
	defer showWait(job, "", before)
	for run.Get("records").IsUndefined() {
		job.Wait(browser.Settled(run.Call("news")))
		switch share := run.Get("share").Float(); {
		case !run.Get("waiting").Bool():
			showWait(job, "", before)
		case share >= 0:
			showWait(job, "Downloading Python", share)
		case browser.Now() > began+shell.Patience:
			showWait(job, "Starting Python", -1)
		}
	}
	records := run.Get("records")
	return student.ReadRecording(browser.BytesOf(records.Get("words")), records.Get("texts").String())
}

// rulesOf returns the Rules of site/src/sandbox/protocol.js.
func rulesOf(language student.Language, task verdict.Task, wanted *student.StepRange) map[string]any {
	entry := task.Role().Entry()
	rules := map[string]any{
		"language": language.Name(), "entry": entry, "random": strconv.FormatUint(maze.NewRandom(task.Seed, entry).State(), 10),
		"maxSteps": verdict.MaxSteps, "maxOutput": student.MaxOutput, "maxMillis": student.MaxSeconds * 1000,
		"maxWork": student.MaxWork(language, task), "maxDepth": student.MaxDepth(language), "stepRange": nil,
	}
	if wanted != nil {
		rules["stepRange"] = map[string]any{"step": wanted.Step, "first": wanted.First, "last": wanted.Last, "lines": wanted.Lines}
	}
	return rules
}

func showWait(job *jobs.Job, doing string, progress float64) {
	if doing != job.Doing || progress != job.Progress {
		job.Doing, job.Progress = doing, progress
		h.Refresh()
	}
}
