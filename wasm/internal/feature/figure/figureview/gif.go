//go:build js && wasm

package figureview

import (
	"errors"
	"syscall/js"

	"clew/maze/link"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/figure"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

func checkSteps(lanes []shell.Lane) error {
	if run := lanes[0].Run.Run(); run.Plan.Given && !run.Solving() {
		return errors.New("this maze was not generated here, so it has no steps until you press Solve")
	}
	return nil
}

// typedRange returns what the dialog's fields say. They keep only what parses.
func (f *Feature) typedRange() (r figure.Range) {
	r.From, _ = figure.ParseStep(f.from, 0)
	r.To, _ = figure.ParseStep(f.to, playback.End)
	return r
}

func (f *Feature) rangeControls(form *widget.Form) h.Node {
	field := func(label, placeholder string, typed *string) h.Node {
		return h.Of(&widget.TextField{Form: form, Label: label, Value: *typed, Parts: []any{h.Numeric, h.A("placeholder", placeholder)},
			Commit: func(text string, refuse func(error)) {
				_, err := figure.ParseStep(text, 0)
				refuse(err)
				if err == nil {
					*typed = text
				}
			}})
	}
	return h.El(".step-range", field("From step", "0", &f.from), field("To step", "end", &f.to), h.Live(f.describeRange))
}

// describeRange is live, since the length of the run may be found while the dialog is open.
func (f *Feature) describeRange() h.Node {
	total := 0
	for _, lane := range f.lanes() {
		steps, known := lane.Run.Total()
		if !known {
			steps = playback.End
		}
		total = max(total, steps)
	}
	r, err := f.typedRange().Within(total)
	if err != nil {
		return h.El("output.muted", words.Sentence(err.Error()))
	}
	return h.El("output.muted", r.Describe())
}

// writeGIF plays runs of its own, so those on screen stay where they are.
func (f *Feature) writeGIF(job *jobs.Job, _ *shell.Shown, options shell.SaveOptions) (js.Value, error) {
	steps := figure.Whole
	if options.FromDialog {
		steps = f.typedRange()
	}
	if _, err := steps.Within(playback.End); err != nil {
		return js.Value{}, err
	}
	lanes, s, palette := f.lanes(), f.Controller.Shown(), f.Screen.Palette()
	view := viewOf(lanes)
	var runs []link.PlannedRun
	for _, lane := range lanes {
		runs = append(runs, lane.Run.Run())
	}
	film, err := browser.Await(job, glue.Call("startGIF"))
	if err != nil {
		return js.Value{}, err
	}
	clock := playback.NewClock(runs...)
	defer clock.Close()
	panelsAt := func(step int) (panels []figure.Panel) {
		for clock.Seek(step); !clock.Work(job.Over); {
			job.Pace()
		}
		for _, t := range clock.Lanes {
			panels = append(panels, figure.PanelOf(t, figure.Frame(t, s, job.Pace), view))
		}
		return panels
	}

	// The last frame comes first: it says where the run ends, and has the most to make room for.
	last := panelsAt(steps.To)
	steps, err = steps.Within(clock.Position())
	if err != nil {
		return js.Value{}, err
	}
	e, err := newEasel(last, figure.Animation, palette)
	if err != nil {
		return js.Value{}, err
	}
	defer e.close()
	for frame := range steps.Frames() {
		job.Progress = float64(frame) / float64(steps.Frames())
		e.paint(job, panelsAt(steps.Step(frame)))
		if _, err := browser.Await(job, film.Call("add", e.canvas, steps.Delay(frame))); err != nil {
			return js.Value{}, err
		}
		job.Sleep(0)
	}
	return browser.Await(job, film.Call("finish"))
}
