//go:build js && wasm

package filesview

import (
	"syscall/js"

	"clew/maze/link"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/files/picture"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/photo"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

// A pictureView shows a maze's route over the picture that it was read from. The maze
// itself is tiles in the settings, like any other. The picture is kept beside it, in this browser.
type pictureView struct {
	*opener
	player *player.Player

	from  source
	image *pictureFile
	// sought is the last maze whose picture was looked for.
	sought string

	// plan is what photo was worked out for, and routed is set once its route has been.
	plan    *link.Plan
	photo   photo.Photo
	routed  bool
	routing *jobs.Job
	// mask is a canvas of what was taken for wall.
	mask js.Value

	// onShow is set while the picture takes the place of the tiles.
	onShow, wasSolving, showsWalls bool
	zoom                           float64

	// edits are how the picture is about to be read again, and rereading is set until it has been.
	edits     picture.Editor
	rereading bool
	pictureTools
}

func (v *pictureView) overlay() *mazefile.Overlay { return v.from.reading.Overlay }

// isPresent reports whether the maze on screen is the picture's.
func (v *pictureView) isPresent() bool {
	s := v.Controller.Shown()
	return v.overlay() != nil && v.from.packed == s.Get(settings.Maze) && s.ShowsEverything()
}

// isDrawn reports whether the picture is ready to be shown too.
func (v *pictureView) isDrawn() bool { return v.isPresent() && v.plan != nil }

func (v *pictureView) isGridless() bool { return v.isPresent() && v.overlay().Gridless }

// isAsking reports whether the picture waits for its taps.
func (v *pictureView) isAsking() bool { return v.isDrawn() && v.photo.Ends == nil }

func (v *pictureView) isOnShow() bool { return v.isPresent() && v.onShow }

// take makes a picture that has just been read the one to show.
func (v *pictureView) take(from source, image *pictureFile) {
	overlay := from.reading.Overlay
	if image != v.image {
		v.image.release()
		v.image, v.photo = image, photo.Photo{}
		v.onShow = overlay.Gridless || from.options.Picture.Taps != nil
		v.showsWalls = overlay.NeedsTaps || from.options.Picture.Taps != nil
		v.edits, v.pictureTools = picture.Editor{}, pictureTools{}
		v.zoom = 1
	}
	v.from = from
	v.plan = nil
	v.sought = ""
	v.paintMask()
	if !v.rereading {
		v.edits.PictureOptions = from.options.Picture
	}
}

func (v *pictureView) paintMask() {
	if v.mask.IsUndefined() {
		v.mask = js.Global().Get("document").Call("createElement", "canvas")
	}
	if m := v.overlay().Mask; m != nil {
		pictureGlue.Call("paintMask", v.mask, browser.Bytes(m.Pixels), m.W, m.H)
	}
}

// Renderer is part of player.RendererSource. It also keeps the route up to date.
func (v *pictureView) Renderer(p *player.Player) player.Renderer {
	v.player = p
	s := v.Controller.Shown()
	if packed := s.Get(settings.Maze); !v.isPresent() || p.Plan.Settings.Get(settings.Maze) != packed {
		isUnknown := packed != v.sought && packed != v.from.packed && packed != v.last.packed
		couldHavePicture := p.Plan.Given && p.Plan.Layout.KeepIslands
		if isUnknown && couldHavePicture && s.ShowsEverything() {
			v.recall(packed)
		} else if packed != v.sought {
			v.sought = ""
		}
		return nil
	}
	if v.last.packed != v.from.packed {
		v.last = v.from
	}
	// A search is shown on the tiles, where it takes place.
	if p.Solving() != v.wasSolving {
		v.wasSolving = p.Solving()
		v.onShow = !p.Solving() && (v.overlay().Gridless || v.edits.Taps != nil)
		h.Refresh()
	}
	if p.Plan != v.plan {
		v.draw(p.Plan)
	}
	v.onShow = v.onShow || v.isAsking()
	if !v.onShow {
		return nil
	}
	return v
}

// draw works out the route for a plan's ends. The last one stays up meanwhile.
func (v *pictureView) draw(plan *link.Plan) {
	overlay, route := v.overlay(), v.photo.Route
	v.plan, v.routed = plan, false
	v.photo = picture.PhotoOf(overlay, v.from.options.Picture.Crop, plan)
	v.photo.Address, v.photo.Route = v.image.address, route
	if picture.HasOwnEnds(plan.Settings) && v.photo.Ends != nil && !v.rereading {
		v.edits.Taps = v.photo.Ends
	}
	if v.photo.Ends == nil && v.edits.Tool.IsBrush() {
		v.edits.Tool = picture.Start
	}
	v.routing.Cancel()
	v.routing = browser.Go(func(job *jobs.Job) {
		route := picture.RouteOf(overlay, plan, job.Pace)
		v.photo.Route, v.routed = route, true
	})
}

// dropOldPlan lets go of a maze that has left the screen, which can be far larger than its picture.
func (v *pictureView) dropOldPlan() {
	if v.plan != nil && v.plan.Settings.Get(settings.Maze) != v.Controller.Shown().Get(settings.Maze) {
		v.routing.Cancel()
		v.plan = nil
	}
}

// reread reads the picture as it has been edited. Edits that are made meanwhile are read together, next.
func (v *pictureView) reread() {
	h.Refresh()
	if v.rereading || len(v.edits.Taps) == 1 {
		return
	}
	v.rereading = true
	v.Notices.Dismiss(shell.ErrorTopic)
	v.Controller.Do(controller.Command{Source: controller.Input, Label: "Looking for the route", Run: v.readAsEdited, Done: func(err error) {
		v.rereading = false
		v.Notices.ShowError(err)
		if err == nil && v.isPresent() && !v.isEdited(v.from.options) {
			v.reread()
		} else {
			v.edits.PictureOptions = v.from.options.Picture
		}
	}})
}

// isEdited reports whether options are those of the latest edit.
func (v *pictureView) isEdited(options mazefile.Options) bool {
	latest := options
	latest.Picture = v.edits.PictureOptions
	return picture.OptionsText(options) == picture.OptionsText(latest)
}

func (v *pictureView) readAsEdited(job *jobs.Job, s settings.Settings) (*controller.Request, error) {
	for v.isPresent() {
		from := v.from
		from.options.Picture = v.edits.PictureOptions
		reading, err := readPicture(job, from)
		if err != nil {
			return nil, err
		}
		if v.isEdited(from.options) {
			request := v.requestFor(job, s.Without(settings.Solve), from, reading)
			request.EditGroup = v.image.address
			return request, nil
		}
	}
	return nil, nil
}
