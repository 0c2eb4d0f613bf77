//go:build js && wasm

package filesview

import (
	"cmp"
	"strconv"

	"clew/maze/mazefile"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/files"
	"clew/wasm/internal/feature/files/picture"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// leastCrop is in pixels.
const leastCrop = 3

// findings takes the place of the count of loops and moves, which mean nothing without a grid. Otherwise it is nil.
func (v *pictureView) findings() h.Node {
	if !v.isGridless() {
		return nil
	}
	said := "Looking for a route…"
	if v.routed && v.route == "" {
		said = "No route was found from the start to the goal."
	} else if v.routed || v.route != "" {
		said = "A route was found from the start to the goal."
	}
	return h.El(".findings", h.El("p", h.A("role", "status"), said))
}

// controls move the ends, crop and set the threshold, while the picture is on show.
func (v *pictureView) controls() h.Node {
	if !v.isOnShow() {
		return nil
	}
	if v.cropping {
		crop := picture.Between(v.corners)
		return h.El(".stack.picture-controls",
			h.El("p", "Drag a box round the maze, or tap two of its corners. The arrow keys move a corner too."),
			h.El(".row", h.Button("Crop to this", func() { v.endCrop(crop) }, h.Primary, h.Disabled(min(picture.Size(crop)) < leastCrop)),
				h.Button("Whole picture", func() { v.endCrop(picture.Whole(v.overlay())) }),
				h.Button("Cancel", func() { v.endCrop(v.wanted.Picture.Crop) })))
	}
	end := func(i int, label string) h.Node {
		return h.Button(label, func() { v.next = i }, h.Bool("aria-pressed", v.next == i))
	}
	threshold := cmp.Or(v.wanted.Picture.Threshold, v.overlay().Threshold, 50)
	return h.El(".stack.picture-controls",
		h.El(".row", h.El(".row", h.A("role", "group"), h.Label("A tap on the picture moves the"), h.El("span.muted", "Tap to move"), end(0, "Start"), end(1, "Goal")),
			h.Button("Crop…", v.beginCrop, h.Class("begin-crop", true))),
		widget.Labelled("Threshold: lower it to find fainter walls", h.El("input", h.A("type", "range"), h.A("min", "4"), h.A("max", "96"), h.A("step", "2"),
			h.Value(strconv.Itoa(threshold)),
			h.OnInput(func(value string) {
				v.showsFloor = true
				v.reread(func(o *mazefile.PictureOptions) { o.Threshold, _ = strconv.Atoi(value) })
			}))),
		h.El(".row", h.If(v.floor != "", h.Switch("Tint what was read as floor", v.showsFloor, func(on bool) { v.showsFloor = on })),
			h.If(v.wanted.Picture.Threshold > 0, h.Button("Automatic", func() {
				v.reread(func(o *mazefile.PictureOptions) { o.Threshold = 0 })
			}, h.Label("Automatic threshold")))))
}

// keeping says what becomes of the picture, and offers it with its route.
func (v *pictureView) keeping() h.Node {
	if !v.isOnShow() {
		return nil
	}
	return h.El(".stack", h.El("p.remarks", "The picture stays in this browser. Save and Share give the maze as tiles, with these ends."),
		h.El(".row", h.Button("Save the picture with its route", v.save, h.Disabled(v.route == "")), h.Button("Forget the picture", v.forget)))
}

func (v *pictureView) save() {
	if !v.isDrawn() {
		return
	}
	background := "#fff"
	if v.overlay().LightWalls {
		background = "#000"
	}
	name := files.SolvedPictureName(v.from.name)
	drawn := pictureGlue.Call("withRoute", v.image, v.route, picture.RouteWidth(v.overlay(), v.plan.Layout), background)
	v.Notices.StartTask("Saving the picture", func(job *jobs.Job) error {
		png, err := browser.Await(job, drawn)
		if err == nil {
			_, err = browser.Await(job, browser.Download(png, name, "image/png"))
		}
		return err
	})
}
