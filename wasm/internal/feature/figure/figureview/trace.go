//go:build js && wasm

package figureview

import (
	"errors"
	"syscall/js"

	"clew/maze/draw"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/figure"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

func checkTrace(lanes []shell.Lane) error {
	if len(lanes) != 1 {
		return errors.New("a trace is of one solver, so save it from Watch")
	}
	return figure.CheckTrace(lanes[0].Run.Run())
}

func (f *Feature) traceControls(*widget.Form) h.Node {
	return h.El(".trace-choices",
		h.Switch("Leave it blank, as an exercise", f.blank, func(on bool) { f.blank = on }),
		h.Button("Print with the map", f.printTrace),
		h.El("p.muted", "A file holds "+words.Number(figure.MostSaved)+" expansions, and paper "+words.Number(figure.MostPrinted)+"."))
}

func (f *Feature) traceVariant() string {
	if f.blank {
		return "exercise"
	}
	return "trace"
}

func (f *Feature) writeTrace(job *jobs.Job, _ *shell.Shown, options shell.SaveOptions) (js.Value, error) {
	trace, err := figure.NewTrace(f.lanes()[0].Run.Run(), figure.MostSaved, job.Pace)
	if err != nil {
		return js.Value{}, err
	}
	if options.FromDialog && f.blank {
		trace = trace.Blank()
	}
	return js.ValueOf(trace.CSV()), nil
}

func (f *Feature) printTrace() {
	lanes, s, blank := f.lanes(), f.Controller.Shown(), f.blank
	if f.printing != nil || checkTrace(lanes) != nil {
		return
	}
	f.Notices.Dismiss(shell.ErrorTopic)
	run := lanes[0].Run.Run()
	f.printing = f.Notices.StartTask("Making the table", func(job *jobs.Job) error {
		defer func() { f.printing = nil }()
		key, err := figure.NewTrace(run, figure.MostPrinted, job.Pace)
		if err != nil {
			return err
		}
		panel := figure.TraceMap(run, s, blank, job.Over, job.Pace)
		if figure.CheckSVG(panel) != nil {
			return errors.New("this maze is too large to print above its trace; save the table as a file")
		}
		palette := draw.LightPalette()
		palette.Card, palette.Ink = 0xffffff, 0
		svg, _ := figure.SVG([]figure.Panel{panel}, figure.Paper, palette, job.Pace) // checked above
		trace := key
		if blank {
			trace = key.Blank()
		}
		page := glue.Call("tracePage", svg, figure.Rules(run), blank)
		for i, row := range trace {
			var fields []any
			for _, field := range row {
				fields = append(fields, field)
			}
			glue.Call("addRow", page, fields, len(key[i][len(row)-2]))
		}
		return browser.Print(job, page)
	})
}
