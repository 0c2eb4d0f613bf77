//go:build js && wasm

package codeview

import (
	"errors"
	"strings"

	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

const replayName = "replay"

var errNoRecording = errors.New("a recorded run is not held in a link, and fits only its own maze. Open its file again to watch it")

// A Replay is the view of a run that clew check recorded. It is apart from the Code
// view so that it has nothing to do with the student's drafts.
type Replay struct {
	*player.Player
	// opened is the last file opened, and shown the run on screen.
	opened, shown *student.Recorded
	console       *report
}

// NewReplay returns the view, with nothing opened.
func NewReplay(app *shell.App) *Replay {
	v := new(Replay)
	v.Player = player.New(app, player.Extension{Update: v.flagFault})
	return v
}

// Open shows the file of a run, paused at its verdict.
func (v *Replay) Open(job *browser.Job, file []byte, newEntry bool) error {
	run, err := student.ReadRecorded(file, job.Pace)
	if err != nil {
		return err
	}
	s := v.App.Accepted().Without(settings.Solve, settings.Diagonal).InView(replayName).WithMazeOf(run.Maze)
	before := v.opened
	v.opened = run
	err = v.App.Apply(job, shell.Request{Settings: s, Restart: true, NewEntry: newEntry, Title: "Maze of a recorded run"})
	if err != nil {
		v.opened = before
		return err
	}
	v.App.Announce(headline(run.Run) + ". " + run.Verdict.Message)
	return nil
}

// Prepare is part of shell.View.
func (v *Replay) Prepare(job *browser.Job, r *shell.Preparation) (show func(), err error) {
	run := v.opened
	if run == nil || !r.SameMaze(run.Maze) || r.Has(settings.Solve) {
		return nil, errNoRecording
	}
	steps, err := run.Replay(job.Pace)
	if err != nil {
		return nil, err
	}
	r.Accept()
	if v.Plan == run.Plan {
		return func() {
			v.Transport().Keep(r.Request)
			v.Update()
		}, nil
	}
	paused := r.Request
	step, placed := playback.StepOf(r.Settings)
	if !placed {
		step, paused.Settings = run.Verdict.Step, r.With(settings.Step, "end")
	}
	clock := playback.NewClock(steps)
	player.FastForward(job, clock, step)
	return func() {
		v.shown, v.Plan, v.console = run, run.Plan, &report{Run: run.Run, console: strings.Join(run.File.Console, "\n")}
		v.Transport().Load(clock, run.File.Solving, paused)
	}, nil
}

// Report is part of shell.View.
func (v *Replay) Report(state map[string]any) {
	v.Player.Report(state)
	result, problem := v.shown.Verdict, any(nil)
	if !result.OK() {
		problem = string(result.Problem)
	}
	state["verdict"] = map[string]any{"ok": result.OK(), "half": v.console.role().Name(), "problem": problem, "step": result.Step, "message": result.Message}
}

func (v *Replay) flagFault(p *player.Player) { flagFault(p, v.shown.Run) }

// Render is part of shell.View.
func (v *Replay) Render() h.Node {
	var side h.Node
	if mode := v.App.Settings().Get(settings.UI); mode == "full" || mode == "explain" {
		result := v.shown.Verdict
		side = h.El(".side", h.Card("Recorded run", h.El(".stack",
			h.El(".judgement", h.El("p.muted", v.shown.File.Title), heading(result.OK(), headline(v.shown.Run)), h.El("p", result.Message),
				h.El(".judgement-buttons", h.Button("Show step "+words.Number(result.Step), func() { v.Transport().Seek(result.Step) }))),
			v.console.renderConsole(),
			h.El("p.muted", "These are the steps that clew check recorded. No code runs here, and a link does not hold them."))),
			h.Live(v.renderSentence))
	}
	return h.El(".view.watch.replay", h.Class("with-side", side != nil), h.El(".lead", v.StageCard(), v.Transport().Bar()), side)
}

// renderSentence leaves out the verdict, which is just above.
func (v *Replay) renderSentence() h.Node {
	if v.Plan == nil || v.Sentence() == v.shown.Verdict.Message {
		return nil
	}
	return h.Card("This step", h.El("p", v.Sentence()))
}
