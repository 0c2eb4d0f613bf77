//go:build js && wasm

package codeview

import (
	"errors"
	"strconv"
	"strings"

	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

var errNoRecording = errors.New("a recorded run is not held in a link, and fits only its own maze. Open its file again to watch it")

// A Replay is the view of a run that clew check recorded. It is apart from the Code
// view so that it has nothing to do with the student's drafts.
type Replay struct {
	*player.Player
	shown   *student.Recorded
	console *report
}

// NewReplay returns the view, with nothing opened.
func NewReplay(page player.Needs) *Replay {
	v := new(Replay)
	v.Player = player.New(page, recordedFault{v})
	return v
}

// recordedFault is the extension that marks the fault on the maze.
type recordedFault struct{ view *Replay }

func (e recordedFault) Update(p *player.Player) { flagFault(p, e.view.shown.JudgedRun) }

// Open returns the request that shows the file of a run, paused at its verdict.
func (v *Replay) Open(job *jobs.Job, s settings.Settings, file []byte) (*controller.Request, error) {
	run, err := student.ReadRecorded(file, job.Pace)
	if err != nil {
		return nil, err
	}
	s = s.Without(settings.Solve, settings.Diagonal).InView(settings.ReplayView).WithMazeOf(run.Maze)
	return &controller.Request{Settings: s, Restart: true, Title: "Maze of a recorded run", Attachment: openedRun{run}}, nil
}

// An openedRun is a file's run, on its way to the screen.
type openedRun struct{ *student.Recorded }

func (run openedRun) Commit() { shell.Announce(headline(run.JudgedRun) + ". " + run.Verdict.Message) }

func fits(run *student.Recorded, s settings.Settings) bool {
	return run != nil && s.SameMaze(run.Maze) && !s.Has(settings.Solve)
}

// CanShow is part of shell.View.
func (v *Replay) CanShow(s settings.Settings) bool { return fits(v.shown, s) }

// Check is part of shell.View.
func (v *Replay) Check(job *jobs.Job, r *controller.Request) (controller.Build, error) {
	run := v.shown
	if opened, isNew := r.Attachment.(openedRun); isNew {
		run = opened.Recorded
	}
	if !fits(run, r.Settings) {
		return nil, errNoRecording
	}
	if v.Plan == run.Plan {
		return controller.Ready(func() { v.Transport().Keep(r) }), nil
	}
	steps, err := run.Replay(job.Pace)
	if err != nil {
		return nil, err
	}
	if !r.Has(settings.Step) {
		r.Settings = r.With(settings.Step, strconv.Itoa(run.Verdict.Step))
	}
	return func(job *jobs.Job) func() {
		clock := playback.NewClock(steps)
		step, _ := playback.StepOf(r.Settings)
		playback.FastForward(job, clock, step)
		return func() {
			v.shown, v.Plan = run, run.Plan
			v.console = &report{JudgedRun: run.JudgedRun, console: strings.Join(run.File.Console, "\n")}
			v.Transport().Load(clock, run.File.Solving, r)
		}
	}, nil
}

// Report is part of shell.View.
func (v *Replay) Report(state map[string]any) {
	v.Player.Report(state)
	state["verdict"] = verdictState(v.console)
}

// Render is part of shell.View.
func (v *Replay) Render() h.Node {
	var side h.Node
	if v.Settings().ShowsPanels() {
		result := v.shown.Verdict
		side = h.El(".side", h.Card("Recorded run", h.El(".stack",
			h.El(".judgement", h.El("p.muted", v.shown.File.Title), heading(result.OK(), headline(v.shown.JudgedRun)), h.El("p", result.Message),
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
