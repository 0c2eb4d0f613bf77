//go:build js && wasm

// Package printview is the Print view, and what the other views put on paper.
package printview

import (
	"slices"
	"syscall/js"

	"clew/maze/draw"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/print/rules"
	"clew/wasm/internal/feature/print/worksheet"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/outline"
	"clew/wasm/internal/model/photo"
	"clew/wasm/internal/model/plans"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
)

var glue = browser.Glue("print")

// Needs are the parts of the page that Print uses.
type Needs struct {
	Controller *controller.Controller
	Controls   *shell.Controls
	Screen     *shell.Screen
	Notices    *shell.Notices
	Links      *shell.Links
	// Photos may be nil.
	Photos Photos
}

// Photos gives the pictures that traced mazes are printed as. Each is nil for any other maze.
type Photos interface {
	PhotoFor(job *jobs.Job, r *controller.Request, plan *link.Plan) *photo.Photo
	PhotoOnShow() *photo.Photo
}

type view struct {
	shell.Basic
	Needs
	// preview holds the pages. They are too many, and too large, to go through Vecty.
	preview js.Value
	// smallPrint is a form of its own, since its refusal need not hold up printing.
	smallPrint widget.Form
	class      classList
	outline    rules.Outline
	result
}

// A result is a worksheet, or the reason why a maze makes none.
type result struct {
	// plan is the maze of the settings. It is a new one whenever that changes, and nil if it was too large to build.
	plan    *link.Plan
	sheet   *worksheet.Worksheet
	problem error
	first   *shell.Shown
}

// New returns the Print view. It shares sizes with whatever else gives mazes an outline.
func New(page Needs, sizes *outline.Sizes) shell.View {
	v := &view{Needs: page, preview: glue.Call("newPreview"), outline: rules.Outline{Sizes: sizes}}
	glue.Call("watchPrinting", v.preview, browser.Callback(func([]js.Value) { v.printOtherView() }))
	return v
}

// FirstMaze has the usual size. The opening maze is small only so that it can be watched slowly.
func (v *view) FirstMaze(s settings.Settings) settings.Settings { return s.Without(settings.Size) }

// Enter offers the paper of the user's country. It goes into the link, which then means the same anywhere.
func (v *view) Enter(from settings.Settings) settings.Settings { return withLocalPaper(from) }

func withLocalPaper(s settings.Settings) settings.Settings {
	return rules.WithPaperOf(s, js.Global().Get("navigator").Get("language").String())
}

func (v *view) Check(job *jobs.Job, r *controller.Request) (controller.Build, error) {
	s := r.Settings
	sheet, err := worksheet.New(s)
	if err != nil {
		return nil, err
	}
	sheet.Names, sheet.Home = v.class.names, glue.Call("siteAddress").String()
	next := result{sheet: sheet, problem: worksheet.CheckSize(s)}
	// A maze that is too large is not built, but it still gets the view, whose controls are the way out.
	hasOtherFault := s.CheckWhole() != nil || link.Misfit(s.Generator(), s) != ""
	if next.problem == nil || hasOtherFault {
		next.plan, err = r.Plans.Check(s, job.Pace)
		if err != nil {
			return nil, err
		}
	}
	return func(job *jobs.Job) func() { return v.build(job, r, next) }, nil
}

func (v *view) build(job *jobs.Job, r *controller.Request, next result) (show func()) {
	if v.hasSameMazes(next) {
		if v.hasSamePages(next) {
			return func() {
				v.sheet.Settings = next.sheet.Settings
				glue.Call("entitle", v.preview, v.sheet.Title())
			}
		}
		if v.sheet.Photo == nil {
			next.sheet.Picks = v.sheet.Picks
		}
	}
	job.Label = "Making the pages"
	pages := js.Null()
	if next.problem == nil {
		r.Plans.Complete(next.plan, job.Pace)
		if v.Photos != nil {
			next.sheet.Photo = v.Photos.PhotoFor(job, r, next.plan)
		}
		pages, next.problem = write(job, *r.Plans, &next)
	}
	if next.problem != nil {
		pages, next.first = js.Null(), nil
	}
	return func() {
		v.result = next
		glue.Call("show", v.preview, pages, next.sheet.Title())
	}
}

