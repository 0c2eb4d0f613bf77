//go:build js && wasm

package filesview

import (
	"syscall/js"

	"clew/maze"
	"clew/maze/link"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/files/picture"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

// A pictureView shows a maze's route over the picture that it was read from. The maze
// itself is tiles in the settings, like any other. The picture is kept beside it, in this browser.
type pictureView struct {
	*opener
	player *player.Player

	// from is the picture's source, image its file as the browser can show it, and address that file's URL.
	from    source
	image   js.Value
	address string
	// sought is the last maze whose picture was looked for.
	sought string

	// plan is what ends, route and floor were worked out for. The last two are SVG paths.
	plan         *link.Plan
	drawing      *jobs.Job
	ends         [2]maze.Cell
	route, floor string
	routed       bool

	// onShow is set while the picture takes the place of the tiles.
	onShow, wasSolving, showsFloor bool
	zoom                           float64
	pictureTools

	// wanted is how the picture is about to be read again, and rereading is set until it has been.
	wanted    mazefile.Options
	rereading bool
}

func (v *pictureView) overlay() *mazefile.Overlay { return v.from.reading.Overlay }

// isPresent reports whether the maze on screen is the picture's.
func (v *pictureView) isPresent() bool {
	s := v.Controller.Shown()
	return v.overlay() != nil && v.from.packed == s.Get(settings.Maze) && s.ShowsEverything()
}

// isDrawn reports whether the picture's ends have been placed on it too.
func (v *pictureView) isDrawn() bool { return v.isPresent() && v.plan != nil }

func (v *pictureView) isGridless() bool { return v.isPresent() && v.overlay().Gridless }

func (v *pictureView) isOnShow() bool { return v.isPresent() && v.onShow }

// take makes a picture that has just been read the one to show. image is its file as the browser can show it.
func (v *pictureView) take(from source, image js.Value) {
	if !from.file.Equal(v.from.file) {
		urls := js.Global().Get("URL")
		urls.Call("revokeObjectURL", v.address)
		v.image, v.address = image, urls.Call("createObjectURL", image).String()
		v.onShow = from.reading.Overlay.Gridless
		v.showsFloor = false
		v.pictureTools = pictureTools{}
	}
	v.from = from
	v.plan = nil
	v.sought = ""
	v.zoom = 1
	if !v.rereading {
		v.wanted = from.options
	}
}

// withSameEnds returns the settings of a file's maze with any ends that the user had put on the same picture.
func (v *pictureView) withSameEnds(from source, l *shape.Layout, s settings.Settings) settings.Settings {
	overlay := from.reading.Overlay
	if overlay == nil {
		return s
	}
	if v.isDrawn() && from.file.Equal(v.from.file) {
		for i, k := range endKeys {
			at, crop := v.overlay().Place(v.ends[i]), from.options.Picture.Crop
			if v.Controller.Shown().Has(k) && (crop == shape.Rect{} || picture.Clamp(at, crop) == at) {
				s = s.With(k, l.Name(overlay.Nearest(at)))
			}
		}
	}
	return s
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
		v.onShow = !p.Solving() && v.overlay().Gridless
		h.Refresh()
	}
	if p.Plan != v.plan {
		v.draw(p.Plan)
	}
	if !v.onShow {
		return nil
	}
	return v
}

// draw works out the route for a plan's ends.
func (v *pictureView) draw(plan *link.Plan) {
	m, overlay := plan.Finished(), v.overlay()
	if v.plan == nil {
		v.route, v.floor = "", ""
	}
	v.plan, v.routed = plan, false
	wanted := v.Controller.Pending()
	hasWantedEnds := wanted.Get(settings.Start) == plan.Settings.Get(settings.Start) && wanted.Get(settings.Goal) == plan.Settings.Get(settings.Goal)
	if hasWantedEnds || v.route == "" {
		v.ends = [2]maze.Cell{m.Start, m.Goals[0]}
	}
	v.drawing.Cancel()
	v.drawing = browser.Go(func(job *jobs.Job) {
		route := picture.LinePath(overlay.Route(m.Start, m.Goals, job.Pace), job.Pace)
		if v.floor == "" {
			v.floor = picture.FloorPath(overlay, job.Pace)
		}
		v.route, v.routed = route, true
	})
}

// reread reads the picture another way. Changes that are made meanwhile are read together, next.
func (v *pictureView) reread(change func(*mazefile.PictureOptions)) {
	change(&v.wanted.Picture)
	v.wanted.Picture.Insist = true
	if v.rereading {
		return
	}
	v.rereading = true
	v.Notices.Dismiss(shell.ErrorTopic)
	v.Controller.Do(controller.Command{Source: controller.Input, Label: "Reading the picture again", Run: v.readAsWanted, Done: func(err error) {
		v.rereading = false
		v.Notices.ShowError(err)
		if err == nil && v.isBehind() {
			v.reread(func(*mazefile.PictureOptions) {})
		} else {
			v.wanted = v.from.options
		}
	}})
}

// isBehind reports whether the picture on screen has yet to be read as it is wanted.
func (v *pictureView) isBehind() bool {
	return v.isPresent() && v.from.options.Picture != v.wanted.Picture
}

func (v *pictureView) readAsWanted(job *jobs.Job, s settings.Settings) (*controller.Request, error) {
	for v.isBehind() {
		from := v.from
		from.options = v.wanted
		reading, err := readPicture(job, from)
		if err != nil {
			return nil, err
		}
		if from.options.Picture == v.wanted.Picture {
			request := v.requestFor(job, s.Without(settings.Solve), from, reading)
			request.EditGroup = v.address
			return request, nil
		}
	}
	return nil, nil
}
