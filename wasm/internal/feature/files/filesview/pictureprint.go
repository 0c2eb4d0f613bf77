//go:build js && wasm

package filesview

import (
	"clew/maze/link"
	"clew/maze/settings"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/files/picture"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/photo"
)

// PhotoFor returns the picture that stands for a request's maze on paper, or nil unless that was traced from one.
func (f *Feature) PhotoFor(job *jobs.Job, r *controller.Request, plan *link.Plan) *photo.Photo {
	v, packed := f.opener.pictures, r.Get(settings.Maze)
	from, image := v.from, v.image
	if opened, isFile := r.Attachment.(*openedFile); isFile {
		from, image = opened.from, opened.image
	} else if packed != from.packed && packed != "" {
		from, image = v.find(job, packed)
		if image != nil {
			v.take(from, image)
		}
	}
	overlay := from.reading.Overlay
	if image == nil || from.packed != packed || overlay == nil {
		return nil
	}
	p := picture.PhotoOf(overlay, from.options.Picture.Crop, plan)
	if !overlay.Gridless && p.Ends != nil {
		return nil
	}
	p.Address, p.Route = image.address, picture.RouteOf(overlay, plan, job.Pace)
	return &p
}

// PhotoOnShow returns the picture that takes the place of the maze on screen, or nil.
func (f *Feature) PhotoOnShow() *photo.Photo {
	if v := f.opener.pictures; v.isDrawn() && v.onShow && v.player.Plan != nil {
		return &v.photo
	}
	return nil
}
