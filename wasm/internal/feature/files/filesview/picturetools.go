//go:build js && wasm

package filesview

import (
	"syscall/js"

	"clew/maze"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/files/picture"
	"clew/wasm/internal/widget/h"
)

var endKeys = [2]settings.Key{settings.Start, settings.Goal}

// pictureTools is the state of moving the ends, or two corners of the crop. Either pair are the picture's two handles.
type pictureTools struct {
	cropping bool
	corners  [2]shape.Point
	// next is the handle that a tap moves.
	next int
	// pressed is set while a pointer is down, and dragging once it has moved. It began at pressedAt.
	pressed, dragging bool
	pressedAt         shape.Point
	// held is the handle under that pointer, or -1.
	held int
}

// frame returns the part of the picture that is on show.
func (v *pictureView) frame() shape.Rect {
	if crop := v.from.options.Picture.Crop; crop != (shape.Rect{}) && !v.cropping {
		return crop
	}
	return picture.Whole(v.overlay())
}

func (v *pictureView) handleAt(i int) shape.Point {
	if v.cropping {
		return v.corners[i]
	}
	return v.overlay().Place(v.ends[i])
}

// placeOf returns the place in the picture that a pointer is over.
func (v *pictureView) placeOf(event js.Value) shape.Point {
	box, frame := event.Get("target").Call("closest", ".picture-sheet").Call("getBoundingClientRect"), v.frame()
	w, h := picture.Size(frame)
	along := func(client, edge, size string) float64 {
		return (event.Get(client).Float() - box.Get(edge).Float()) / max(box.Get(size).Float(), 1)
	}
	return picture.Clamp(shape.Point{X: frame.Min.X + w*along("clientX", "left", "width"), Y: frame.Min.Y + h*along("clientY", "top", "height")}, frame)
}

// move puts a handle at a place. An end goes to the nearest floor, and the maze follows if settle is set.
func (v *pictureView) move(i int, to shape.Point, settle bool) {
	if v.cropping {
		v.corners[i] = to
	} else {
		v.moveEnd(i, v.overlay().Nearest(to), settle)
	}
	h.Refresh()
}

func (v *pictureView) moveEnd(i int, to maze.Cell, settle bool) {
	if to != v.ends[1-i] {
		v.ends[i] = to
	}
	if settle && v.Controller.Pending().Get(settings.Maze) == v.from.packed {
		v.Controller.Ask(controller.Set(endKeys[i], v.plan.Layout.Name(v.ends[i])))
	}
}

// onPointer handles a tap or a drag on the picture or on a handle.
func (v *pictureView) onPointer(event js.Value) {
	kind := event.Get("type").String()
	isPartOfPress := event.Get("isPrimary").Bool() && (kind == "pointerdown" || v.pressed)
	if !v.isDrawn() || !isPartOfPress {
		return
	}
	at := v.placeOf(event)
	switch kind {
	case "pointerdown":
		v.pressed, v.pressedAt = event.Get("button").Int() == 0, at
		v.dragging = false
		v.held = -1
		if handle := event.Get("target").Get("dataset").Get("handle"); handle.Truthy() {
			v.held = int(handle.String()[0] - '0')
		}
		event.Get("target").Call("setPointerCapture", event.Get("pointerId"))
	case "pointermove":
		w, _ := picture.Size(v.frame())
		slop := w / 80 / v.zoom
		v.dragging = v.dragging || max(at.X-v.pressedAt.X, v.pressedAt.X-at.X, at.Y-v.pressedAt.Y, v.pressedAt.Y-at.Y) > slop
		if !v.dragging {
			return
		}
		if v.held < 0 && v.cropping {
			v.corners[0], v.held = v.pressedAt, 1
		}
		if v.held >= 0 {
			v.move(v.held, at, false)
		}
	default:
		v.pressed = false
		switch {
		case v.dragging && v.held >= 0:
			v.move(v.held, v.handleAt(v.held), true)
		case v.dragging || kind == "pointercancel":
		case v.held >= 0:
			v.next = v.held
			h.Refresh()
		default:
			v.move(v.next, at, true)
			v.next = 1 - v.next
		}
	}
}

// onHandleKey moves a handle by the arrow keys, and farther with Shift.
func (v *pictureView) onHandleKey(i int, event js.Value) {
	way, ok := map[string]shape.Point{"ArrowLeft": {X: -1}, "ArrowRight": {X: 1}, "ArrowUp": {Y: -1}, "ArrowDown": {Y: 1}}[event.Get("key").String()]
	isShortcut := event.Get("altKey").Bool() || event.Get("metaKey").Bool()
	if !ok || isShortcut || !v.isDrawn() {
		return
	}
	event.Call("preventDefault")
	length := max(picture.Size(v.frame())) / 100
	if event.Get("shiftKey").Bool() {
		length *= 8
	}
	step := shape.Point{X: way.X * length, Y: way.Y * length}
	if v.cropping {
		v.corners[i] = picture.Clamp(shape.Point{X: v.corners[i].X + step.X, Y: v.corners[i].Y + step.Y}, v.frame())
	} else {
		v.moveEnd(i, picture.Nudge(v.overlay(), v.ends[i], step), true)
	}
}

func (v *pictureView) beginCrop() {
	frame := v.frame()
	v.pictureTools, v.zoom = pictureTools{cropping: true, corners: [2]shape.Point{frame.Min, frame.Max}}, 1
	v.setOnShow(true)
	h.Focus(".picture-handle")
}

// endCrop reads only a part of the picture from now on.
func (v *pictureView) endCrop(crop shape.Rect) {
	if crop == picture.Whole(v.overlay()) {
		crop = shape.Rect{}
	}
	v.pictureTools = pictureTools{}
	h.Focus(".begin-crop")
	if crop != v.wanted.Picture.Crop {
		v.reread(func(o *mazefile.PictureOptions) { o.Crop = crop })
	}
}

func (v *pictureView) setOnShow(on bool) {
	v.onShow = on
	if !on {
		v.pictureTools = pictureTools{}
	}
	if v.player.Plan != nil {
		v.player.Update()
	}
}
