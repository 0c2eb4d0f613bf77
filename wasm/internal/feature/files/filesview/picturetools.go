//go:build js && wasm

package filesview

import (
	"math"
	"strconv"
	"syscall/js"

	"clew/maze/mazefile"
	"clew/maze/shape"
	"clew/wasm/internal/feature/files/picture"
	"clew/wasm/internal/widget/h"
)

// pictureTools is the state of the pointer and the keys on the picture. Its two handles are the ends, or two corners of the crop.
type pictureTools struct {
	cropping bool
	corners  [2]shape.Point
	// nextCorner is the one that a tap moves.
	nextCorner int
	// cursor stands in for the pointer on a keyboard.
	cursor shape.Point
	// pressed is set while a pointer is down, and dragging once it has moved. It began at pressedAt.
	pressed, dragging bool
	pressedAt         shape.Point
	// held is the handle under that pointer, or noHandle.
	held int
}

const noHandle = -1

// frame returns the part of the picture that is on show.
func (v *pictureView) frame() shape.Rect {
	if v.cropping {
		return v.photo.Whole
	}
	return v.photo.Frame
}

func (v *pictureView) handles() []shape.Point {
	if v.cropping {
		return v.corners[:]
	}
	return v.edits.Ends(v.photo.Ends)
}

func (v *pictureView) isBrushing() bool { return v.edits.Tool.IsBrush() && !v.cropping }

func (v *pictureView) moveHandle(i int, to shape.Point) {
	if v.cropping {
		v.corners[i] = to
	} else {
		v.edits.MoveEnd(picture.Tool(i), to, v.photo.Ends)
	}
}

// settle lets the route follow what has just been done.
func (v *pictureView) settle() {
	if v.edits.Stroke.Points != nil {
		v.edits.EndStroke(v.photo.Ends)
	}
	if !v.cropping {
		v.reread()
	}
}

func (v *pictureView) tap(at shape.Point) {
	if v.cropping {
		v.corners[v.nextCorner], v.nextCorner = at, 1-v.nextCorner
	} else {
		v.edits.Tap(at, v.photo.Ends)
	}
	v.settle()
}

func (v *pictureView) choose(tool picture.Tool) {
	v.edits.Tool, v.edits.Stroke = tool, mazefile.Stroke{}
	v.showsWalls = v.showsWalls || tool.IsBrush()
}