func (v *view) hasSameMazes(next result) bool {
	if v.plan == nil || v.plan != next.plan || v.problem != nil {
		return false
	}
	return rules.PickAlike(next.sheet.Settings, v.sheet.Settings)
}

// hasSamePages reports whether at most the title has changed.
func (v *view) hasSamePages(next result) bool {
	return rules.PrintAlike(next.sheet.Settings, v.sheet.Settings) && slices.Equal(next.sheet.Names, v.sheet.Names)
}

// write makes the pages, off screen.
func write(job *jobs.Job, mazes plans.Cache, r *result) (pages js.Value, err error) {
	sheet := r.sheet
	if sheet.Settings.Get(settings.SmallPrint) == "qr" {
		sheet.Encode, err = loadQR(job)
		if err != nil {
			return pages, err
		}
	}
	if sheet.Photo != nil {
		err = sheet.FitPhoto(sheet.Photo)
	} else {
		err = sheet.Fit(r.plan.Layout)
	}
	if err != nil {
		return pages, err
	}
	maker := worksheet.Maker{Cache: mazes, Pace: job.Pace, Progress: func(share float64) { job.Progress = share }}
	if sheet.Picks == nil {
		sheet.Picks, err = maker.Choose(sheet.Settings, r.plan.Layout.Graph.Cells())
		if err != nil {
			return pages, err
		}
	}
	first := r.plan
	if sheet.Photo == nil {
		first, err = maker.Plan(sheet.Picks[0].Settings, job.Pace)
	}
	if err != nil {
		return pages, err
	}
	r.first = &shell.Shown{Plan: first, Picture: draw.PictureOf(first.Layout, first.Maze(job.Pace), nil, job.Pace)}
	pages = newPages(sheet)
	return pages, maker.Write(sheet, func(page worksheet.Page) {
		job.Pace()
		addPage(pages, page)
	})
}

func loadQR(job *jobs.Job) (encode func(text string) worksheet.QRCode, err error) {
	encoder, err := browser.Await(job, glue.Call("loadQR"))
	if err != nil {
		return nil, worksheet.Problem(err.Error())
	}
	return func(text string) worksheet.QRCode {
		code := encoder.Invoke(text)
		return worksheet.QRCode{Modules: code.Get("modules").Int(), Path: code.Get("path").String()}
	}, nil
}

func newPages(sheet *worksheet.Worksheet) js.Value {
	box := func(b worksheet.Box) []any { return []any{b.Left, b.Top, b.Width, b.Height} }
	return glue.Call("newPages", map[string]any{
		"paper": sheet.Settings.Get(settings.Paper), "width": sheet.Width, "height": sheet.Height, "trim": worksheet.Trim,
		"title": box(sheet.TitleBox), "instructions": box(sheet.InstructionsBox),
		"language": sheet.Words.Language, "ink": sheet.Theme.Wall.String(),
	})
}

func addPage(pages js.Value, page worksheet.Page) {
	glue.Call("addPage", pages, page.Label, page.SVG, page.Instructions)
}

func (v *view) Hide() {
	v.result = result{}
	glue.Call("show", v.preview, nil, "")
}

// Shown gives Save the first maze of the set.
func (v *view) Shown() *shell.Shown { return v.first }

func (v *view) Report(state map[string]any) {
	state["pages"] = 0
	if v.problem == nil {
		state["pages"] = v.sheet.Pages()
	}
}

// print asks for the pages once more, since the click on Print may be what committed a field,
// and Cancel may have left them without the latest names.
func (v *view) print() {
	browser.Go(func(job *jobs.Job) {
		err := v.Controller.DoAndWait(job, controller.Change(controller.AsIs).From(controller.Script))
		hasPages := err == nil && v.Screen.View() == v && v.problem == nil
		if !hasPages || v.Controls.Form.Blocks() || v.class.blocks() {
			return
		}
		if opened, _ := browser.Await(job, browser.Glue("printer").Call("openDialog")); !opened.Truthy() {
			v.Notices.Show(shell.Notice{Text: "This page does not let Clew print. Use “Open in Clew”, and print from there.", IsError: true})
		}
	})
}
