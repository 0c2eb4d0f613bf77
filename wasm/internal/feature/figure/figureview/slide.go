//go:build js && wasm

package figureview

import (
	"errors"
	"syscall/js"

	"clew/maze/draw"
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/figure"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

var slideGlue = browser.Glue("slide")

func (f *Feature) writeSlide(job *jobs.Job, _ *shell.Shown, _ shell.SaveOptions) (js.Value, error) {
	return f.Slide(job, "")
}

// Slide returns the PNG of the run on screen as Present shows it. class is for styles that leave a part out.
func (f *Feature) Slide(job *jobs.Job, class string) (js.Value, error) {
	view, hasLanes := f.Screen.View().(shell.Lanes)
	if !hasLanes || view.Lanes() == nil {
		return js.Value{}, errNoRun
	}
	if f.Controller.Shown().Has(settings.Tour) {
		view.Slide() // so that its captions are given to the formatter
		browser.Await(job, browser.Glue("markdown").Call("formatted"))
	}
	page, lanes := h.Copy(view.Slide()), view.Lanes()
	var mazes []any
	for _, lane := range lanes {
		camera := figure.SlideCamera(figure.Panel{Picture: lane.Picture, View: viewOf(lanes)}, len(lanes))
		canvas := savingGlue.Call("scratchCanvas", camera.Width, camera.Height)
		if !canvas.Truthy() {
			return js.Value{}, errors.New("the browser has no memory left for the picture")
		}
		var painter draw.Painter
		screen := browser.CanvasOf(canvas)
		for changed := true; !painter.Paint(screen, lane.Picture, f.Screen.Palette(), camera, changed, job.Over, lane.Stage.Overlay); changed = false {
			job.Pace()
		}
		mazes = append(mazes, canvas)
	}
	return browser.Await(job, slideGlue.Call("toPNG", page, mazes, class, f.Screen.Palette().IsDark()))
}