func (v *pictureView) undoStroke() {
	if len(v.edits.Strokes) > 0 {
		v.edits.UndoStroke()
		v.reread()
	}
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

// onPointer handles a tap, a drag or a stroke.
func (v *pictureView) onPointer(event js.Value) {
	kind := event.Get("type").String()
	isPartOfPress := event.Get("isPrimary").Bool() && (v.pressed || kind == "pointerdown" && event.Get("button").Int() == 0)
	if !v.isDrawn() || !isPartOfPress {
		return
	}
	switch at := v.placeOf(event); kind {
	case "pointerdown":
		v.press(at, event.Get("target"))
		event.Get("target").Call("setPointerCapture", event.Get("pointerId"))
	case "pointermove":
		v.drag(at)
	case "pointerup":
		v.release(at)
	default: // the browser has taken the touch, to scroll or zoom
		v.pressed, v.edits.Stroke = false, mazefile.Stroke{}
		if v.dragging && v.held != noHandle {
			v.settle()
		}
	}
	h.Refresh()
}

func (v *pictureView) press(at shape.Point, target js.Value) {
	v.pressed, v.dragging, v.pressedAt, v.held = true, false, at, noHandle
	if v.isBrushing() {
		v.edits.Stroke = mazefile.Stroke{}
		v.edits.Brush(at, v.photo.RouteWidth)
	} else if handle := target.Get("dataset").Get("handle"); handle.Truthy() {
		v.held, _ = strconv.Atoi(handle.String())
	}
}

func (v *pictureView) drag(to shape.Point) {
	if v.isBrushing() {
		v.edits.Brush(to, v.photo.RouteWidth)
		return
	}
	w, _ := picture.Size(v.frame())
	v.dragging = v.dragging || math.Hypot(to.X-v.pressedAt.X, to.Y-v.pressedAt.Y) > w/60/v.zoom
	if v.dragging && v.held == noHandle && v.cropping {
		v.corners[0], v.held = v.pressedAt, 1
	}
	if v.dragging && v.held != noHandle {
		v.moveHandle(v.held, to)
	}
}

func (v *pictureView) release(at shape.Point) {
	v.pressed = false
	switch {
	case v.isBrushing(), v.dragging && v.held != noHandle:
		v.settle()
	case v.dragging:
	case v.held != noHandle && v.cropping:
		v.nextCorner = v.held
	case v.held != noHandle:
		v.choose(picture.Tool(v.held))
	default:
		v.tap(at)
	}
}

var arrows = map[string]shape.Point{"ArrowLeft": {X: -1}, "ArrowRight": {X: 1}, "ArrowUp": {Y: -1}, "ArrowDown": {Y: 1}}

// afterArrow returns where an arrow key moves a place to. It goes farther with Shift.
func (v *pictureView) afterArrow(from shape.Point, event js.Value) (to shape.Point, moved bool) {
	way, isArrow := arrows[event.Get("key").String()]
	isShortcut := event.Get("altKey").Bool() || event.Get("metaKey").Bool()
	if !isArrow || isShortcut || !v.isDrawn() {
		return from, false
	}
	event.Call("preventDefault")
	length := max(picture.Size(v.frame())) / 100 / v.zoom
	if event.Get("shiftKey").Bool() {
		length *= 8
	}
	pictureGlue.Call("keepInView", event.Get("target"))
	return picture.Clamp(shape.Point{X: from.X + way.X*length, Y: from.Y + way.Y*length}, v.frame()), true
}

func (v *pictureView) onHandleKey(i int, event js.Value) {
	if i >= len(v.handles()) {
		return
	}
	if to, moved := v.afterArrow(v.handles()[i], event); moved {
		v.moveHandle(i, to)
		v.settle()
	}
}

// cursorAt is in the middle of the picture until it is moved.
func (v *pictureView) cursorAt() shape.Point {
	frame := v.frame()
	if v.cursor == (shape.Point{}) {
		return shape.Point{X: (frame.Min.X + frame.Max.X) / 2, Y: (frame.Min.Y + frame.Max.Y) / 2}
	}
	return picture.Clamp(v.cursor, frame)
}

func (v *pictureView) onCursorKey(event js.Value) {
	to, moved := v.afterArrow(v.cursorAt(), event)
	if !moved {
		return
	}
	v.cursor = shape.Point{X: max(to.X, 0.1), Y: to.Y}
	if v.edits.Stroke.Points != nil {
		v.edits.Brush(to, v.photo.RouteWidth)
	}
}

// pressCursor is a tap, or puts the brush down or lifts it.
func (v *pictureView) pressCursor() {
	switch {
	case !v.isBrushing():
		v.tap(v.cursorAt())
	case v.edits.Stroke.Points == nil:
		v.edits.Brush(v.cursorAt(), v.photo.RouteWidth)
	default:
		v.settle()
	}
}

func (v *pictureView) beginCrop() {
	frame := v.frame()
	v.pictureTools, v.zoom = pictureTools{cropping: true, corners: [2]shape.Point{frame.Min, frame.Max}}, 1
	v.setOnShow(true)
	h.Focus(".picture-handle.corner")
}

// endCrop reads only a part of the picture from now on.
func (v *pictureView) endCrop(crop shape.Rect) {
	if crop == v.photo.Whole {
		crop = shape.Rect{}
	}
	v.pictureTools, v.zoom = pictureTools{}, 1
	h.Focus(".begin-crop")
	if crop != v.edits.Crop {
		if len(v.edits.Taps) == 1 {
			v.edits.Taps = nil
		}
		v.edits.CropTo(crop)
		v.reread()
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
