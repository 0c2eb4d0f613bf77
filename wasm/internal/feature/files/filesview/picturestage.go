//go:build js && wasm

package filesview

import (
	"slices"
	"strconv"
	"syscall/js"

	"clew/maze/draw"
	"clew/maze/mazefile"
	"clew/maze/shape"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/files/picture"
	"clew/wasm/internal/player"
	"clew/wasm/internal/widget/h"
)

// Show is part of player.Renderer.
func (v *pictureView) Show(p *draw.Picture) { h.Refresh() }

// Frame is part of player.Renderer.
func (v *pictureView) Frame(float64) bool { return false }

// Key is part of player.Renderer.
func (v *pictureView) Key(k browser.Key) (used bool) {
	factor, used := map[string]float64{"+": zoomStep, "=": zoomStep, "-": 1 / zoomStep, "_": 1 / zoomStep, "f": 0, "0": 0}[k.Name]
	used = used && !k.Released && !k.Command
	if used {
		v.zoomBy(factor)
	}
	return used
}

const zoomStep, mostZoom = 1.5, 12

func (v *pictureView) zoomBy(factor float64) {
	v.zoom = min(max(v.zoom*factor, 1), mostZoom)
	pictureGlue.Call("keepCentred")
}

// Tools is part of player.Renderer.
func (v *pictureView) Tools() h.Node {
	return h.El(".stage-tools",
		h.IconButton("Zoom out", "M6 12h12", func() { v.zoomBy(1 / zoomStep) }),
		h.IconButton("Zoom in", "M6 12h12M12 6v12", func() { v.zoomBy(zoomStep) }),
		h.IconButton("Fit", "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5", func() { v.zoomBy(0) }))
}

// StageTool is the button that changes between the picture and its tiles.
func (v *pictureView) StageTool(*player.Player) h.Node {
	if !v.isPresent() || v.isAsking() {
		return nil
	}
	label := "Show picture"
	if v.onShow {
		label = "Show tiles"
	}
	return h.Button(label, func() { v.setOnShow(!v.onShow) })
}

func number(x float64) string { return strconv.FormatFloat(x, 'f', 3, 64) }

// Render is part of player.Renderer.
func (v *pictureView) Render() h.Node {
	if !v.isDrawn() {
		return h.El(".stage")
	}
	var listeners []any
	for _, kind := range [...]string{"pointerdown", "pointermove", "pointerup", "pointercancel"} {
		listeners = append(listeners, h.OnOften(kind, v.onPointer))
	}
	wide, tall := picture.Size(v.frame())
	sheet := h.El(".picture-sheet", h.Class("cropping", v.cropping), h.Class("brushing", v.isBrushing()),
		h.Style{"--shape", number(wide / tall)}, h.Style{"--zoom", number(v.zoom)}, listeners,
		v.renderPicture(), v.renderCursor(), v.renderHandles())
	return h.El(".stage.picture-stage", h.Style{"--aspect", number(min(max(wide/tall, 0.6), 4))},
		v.renderBar(), h.El(".picture-area", h.El(".picture-window", sheet)))
}

// at returns the styles that put an element at a place in the picture.
func (v *pictureView) at(p shape.Point) []any {
	frame := v.frame()
	wide, tall := picture.Size(frame)
	return []any{h.Style{"left", number(100*(p.X-frame.Min.X)/wide) + "%"}, h.Style{"top", number(100*(p.Y-frame.Min.Y)/tall) + "%"}}
}

// over returns the styles that make an element cover a part of the picture.
func (v *pictureView) over(r shape.Rect) []any {
	wide, tall := picture.Size(v.frame())
	across, down := picture.Size(r)
	return append(v.at(r.Min), h.Style{"width", number(100*across/wide) + "%"}, h.Style{"height", number(100*down/tall) + "%"})
}

func (v *pictureView) renderPicture() h.Node {
	frame := v.frame()
	wide, tall := picture.Size(frame)
	var mask h.Node
	if m := v.overlay().Mask; m != nil {
		box := shape.Rect{Min: shape.Point{X: float64(m.Box.Left), Y: float64(m.Box.Top)}, Max: shape.Point{X: float64(m.Box.Right), Y: float64(m.Box.Bottom)}}
		isWanted := (v.showsWalls || v.isStuck()) && !v.isAsking() && !v.cropping
		mask = h.El(".picture-mask", h.Flag("hidden", !isWanted), v.over(box), h.Slot(v.mask))
	}
	return h.El(".picture-clip", h.Class("light-walls", v.photo.LightWalls), h.Class("tiny", max(wide, tall) < 200),
		h.El("img", h.A("src", v.photo.Address), h.A("alt", "The picture that the maze was read from"), h.A("decoding", "async"), v.over(v.photo.Whole)),
		mask,
		h.El("svg:svg", h.A("aria-hidden", "true"), h.A("preserveAspectRatio", "none"),
			h.A("viewBox", number(frame.Min.X)+" "+number(frame.Min.Y)+" "+number(wide)+" "+number(tall)), v.renderLines()),
		h.If(v.cropping, h.El(".picture-crop", v.over(picture.Between(v.corners)))))
}

// renderLines draws the user's strokes, and the route over them.
func (v *pictureView) renderLines() (lines []h.Node) {
	add := func(class, path string, width float64) {
		if path != "" && !v.cropping {
			lines = append(lines, h.El("svg:path", h.A("class", class), h.A("d", path), h.A("stroke-width", number(width))))
		}
	}
	for _, stroke := range slices.Concat(v.edits.Strokes, []mazefile.Stroke{v.edits.Stroke}) {
		class := "erased"
		if stroke.Wall {
			class = "drawn"
		}
		add(class, picture.StrokePath(stroke), 2*stroke.Radius)
	}
	add("halo", v.photo.Route, 1.7*v.photo.RouteWidth)
	add("route", v.photo.Route, v.photo.RouteWidth)
	return lines
}

func (v *pictureView) renderHandles() (handles []h.Node) {
	for i, place := range v.handles() {
		kind, label := [2]string{"start", "goal"}[i], [2]string{"Start", "Goal"}[i]
		if v.cropping {
			kind, label = "corner", [2]string{"First", "Second"}[i]+" corner of the crop"
		}
		handles = append(handles, h.El("button.picture-handle", h.Class(kind, true), h.A("type", "button"), h.A("data-handle", strconv.Itoa(i)),
			h.Label(label+": move with the arrow keys"), v.at(place), h.On("keydown", func(event js.Value) { v.onHandleKey(i, event) })))
	}
	return handles
}

// renderCursor is seen only while it has the focus.
func (v *pictureView) renderCursor() h.Node {
	hint := "Arrow keys move. Enter taps."
	if v.isBrushing() && v.edits.Stroke.Points == nil {
		hint = "Arrow keys move. Enter begins a stroke."
	} else if v.isBrushing() {
		hint = "Arrow keys draw. Enter ends the stroke."
	}
	cursor := h.El("button.picture-cursor", h.A("type", "button"), h.Label("Pointer on the picture. "+hint), h.A("data-hint", hint),
		v.at(v.cursorAt()), h.On("keydown", v.onCursorKey), h.OnClick(v.pressCursor))
	return h.If(!v.cropping, cursor)
}
