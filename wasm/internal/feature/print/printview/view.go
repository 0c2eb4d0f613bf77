//go:build js && wasm

// Package printview is the Print view, and what the other views put on paper.
package printview

import (
	"syscall/js"

	"clew/maze/draw"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/print/worksheet"
	"clew/wasm/internal/model/plans"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
)

var glue = browser.Glue("print")

type view struct {
	shell.Basic
	app *shell.App
	// preview holds the pages. They are too many, and too large, to go through Vecty.
	preview js.Value
	// smallPrint is a form of its own, since its refusal need not hold up printing.
	smallPrint widget.Form
	result
}

// A result is a worksheet, or the reason why a maze makes none.
type result struct {
	// plan is the maze of the settings. It is a new one whenever that changes.
	plan    *link.Plan
	sheet   worksheet.Worksheet
	problem error
	first   *shell.Shown
}

// New returns the Print view.
func New(app *shell.App) shell.View {
	v := &view{app: app, preview: glue.Call("newPreview")}
	glue.Call("watchPrinting", v.preview, browser.Callback(func([]js.Value) { v.printOtherView() }))
	return v
}

// Enter offers the paper of the user's country. It goes into the link, which then means the same anywhere.
func (v *view) Enter(from settings.Settings) settings.Settings { return withLocalPaper(from) }

func withLocalPaper(s settings.Settings) settings.Settings {
	if !s.Has(settings.Paper) && glue.Call("usesLetter").Bool() {
		return s.With(settings.Paper, "letter")
	}
	return s
}

func (v *view) Prepare(job *browser.Job, r *shell.Preparation) (show func(), err error) {
	s, before := r.Settings, v.sheet.Settings
	next := result{sheet: worksheet.Worksheet{Settings: s, Address: glue.Call("siteAddress").String()}}
	if next.plan, err = r.Plans.Plan(s, job.Pace); err != nil {
		return nil, err
	}
	r.Accept()
	same := func(k settings.Key) bool { return s.Get(k) == before.Get(k) }
	sameMazes := next.plan == v.plan && v.problem == nil && same(settings.Difficulty) && worksheet.Count(s) == worksheet.Count(before)
	if sameMazes && same(settings.Paper) && same(settings.Orientation) && same(settings.PerPage) && same(settings.NameLine) && same(settings.Answers) {
		return func() {
			v.sheet.Settings = s
			glue.Call("entitle", v.preview, title(s))
		}, nil
	}

	pages := js.Null()
	// A maze that is too large still gets the view, whose controls are the way out.
	if next.sheet.Format, next.problem = worksheet.Fit(s, next.plan.Layout); next.problem == nil {
		if sameMazes {
			next.sheet.Picks = v.sheet.Picks
		}
		if pages, err = write(job, *r.Plans, &next); err != nil {
			return nil, err
		}
	}
	return func() {
		v.result = next
		glue.Call("show", v.preview, pages, title(s))
	}, nil
}

// write makes the pages, off screen.
func write(job *browser.Job, mazes plans.Cache, r *result) (pages js.Value, err error) {
	maker := worksheet.Maker{Cache: mazes, Pace: job.Pace, Progress: func(share float64) { job.Progress = share }}
	if r.sheet.Picks == nil {
		if r.sheet.Picks, err = maker.Choose(r.sheet.Settings, r.plan.Layout.Graph.Cells()); err != nil {
			return pages, err
		}
	}
	first, err := maker.Plan(r.sheet.Picks[0].Settings, job.Pace)
	if err != nil {
		return pages, err
	}
	r.first = &shell.Shown{Plan: first, Picture: draw.PictureOf(first.Layout, first.Maze(job.Pace), nil, job.Pace)}
	pages = newPages(&r.sheet)
	return pages, maker.Write(&r.sheet, func(page worksheet.Page) {
		job.Pace()
		glue.Call("addPage", pages, page.Label, page.SVG)
	})
}

func newPages(sheet *worksheet.Worksheet) js.Value {
	return glue.Call("newPages", sheet.Settings.Get(settings.Paper), sheet.Width, sheet.Height, worksheet.Trim, sheet.Margin, sheet.TitleWidth, worksheet.TitleHeight)
}

func title(s settings.Settings) string {
	switch {
	case s.Has(settings.Heading):
		return s.Get(settings.Heading)
	case worksheet.Count(s) == 1:
		return "Maze"
	}
	return "Mazes"
}

func (v *view) Hide() {
	v.result = result{}
	glue.Call("show", v.preview, nil, "")
}

// Shown gives Save the first maze of the set.
func (v *view) Shown() *shell.Shown { return v.first }

func (v *view) Report(state map[string]any) {
	if state["pages"] = 0; v.problem == nil {
		state["pages"] = v.sheet.Pages()
	}
}

// print waits for the pages, since the click on Print may be what committed a field.
func (v *view) print() {
	browser.Go(func(job *browser.Job) {
		for v.app.Preparing() {
			job.Sleep(20)
		}
		if v.app.View() != v || v.problem != nil || v.app.Form.Blocks() {
			return
		}
		if opened, _ := job.Await(glue.Call("openDialog")); !opened.Truthy() {
			v.app.Notify(shell.Notice{Text: "This page does not let Clew print. Use “Open in Clew”, and print from there.", IsError: true})
		}
	})
}
