//go:build js && wasm

package filesview

import (
	"cmp"
	"strconv"

	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/files"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// findings takes the place of the count of loops and moves, which mean nothing without a grid or without ends. Otherwise it is nil.
func (v *pictureView) findings() h.Node {
	said := "Clew found no grid in this picture, so it traced the passages."
	switch {
	case v.isAsking():
		said = "Tap the start and the goal on the picture."
	case !v.isGridless():
		return nil
	}
	return h.El(".findings", h.El("p", said))
}

// controls crop the picture and set its threshold, while it is on show.
func (v *pictureView) controls() h.Node {
	if !v.isOnShow() || v.cropping {
		return nil
	}
	setThreshold := func(value string) {
		v.edits.Threshold, _ = strconv.Atoi(value)
		v.showsWalls = true
		v.reread()
	}
	threshold := cmp.Or(v.edits.Threshold, v.overlay().Threshold, 50)
	slider := h.El("input", h.A("type", "range"), h.A("min", "4"), h.A("max", "96"), h.A("step", "2"), h.Value(strconv.Itoa(threshold)), h.OnInput(setThreshold))
	hasWalls := v.overlay().Mask != nil && !v.isAsking()
	return h.El(".stack.picture-controls",
		h.El(".row", h.If(hasWalls, h.Switch("Show what Clew read as wall", v.showsWalls, func(on bool) { v.showsWalls = on })),
			h.Button("Crop…", v.beginCrop, h.Class("begin-crop", true))),
		h.If(!v.isAsking(), widget.Labelled("Threshold: lower it to find fainter walls", slider)),
		h.If(v.edits.Threshold > 0, h.El(".row", h.Button("Automatic threshold", func() { setThreshold("0") }))))
}

// keeping says what becomes of the picture, and offers it with its route.
func (v *pictureView) keeping() h.Node {
	if !v.isOnShow() {
		return nil
	}
	return h.El(".stack", h.El("p.remarks", "The picture, your taps and your strokes stay in this browser. Save and Share give the maze as tiles, with these ends."),
		h.El(".row", h.Button("Save the picture with its route", v.save, h.Disabled(v.photo.Route == "")), h.Button("Forget the picture", v.forget)))
}

func (v *pictureView) save() {
	if !v.isDrawn() {
		return
	}
	name := files.SolvedPictureName(v.from.name)
	drawn := pictureGlue.Call("withRoute", v.image.shown, v.photo.Route, v.photo.RouteWidth, v.photo.Backing())
	v.Notices.StartTask("Saving the picture", func(job *jobs.Job) error {
		png, err := browser.Await(job, drawn)
		if err == nil {
			_, err = browser.Await(job, browser.Download(png, name, "image/png"))
		}
		return err
	})
}
