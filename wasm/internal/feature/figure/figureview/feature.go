//go:build js && wasm

// Package figureview adds the run on screen to Save: a figure, a slide, an animation and a trace.
package figureview

import (
	"errors"
	"syscall/js"

	"clew/maze/shape"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/figure"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/shell"
)

var (
	glue       = browser.Glue("figure")
	savingGlue = browser.Glue("saving")

	errNoRun = errors.New("there is no run on screen; go to Watch or Race")
)

// Needs are the parts of the page that saving a run uses.
type Needs struct {
	Controller *controller.Controller
	Screen     *shell.Screen
	Notices    *shell.Notices
}

// A Feature is the formats, and the choices that the Save dialog remembers for them.
type Feature struct {
	Needs
	// from and to are as typed.
	from, to string
	blank    bool
	printing *jobs.Job
}

// New returns the feature.
func New(page Needs) *Feature { return &Feature{Needs: page} }

// Formats returns what a run can be saved as.
func (f *Feature) Formats() []*shell.Format {
	return []*shell.Format{{
		Name: "slide", Title: "Slide (PNG)", Extension: "png", MIME: "image/png", Write: f.writeSlide, Unfit: f.unfit(nil),
		Run: &shell.RunFormat{Purpose: "This step as Present shows it, 1,920 × 1,080", Still: true},
	}, {
		Name: "figure", Title: "Figure (SVG)", Extension: "svg", MIME: "image/svg+xml", Write: f.writeSVG,
		Unfit: f.unfit(func(lanes []shell.Lane) error {
			return figure.CheckSVG(figure.Panel{Picture: lanes[0].Picture, View: viewOf(lanes)})
		}),
		Run: &shell.RunFormat{Purpose: "The maze and its legend in lines and text, sharp at any size", Still: true},
	}, {
		Name: "gif", Title: "Animation (GIF)", Extension: "gif", MIME: "image/gif", Write: f.writeGIF, Unfit: f.unfit(checkSteps),
		Run: &shell.RunFormat{Purpose: "A range of steps, in a loop", Controls: f.rangeControls, Reset: func() { f.from, f.to = "", "" }},
	}, {
		Name: "trace", Title: "Trace table (CSV)", Extension: "csv", MIME: "text/csv", Write: f.writeTrace, Unfit: f.unfit(checkTrace),
		Run: &shell.RunFormat{Purpose: "Each cell expanded, and the frontier after it", Controls: f.traceControls, Variant: f.traceVariant,
			Reset: func() { f.printing.Cancel() }},
	}}
}

// lanes returns the runs on screen, if any.
func (f *Feature) lanes() []shell.Lane {
	if view, ok := f.Screen.View().(shell.Lanes); ok {
		return view.Lanes()
	}
	return nil
}

func (f *Feature) unfit(check func([]shell.Lane) error) func(*shell.Shown) string {
	return func(*shell.Shown) string {
		lanes := f.lanes()
		if lanes == nil {
			return errNoRun.Error()
		}
		if check != nil {
			if err := check(lanes); err != nil {
				return err.Error()
			}
		}
		return ""
	}
}

// viewOf returns the part of the plane that the user has zoomed in on, if they have. Lanes share it.
func viewOf(lanes []shell.Lane) shape.Rect {
	stage, picture := lanes[0].Stage, lanes[0].Picture
	if stage.Viewport.IsFitted() || stage.CellWidth() == 0 {
		return shape.Rect{}
	}
	if view := figure.InView(picture, stage.Camera()); view.Min.X < view.Max.X && view.Min.Y < view.Max.Y {
		return view
	}
	return shape.Rect{}
}

// panels returns what is on screen.
func (f *Feature) panels() (panels []figure.Panel) {
	lanes := f.lanes()
	for _, lane := range lanes {
		panel := figure.PanelOf(lane.Run, lane.Picture, viewOf(lanes))
		if lane.Standing != "" {
			panel.Caption = lane.Standing + " · " + panel.Caption
		}
		panels = append(panels, panel)
	}
	return panels
}

func (f *Feature) writeSVG(job *jobs.Job, _ *shell.Shown, _ shell.SaveOptions) (js.Value, error) {
	panels := f.panels()
	if lanes := f.lanes(); len(lanes) == 1 {
		panels[0].Board = figure.BoardOf(lanes[0].Run, lanes[0].Picture, f.Controller.Shown(), figure.Drawing, f.Screen.Palette())
	}
	svg, err := figure.SVG(panels, figure.Drawing, f.Screen.Palette(), job.Pace)
	return js.ValueOf(svg), err
}
