//go:build js && wasm

package codeview

import (
	"strconv"
	"syscall/js"

	"clew/maze"
	"clew/maze/verdict"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

var glue = browser.Glue("code")

// sandbox must be called from a job. It stops the program if the job is cancelled.
var sandbox student.Sandbox = func(source string, language student.Language, task verdict.Task, pace maze.Pace) student.Recording {
	return record(source, language, task, pace, nil)
}

// record runs a program. inspect is nil, except in the debugger's second run.
func record(source string, language student.Language, task verdict.Task, pace maze.Pace, inspect any) student.Recording {
	run := browser.Glue("sandbox").Call("run", source, browser.Bytes(student.Brief(task, pace)), map[string]any{
		"language": language.Name(), "entry": student.RoleOf(task).Entry(), "random": strconv.FormatUint(maze.NewRandom(task.Seed, student.RoleOf(task).Entry()).State(), 10),
		"maxSteps": verdict.MaxSteps, "maxOutput": student.MaxOutput, "inspect": inspect,
		"idleMillis": student.MaxIdleSeconds * 1000, "maxMillis": student.MaxSeconds * 1000,
	})
	defer run.Call("stop")
	job := browser.JobOf(pace)
	before, began := job.Progress, browser.Now()
	defer showWait(job, "", before)
	for run.Get("records").IsUndefined() {
		// Only a job's pace notices a cancellation and shows progress, so wake up for it.
		woken := make(chan struct{})
		wake := browser.Callback(func([]js.Value) { close(woken) })
		run.Call("wait", wake)
		<-woken
		wake.Release()
		switch share := run.Get("share").Float(); {
		case !run.Get("waiting").Bool():
			showWait(job, "", before)
		case share >= 0:
			showWait(job, "Downloading Python", share)
		case browser.Now() > began+shell.Patience:
			showWait(job, "Starting Python", -1)
		}
		pace()
	}
	records := run.Get("records")
	words := make([]byte, records.Get("words").Length())
	js.CopyBytesToGo(words, records.Get("words"))
	return student.ReadRecording(words, records.Get("texts").String())
}

func showWait(job *browser.Job, doing string, progress float64) {
	if doing != job.Doing || progress != job.Progress {
		job.Doing, job.Progress = doing, progress
		h.Refresh()
	}
}

// renderWait shows in a dialog what its job is waiting for, if anything. A task's notice does so by itself.
func renderWait(job *browser.Job) h.Node {
	if job == nil || job.Doing == "" {
		return nil
	}
	return h.El(".stack", h.El("p", h.A("role", "status"), job.Doing+"…"), h.Progress(job.Doing, job.Progress))
}
